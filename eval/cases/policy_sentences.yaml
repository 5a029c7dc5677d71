# Each text is read as a policy of its own, and judged on the one type that it is listed under.
# Model-labelled.

# The app collects or uses the type, though the words may sound like a denial.
disclosed:
  location:
    - Turn-by-turn directions will not work unless the app can read your GPS position.
    - We never share your location with advertisers.
    - Your whereabouts are not tracked except while a delivery is on its way to you.
    - We do not collect your exact coordinates, only the town that you are in.
    - If you do not want us to keep collecting your location, revoke the permission.
  email:
    - We will not pass your email address to anyone outside our group.
    - No account can be created without a valid email address.
    - We collect nothing but your email address.
  phone:
    - Your mobile number is never shown to other players.
    - We don't use your phone number for anything other than two-step verification.
  name:
    - You need not use your real name, but whichever name you give is stored with your reviews.
    - We do not sell your name to mailing list companies.
  birthday:
    - Your date of birth isn't displayed publicly; we use it to apply age limits.
    - We ask how old you are before you can join a room.
  address:
    - We cannot ship an order until you have told us where to deliver it, including the postcode.
  contacts:
    - We won't upload your address book without asking you first.
    - The people saved in your phone are matched against our member list.
  photos:
    - Pictures that you post are not kept for longer than your account exists.
    - We do not claim ownership of the photos that you upload to us.
  voices:
    - The microphone is not switched on until you say the wake word, after which your request is sent to our servers.
    - What you say to the tutor is recorded and graded.
  financial:
    - Card numbers are never stored unencrypted on our servers.
    - You will not be asked for bank details unless you request a payout.
  health:
    - We will never disclose your blood glucose readings to your insurer.
    - The app logs how long and how deeply you sleep, and syncs it to your account.
  messages:
    - Chats are not deleted from our servers when you clear them from your screen.
  calendar:
    - We import your upcoming appointments to suggest when to leave.
  files:
    - Spreadsheets that you convert are held on our servers for no more than an hour.
  government_id:
    - We do not ask for your tax number until your earnings pass $600.
  biometrics:
    - We do not sell, lease or trade the scan of your face geometry that we take at check-in.
  demographics:
    - Telling us your ethnicity is not compulsory, and we use it only for equality statistics.
  activity:
    - Private mode does not stop us from logging the articles that you read.
  device_id:
    - Although it does not reveal who you are, we collect your Android ID.
  social_media:
    - We never post to the Instagram account that you link; we only import its handle and follower count.
  profile:
    - Your username and avatar cannot be hidden from other members.

# The app uses the type, and it stays on the phone.
on_device:
  location:
    - Prayer times are worked out from your coordinates on the handset, and the coordinates are not sent to us.
    - The speedometer reads GPS. Those readings go no further than your phone.
  photos:
    - Camera frames are decoded locally to find the barcode and are never transmitted.
    - Your gallery is searched for duplicates without any image leaving the device.
  voices:
    - The tuner analyses sound from the microphone in memory, on your phone alone.
  contacts:
    - The widget reads your contacts to show their pictures. We never get a copy.
  health:
    - Your medication list is saved only in the app's local storage.
    - Step counts are processed on-device and are inaccessible to us.
  messages:
    - Bank SMS are parsed offline, and their content stays with you.
  calendar:
    - Events are read from your calendar solely to draw the clock face, and none is uploaded.
  files:
    - The PDFs that you open are rendered on your device and do not reach our servers.
  financial:
    - The card numbers that you save in the vault exist only on your phone.
  biometrics:
    - The face map used for masks is computed on your device and never leaves it.
  activity:
    - Your browsing history is kept on this device and is not synced to us.
  birthday:
    - You enter your birth date to draw the chart, and it is stored nowhere but on your phone.
  name:
    - The name that you type for the greeting remains on your device.

# The policy says that the type is not collected.
denied:
  location:
    - At no point does the app determine where you are.
    - Android requires the location permission for Bluetooth scans, but we neither read nor collect your location.
    - Some apps track your location. Ours doesn't.
    - "Location data: not collected."
  email:
    - You can use every feature without giving us an email address, and we never ask for one.
    - We have no record of your email address, as we do not collect it.
  phone:
    - Unlike other messengers, we do not require or collect a phone number.
  name:
    - We collect no information that could identify you, such as your name.
    - Your name is unknown to us and we do not request it.
  birthday:
    - Neither your age nor your date of birth is gathered.
  address:
    - We have no use for your home address and so do not collect it.
  contacts:
    - The app has no access to your address book.
    - Do we read your contacts? No.
    - We collect crash logs, but not your contacts.
  photos:
    - Under no circumstances will the app open your camera or photo library.
    - We stopped collecting photos in version 4, and no longer access them.
  voices:
    - Nothing is ever recorded through your microphone.
    - We collect your email address, but never audio.
  financial:
    - The app is free, and no payment information is requested or held.
    - We never see or store your credit card details.
  health:
    - We do not process special category data such as information about your health.
  messages:
    - The app is unable to read your text messages or call history.
  calendar:
    - Your calendar is off limits to the app, which never requests access to it.
  files:
    - We do not access the documents stored on your device.
  government_id:
    - We will never ask for your Social Security number or a copy of your passport.
  biometrics:
    - No facial recognition data or fingerprints are collected by the Service.
  demographics:
    - We refrain from collecting data about your race, religion or sexual orientation.
  activity:
    - We keep no logs of the sites that you visit or the searches that you make.
    - What you do in the app is not tracked.
  device_id:
    - This app does not use the advertising ID or any other device identifier.
  social_media:
    - We do not connect to, or collect anything from, your social network accounts.
  profile:
    - There are no user accounts, so no username or password is collected.

# The word is there in another sense, or the data is someone else's.
silent:
  location:
    - You can change the location of the download folder in Settings.
    - Our data centres are in several locations across Europe.
    - We are located in Ontario and follow Canadian law.
  email:
    - Send any questions about this policy by email to legal@brook.example.
    - Beware of emails that pretend to come from us.
  phone:
    - The app works on any phone that runs Android 9 or later.
    - Our data protection officer's phone number is +44 20 7946 0000.
  name:
    - We log the domain name of your internet provider.
    - Brook is a trading name of Brook Software Ltd.
  birthday:
    - The date of the latest revision appears at the top of this page.
    - We hold our employees' dates of birth for the pension scheme.
  address:
    - Our servers record the IP address of each request.
    - We will address your complaint within 30 days.
    - Our postal address is 12 Mill Road, Leeds.
  contacts:
    - Contact us if anything here is unclear.
    - The supervisory authority's contact details are on its website.
  photos:
    - Statistics give us a better picture of how the servers are coping.
    - The stock images in the app are licensed from their photographers.
  voices:
    - You may voice your concerns to the regulator.
  financial:
    - We accept no liability for financial loss caused by an outage.
    - Please pay attention to changes in this policy.
  health:
    - We monitor the health of our servers around the clock.
    - Job candidates may be asked to complete a medical questionnaire.
  messages:
    - An error message appears if the connection fails.
  calendar:
    - We reply to requests within 45 calendar days.
  files:
    - You have the right to file a complaint.
    - This document replaces all earlier versions.
  government_id:
    - We grant you a limited licence to use the app.
  biometrics:
    - You can verify the release by the SHA-256 fingerprint of our signing key.
  demographics:
    - Words in one gender include every other gender in this policy.
  activity:
    - Our business activities are regulated in Ireland.
  device_id:
    - Keep your device locked to protect it from theft.
  social_media:
    - Follow us on Twitter for news of updates.
  profile:
    - We take into account the risks of each kind of processing.
