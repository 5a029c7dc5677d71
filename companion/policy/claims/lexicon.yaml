# What policies call each data type. The model decides whether a sentence is about a type; these
# phrases only choose its bold words. "(a|b)" is a choice and "(a|)" an option; plurals are implied.
# Where phrases overlap the longest wins, so "ip address" under `other` hides "address".

names:
  name:
    - (first|last|full|real|legal|given|family|middle|maiden|preferred|display|screen|profile) name
    - first (and|&|or) last name
    - (surname|forename|nickname|nick name)
    - name
    - alias
    - pseudonym
  birthday:
    - (birthday|birthdate|dob|date-of-birth)
    - birth (date|day|year|month)
    - (date|dates|year|month|day) of (birth|your birth)
    - date and place of birth
    - (when you were born|how old you are|year you were born)
    - age
    - age (range|group|bracket)
  address:
    - (mailing|postal|physical|home|street|billing|shipping|delivery|residential|residence|correspondence|invoice|house|post|mail) address
    - (work|business|personal|permanent|geographic|pickup|destination|saved) address
    - (shipping|delivery) (information|details)
    - address
    - postal
    - (zip|postal|post) code
    - (zipcode|postcode|zip)
    - place of residence
  phone:
    - (phone|telephone|mobile|cell|cellphone|cellular|contact|landline|tel|wireless) number
    - (mobile|cell|cellular|home) (phone|telephone) number
    - (phone|telephone|mobile) (no.|#)
    - msisdn
    - phone
    - telephone
    - (mobile|cell) phone
  email:
    - (email|e-mail|e mail|electronic mail) (address|id)
    - (hashed|recovery|login|account) (email|e-mail)
    - email
    - e-mail
  profile:
    - (profile|account|registration) (information|info|details|data)
    - (user|public|personal|account|member|player|dating) profile
    - profile (picture|photo|photograph|image|pic|name|page)
    - (username|user name|user-name|account name|gamertag|avatar)
    - (account|login|log-in) credentials
    - (profile|bio|biography|password)
    - (create|creating|creates|register|registering|open|opening|set up|setting up|establish) (a|an|your|a user|a new) account
    - (manage|maintain|administer) your account
    - user account
    - (register|registering|sign up|signing up) for an account
    - account (creation|registration)
  contacts:
    - (address|phone|contact|contacts) book
    - (phonebook|phone-book|addressbook)
    - (contact|contacts) list
    - list of (contacts|your contacts)
    - (phone|device|mobile|device's|phone's|email|imported|synced) contacts
    - contact (syncing|sync|upload|uploading|importer)
    - (read_contacts|write_contacts)
    - contacts
    - (friend|friends|friends'|friend's|buddy) list
    - list of (friends|your friends)
    - people you know
  location:
    - (location|geolocation|geo-location|geo location|gps|positioning|locational|geographic|geographical) (information|info|data|details|history|coordinates)
    - (geolocation|geo-location|geo location|geoposition|geo-position|gps|whereabouts|geotag|geo-tag|geofencing|geo-fencing)
    - (precise|exact|approximate|general|coarse|current|real-time|real time|device|device's|live|background|rough|specific) location
    - (geographic|geographical|physical) (location|position)
    - (location|location-based|location based) (service|permission|tracking|sharing|feature)
    - latitude (and|/|&) longitude
    - (longitude and latitude|global positioning system|access_fine_location|access_coarse_location)
    - (location|location-based|latitude|coordinates)
    - (geographic|geographical) (area|region)
    - (your|current) position
    - (locate|locating) (you|your device)
    - city
    - country
    - region
  photos:
    - (photo|photograph|selfie|headshot|camera|webcam)
    - (photo|image|picture|media) (library|gallery|album)
    - camera roll
    - profile (picture|photo|photograph|image|pic)
    - (video|visual) (recording|information|data)
    - (face|facial) (geometry|scan|image|data)
    - picture
    - image
    - video
    - screenshot
    - gallery
    - imagery
    - visual
    - media file
    - likeness
  voices:
    - (microphone|mic|voiceprint|voice print|voicemail|record_audio)
    - (voice|audio|speech) (recording|data|information|command|input|message|note|sample|clip|search|query|chat|interaction)
    - (call|sound) recording
    - (recording|recordings) of (your |phone |telephone |)(calls|call|voice)
    - (record|recording) (your |phone |telephone |the |)(calls|call)
    - calls (may be|are|will be) recorded
    - (speech|voice) recognition
    - voice
    - audio
    - speech
    - recordings
    - (phone|telephone) call
    - record (conversations|your conversations)
  financial:
    - (credit|debit|payment|bank|charge) card
    - (credit|debit|payment|bank) card (number|information|info|details|data)
    - (payment|billing|financial|bank|banking|card|cardholder|payout|purchase|transaction|transactional) (information|info|details|data)
    - payment (method|instrument|account|credentials)
    - (bank|financial) account
    - (card|routing) number
    - (purchase|payment|transaction|order|billing|credit|purchasing) (history|record)
    - (iban|cvv|cvc|credit score)
    - payment
    - purchase
    - transaction
    - financial
    - billing
    - income
    - payment (processor|provider|service provider)
    - in-app purchase
  social_media:
    - (social media|social network|social networking|social|sns|facebook|twitter|instagram|linkedin) (account|profile|login|log-in|id|credentials|handle|information|data|username|user id|friends)
    - (facebook connect|social sign-in|social sign-on)
    - social (media|network|networking|platform)
    - (facebook|twitter|instagram|linkedin|sns|wechat)
    - (third-party|third party) (account|login|log-in|sign-in)
    - social sharing
    - (single sign-on|single sign on|sign in with google|sign in with apple)
    - (google|apple|linked|connected) account
    - google sign-in
  health:
    - (health|medical|fitness|wellness|genetic|biomedical) (information|info|data|details|record|history|condition|)
    - (heart rate|blood pressure|blood glucose|step count|body measurement|body_sensors|activity_recognition)
    - (workout|exercise|sleep|weight|height|calories|steps|symptom|medication|prescription|diagnosis|allergies|disability|disabilities|menstrual|pregnancy|dna|diet|dietary|nutrition|mood)
  messages:
    - (private|direct|text|chat|sms|instant|) message
    - (chat|conversation|sms|mms|prompt|messaging|read_sms|send_sms|receive_sms|read_call_log)
    - (call|chat|conversation) (log|history)
    - (content|contents) of (your |)(emails|communications|messages)
    - (email|message) content
    - (communications|inputs)
  calendar:
    - calendar (event|entry|data|information|)
    - (read_calendar|write_calendar|appointment)
  files:
    - (file|document|attachment|folder|pdf|sd card)
    - (external|device|internal|shared|) storage
    - (read_external_storage|write_external_storage|manage_external_storage)
  government_id:
    - (government|government-issued|government issued|national|photo|state|official) (id|identification|identifier|identity) (number|card|document|)
    - (identity|id|identification) (card|document)
    - passport (number|)
    - (driver's|drivers|driver|driving) (license|licence) (number|)
    - (social security|social insurance|national insurance|tax|tax id|tax identification|taxpayer identification) number
    - (ssn|tax id|proof of identity)
  biometrics:
    - biometric (information|data|identifier|template|)
    - (fingerprint|faceprint|voiceprint|voice print|face id|touch id|iris|retina|use_biometric)
    - (face|facial) (geometry|scan|recognition|data|template|feature)
  demographics:
    - demographic (information|info|data|details|)
    - (gender|sex|pronouns|race|racial|ethnicity|ethnic origin|nationality|citizenship|national origin|religion|religious|occupation|profession|employer|employment|education|educational|job title|job|school|marital status|sexual orientation|political|trade union)
    - protected (classification|characteristic)
  activity:
    - (usage|activity|interaction|browsing|behavioral|behavioural|clickstream|gameplay|engagement) (information|data|statistics|pattern|log)
    - (search|browsing|viewing|watch|listening|reading|play) (history|query|term|activity|behavior|behaviour)
    - (activity|interaction|interact|usage|searches|click|clicked|clickstream|gameplay)
    - (pages|features|content|links|screens) (you |that you |)(visit|visited|view|viewed|use|used|click)
    - how you use
  device_id:
    - (device|advertising|ad|android|mobile|hardware|installation|instance|unique|online|persistent) (id|identifier)
    - (unique device|mobile advertising|mobile device|google advertising) (id|identifier)
    - (idfa|idfv|aaid|gaid|imei|udid|uuid|ad_id|mac address|serial number|device token|push token|identifier)

# Terms that may cover a type without naming it.
wider:
  name:
    - (contact|identity|identification|registration) (information|info|details|data)
    - (personal|direct) identifier
    - (personal|biographical) details
  birthday:
    - (demographic|demographical|biographical) (information|info|details|data)
    - demographics
    - protected (classification|characteristic)
    - age (verification|gate|screen)
    - (government|government-issued|government issued|photo) (id|identification)
  address:
    - contact (information|info|details|data)
  phone:
    - contact (information|info|details|data)
  email:
    - contact (information|info|details|data)
    - (login|log-in|account) (credentials|information|details)
  profile:
    - account
    - (user|player) id
  contacts:
    - (information|data) about (others|other people|your friends)
    - (social graph|call log|emergency contact)
  location:
    - city
    - cell tower
  photos:
    - (user|user-generated|user generated|your|uploaded) content
    - content (you|that you) (upload|post|create|share|submit|provide)
    - (attachment|external storage|biometric information|biometric data|sensory data)
  voices:
    - (user|user-generated|user generated|your|uploaded) content
    - (biometric information|biometric data|sensory data|video call)
  financial:
    - commercial information
    - (in-app purchase|subscription) (information|details|data)
  social_media:
    - (google|apple|linked|connected) account
    - social feature
  health:
    - (sensitive|sensitive personal) (information|data)
    - special categories
  biometrics:
    - (sensitive|sensitive personal) (information|data)
    - special categories
  government_id:
    - (identity|verification) (information|data)
  messages:
    - (user|user-generated|user generated|your|uploaded) content
    - content (you|that you) (upload|post|create|share|submit|provide)
  files:
    - (user|user-generated|user generated|your|uploaded) content
    - content (you|that you) (upload|post|create|share|submit|provide)
  demographics:
    - (sensitive|sensitive personal) (information|data)
    - special categories
  activity:
    - (log|analytics) (data|information|file)
  device_id:
    - (device|technical) (information|info|data)

# Words for only a part of a type. A denial that names nothing else is limited to that part.
parts:
  name: [(last|family|middle) name, surname]
  address: [(zip|postal|post) code]
  profile: [password, credentials]
  location: [precise, exact, specific, background, real-time, live, gps, latitude, history]
  photos: [video, camera roll, library, gallery, album, (face|facial)]
  voices: [voiceprint, voice print]
  financial: [card, bank, cvv, iban]
  activity: [browsing, search]

# Phrases that hold one of the words above and mean none of the types.
other:
  - (web|internet|url|network|website|site|wallet|hardware|protocol|server|bluetooth|device|ip|internet protocol) address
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
  - (log|text|cookie) file
  - (error|marketing|promotional) message
  - local storage
