# Values that are blanked wherever they show. OCR may add a space round punctuation.
# Every repeat is bounded, so that a long text cannot make a search slow.
values:
  email address: '[\w.!#$%&''*+/=?^`{|}~•●-]{1,64}(?:@(?!\d+(?![\w.]))[\w*•●.-]{1,250}[\w*•●](?: ?\. ?(?:com|org|net|edu|gov)\b)?| ?@ ?[\w*•●-]{1,63}(?:\.[\w-]{1,63}){0,4} ?\. ?[a-z][\w-]{1,62})'
  card number: '(?<!\d)(?:\d[ \xa0.-]{0,2}){12,18}\d(?!\d)|(?:[*•●·∙…]|\.\.|\bx{2})[*•●·∙.x -]{0,20}\d{4}(?!\d)|\b(?:ending|ends)(?: in| with)?:? ?\d{2,4}(?!\d)|\b[a-z]{2}\d{2}(?: ?[a-z\d]{4})(?: ?\d{4}){2,6}(?: ?\d{1,3})?\b'
  phone number: '[+(]{0,2}(?:\d|\*|[•●]{2})(?:[\s().‐‑–/-]{0,3}(?:\d|\*|[•●]{2})){6,40}'

# Numbers that have a phone number's shape. They are passed over.
not_values: '(?<![\d.+/-])(?:(?:19|20)\d\d[./-][01]?\d[./-][0-3]?\d|[0-3]?\d[./-][0-3]?\d[./-](?:19|20)\d\d|(?:19|20)\d\d ?[–-] ?(?:19|20)\d\d|\d{1,2}:\d\d(?::\d\d)?)(?![\d/-]|\.\d)|[$€£¥₹] ?\d{1,6}(?:[.,]\d{2,3}){0,3}(?!\d)'

# A field with one of these in its caption, hint or id may hold a password.
password: 'pass ?(?:word|code|phrase|key)|passw|\b(?:pwd?|pass|pin|otp|cvv|cvc|secret)\b|(?:security|verification|recovery|one.time|digit|access) (?:code|key|phrase|answer)|seed phrase'

# Ids of the views that show notifications.
shade: 'notification_?(?:stack|panel|row|shade)|expandableNotificationRow|heads_?up|quick_settings|quick_qs|qs_frame|keyguard_status'

# An empty field reports its hint as its text. A text made only of these words is a hint, as it
# says nothing about anyone. Any other text in a field may have been typed.
form_words: >-
  a about account add address again amount an and answer any anything apartment apt are as ask at
  bank billing bio birth birthday brand business by can caption card cardholder category characters
  chat check choose city code comment company confirm contact contacts content country coupon create
  credit current cvc cvv date day dd debit delivery description destination details digit discount
  dish do dob driver e edit eg email enter event example expiration expiry family feedback find
  first floor food for forgot friends from full gender gift given going group here hide holder home
  how iban id if in instructions invite is it item items keyword keywords last least legal like line
  list location log login mail message middle mm mobile month must my name nearby new nickname no
  note number of on one optional or order our own passcode password payment people phone pickup pin
  place places please post postal postcode preferred primary products profile promo province query
  question re receipt recipient referral region repeat reply required restaurant restaurants retype
  review say scan search secondary security select send share shipping should show sign something
  state store stores street subject suite surname tap telephone text the this time title to town
  type unit up url user username valid value verification verify voucher want we website what where
  who with work would write year you your yy yyyy zip
