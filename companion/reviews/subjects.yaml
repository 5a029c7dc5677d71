# The usual subjects of an issue: their one name, their data type, and other words for them.
# A phrase that is close to none of these keeps the reviewer's own words (see subjects.py).
# Names are part of stored issues' titles, so changing one breaks that issue's trend.
name: {type: name, also: [real name, full name, last name, first name, legal name, surname]}
birthday: {type: birthday, also: [birth date, date of birth, dob]}
age: {type: birthday}
home address: {type: address, also: [address, physical address, mailing address, where i live, where you live, zip code, postcode]}
phone number: {type: phone, also: [number, mobile number, mobile no, cell number, cell phone, telephone number]}
call log: {type: messages, also: [call history, call details, phone records]}
calls: {type: phone, also: [phone calls, phone]}
email address: {type: email, also: [email, e-mail, email id, mail id]}
profile: {type: profile, also: [bio]}
profile photo: {type: profile, also: [profile picture, profile pic, dp, pfp]}
password: {type: profile, also: [login, credentials]}
username: {type: profile, also: [handle, nickname]}
online status: {type: profile, also: [online, active status, activity status, last seen, online activity]}
contacts: {type: contacts, also: [contact list, address book, phone book, phone contacts]}
location: {type: location, also: [gps, gps location, precise location, exact location, geolocation, whereabouts, where i am, where you are, where i go, movements]}
location history: {type: location}
camera: {type: photos, also: [webcam, front camera]}
photos: {type: photos, also: [pictures, pics, images, gallery, camera roll, media, media files, private photos]}
videos: {type: photos, also: [video clips]}
microphone: {type: voices, also: [mic, audio, recorder]}
voice recordings: {type: voices, also: [voice, voice notes, voice clips, audio recordings]}
conversations: {type: voices}
bank login: {type: financial, also: [bank password, bank credentials, bank account login, bank account password, bank username and password]}
payment details: {type: financial, also: [card, credit card, debit card, cc, saved card, card number, credit card number, bank, banking, bank account, bank account number, checking account, payment, payment method]}
bank statements: {type: financial, also: [account statement]}
financial data: {type: financial, also: [finances, income, salary, household income, account balance]}
purchases: {type: financial, also: [purchase history, order history, transactions, shopping history, spending]}
trading data: {type: financial, also: [trades, order flow]}
social media account: {type: social_media, also: [facebook, facebook account, facebook login, social profiles]}
follower list: {type: social_media, also: [followers, following, following list, follower count, friends list, facebook friends, who i follow]}
health data: {type: health, also: [medical, medical records, health records, fitness, health and fitness, patient, diagnosis, lab results]}
medication: {type: health, also: [prescriptions]}
heart rate: {type: health}
weight: {type: health}
sleep data: {type: health, also: [sleep patterns]}
period data: {type: health, also: [cycle, menstrual cycle, pregnancy, fertility]}
DNA: {type: health, also: [genetic, dna results]}
messages: {type: messages, also: [chats, private chats, private messages, private conversations, text messages, texts, sms, dms, chat history]}
inbox: {type: messages, also: [mailbox]}
read receipts: {type: messages, also: [blue ticks]}
calendar: {type: calendar, also: [calendar events, appointments]}
files: {type: files, also: [storage, sd card, file system, documents]}
clipboard: {}
social security number: {type: government_id, also: [ssn, ss, ss number, social security, social security card, ssn card]}
ID document: {type: government_id, also: [id, government id, photo id, picture id, national id, id card, id proof, id number, passport, driver's license, driving licence, license, aadhaar, pan card]}
tax number: {type: government_id, also: [tax id, national insurance number]}
face scan: {type: biometrics, also: [face, selfie, video selfie, faceprint, facial, photo of my face]}
fingerprint: {type: biometrics}
biometric data: {type: biometrics, also: [iris scan, palm scan, voiceprint]}
gender: {type: demographics, also: [sex]}
ethnicity: {type: demographics, also: [race]}
religion: {type: demographics, also: [religious beliefs]}
sexual orientation: {type: demographics, also: [sexuality]}
political views: {type: demographics, also: [political beliefs]}
marital status: {type: demographics, also: [relationship status, family status]}
job: {type: demographics, also: [job title, employment, employer, occupation]}
browsing history: {type: activity, also: [browsing, browser history, web browsing, web history, internet history, search history, searches, sites i visit, sites visited]}
watch history: {type: activity, also: [viewing habits, listening history]}
app activity: {type: activity, also: [activity, app usage, usage, app history, phone activity, device activity]}
installed apps: {type: activity, also: [apps i use, other apps]}
keystrokes: {type: activity, also: [what i type]}
likes: {type: activity, also: [liked posts]}
replies: {type: activity, also: [reply, comments]}
posts: {}
status updates: {also: [status, stories]}
cookies: {type: device_id}
IP address: {type: device_id, also: [ip]}
device ID: {type: device_id, also: [device, imei, serial number, advertising id, mac address, device identifiers]}
