# Word classes that any pattern file can name as <we>, <collect>... See patterns.Patterns.

word: |
  [\w'/&-]+
we: |
  we|we'(?:ll|ve|re|d)
app: |
  (?:the|this|these|our) (?:mobile |android )?(?:apps?|applications?|services?|software|games?|company|products?|servers?|platform)
data: |
  information|info|data|details
personal_data: |
  (?:personal(?:ly)?[ -]?(?:identifiable |identifying )?|user |private )?<data>|pii

collect: |
  collect(?:s|ed|ing|ion)?
  gather(?:s|ed|ing)?
  obtain(?:s|ed|ing)?
  receiv(?:e|es|ed|ing)
  acquir(?:e|es|ed|ing)
  access(?:es|ed|ing)?
  request(?:s|ed|ing)?
  ask(?:s|ed|ing)?
  requir(?:e|es|ed|ing)
  need(?:s|ed)?
  captur(?:e|es|ed|ing)
  record(?:s|ed|ing)?
  track(?:s|ed|ing)?
  monitor(?:s|ed|ing)?
  import(?:s|ed|ing)?
  sync(?:s|ed|ing|hroni[sz]\w+)?
  read(?:s|ing)?
  scan(?:s|ned|ning)?
  retriev(?:e|es|ed|ing)
  infer(?:s|red|ring)?
  deriv(?:e|es|ed|ing)
  determin(?:e|es|ed|ing)
  detect(?:s|ed|ing)?
  estimat(?:e|es|ed|ing)
  solicit(?:s|ed|ing)?
  harvest(?:s|ed|ing)?
  get(?:s|ting)?
  log(?:s|ged|ging)?(?![ -]?(?:in|on|out|into)\b)
keep: |
  stor(?:e|es|ed|ing)
  keep(?:s|ing)?
  kept
  retain(?:s|ed|ing)?
  sav(?:e|es|ed|ing)
  hold(?:s|ing)?
  held
  maintain(?:s|ed|ing)?
  cach(?:e|es|ed|ing)
use: |
  us(?:e|es|ed|ing)
  process(?:es|ed|ing)?
  utili[sz](?:e|es|ed|ing)
  analy[sz](?:e|es|ed|ing)
  handl(?:e|es|ed|ing)
  combin(?:e|es|ed|ing)
share: |
  shar(?:e|es|ed|ing)
  disclos(?:e|es|ed|ing|ure)
  sell(?:s|ing)?
  sold
  rent(?:s|ed|ing)?
  trad(?:e|es|ed|ing)
  transfer(?:s|red|ring)?
  transmit(?:s|ted|ting)?
  pass(?:es|ed|ing)?
  forward(?:s|ed|ing)?
  releas(?:e|es|ed|ing)
give: |
  provid(?:e|es|ed|ing)
  giv(?:e|es|en|ing)
  submit(?:s|ted|ting)?
  enter(?:s|ed|ing)?
  suppl(?:y|ies|ied|ying)
  upload(?:s|ed|ing)?
  send(?:s|ing)?
  sent
  add(?:s|ed|ing)?
  input(?:s|ting)?
  post(?:s|ed|ing)?
handle: |
  <collect>|<keep>|<use>|<share>|<give>
about_data: |
  <collect>|<keep>|<share>|we (?:may )?(?:use|process)|includes?|including
  you (?:<word> ){0,3}(?:provide|give|submit|upload|post)
public: |
  public(?:ly)?
  visible
  (?:seen|viewed|viewable) by
  display(?:s|ed)?
  (?:can|may|will|able to) (?:see|view)

others: |
  (?:third|3rd)[ -]?\s?part(?:y|ies)
  partners?
  advertisers?
  (?:ad|advertising|analytics?|marketing) (?:networks?|compan(?:y|ies)|services?|platforms?|servers?)
  providers?
  vendors?
  suppliers?
  contractors?
  (?:sub-?)?processors?
  affiliates?
  (?:other|outside|these|those|such) (?:compan(?:y|ies)|businesses|organi[sz]ations|entities)
  data brokers?
  merchants?
  law enforcement
  authorities
  google|facebook|meta|apple|amazon|microsoft|stripe|paypal|braintree|adyen|admob|flurry|firebase

child: |
  child(?:ren)?(?:'s)?
  kids?
  minors?
  teen(?:ager)?s?
  under-?age
  (?:under|below|younger than|less than) (?:the )?(?:ages? )?(?:of )?(?:1[2-8]|thirteen|sixteen|eighteen)
  coppa
narrowing: |
  precise|exact|specific|fine|accurate|real-time|background|continuous|gps
  full|complete|entire|real|actual|legal|raw|original
negation: |
  not
  never
  cannot
  \w+n't
  dont
  doesnt
  neither
  nor
  no longer
  at no (?:time|point)
  in no (?:way|case|event)
  under no circumstances?
control: |
  opt(?:s|ed|ing)?[ -]?out
  unsubscrib\w+
  disabl(?:e|es|ed|ing)
  deactivat(?:e|es|ed|ing)
  (?:turn|switch)(?:s|ed|ing)? (?:<word> ){0,4}off
  withdraw(?:s|ing)?
  revok(?:e|es|ed|ing)
  (?:do not|don't|no longer) (?:want|wish)
  you (?:can|may) (?:<word> ){0,3}(?:stop|prevent|limit|control|manage|change|update|edit|correct|review|delete|remove|block|adjust|modify)

# These hold a negation or a contrast that negates nothing.
idiom: |
  (?:but |and |though |although )?(?:(?:is|are|may|shall|will) )?(?:not|without being) (?:be )?(?:necessarily )?(?:limited|restricted)(?: to)?
  (?:but )?without limit(?:ation)?s?
  do[ -]not[ -]track(?= ?["'(]| signal| request| browser| setting| feature| header| option| mechanism)
  (?<=")do not (?:track|sell|call|share)
  not only
  (?:whether )?or not
  no matter
  no (?:later|more|less) than
  \[email protected\]
# A short sentence with one of these is a statement; with none, a label for the next one.
finite: |
  we|you|it|they|is|are|was|were|will|may|can|do|does|has|have|please|\w+n't
abbreviation: |
  (?:e\.? ?g|i\.? ?e|incl|approx|art|sec|para|vs|cf)\.$
continuation: |
  ^(?:this|that|these|such|it)(?: <personal_data>)? (?:(?:may|can|could|might|will) )?(?:also )?includes?
  ^we (?:(?:only|may|will|also|then) )*(?:use|need|do|collect|keep|store) (?:it|them|this|that|such)(?: <data>)? (?:only |solely )?(?:to|for|so|in order)
  ^(?:it|(?:this|that|such) <data>) (?:is|will be|may be) (?:only )?(?:used|needed|stored|kept)
everything: |
  (?<!sensitive )(?<!other )(?<!additional )(?<!more )(?:personal|personally[ -]identi\w+|user|(?<=any )) ?(?:information|data)(?=[.!]?$|,? (?:is|from (?:you|(?:our |its )?users)|about you|of any kind|at all|whatsoever|when you use))
