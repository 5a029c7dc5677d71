# The English words that blanking knows. The other languages' files have the same fields.
#
# A pattern is a regular expression that matches whole words in any letter case, with or without
# accents. A space in it also matches a hyphen or nothing, so "user name" finds "username". Of two
# alternatives that both fit, the first counts. Keep ä, ö, ü, ß and Chinese out of [classes].
#
# Every language applies to every screen. So a word that means something else in another language
# is a bare label, and one that ends in $ counts only where nothing follows it.

# What a label calls a value. These count alone, before a colon, and inside a sentence.
labels:
  password or code:
    - pass (word|code|phrase|key)s?|pwd|[mt]?pin( code| number)?|puk|otp|totp|2fa|(?-i:TAN)
    - (security|secret|challenge|memorable|recovery|your) (answer|word|date|place|information)s?
    - (mother.?s )?maiden name|(api|access|auth|session) token|client secret
    - (security|secret|private|recovery|backup|setup|set up|access|api|licen[cs]e|product|activation|encryption|network|wi fi|wpa\d?|factor|authenticator|master|account|this|your) keys?
    - codes?
    - answer(?= (is|was|to your)\b)|your (token|combination)|combination(?= \d)|bearer|personal access token
    - (city|town|where)(\s\w+){1,3}\sborn
  recovery phrase:
    - (recovery|seed|secret|backup|mnemonic|wallet) (phrase|words|seed)|mnemonic|paper key|(12|18|24|twelve) word (phrase|key|backup)
    - (backup|recovery|emergency|scratch) codes
  card details:
    - (card|account|a/c|acct|routing|transit|bank|swift|sort|branch) (number|no\.?|code|#)
    - card verification( value| number)?|routing|(crypto|wallet|bitcoin|deposit) address|pix key|pay id
    - cvv2?|cvc2?|csc|ccv|iban|bic|(?-i:SWIFT)|ifsc|bsb|clabe|upi id|vpa
    - exp(iry|iration)?( date)?|expires( on| end)?|valid (thru|through|until|from|till)
    - (credit|debit|payment|gift) card|visa|master card|amex
  ID number:
    - ssn|(?-i:SIN|NINO|TIN|EIN|PAN|VIN|NIE|NI)|itin|utr|tfn|aadhaa?r|nhs|nric|cpf|dni|curp|bsn|pesel|mrn|pnr
    - social (security|insurance)|national insurance|passport|medicare|medicaid
    - (driv(er.?s?|ing) )?licen[cs]e( plate)?|number plate|registration
    - (identity|national id(entity)?|id|voter|green|health|insurance) card|residen(ce|t) permit|tax (code|id|number)
    - ids?|identifier|number(?! of\b)|no\.|ref(erence)?
  device ID:
    - (imei|meid)( ?[12](?!\S)| sv)?|imsi|iccid|(?-i:EID)|udid|uuid|idfa|gaid|aaid|oaid|(mac|ip(v[46])?|bluetooth) address
    - (advertising|advertiser|ad|android|device|installation|hardware) (id|identifier)|serial (number|no\.?)|s/n
  birth date:
    - date of birth|birth (date|day|year|month)|(year|month|day) of birth|d\.?o\.?b\.?|born( on)?|age
  phone number:
    - (tele|cell )?phone( number| no\.?)?|(mobile|cell|contact|whatsapp) (number|no\.?)|tel\.?
  email address:
    - e mail( address| id)?
  username:
    - (user|screen|nick|login|profile) name|(user|login|apple|sign in) id|your (handle|login|alias)|gamer tag|ssid
  name:
    - (first|last|full|given|family|middle|legal|display|preferred|sur|fore)? names?( on (the )?(card|account))?
    - (card|account|policy) holder(.?s)?( name)?|(should|shall|can) we call you
  address:
    - (street )?address(es| book| line)?( [123](?! \w))?|(zip|post|postal) code|zip|eircode
    - place of birth|birth place|home town
  location:
    - coordinates|lat(itude)?|longitude|lng|what3words
  health measure:
    - (body )?weight|weigh(ed|s)?|bmi|body (fat|mass index|temperature)|(heart|pulse|respiratory) rate|blood (pressure|sugar|glucose|oxygen)|spo2|hba1c|step count|cycle length
  height:
    - height

# These have other meanings, so they count only alone, before a colon, or at the start of
# a short line whose other words we do not know.
bare_labels:
  password or code:
    - answer( \d)?|(\w+\s(shared\s)?|pre shared )?(key|token)|secret|hint|combination|seed|phrase
    - (first|childhood|favou?rite) (pet|school|car|teacher|friend|job|team|food|colou?r|film|movie|book)
  card details:
    - card|account|bank account|payment method|paid with|wallet|branch|transit|institution
  ID number:
    - member(ship)?|policy|plate|document|booking|confirmation|serial|frequent flyer
  phone number:
    - mobile|cell|landline|fax|whatsapp
  username:
    - (admin )?user|login|handle|alias|network
  name:
    - recipient|sender|payee|payer|beneficiary|holder|owner|passenger|travell?er|guest|patient|customer|student|applicant|employee|tenant|insured
    - (?-i:To|From)|(sent|paid|received|booked|ordered|prepared) (from|by|for)|driver|attendee|buyer|client|contact|dependent|nominee|subscriber
    - emergency contact|contact person|next of kin|spouse|partner|parent|guardian|mother|father|child|signature|attn|\w{1,20} person|neighbou?r$
  address:
    - street|city|town|suburb|county|state|province|apartment|apt|flat|unit|building|house|residence
    - (deliver(ing|ed)?|ship(ping|ped)?|bill(ed)?|sen[dt]) to|(delivery|shipping|billing) (details|info(rmation)?)
    - (current |saved |home |delivery )?location|(pick up|drop off)( point| location)?|destination|lives (in|at)|district|village|landmark|locality|neighbou?rhood
  personal detail:
    - gender( identity)?|sex( (assigned )?at birth)?|pronouns|nationality|(country of )?citizenship|country of (birth|origin)|ethnic(ity| (group|origin|background))|race$|caste
    - religio(n|us (beliefs?|views))|faith$|(marital|relationship|civil|employment|veteran|immigration) status|(sexual )?orientation|political (views?|party)|politics$
    - employer|occupation|profession|job( title|$)|workplace|company$|education( level)?|degree$|school$|university$|college$
  health detail:
    - blood (type|group)|allerg(y|ies)( (and|&) reactions)?|diagnos[ie]s|medications?|medicines?|(medical|health|chronic) (conditions?|history|notes)|conditions$
    - prescriptions?|dos(e|age)|symptoms?|treatments?|vaccin(e|ation)s?|disabilit(y|ies)|mood|test results?|reason for visit|smoker|pregnan(t|cy)|organ donor|contraception
    - (last|next) period|ovulation|doctor$|physician|gp$|therapist|insurer|intolerances?|diet$|health (plan|insurance)
  health measure:
    - steps|pulse|glucose|cholesterol|sleep( time| duration)?|time asleep|calories( burn(ed|t))?|waist|hips|cycle day|systolic|diastolic|(last|latest) (reading|measurement)
  income:
    - ((annual|monthly|yearly|household|net|gross) )?(salary|income|wages?)
  calendar entry:
    - (next|upcoming) appointment|appointment$|event (title|name)
  message:
    - (last )?message$|subject$
  note:
    - (delivery |driver |your )(notes?|instructions|message)|notes|bio|about (me|you)

# What may stand before and after a bare label: "Lead guest", "Passenger 2", "Patient details".
label_starts: lead|main|primary|secondary|second|additional|home|work|billing|shipping|delivery|registered|permanent|residential|current|known|latest|target|goal|average|resting|daily|today.s
label_ends: \d|\d of \d|details|info(rmation)?|today|goal

# The rows under one of these headings are the user's own, up to a heading of `public_lists`.
list_headings:
  history entry:
    - (recent|previous|past|last|saved) search(es)?|recently (searched|viewed|visited|watched)|(search|browsing|watch) history
  health detail:
    - (current |active )?(medications|medicines|prescriptions|allergies|diagnoses|symptoms|vaccinations)|(medical|health) conditions
  calendar entry:
    - (upcoming |next )?appointments|my (events|schedule|agenda|calendar)|today.s (schedule|agenda)
public_lists: trending|popular|suggest(ed|ions)|recommended|top|discover|explore|browse|categories

# What the box under a conversation says. `composer_hints` count only in a field, as does a field
# with a `send` button.
composers: (type|write|send|enter) (a |your )?(message|reply)( here)?|type message|(text|sms|rcs) message|ask (me )?anything
composer_hints: (i|chat )?message( \S+){0,2}|reply|aa
send: send( message| sms)?

# The ids that apps give to views of these kinds.
view_ids:
  message:
    - (message|msg|chat|sms|bubble) (text|body|content|preview)|(conversation )?snippet|last (message|msg)
  calendar entry:
    - (event|appointment|agenda) (title|name|location|description)
  file name:
    - (file|document|attachment) name
  history entry:
    - (history|recent) (search|query|item|title|text)|search history (item|text|query)

# Values of a personal or health detail that are short, or made of everyday words.
answers: |-
  (?-i:(A|B|AB|O|0) ?(Rh|RH)? ?[+−–-]|AB|[MFXOAB]$)|(a|b|ab|o|0) (rh )?(pos|neg)\w*|(fe)?male|(wo)?man|
  non binary|single|married|divorced|widowed|student|retired|(un|self )employed|english
yes_or_no: yes|no|none|never

# On a screen with one of these, every question is a label for a secret.
secret_questions: (security|secret|challenge|recovery|verification) questions?

# On a screen with one of these, every line with a name and a number is an address.
address_lists: addresses|address book|saved places|(choose|select) (an? |your )?(\w+ )?address

# Words that follow a person's name.
after_names: |-
  (?<=['’])s (account|profile|card|wallet|order|basket|cart|phone|birthday|home|family|photo|avatar)|
  (?<=,\s)(your|you|welcome|we.ve|we have)

# Words that lead up to a value without naming its kind.
lead_ins:
  password or code:
    - (use|enter|type|quote|show|new one is)(?=\s\d{4})
  name:
    - ^(hi|hey|hello|dear|welcome( back)?|thanks|thank you|good (morning|afternoon|evening)|happy birthday|congratulations)( there)?
    - ^(mr|mrs|ms|miss|mx|dr|prof)\.?(?=(\s\S+){1,4}$)
    - ^(thanks|thank you|welcome|sorry|well done|nice|good|great|all set)(\s[a-z]+){0,5}(?=,)|^not(?=(\s\S+){1,2}\?)|verified as
    - (?<!in\s)(order|booking|reservation|ticket|appointment) for|(sen[dt]|sending|paid|pay|received)\s\W?[\d.,]+ (to|from)
    - (booked|reserved|ordered|signed) (for by|for|by|under)|(paid|payment|transfer|money|registered|issued|belongs) to
  username:
    - ((signed|logged|signing|logging|sign|log) (in|on)|continue|posting|registered|known) as|your account(?=\s\w*[\d_.]\w)
  personal detail:
    - ^(works|worked) (at|as|for)|^(studies|studied) at|^married to|you (work at|identify as)
  health detail:
    - (you (are|were|have been)|^)\s?(diagnosed with|allergic to|prescribed)|time (to take|for)( your)?(?=\s\w+\s\d+\s?(mg|ml|mcg))|time to take( your)?
  history entry:
    - you searched for|^(showing |search )?results for|because you (watched|viewed|searched for)
  address:
    - (deliver(y|ing|ed)?|ship(s|ping|ped)?|bill(ed)?|sen[dt]|dispatch(ed)?|way)(\s(it|them|(the|your|this)\s\w+))? to|(live|lives|living|arriving) (at|in)
    - (pick(ing)? you up|drop(ping)? you off|meet you|collect(ed)?) (at|from)

# In a view's id these name all sorts of things.
vague_labels: names?|codes?|ids?|number|age|pin|ref|pan|exp

# Between a label and its value in a sentence.
links: (is|are|was|will be|(has|have) been)( now| still)?( (re)?(set|changed|updated) to| saved as)?|(set|changed|updated) to|as|reads

# The possessives that address the user.
yours: your?|my

# A small word between a label and its number: "Code sent to 555-0143".
before_values: to|of|on|in

# The small words inside a name, an address or a date.
joiners: of van

# A label that follows one of these is about a thing, not about the user.
not_personal: |-
  app|product|item|brand|model|version|build|file|folder|list|playlist|store|shop|restaurant|hotel|
  venue|event|flight|train|page|track|episode|error|status|promo|promotion(al)?|coupon|discount|
  offer|country|area|qr|bar|source|dress|colou?r|web|server|sale|deal|part|alarm|task|project|
  net|gross|max(imum)?|parcel|package|baggage|luggage|font|line|image|screen|wave

# Other languages say whose a label is after it: `not_personal_after` lists those things, and `of`
# the words that lead to them. `before_counts` are the words that a public count follows.

# The caption of an order's or a page's own facts, which stay readable among personal ones.
public_captions: |-
  (sub )?total|price|amount|cost|fees?|tax|vat|tip|discount|qty|quantity|size|colou?r|status|plan|
  language|theme|currency|delivery|shipping|date|time|rating|items?|note|tips?|warning|step \d

# How an instruction, a hint or a button starts.
instructions: |-
  e\.?g\.?|ex|example|enter|re enter|retype|type|search|add|choose|select|confirm|create|write|tap|
  please|must|use|provide|include|make|keep|do not|don.t|never|at least|min(imum)?|max(imum)?|
  find|ask|get|learn|try|see|view|what.?s?|where|how|why|say|tell|scan|upload|verify|set up|
  (sign|log) (in|up|out)|continue|send|resend|save|share|copy|open|connect|enable|allow|turn

# How a link or a menu entry starts. What follows it is seldom a value.
actions: |-
  forgot(ten)?|change|reset|show|hide|add|edit|manage|update|remove|delete|sort|search|resend|send|
  get|scan|use|remember|save|continue|(sign|log) (in|up)|no|by|find|verify|select|choose|have|need|request

# What stands where a value is missing.
placeholders: |-
  none|n/a|not (set|added|provided|verified|available|specified)|unknown|required|optional|
  (un)?verified|on|off|enabled|disabled|hidden|weak|medium|strong|good|yes|no|select|edit|change

# What a sentence may say of a password: "Your password is incorrect". Any other word may be it.
states: |-
  \w+(ed|ing)|(in)?(correct|valid|complete|secure|active)|wrong|right|ready|set|reset|safe|unsafe|
  private|secret|empty|blank|sent|shown|visible|below|above|here|short|long|new|old|due|fine|ok|
  (un)?available|taken|important|unique|yours|mandatory|necessary

# What may stand between a label and its value.
tags: default|primary|main|home|work|office|personal|(un)?verified|required|optional

months: ["jan(uary)?", "feb(ruary)?", "mar(ch)?", "apr(il)?", may, "june?", "july?", "aug(ust)?",
  "sep(t|tember)?", "oct(ober)?", "nov(ember)?", "dec(ember)?"]

streets: |-
  street|st|road|rd|avenue|ave|lane|ln|drive|dr|close|court|ct|crescent|cres|way|place|pl|square|sq|
  terrace|gardens|grove|mews|row|wharf|quay|walk|hill|rise|parade|boulevard|blvd|highway|hwy|
  parkway|pkwy|circle|cir|trail|alley|plaza|loop|marg|nagar|pde|tce|esplanade|park|green|view|vale|gate|
  path|pike|colony|layout|cross

# An English app shows addresses from anywhere. These come before a street's name.
streets_first: carrer|ul|ulica|jalan|jl|lorong

# These end a street's name, which its number follows.
street_endings: straat|gracht|laan|plein|kade|gata|gatan|vägen|veien|vej|gade|katu|utca|sokak|caddesi

# These open an address, with a number.
premises: p\.? o\.? box|flat|apt|apartment|blk|plot|h\.? no

# Before the last digits of a card or a phone number.
last_digits: (ending|ends)( in| with)?|last (four|4)( digits)?

# After a number that is a quantity.
units: |-
  am|pm|s|secs?|seconds?|mins?|minutes?|h|hrs?|hours?|days?|weeks?|months?|digits?|characters?|
  chars|words?|items?|results?|reviews?|points?|pts|km|mi|miles?|ft|kg|lbs?|oz|ml|[kmg]b|steps?|
  usd|eur|gbp|inr|kr|off|stars?|followers|following|posts|views|likes|downloads

# After a measure of the body.
measure_units: |-
  kgs?|kilos?|lbs?|pounds|st|stone|cm|m|ft|feet|in(ch(es)?)?|bpm|mm hg|mg/dl|mmol(/l)?|k?cal|steps|
  h|hrs?|hours?|mins?|minutes?|/min

# Endings that are taken off a word before it is looked up below.
endings: [s, es, d, ed, ing, ly, er, "n"]

# Everyday words in small letters, and names with a capital.
also_names: will may mark bill grant hope

# The small words of a sentence.
grammar_words: |-
  a about after all also am an and any are as at be because been before being between both but by
  can cannot could d did didn do does doesn don each either every for from had has have haven here
  how i if in into is isn it its just ll m me more most must my no nor not now of on once only or
  other our out over re s should so some such t than that the their them then there these they this
  those through to too under until up us ve via was we were what when where whether which while who
  why with within without won would yet you your yours

# An empty field may report its hint as its text. A text made only of these words is a hint.
form_words: |-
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

# The rest of an interface's everyday words. A text made only of known words is the app's own, so
# leave out any word that is often a name, a place or a security answer.
interface_words: |-
  able above accept access accessibility accurate action activate active activity ad additional
  adjust advance advertise age agree agreement ahead alarm album alert allow almost along already
  alternative always android anonymous another anyone anytime anywhere app appear appearance
  application apply appointment approve approximate archive area around arrival arrive article
  assistant associate attach attempt audio authenticate authentication authenticator authorise
  authorize auto autofill automatic automatically availability available avatar avoid away back
  background backup bad badge bag balance bar barcode basic basket battery become begin below
  benefit best better billed biometric blank block bluetooth board bonus book bookmark born bottom box
  breaking browse build button buy calculate calendar call camera cancel cancellation cancelled
  capital care career carefully cart case cash center centre change channel charge checkout choice
  chosen clear click clipboard close cloud club collect collection color colour combination come
  common communication community compare complete condition configure confirmation connect
  connection consent contain continue control conversation cookie copied copy correct cost count
  cover creation credential currency currently custom customer customise customize daily dark
  dashboard data deactivate deal decline default delete deliver deny deposit device different
  direct direction directory disable disconnect discover dismiss display distance document done
  double down download draft drop due during early earn easily easy eight eligible else emergency
  empty enable encrypt end english enjoy enough ensure entertainment entry error estimate even
  ever everyone everything exact exclusive exist exit experience expire explore express ext extra face
  facebook factor fail faq fast favorite favourite feature fee feed few fi field file fill filter
  fingerprint finish five follow forget forgotten form format forward found four free friend
  gallery game general generate generator get getting give go google got gps great guest guide
  guideline happen health hear hello help helpful hey hi hidden high hint history hold hotel hour
  icon identify identity image immediately import important improve inbox include incomplete
  incorrect info information initial input insert instagram install instant instead insurance
  interest international internet invalid invitation invoice issue join keep kept key keyboard know
  label language large late later latest learn leave left length less let letter level library
  licence license life light limit link listen live load local locate lock logged logging logout
  longer look lose lost low lower lowercase loyalty made main make manage management manual many
  map market match marks max maximum mean media medium meet member membership menu method microphone min
  minimum minute missing mix mode moment money move movie much multiple music navigate navigation
  near nearest need network never news newsletter next nobody none nothing notice notification
  notify numeric off offer office offline often ok okay old online open opt option organization
  original otherwise overview package page paid paper part party passkey past paste pause pay
  paypal pending per period permanent permission person personal personalise personalize photo
  phrase pick picture plan play playlist plus point policies policy popular popularity possible
  power prefer preference premium press prevent preview previous price print privacy private
  problem proceed process product program progress promotion protect protection provide public
  publish purchase push put qr quality quantity quick quit rate reach read ready real reason receive
  recent recognise recognize recommend record recover recovery redeem refer reference refresh
  refund regenerate register registration regular relate relevance reload remain remember remind
  reminder remove renew replace report request require requirement resend reservation reserve reset
  restore restrict restriction result resume retry return reveal reward right room route rule run
  safe safety sale same save schedule screen screenshot second secret section secure see seen
  selection sell sensitive sent separate server service session set setting setup several shared
  ship shipment shipped shop shopping short shortly shown signature signup simple since single
  site six size skip small sms social someone somewhere soon sorry sort sound source space spam
  special specific specify sport standard start statement status stay step still stop storage
  stories story strength strong submit submitted subscribe subscription subtotal success
  successful suggest suggestion summary support sure swipe switch symbol sync system tab tag take
  taken task tax team tell temporary term test thank theme thing third three ticket tip today
  together token tomorrow tool top topic total touch track transaction transfer travel trend trial
  trip trouble trust try turn tv twitter two unable unavailable understand undo unique unknown
  unless unlimited unlock unsubscribe unverified upcoming update upgrade upload upper uppercase
  usage use used useful usual validate verified version very video view virtual visibility visible
  visit voice wait wallet warning watch way weak weather web week welcome well wi wifi wish
  wishlist word world written wrong yes yesterday yourself zone
  advertising agenda allergy allergies blood body browser calorie citizenship cycle diagnosis doctor dose
  education employer ethnicity fitness goal heart height income job marital measurement medical
  medication medicine mindfulness mood nationality nutrition occupation prescription pressure record
  religion salary serial sex sleep symptom treatment vaccination vitals weight workout
