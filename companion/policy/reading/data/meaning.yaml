# For things collected that the lexicon has no phrase for. Each is compared with these examples.

# What separates the things named in a sentence.
separator: |
  [,;:.()"]|and/or|and|or|such as|including|includes?|like|e\.g|i\.e|for example|to|for|when|if|so|that|which|with|from|in|on|by|through|as|is|are|be|may|will|can|we|but|not
  collects?|collected|gather|obtain|receive|access|request|ask|require|store|keep|retain|use|process|provide|give|submit|upload|share|know|determine|see
opens_a_thing: |
  (?:^|[,;:(]|and|or|such as|including|includes?|like|<collect>|<keep>|use|process|provide|share|know|see)$
# A chunk like this is part of a clause, or an instruction.
no_thing: |
  (?:you|your|our|us|the|an?|of|who|there|do|at|about)$
  ^(?:you|help|find|visit\w*|call(?:ing)?|email\w*|also|under|younger)
  \w*\d\w*|x@x+|x://x+
determiner: |
  ^(?:(?:your|their|the|an?|any|some|certain|other|all|about|of|us|user's|users'|(?:information|data) (?:about|regarding)) )+

examples:
  name: [first and last name, what you are called, player name]
  birthday: [date of birth, when you were born, how old you are]
  address: [home address, postal address, where you live, street and house number]
  phone: [phone number, mobile telephone number, number you call from]
  email: [email address, electronic mail account]
  contacts: [address book, phone contact list, list of friends, people you know]
  location: [geographic location, gps coordinates, where you are, places you visit, routes you travel, route information, device's position]
  photos: [photos, pictures you take, camera images, videos you record, snapshots, scan of your face]
  voices: [voice recordings, microphone audio, spoken words, recorded phone calls, sounds you record]
  financial: [credit card number, payment details, bank account, what you buy, items purchased, amount paid, purchase history, money you spend]
  social_media: [social media account, facebook profile, social network login]
# Near neighbours that are none of the types. A phrase nearer to one of these is left alone.
others: [
  personal information, contact information, information, data, identity, ip address, mac address,
  web address, device identifier, device type, mobile device, mobile carrier, phone, phone calls,
  text messages, emails we send, websites you visit, pages you view, browsing history,
  search history, videos you watch, music you listen to, country, time zone, language, gender,
  place of birth, social security number, id number, account number, account, user id, password,
  business name, app name, records, recipients, friends, other people, customers, users, who you are,
  how you use, content, files, messages, fees, products, services, advertising, marketing,
  social features, networks, maps, stores, travel, activity, payment processors, banks, credit,
  mail, contact us, mailing list, cookies, sensors, biometric data, login, numbers, date, history,
  time spent, session recording, license number, borrowed items, postal service, smart home, key words, call logs, people you follow,
]
