# The usual subjects of an issue: their one wording, how reviewers write them, and their data type.
# Where two overlap, the one that starts first wins, and then the one listed first.
# A subject that is not here is taken in the reviewer's own words (see subjects.py).
usual:
  social security number: {words: "ssn|ss ?(?:#|number)|social security(?: number| card)?", type: government_id}
  ID document: {words: "(?:government|govt?|photo|picture|national|state) id|id (?:card|proof|photo|number)|passport|driv(?:er'?s?|ing) licen[sc]e|aadha?ar|pan card", type: government_id}
  bank login: {words: "bank(?:ing)?(?: account)?(?:'s)? (?:log ?in|password|credentials|user ?name)", type: financial}
  payment details: {words: "(?:credit|debit|saved) cards?|card (?:info\\w*|details|number)|(?:my|your) card|bank(?:ing)? (?:accounts?|details|info\\w*|statements?)|payment (?:info\\w*|details|methods?)", type: financial}
  financial data: {words: "financ(?:ial|es)|income|salary|purchase history", type: financial}
  email address: {words: "e-?mail(?: address(?:es)?| id)?", type: email}
  IP address: {words: "ip(?: address(?:es)?)?", type: device_id}
  phone number: {words: "(?:phone|mobile|cell|telephone) (?:numbers?|no)|(?:my|your|our) (?:personal )?number", type: phone}
  call log: {words: "call (?:logs?|history|details)|phone calls", type: phone}
  home address: {words: "(?:home |physical |postal )?address(?! book)|where (?:i|you) live", type: address}
  name: {words: "(?:real|full|last|first|legal) names?|(?:my|your) name|surname", type: name}
  birthday: {words: "birth ?da(?:y|te)|date of birth|dob", type: birthday}
  age: {words: "(?:my|your) age", type: birthday}
  contacts: {words: "contacts|contact (?:list|permission|access)|address book|phone ?book", type: contacts}
  location: {words: "(?:geo)?locations?|gps|whereabouts|where (?:i am|you are)", type: location}
  profile photo: {words: "profile (?:pic(?:ture)?|photo)s?|dp|pfp", type: profile}
  face scan: {words: "(?:video )?selfies?|(?:my|your) face|face (?:scan|id|data)|facial \\w+", type: photos}
  camera: {words: "cameras?", type: photos}
  photos: {words: "(?:photos?|pictures?|pics?|images?)(?! of)|gallery|camera roll|media(?<!social media)", type: photos}
  microphone: {words: "microphones?|mic|record audio", type: voices}
  voice recordings: {words: "voice (?:recordings?|data|notes?)|(?:my|your) voice", type: voices}
  social media account: {words: "(?:facebook|fb|twitter|instagram|social media) (?:account|log ?in|details|credentials|profile)", type: social_media}
  follower list: {words: "follow(?:ers?|ings?)(?: (?:and|or) follow(?:ers?|ings?))? (?:list|count)s?|followers|friends? list", type: social_media}
  online status: {words: "(?:online|active|activity) (?:status|activity)|last seen", type: profile}
  profile: {words: "(?:my|your|our) profile(?! p[ih])", type: profile}
  messages: {words: "(?:text |private )?messages|chats?|sms|texts|conversations?|dms", type: messages}
  files: {words: "files|storage|sd card", type: files}
  calendar: {words: "calend[ae]rs?", type: calendar}
  browsing history: {words: "(?:brows(?:ing|er)|search|web|internet) (?:history|activity|data|habits)|web browsing|searches", type: activity}
  health data: {words: "(?:health|medical|fitness)(?: (?:and|&) fitness)?(?: (?:data|info\\w*|records?))?", type: health}
  device ID: {words: "device ids?|imei|serial number", type: device_id}

# Skipped before a new subject.
openers:
  [a, an, the, my, your, our, ur, their, his, her, all, of, any, every, each, entire, whole, full,
   own, some, user, users, user's, users', people's]

# A new subject ends before any of these.
closers:
  [a, an, the, and, or, but, so, because, since, if, when, while, which, that, who, what, why,
   how, where, to, for, from, with, without, in, "on", "off", at, of, by, as, about, after,
   before, into, across, through, over, out, up, is, are, was, were, be, been, it, its, this,
   these, those, i, you, we, they, he, she, me, us, them, my, your, our, their, not, "no", just,
   even, also, too, only, still, again, now, then, than, like, etc, please, pls, can, cannot,
   will, would, should, could, do, does, did, have, has, had, every, all, any, more, much, many,
   anymore, always, never, here, there, already, really, very, such, other, others, another,
   permanently, automatically, constantly, completely, separately, publicly, anywhere, everywhere,
   until, unless, though, although, feature, features, option, options, button, permission,
   permissions, access]

# A phrase made only of these words names no subject.
too_general:
  [data, info, infos, information, informations, details, personal, private, sensitive, user,
   users, everything, anything, something, stuff, things, thing, privacy, account, accounts, acc,
   id, app, apps, application, phone, phones, device, devices, mobile, people, everyone, lot,
   lots, way, unnecessary, extra, identity, life, content, activity, profile, profiles]
