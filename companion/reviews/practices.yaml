# What reviewers say an app does. The network scores each practice; this file words the result.
#
# title    the issue when the review names no particular data; `about` when it does
# praise   the same two for a review that is pleased
# cue      words that must back up a middling score, and that tie the practice to its subject
# subject_cue  narrower words for that tie, where `cue` is too loose
# object   words after which an unforeseen subject may stand ("hide my" reading streak)
# reach    how many words may lie between cue and subject; the whole sentence when absent
# before   whether a subject ahead of the cue counts ("my photos were leaked"); true when absent
# never_about  usual subjects that would make the issue mean something else
# everyday its cues are as common in complaints that are not about privacy ("can't see my feed")
access:
  theme: Unneeded access
  everyday: true
  title: Excessive permissions
  about: Unneeded {} access
  praise: [Asks for few permissions]
  cue: 'permi[st]+ion|access|\b(?:need|want|requir|demand|ask|forc|insist|read|sync|allow)'
  object: 'access to|access(?= (?:my|your|our)\b)|permission (?:for|to (?:read|use|see))|reads?'
  before: false
request:
  theme: Demands for personal data
  everyday: true
  title: Asks for personal information
  about: Asks for {}
  praise: [Asks for little personal information]
  cue: '\b(?:ask|want|need|requir|request|demand|giv|gave|provid|enter|put|forc|submit|send|scan|tak|took|hand|upload)'
  object: 'ask(?:s|ed|ing)? for|(?:wants?|needs?|requires?|demands?|give|giving|provide)(?= (?:my|your|our)\b)'
  reach: 12
  before: false
linking:
  theme: Demands for personal data
  everyday: true
  title: Forced sign-up or account linking
  praise: [No account needed]
  cue: '\b(?:link|unlink|tied|connect|sign|log ?in|regist|(?:make|create|need) an? account)'
collection:
  theme: Data collection
  title: Excessive data collection
  about: Collection of {}
  praise: [Collects little data]
  cue: 'collect|harvest|\bmin(?:ing|es|er)\b|gather|\bgrab|\bfarm|hungry|\bsuck|scrap|\btak(?:e|es|ing)\b|\blogs\b|telemetry|(?:much|lot of|lots of|amount of)(?: \w+){0,3} (?:data|info)'
  object: 'collect(?:s|ed|ing)?|harvests?|gathers?|logs'
  reach: 10
  before: false
tracking:
  theme: Tracking and spying
  title: Tracking
  about: Tracking of {}
  praise: [No tracking]
  cue: '\btrack|\bmonitor|follow(?:s|ing) (?:me|you)|\btrac(?:e|es|ing)\b'
  object: 'track(?:s|ed|ing)?|monitor(?:s|ed|ing)?'
  reach: 6
spying:
  theme: Tracking and spying
  title: Spying
  about: Spying on {}
  praise: [No spying]
  cue: '\bspy|\bspie|surveil|listen|watch|snoop|eavesdrop|big brother|\brecord|\bread(?:s|ing)?\b|\bscans?\b|\bstalk'
  object: 'spy(?:ing)? on|spies on|reads?|scans?'
  reach: 4
  before: false
selling:
  theme: Selling and sharing
  title: Data selling
  about: Selling of {}
  praise: [Does not sell data]
  cue: '\bsell|\bsold\b|\bsale\b|moneti[sz]|(?:money|profit) (?:off|from)'
  object: '(?:sells?|selling|sold)(?= (?:my|your|our)\b)'
  reach: 5
sharing:
  theme: Selling and sharing
  everyday: true
  title: Data sharing
  about: Sharing of {}
  praise: [Does not share data]
  cue: '\bshar(?:e|es|ed|ing)\b|\bsen(?:d|ds|t|ding)\b|third.part|3rd.part|\bg[ai]v(?:e|es|ing)\b|\bhands?\b|\bpass'
  object: '(?:shares|shared|sends)(?= (?:my|your|our)\b)'
  reach: 4
misuse:
  theme: Misuse of data
  title: Data theft or misuse
  about: Theft or misuse of {}
  cue: 'ste[ae]l|stole|\bth[ie]{2}[fv]|theft|misus|abus|exploit|phish|\bscam|\brob'
  object: '(?:steals?|stealing|stole|misuses?)(?= (?:my|your|our)\b)'
  reach: 4
  before: false
advertising:
  theme: Misuse of data
  everyday: true
  title: Data used for ads
  cue: '\bads?\b|advertis|target'
ai:
  theme: Misuse of data
  everyday: true
  title: AI and personal data
  cue: '\ba\.?i\b|artificial intell'
leak:
  theme: Leaks and security
  title: Data leak
  about: Leak of {}
  cue: 'leak|breach|expos|compromis|stole|hack'
  object: 'leak(?:s|ed|ing)?|expos(?:es|ed)'
  reach: 4
security:
  theme: Leaks and security
  title: Weak data security
  praise: [Keeps data secure]
  cue: 'secur|safe|e?ncrypt|protect|vulnerab'
account_deletion:
  theme: Deleting accounts and data
  title: Account deletion
  praise: [Easy account deletion]
  cue: 'del[ei]?t|deactiv|remov|\bclos(?:e|ing)\b|cancel|eras|rid of|unregist'
deletion:
  theme: Deleting accounts and data
  everyday: true
  title: Data deletion
  about: Deletion of {}
  praise: [Easy data deletion]
  cue: 'del[ei]?t|remov|eras|\bwipe|\bclear|retain|\bkeeps?\b|\bstore[sd]\b'
  object: '(?:delet(?:e|ing)|remove|erase|wipe|clear)(?= (?:my|your|our)\b)'
  never_about: [social media account, profile]
  reach: 4
  before: false
visibility:
  theme: Who can see what
  everyday: true
  title: Visible to other people
  about: Visibility of {}
  cue: '\bsee(?:n|ing)?\b|\bshow|visib|public|\bview|display|expos|reveal'
  object: '(?:can (?:still )?(?:see|view)|shows?|showing|displays?)(?= (?:my|your|our)\b)'
  reach: 4
hiding:
  theme: Who can see what
  everyday: true
  title: Privacy controls
  about: Hiding {}
  praise: [Good privacy controls, "Can hide {}"]
  cue: '\bhid(?:e|es|den|ing)\b|privat(?!e (?:chat|mess|msg|conv|inbox))|privacy (?:setting|option|feature|control)|turn off|who can|screen ?shot'
  subject_cue: '\bhid(?:e|es|den|ing)\b|turn off|who can see'
  object: 'hid(?:e|ing)|who can see'
  reach: 4
lock:
  theme: Who can see what
  title: Locking private content
  praise: [Can lock private content]
  cue: '\b(?:app|chat)?lock|passcode|password|\bpin\b|vault'
anonymity:
  theme: Who can see what
  title: Staying anonymous
  praise: [Allows anonymity]
  cue: 'anonym|pseudonym|nickname'
contact:
  theme: Unwanted contact
  everyday: true
  title: Unwanted calls and messages
  cue: 'spam|\bcall|unsolicit|unknown|stranger|promot|market|e-?mails|\btext|messag'
policy:
  theme: Policy and consent
  title: Privacy policy concerns
  praise: [Clear privacy policy]
  cue: 'polic[yi]|\bterms\b|agreement|\bgdpr|\btos\b|transparen|\beula'
consent:
  theme: Policy and consent
  title: No consent or opt-out
  cue: 'consent|\bopt(?:ed|ing)?\b|without (?:\w+ )?(?:permission|asking|knowledge)|reject|decline'
distrust:
  theme: General privacy concerns
  everyday: true
  title: Not trusted with personal data
  cue: 'trust'
general:
  theme: General privacy concerns
  title: General privacy concern
  about: Privacy of {}
  praise: [Good privacy]
  cue: 'priv[ae]c|private\b(?! (?:chat|mess|conv))|personal\b|\bdata\b|\binfo|\bdetails|permi[st]+ion|secur|safe|\bspy|\btrack|intrus|invas|creep|consent|confiden|identit|\bhack'
  subject_cue: 'privacy'
  object: 'privacy (?:of|for)'
  reach: 1
