# Texts as apps show them, under the types that each asks for, shows or leads to. Model-labelled.
name: [Given name(s), Surname, "What should we call you?", Name as it appears on your ticket, Middle initial, "Legal first name *", Maiden name]
birthday: ["When were you born?", D.O.B., Year of birth, "How old are you?", Add your birthday for a free treat, Confirm your age to continue]
address: ["Flat, suite or floor", Postcode, "Where should we deliver?", Street and house number, Add a new shipping address, ZIP / Postal code]
phone: [Mobile no., "What's your number?", We'll text a code to this number, Change phone number, Daytime telephone, Enter your cell to get updates]
email: [Work e-mail, you@example.com, "Where should we email your receipt?", Re-enter email, Add a recovery email, Continue with email]
profile: [Edit profile, Pick a username, My account, Write a short bio, Create a password, Complete your profile]
contacts: [Sync address book, See which of your contacts are here, Choose from contacts, "Allow Parcelo to access your contacts?", Import phonebook, Invite people from your phone]
location: [Use where I am now, Turn on GPS, Restaurants near me, Share live location, Locate me, "Allow Parcelo to access this device's location?", Detect my city automatically]
photos: [Take a selfie, Choose from gallery, Scan QR code, Add up to 6 pictures, Record a video, Open camera roll, Snap your receipt]
voices: [Hold to talk, Tap the mic and speak, Record a voice note, Search by voice, "Allow Parcelo to record audio?", Start dictation]
financial: [Card number, CVC, Add a payment method, IBAN, Link your bank, Proceed to checkout, Sort code, Pay with saved Visa]
social_media: [Continue with Facebook, Connect Instagram, Sign in with Google, Link your X account, Import from LinkedIn]
health: [Your weight (kg), Log today's symptoms, "Do you have any allergies?", Connect to Health Connect]
messages: ["Allow Parcelo to send and view SMS messages?", Type a message, Import call history]
calendar: [Add to my calendar, Sync your calendar, "Allow Parcelo to access your calendar?"]
files: [Attach a document, Browse files on this device, Upload your CV (PDF)]
government_id: [Passport number, Last 4 digits of SSN, Driving licence no.]
biometrics: [Unlock with fingerprint, Set up face unlock, Use biometrics next time]
demographics: [Gender, Select your ethnicity, Occupation]
activity: [Clear search history, Your watch history]
device_id: [Reset advertising ID, Enter your IMEI]
email phone: [Email or mobile number, Phone / e-mail]
email profile: [Username or email]
name birthday: [Enter your full name and date of birth]
photos voices: [We need your camera and microphone for video calls]
address phone: [Add a delivery address and phone number]
none:
  - Playlist name
  - Name this workout
  - Rename folder
  - Server IP address
  - The president will address the nation tonight
  - Best phones under $300
  - Phone cases and chargers
  - Rotate your phone for full screen
  - Contact support
  - Contact lenses
  - Photo by Mara Lindqvist
  - Mirrorless camera, body only
  - Picture quality
  - Picture-in-picture
  - The Voice, season 12
  - Filmed on location in Iceland
  - Download location
  - Birthday cakes and candles
  - Age of Empires
  - Happy Birthday (piano version)
  - Card games
  - Bank holiday opening hours
  - It pays to compare
  - Facebook shares fall 4% after results
  - A high-profile trial begins today
  - Equaliser profile
  - How email changed the office
  - Number of guests
  - Order number
  - Promo code
  - Sort by newest
  - Dark theme
  - Skip for now
  - Terms of service
  - Free delivery over £25
  - Try again
  - Battery health
  - Version 4.12.0
  - Arrives Tuesday
  - Road map for 2026
