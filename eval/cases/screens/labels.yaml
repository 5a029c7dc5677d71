# Written by `python -m eval.drawing`. Model-labelled.
register.png:
- type: name
  shows: Forename
  box: [60, 293, 513, 435]
- type: name
  shows: Surname
  box: [567, 293, 1020, 435]
- type: email
  shows: E-mail (for reminders)
  box: [60, 507, 1020, 649]
- type: birthday
  shows: Born on (DD/MM/YYYY)
  box: [60, 721, 1020, 863]
- type: address
  shows: Postcode
  box: [60, 935, 1020, 1076]
welcome.png:
- type: phone
  shows: Phone or email
  box: [60, 1497, 1020, 1636]
- type: email
  shows: Phone or email
  box: [60, 1497, 1020, 1636]
- type: social_media
  shows: Continue with Facebook
  box: [60, 1918, 1020, 2057]
payment.png:
- type: financial
  shows: Long number on your card
  box: [60, 557, 1020, 702]
- type: unsure
  shows: MM / YY
  box: [60, 774, 513, 919]
- type: financial
  shows: CVV
  box: [567, 774, 1020, 919]
- type: address
  shows: Billing address
  box: [60, 991, 1020, 1136]
chat.png:
- type: photos
  shows: the videocam icon
  box: [834, 135, 906, 207]
- type: messages
  shows: Write a message
  box: [174, 2159, 780, 2298]
- type: photos
  shows: the photo_camera icon
  box: [834, 2193, 906, 2265]
- type: voices
  shows: the mic icon
  box: [960, 2193, 1032, 2265]
shop.png:
- type: unsure
  shows: Search the shop
  box: [174, 133, 611, 271]
- type: photos
  shows: the qr_code_scanner icon
  box: [665, 166, 737, 238]
- type: unsure
  shows: the shopping_cart icon
  box: [655, 2160, 727, 2232]
- type: financial
  shows: Basket
  box: [635, 2241, 746, 2280]
- type: unsure
  shows: the person icon
  box: [921, 2160, 993, 2232]
- type: profile
  shows: Me
  box: [932, 2241, 981, 2280]
settings.png:
- type: unsure
  shows: the account_circle icon
  box: [60, 293, 132, 365]
- type: profile
  shows: Your profile
  box: [186, 302, 439, 356]
- type: unsure
  shows: the credit_card icon
  box: [60, 581, 132, 653]
- type: financial
  shows: Saved cards
  box: [186, 590, 461, 644]
- type: unsure
  shows: the location_on icon
  box: [60, 869, 132, 941]
- type: location
  shows: Location access
  box: [186, 878, 542, 932]
- type: unsure
  shows: the contacts icon
  box: [60, 1157, 132, 1229]
- type: contacts
  shows: Upload contacts
  box: [186, 1166, 550, 1220]
- type: unsure
  shows: the fingerprint icon
  box: [60, 1301, 132, 1373]
- type: biometrics
  shows: Fingerprint lock
  box: [186, 1310, 535, 1364]
- type: unsure
  shows: the history icon
  box: [60, 1445, 132, 1517]
- type: activity
  shows: Search history
  box: [186, 1454, 510, 1508]
scooters.png:
- type: profile
  shows: the account_circle icon
  box: [960, 135, 1032, 207]
- type: location
  shows: the my_location icon
  box: [909, 1723, 981, 1795]
- type: location
  shows: Let Zipp see where you are to find the closest scooter
  box: [60, 1939, 921, 2054]
- type: photos
  shows: Scan to ride
  box: [60, 2129, 1020, 2268]
clinic.png:
- type: name
  shows: Patient's full name
  box: [60, 414, 1020, 553]
- type: phone
  shows: Best number to call you on
  box: [60, 625, 1020, 764]
- type: demographics
  shows: Sex at birth
  box: [60, 836, 1020, 974]
- type: health
  shows: Current medication
  box: [60, 1046, 1020, 1185]
- type: government_id
  shows: National ID number
  box: [60, 1257, 1020, 1396]
- type: calendar
  shows: Add visit to my calendar
  box: [60, 1468, 1020, 1607]
- type: files
  shows: Attach a referral file
  box: [60, 1679, 1020, 1817]
composer.png:
- type: photos
  shows: the image icon
  box: [48, 2226, 120, 2298]
- type: location
  shows: the location_on icon
  box: [413, 2226, 485, 2298]
- type: voices
  shows: the mic-fill icon
  box: [778, 2226, 850, 2298]
news.png: []
player.png: []
feed.png:
- type: activity
  shows: the history icon
  box: [708, 135, 780, 207]
- type: messages
  shows: the forum icon
  box: [960, 135, 1032, 207]
unlock.png:
- type: biometrics
  shows: the fingerprint icon
  box: [504, 1139, 576, 1211]
router.png: []
