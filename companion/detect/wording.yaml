# Patterns are case-insensitive, and line breaks in them are dropped.

# Words of a field's resource id, which are split at underscores and capitals.
field_ids:
  email: e ?mail
  phone: phone|mobile|msisdn|tel
  name: (first|last|full|given|family|middle|real|display|sur|nick) ?name|[fl]name
  birthday: birth ?(day|date)?|dob
  address: street|zip( ?code)?|post(al)? ?code|city|(?<!mail )(?<!ip )(?<!server )address(?! bar)
  financial: card ?(number|no|holder)|credit ?card|cvv|cvc|iban|expiry
  location: location
  profile: user ?name

# The same for a button that shows only a picture.
icon_ids:
  profile: profile|account|avatar|user ?info
  photos: camera|gallery|scan(ner)?|barcode|qr
  voices: mic|microphone|voice
  financial: cart|basket|wallet|checkout
  location: location|locate|gps
  contacts: contacts|add friends?|invite
  social_media: facebook|fb|twitter|instagram|linkedin

# What screen readers are told, but nobody sees.
spoken_only: '[,.]? (tab,? )?\d+ of \d+.*|[,.]? (tab|button|icon|selected|double tap to .*)$'

# A request for data, as against a heading or a menu entry that leads to it.
prompt: >-
  ^(please )?(enter|type|provide|add|verify|confirm|choose|select|upload|enable|turn on|share|tell us)\b.* (your|an?)\b
  |^(please )?enter\b|^what.{1,4} your\b|^when.{1,6} (you|your)\b|^where do you\b
  |\ballow\b.*\b(access|take|record|use)\b|\b(needs?|requires?|wants?|like|grant)\b.*\b(access|permission)\b

# Running text is a context only where it speaks to the user or of the app's access.
addresses_user: \b(you|your|we|our|my|please|allow|access|permissions?|app|account|required?)\b

# "Sign in with Facebook" is about Facebook; every such button would otherwise be a profile too.
sign_in_method: \b(sign|log) ?-?(in|up|on)\b|\b(continue|connect|register) (with|using|via)\b

# The user's own values, which a context never repeats.
value: '\S@\S|\d[\d ()./-]{4,}\d'
# An address that stands alone is the user's, unless it is a company's.
own_email: '(?!(support|help|info|contact|hello|sales|privacy|legal|feedback|team|care|no-?reply)\b)[\w.+-]+@[\w-]+(\.[\w-]+)+'
# A text of these types with none of these words is a name, a date or a street itself.
caption_words: name|birth|born|dob|\bage\b|address|street|city|town|state|country|zip|post|deliver|ship|\byour?\b
