# What policies call each data type. "(a|b)" is a choice and "(a|)" an option; plurals are implied.
# Where phrases overlap the longest wins, so "ip address" under `other` hides "address".
#   sure:  names the type almost wherever it stands
#   loose: has other senses, so its sentence must show that the user's data is meant
#   wider: may cover the type without naming it
# tools/lexicon/widen.py adds WordNet's synonyms, in wordnet.yaml.

name:
  sure:
    - (first|last|full|real|legal|given|family|middle|maiden|preferred|display|screen|profile) name
    - first (and|&|or) last name
    - (surname|forename|nickname|nick name)
  loose: [name, alias, pseudonym]
  wider:
    - (contact|identity|identification|registration) (information|info|details|data)
    - (personal|direct) identifier
    - (personal|biographical) details

birthday:
  sure:
    - (birthday|birthdate|dob|date-of-birth)
    - birth (date|day|year|month)
    - (date|dates|year|month|day) of (birth|your birth)
    - date and place of birth
    - (when you were born|how old you are|year you were born)
  loose: [age, age (range|group|bracket)]
  wider:
    - (demographic|demographical|biographical) (information|info|details|data)
    - demographics
    - protected (classification|characteristic)
    - age (verification|gate|screen)
    - (government|government-issued|government issued|photo) (id|identification)

address:
  sure:
    - (mailing|postal|physical|home|street|billing|shipping|delivery|residential|residence|correspondence|invoice|house|post|mail) address
    - (work|business|personal|permanent|geographic|pickup|destination|saved) address
    - (shipping|delivery) (information|details)
  loose: [address, postal, (zip|postal|post) code, (zipcode|postcode|zip), place of residence]
  wider:
    - contact (information|info|details|data)

phone:
  sure:
    - (phone|telephone|mobile|cell|cellphone|cellular|contact|landline|tel|wireless) number
    - (mobile|cell|cellular|home) (phone|telephone) number
    - (phone|telephone|mobile) (no.|#)
    - msisdn
  loose: [phone, telephone, (mobile|cell) phone]
  wider:
    - contact (information|info|details|data)

email:
  sure:
    - (email|e-mail|e mail|electronic mail) (address|id)
    - (hashed|recovery|login|account) (email|e-mail)
  loose: [email, e-mail]
  wider:
    - contact (information|info|details|data)
    - (login|log-in|account) (credentials|information|details)

profile:
  sure:
    - (profile|account|registration) (information|info|details|data)
    - (user|public|personal|account|member|player|dating) profile
    - profile (picture|photo|photograph|image|pic|name|page)
    - (username|user name|user-name|account name|gamertag|avatar)
    - (account|login|log-in) credentials
  loose:
    - (profile|bio|biography|password)
    - (create|creating|creates|register|registering|open|opening|set up|setting up|establish) (a|an|your|a user|a new) account
    - (manage|maintain|administer) your account
    - user account
    - (register|registering|sign up|signing up) for an account
    - account (creation|registration)
  wider: [account, (user|player) id]

contacts:
  sure:
    - (address|phone|contact|contacts) book
    - (phonebook|phone-book|addressbook)
    - (contact|contacts) list
    - list of (contacts|your contacts)
    - (phone|device|mobile|device's|phone's|email|imported|synced) contacts
    - contact (syncing|sync|upload|uploading|importer)
    - (read_contacts|write_contacts)
  loose: [contacts, (friend|friends|friends'|friend's|buddy) list, list of (friends|your friends), people you know]
  wider:
    - (information|data) about (others|other people|your friends)
    - (social graph|call log|emergency contact)

location:
  sure:
    - (location|geolocation|geo-location|geo location|gps|positioning|locational|geographic|geographical) (information|info|data|details|history|coordinates)
    - (geolocation|geo-location|geo location|geoposition|geo-position|gps|whereabouts|geotag|geo-tag|geofencing|geo-fencing)
    - (precise|exact|approximate|general|coarse|current|real-time|real time|device|device's|live|background|rough|specific) location
    - (geographic|geographical|physical) (location|position)
    - (location|location-based|location based) (service|permission|tracking|sharing|feature)
    - latitude (and|/|&) longitude
    - (longitude and latitude|global positioning system|access_fine_location|access_coarse_location)
  loose:
    - (location|location-based|latitude|coordinates)
    - (geographic|geographical) (area|region)
    - (your|current) position
    - (locate|locating) (you|your device)
  wider: [city, cell tower]

photos:
  sure:
    - (photo|photograph|selfie|headshot|camera|webcam)
    - (photo|image|picture|media) (library|gallery|album)
    - camera roll
    - profile (picture|photo|photograph|image|pic)
    - (video|visual) (recording|information|data)
    - (face|facial) (geometry|scan|image|data)
  loose: [picture, image, video, screenshot, gallery, imagery, visual, media file, likeness]
  wider:
    - (user|user-generated|user generated|your|uploaded) content
    - content (you|that you) (upload|post|create|share|submit|provide)
    - (attachment|external storage|biometric information|biometric data|sensory data)

voices:
  sure:
    - (microphone|mic|voiceprint|voice print|voicemail|record_audio)
    - (voice|audio|speech) (recording|data|information|command|input|message|note|sample|clip|search|query|chat|interaction)
    - (call|sound) recording
    - (recording|recordings) of (your |phone |telephone |)(calls|call|voice)
    - (record|recording) (your |phone |telephone |the |)(calls|call)
    - calls (may be|are|will be) recorded
    - (speech|voice) recognition
  loose: [voice, audio, speech, recordings, (phone|telephone) call, record (conversations|your conversations)]
  wider:
    - (user|user-generated|user generated|your|uploaded) content
    - (biometric information|biometric data|sensory data|video call)

financial:
  sure:
    - (credit|debit|payment|bank|charge) card
    - (credit|debit|payment|bank) card (number|information|info|details|data)
    - (payment|billing|financial|bank|banking|card|cardholder|payout|purchase|transaction|transactional) (information|info|details|data)
    - payment (method|instrument|account|credentials)
    - (bank|financial) account
    - (card|routing) number
    - (purchase|payment|transaction|order|billing|credit|purchasing) (history|record)
    - (iban|cvv|cvc|credit score)
  loose: [payment, purchase, transaction, financial, billing, income, payment (processor|provider|service provider)]
  wider: [commercial information, (in-app purchase|subscription) (information|details|data)]

social_media:
  sure:
    - (social media|social network|social networking|social|sns|facebook|twitter|instagram|linkedin) (account|profile|login|log-in|id|credentials|handle|information|data|username|user id|friends)
    - (facebook connect|social sign-in|social sign-on)
  loose:
    - social (media|network|networking|platform)
    - (facebook|twitter|instagram|linkedin|sns|wechat)
    - (third-party|third party) (account|login|log-in|sign-in)
    - social sharing
    - (single sign-on|single sign on|sign in with google|sign in with apple)
  wider: [(google|apple|linked|connected) account, social feature]

# Phrases that hold one of the words above and mean none of the types.
other:
  - (mac|web|internet|url|network|website|site|wallet|hardware|protocol|server|bluetooth|device|ip|internet protocol) address
  - (address bar|postal mail|postal service)
  - (domain|device|device's|file|host|company|business|brand|trade|product|package|app|application|network|carrier|model|browser|cookie|server|provider|event|employer|organization|channel|group|school|shop|page|game|wifi|wi-fi|system|isp|operator) name
  - (phone|telephone|mobile phone) (model|type|carrier|operator|setting|manufacturer|state|id|identifier|support|bill|plan|screen)
  - (smart phone|windows phone|toll-free number|toll-free telephone number|toll-free phone number)
  - (marketing|promotional|commercial|transactional|service|confirmation|unsolicited|html|administrative|advertising|newsletter|verification|notification|phishing) (email|e-mail)
  - (email|e-mail) (message|communication|marketing|newsletter|campaign|notification|preference|alert|provider|service|delivery|setting|client|program|support|correspondence|update|list|notice|subscription|header|server|us)
  - (business|media|press|privacy|support) contacts
  - (store|retail|office|server|storage|restaurant|secure|file|business|central|centralized|data center) location
  - (graphic|electronic|transparent|pixel|gif|invisible|tiny|small|clear) image
  - (motion|big|complete|full|better|clearer) picture
  - video (game|ad|advertisement|advertising|player|tutorial|view|service|platform|viewing|provider|streaming|setting|quality|privacy)
  - (security|cctv|surveillance) camera
  - audio (setting|volume|service|quality|player|ad|book|output|content|streaming)
  - financial (incentive|loss|institution|regulation|crime|service|advisor|adviser|reporting|news|product|statement|audit|harm|interest)
  - (corporate|business|merger|similar) transaction
  - (minimum|legal|applicable|required|permissible|digital) age
  - age of (majority|consent|digital consent)
  - (risk|interest|advertising|marketing|usage|behavioral|behavioural|consumer|company) profile
  - facebook (pixel|ads|analytics|audience network|inc|inc.|ireland|sdk|page|custom audience)
