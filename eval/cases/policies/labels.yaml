# Model-labelled. eval/README.md explains the fields.
allotment-planner.md:
  on_device:
    photos: [photograph a bed, pictures are saved in the app's own folder]
    calendar: [writes them to your calendar]
  denied:
    location: [no need of your location]
  facts_yes:
    collects_nothing: [do not collect any personal data]
  facts_no:
    targeted_ads: [There are no adverts]
  unsure: [can_delete, keeps_after_deletion, activity]
  questions:
    do my garden pics get uploaded: [never uploaded]
    how do i get in touch with the developer: [ines@plotwise.example]
    is it ok for kids: []

ride-hailing.html:
  disclosed:
    name: [you give us your name, sees your first name]
    phone: [your name and mobile number]
    location: [We collect your precise location]
    financial: [Your card details are passed]
    messages: [Chats between you and your driver]
  facts_yes:
    background_location: [even if the app is not on screen]
    reads_messages: [safety team may read them]
    authorities: [trip records to the police]
    can_delete: [You can close your account]
    keeps_after_deletion: [keep invoices for seven years]
  facts_no:
    sells: [We do not sell personal information]
  unsure: [profile, activity]
  questions:
    can the driver call me afterwards / see my number?: [never learns your real number]
    how long are chats saved: [stored for 90 days]
    will the cops get my trips: [trip records to the police]
    are rides audio recorded?: []

cycle-tracker.md:
  disclosed:
    email: [we store your email address]
    birthday: [your year of birth]
  on_device:
    health: [symptoms and moods that you log]
  denied:
    name: [We don't ask for your name]
    location: [We don't collect GPS]
  facts_yes:
    can_delete: [your account is wiped]
  facts_no:
    sells: [your data is not for sale]
    targeted_ads: [It shows no advertising]
    keeps_after_deletion: [No copy remains]
  unsure: [biometrics, profile, financial, reads_messages]
  questions:
    can anyone see when my period is: [encrypted and stay on your phone, could not read them]
    do I have to sign up: [An account is optional]
    why do you want my age: [your year of birth]

puzzle-game.txt:
  disclosed:
    device_id: [we automatically receive your Android advertising ID, partners use your advertising ID]
    activity: [record the levels you finish]
    social_media: [If you connect Facebook]
    financial: [We get a receipt]
    location: [approximate location to show you ads]
  facts_yes:
    targeted_ads: [ads that match your interests]
    sells: [treat this as a "sale", To opt out]
    can_delete: [we will delete your data]
  unsure: [contacts, name, photos, voices]
  questions:
    how to turn off the creepy ads: [switch off Personalised Ads]
    my son is 9 can he play: [not meant for anyone under 16]
    do they see my credit card: [not your card number, Purchases are handled by Google Play]
    which country are the servers in: []

ai-assistant.md:
  disclosed:
    email: [You sign up with an email address]
    profile: [choose a password]
    messages: [We store the prompts, your conversations are used to train]
    files: [Documents that you attach]
    voices: [your speech is recorded]
  facts_yes:
    trains_ai: [used to train future versions]
    reads_messages: [reviewers reads a sample]
    authorities: [where a court orders us to]
    can_delete: [You may delete your account]
    keeps_after_deletion: [held for up to two years afterwards]
  facts_no:
    targeted_ads: [Quill has no ads]
  questions:
    Do humans look at my chats?: [reviewers reads a sample]
    where is my stuff stored: [servers are in the United States]
    what happens to a pdf i give it: [Documents that you attach]
    will you tell me if you get hacked: []

bank.html:
  disclosed:
    name: [Your full name]
    birthday: [date of birth and home address]
    address: [date of birth and home address]
    government_id: [scan of your passport]
    financial: [payments and transfers]
    demographics: [occupation and nationality]
    biometrics: [template of your face]
    photos: [you take a selfie]
    contacts: [numbers in your address book]
  facts_yes:
    other_sources: [credit reference agencies]
    authorities: [report to tax authorities]
    can_delete: [ask us to erase your data]
    keeps_after_deletion: [transaction records for six years]
  facts_no:
    sells: [never sell your information]
  questions:
    why do they need my passport: [scan of your passport, money laundering rules]
    how long do you keep my face scan: [destroyed after 30 days]
    does the taxman find out: [report to tax authorities]

messenger.md:
  disclosed:
    phone: [You register with a phone number]
    profile: [a display name and a short bio]
    messages: [Messages and calls are end-to-end encrypted, An undelivered message waits]
    contacts: [scrambled versions of the numbers]
  denied:
    email: [We collect neither]
    location: [We collect neither]
  facts_yes:
    authorities: [we give the authorities]
    can_delete: [Choose Delete Account]
  facts_no:
    reads_messages: [Nobody at Hush can read, Messages and calls are end-to-end encrypted]
    sells: [We do not sell]
  unsure: [name, voices]
  questions:
    are my calls private: [Messages and calls are end-to-end encrypted, Nobody at Hush can read]
    who can see my bio: [visible to people you talk to]
    can i back up my chats to drive: []

weather.html:
  disclosed:
    location: [we collect Location Data continuously, We license Location Data, without knowing where you are]
    device_id: [mobile advertising identifier]
    demographics: [household income bought]
  denied:
    name: [never ask for your name]
    email: [never ask for your name]
  facts_yes:
    background_location: [while the app is closed]
    sells: [in return for payment, to stop these sales]
    targeted_ads: [choose the ads that you see]
    other_sources: [bought from data brokers]
  unsure: [birthday, financial, profile]
  questions:
    how does this app make money: [in return for payment]
    how long is my location history kept: [for 13 months]
    does it follow me when im not using it: [while the app is closed]

flashlight.txt:
  disclosed:
    device_id: [AdMob reads your advertising ID]
  denied:
    name: [we mean your name, does not collect personal information]
    email: [we mean your name, does not collect personal information]
    phone: [we mean your name, does not collect personal information]
    address: [we mean your name, does not collect personal information]
    location: [we mean your name, does not collect personal information]
  facts_yes:
    collects_nothing: [does not collect personal information]
    targeted_ads: [to personalise that banner]
  unsure: [photos]
  questions:
    why on earth does it need my camera: [the flash is part of the camera]
    can I get rid of the ads: [Buying the Pro version]
    who owns this company: []

dating.md:
  disclosed:
    name: [your first name]
    birthday: [date of birth, We share your age]
    demographics: [your gender and who you would like to meet, ethnicity are optional, age and gender with advertisers]
    photos: [two photos of yourself]
    phone: [which we verify by text]
    activity: [We log the profiles you view]
    location: [We use your location]
    messages: [scan your chats]
  facts_yes:
    reads_messages: [scan your chats]
    targeted_ads: [so that they can target ads]
    authorities: [cooperate with law enforcement]
    can_delete: [use Settings > Delete]
    keeps_after_deletion: [for a year after deletion]
  facts_no:
    sells: [We do not sell]
    background_location: [only while Kindling is open]
  unsure: [profile]
  questions:
    can a match work out where I live: [never your exact position]
    if i uninstall am i gone: [Removing the app does not delete]
    do i have to say my religion: [ethnicity are optional]

running.md:
  disclosed:
    location: [records your route by GPS]
    health: [reads heart rate, enter your weight]
    social_media: [Google or Apple account]
    name: [tells us your name]
    email: [tells us your name]
  denied:
    contacts: [We do not access your contacts]
  facts_yes:
    background_location: [with the screen off]
    can_delete: [account and runs erased]
  unsure: [profile, activity]
  questions:
    how do I stop people seeing where my house is: [first and last 500 metres]
    can i download my data: [Export all your runs]
    who sees my runs: [visible to your followers]
    is there two factor login: []

kids-reading.md:
  disclosed:
    email: [with their own email address]
    activity: [which stories are opened]
  on_device:
    voices: [the microphone listens, Speech is recognised on the tablet, No recording is ever sent]
  denied:
    photos: [photos or videos]
    location: [location]
    contacts: [contacts]
    device_id: [advertising identifiers]
  facts_yes:
    can_delete: [Parents can delete the account]
  facts_no:
    targeted_ads: [contains no advertising]
    trains_ai: [to train artificial intelligence]
  questions:
    is my daughters voice being saved somewhere: [No recording is ever sent, Speech is recognised on the tablet]
    will you spam me: [weekly progress report]
    can her teacher see the results: []

marketplace.html:
  disclosed:
    name: [we collect your name and delivery address]
    address: [we collect your name and delivery address]
    email: [Your email address is used for receipts]
    financial: [our payment provider collects]
    activity: [We remember what you search for]
    messages: [screen messages between buyers]
  facts_yes:
    targeted_ads: [select adverts for you]
    other_sources: [marketing partners give us]
    reads_messages: [screen messages between buyers]
    can_delete: [to have it deleted]
  questions:
    does the seller get my home address: [pass them to the seller]
    how do I stop the marketing mails: [unless you unsubscribe]
    how long does a data request take: [within one month]

keyboard.md:
  on_device:
    contacts: [Suggesting your friends' names]
    voices: [Offline dictation]
    files: [Importing a dictionary file]
  facts_yes:
    collects_nothing: [We collect no data about you]
  unsure: [can_delete]
  questions:
    does it send what i type anywhere: [no internet permission, We collect no data about you]
    how to make it forget words: [Clear them under Settings]

food-delivery.txt:
  disclosed:
    name: [We need your name]
    phone: [We need your name, Couriers see your address]
    address: [We need your name, Couriers see your address]
    health: [allergies or dietary needs]
    government_id: [scans your identity card]
    financial: [the card used for each]
    location: [unless we use your location]
    device_id: [a unique device identifier]
  facts_yes:
    authorities: [when a subpoena]
  facts_no:
    background_location: [never access it in the background]
    sells: [we do not sell it]
  unsure: [birthday, voices, activity]
  questions:
    what does the delivery guy know about me: [Couriers see your address]
    what if the company gets bought: [pass to the new owner]
    is my info secure: [encrypted in transit]
    how do i delete my account: []

photo-editor.md:
  disclosed:
    photos: [photos that you select are uploaded]
    biometrics: [geometry of your face]
    activity: [which tools you tap]
    device_id: [random installation ID]
  denied:
    location: [do not collect your location in any form]
  facts_no:
    trains_ai: [to train our models]
    sells: [We haven't sold personal information]
  questions:
    how long do u keep my selfies: [deleted within 48 hours]
    is my face used to teach the AI: [to train our models]
    which other companies are involved: [Amazon Web Services, Firebase Analytics]

california-table.html:
  disclosed:
    email: [Email address and username]
    profile: [Email address and username]
    activity: [Listening and search history, chosen from what you listen to]
    device_id: [Advertising ID]
    financial: [Billing details]
  denied:
    biometrics: [Biometric information]
    government_id: [Social Security or passport number]
    health: [Medical information]
  facts_yes:
    sells: [opt out of the sale, Listening and search history, Advertising ID]
    targeted_ads: [audio ads are chosen]
    can_delete: [To delete your account]
  questions:
    can other people see my playlists: [Playlists are public]
    how do i cancel and remove everything: [To delete your account]
    does it listen through the mic: []

meeting-notes.md:
  disclosed:
    calendar: [When you connect a calendar]
    voices: [We record the audio]
    biometrics: [we create a voiceprint]
    email: [Your work email]
    demographics: [job title are collected]
  facts_yes:
    trains_ai: [develop our speech recognition models]
    can_delete: [or your whole account]
    keeps_after_deletion: [stays in our backups]
  unsure: [reads_messages, messages]
  questions:
    can my boss read my notes: [administrators can see]
    when do recordings expire: [keep it for twelve months]
    how does it know who is talking: [we create a voiceprint]

generated-template.txt:
  disclosed:
    name: [including but not limited to Name]
    email: [including but not limited to Name]
    device_id: [Android Advertising ID]
  unsure: [targeted_ads, activity]
  questions:
    what gets sent when it crashes: [in a case of an error, This Log Data may include]
    age limit?: [under the age of 13]
    do they sell my data: []

call-blocker.md:
  disclosed:
    phone: [We verify your phone number]
  on_device:
    messages: [reads your call log, calls and texts are not transmitted]
    contacts: [We look at your address book]
  denied:
    voices: [We do not record audio]
  facts_no:
    other_sources: [from data brokers]
    sells: [Nor do we sell it]
  unsure: [reads_messages, can_delete, keeps_after_deletion]
  questions:
    I reported a number by mistake, can I undo it: [cannot be withdrawn]
    do you upload my phonebook: [It does not leave your device]

smart-doorbell.html:
  disclosed:
    photos: [We store video and sound]
    voices: [We store video and sound]
    address: [your street address]
    email: [We hold your email address]
    profile: [a hashed password]
    location: [checks your phone's location]
  denied:
    biometrics: [does not create or collect faceprints]
  facts_yes:
    background_location: [location in the background]
    authorities: [release videos to law enforcement]
    trains_ai: [teach our motion detection algorithms]
  questions:
    how far back do recordings go: [for 60 days]
    can my wife use it too: [five household members]
    does it identify visitors by their face: [does not create or collect faceprints]
    is the footage end to end encrypted: []

budget.md:
  disclosed:
    device_id: [a device identifier when the app crashes]
  on_device:
    financial: [Every expense and account balance]
    photos: [used to scan a receipt, the image isn't sent anywhere]
  denied:
    name: [we hold no name]
    email: [we hold no name]
    phone: [we hold no name]
  facts_no:
    sells: [We do not sell data]
    targeted_ads: [We do not sell data]
  unsure: [files, profile]
  questions:
    can the developer see what I spend: [we have no way to see it]
    does it need my bank login: [does not connect to your bank]

telehealth.md:
  disclosed:
    name: [sex and national insurance number]
    birthday: [sex and national insurance number]
    demographics: [sex and national insurance number]
    government_id: [sex and national insurance number]
    health: [prescriptions and test results, summary of each consultation]
    phone: [mobile number and home address]
    address: [mobile number and home address]
    photos: [use your camera and microphone]
    voices: [use your camera and microphone]
  facts_yes:
    authorities: [notify public health authorities]
    keeps_after_deletion: [must be kept for ten years]
  unsure: [can_delete]
  questions:
    will my work find out: [Your employer is never told]
    is the video call taped: [are not recorded]
    does my regular doctor get told: [goes to your own GP]
    is data sent abroad: []

social-video.html:
  disclosed:
    profile: [Your profile holds]
    birthday: [Your profile holds]
    photos: [videos and audio that you record]
    voices: [videos and audio that you record]
    messages: [content of your direct messages]
    contacts: [we copy your phone's contacts]
    activity: [We record what you watch]
    location: [estimate your city]
  facts_yes:
    reads_messages: [analyse it to enforce our rules]
    other_sources: [Advertisers tell us]
    targeted_ads: [personalise the advertising]
    trains_ai: [train our machine learning models]
    authorities: [courts and government agencies]
  questions:
    do they get videos i didnt publish: [drafts that you never post]
    can strangers dm my 14 year old: [cannot receive direct messages]
    how long do they keep everything: []

transit.md:
  disclosed:
    location: [transmits your current position]
    name: [first and last name]
    birthday: [first and last name]
    financial: [IBAN or credit card number]
    email: [The invoice we send]
  on_device:
    contacts: [reads the address book locally]
  denied:
    device_id: [collection of the advertising ID does not take place]
  facts_yes:
    can_delete: [demand the erasure]
    keeps_after_deletion: [remains stored also afterwards]
  facts_no:
    background_location: [In the background no position]
  unsure: [profile]
  questions:
    who handles my card: [processed by Payline]
    why is my birthday needed for a train ticket: [A ticket is personal]
