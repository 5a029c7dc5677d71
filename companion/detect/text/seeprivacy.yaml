# SeePrivacy's question, and its table of data types (Pan et al.).
question: >-
  Question: Is this piece of text "{text}" related to any following privacy information data types?
  Or not relevant to any of them? ONLY answer the data type or "not relevant". ONLY use the provided
  data type list.
types:
  name:
    title: Name
    description: How a user refers to themselves
    keywords: [name, first name, last name, full name, real name, surname, family name, given name]
  birthday:
    title: Birthday
    description: A user's birthday
    keywords: [birthday, date of birth, birth date, DOB, birth year]
  address:
    title: Address
    description: A user's address
    keywords: [mailing address, physical address, postal address, billing address,
      shipping address, residential address, residence, personal address]
  phone:
    title: Phone
    description: A user's phone number
    keywords: [phone, phone number, mobile, mobile phone, mobile number, telephone,
      telephone number, call]
  email:
    title: Email
    description: A user's email address
    keywords: [email, e-mail, email address, e-mail address]
  profile:
    title: Profile
    description: A user's account information
    keywords: [profile, account]
  contacts:
    title: Contacts
    description: A user's contact information, or the access to the contact permission
    keywords: [contacts, phone-book, phone book, device's address book]
  location:
    title: Location
    description: A user's location information, or the access to the location permission
    keywords: [location, locate, geography, geo, geo-location, precision location]
  photos:
    title: Photos
    description: A user's photos, videos, or the access to the camera permission
    keywords: [camera, photo, scan, album, picture, gallery, photo library, storage, image, video,
      scanner, photograph]
  voices:
    title: Voices
    description: A user's voices, recordings, or the access to the microphone permission
    keywords: [microphone, voice, mic, speech, talk]
  financial:
    title: Financial info
    description: Information about a user's financial accounts, purchases, or transactions
    keywords: [credit card, company, companies, organization, organizations, pay, payment]
  social_media:
    title: Social media
    description: A user's social media information, or the access to social media accounts
    keywords: [social media, Facebook, Twitter, socialmedia, share]
  # The paper has no more types. These descriptions are ours.
  health:
    title: Health
    description: A user's medical, fitness or body data
    keywords: [health, medication, symptom, blood pressure, heart rate, weight]
  messages:
    title: Messages
    description: A user's chats, SMS or call log
    keywords: [messages, chat, inbox, SMS, call log]
  calendar:
    title: Calendar
    description: A user's calendar entries
    keywords: [calendar, agenda, appointment]
  files:
    title: Files
    description: A user's documents or storage
    keywords: [files, document, downloads]
  government_id:
    title: Government ID
    description: A user's passport, licence, tax or social security number
    keywords: [passport, ID card, driving licence, driver's license, social security number]
  biometrics:
    title: Biometrics
    description: A user's fingerprint or face
    keywords: [fingerprint, biometric, face unlock]
  demographics:
    title: Demographics
    description: A user's gender, nationality, ethnicity, religion, job or education
    keywords: [gender, nationality, ethnicity, religion, occupation]
  activity:
    title: Activity
    description: What a user searches, views and does
    keywords: [search history, browsing history, recently viewed]
  device_id:
    title: Device ID
    description: A user's advertising ID or another device identifier
    keywords: [advertising ID, device ID, IMEI]
