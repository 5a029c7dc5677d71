# Patterns are case-insensitive, and line breaks in them are dropped.

# Words of a field's resource id, which developers everywhere write in English. Ids are split at underscores and capitals.
field_ids:
  email: e ?mail
  phone: phone|mobile|msisdn|tel
  name: (first|last|full|given|family|middle|real|display|sur|nick) ?name|[fl]name
  birthday: birth ?(day|date)?|dob
  address: street|zip( ?code)?|post(al)? ?code|city|(?<!mail )(?<!ip )(?<!server )address(?! bar)
  financial: card ?(number|no|holder)|credit ?card|cvv|cvc|iban|expiry
  location: location
  profile: user ?name
  health: (body ?)?weight|body ?height|bmi|dos(e|age)|symptoms?|medication|blood ?\w*|allerg(y|ies)
  messages: (chat|compose|sms|msg) ?(message|input|text|edit|box)|message ?(input|compose)
  government_id: passport|ssn|national ?id|tax ?(id|number)|(driver|driving) ?licen[cs]e|licen[cs]e ?plate|aadhaa?r|cpf
  demographics: gender|nationality|ethnicity|religion|occupation|employer|marital
  device_id: imei|device ?id

# The same for a button that shows only a picture.
icon_ids:
  profile: profile|account|avatar|user ?info
  photos: camera|gallery|scan(ner)?|barcode|qr
  voices: mic|microphone|voice
  financial: cart|basket|wallet|checkout
  location: location|locate|gps
  contacts: contacts|add friends?|invite
  social_media: facebook|fb|twitter|instagram|linkedin
  messages: inbox|chats|messages
  files: attach ?file|file ?picker
  biometrics: fingerprint|biometrics?|face ?id

# What screen readers are told, but nobody sees.
spoken_only: '[,.]? (tab,? )?\d+ of \d+.*|[,.]? (tab|button|icon|selected|double tap to .*)$'

# Running text is a context only where it speaks to the user or of the app's access.
addresses_user: >-
  \b(you|your|we|our|my|please|allow|access|permissions?|app|account|required?
  |sie|ihre?[mnrs]?|du|dein\w*|wir|bitte|zugriff|tus?|sus?|usted|acceso|aplicaci[oó]n|vous|vos|votre|nous|ton|tes|accès
  |voc[eê]|seus?|suas?|acesso|aplicativo|tu[aeo]|tuoi|accesso)\b|[您你请請]|我[们們]|[权權]限

# The user's own values, which a context never repeats.
value: '\S@\S|\d[\d ()./-]{4,}\d'
# An address that stands alone is the user's, unless it is a company's.
own_email: '(?!(support|help|info|contact|hello|sales|privacy|legal|feedback|team|care|no-?reply)\b)[\w.+-]+@[\w-]+(\.[\w-]+)+'
# A text of these types with none of these words is a name, a date or a street itself.
caption_words: >-
  name|birth|born|dob|\bage\b|address|street|city|town|state|country|zip|post|deliver|ship|\byour?\b
  |geburt|\balter\b|adress|anschrift|^stra(ß|ss)e|hausnummer|\b(plz|ort|stadt|land)\b|nombre|apellido|nacimiento|\bedad\b
  |direcci[oó]n|domicilio|ciudad|pa[ií]s\b|\b(pr[eé])?nom\b|naissance|âge|\b(ville|pays)\b|nome\b|nasci|\bidade\b|endere[cç]o
  |morada|cidade|\b(cep|cap|bairro|età)\b|indirizzo|citt[aà]|姓名|名字|姓氏|生日|出生|年[龄齡]|地址|[邮郵][编編政遞]|地[区區]|收[货貨件]人
