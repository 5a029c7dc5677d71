# Regular expressions, matched without regard to case. Each list is joined with "|".

# A sentence with one of these is about personal data.
policy_words:
  - '\b(?:privacy|personal|information|data|cookies?|consent|permissions?|third.part(?:y|ies))\b'
  - '\b(?:collect|disclos|retain|identif|track|process)\w*'

# What a policy says somewhere, however short it is.
practice_words:
  - '\b(?:collect|gather|disclos|retain|retention|transmit)\w*'
  - '\b(?:personal|private|user|usage|your|any|no)\s+(?:\w+\s+)?(?:data|information)\b'
  - '\b(?:we|apps?|application)\s+(?:\S+\s+){0,3}(?:stores?|shares?|sell|tracks?|access|process|keeps?|uses? your)\b'
  - '\b(?:permissions?|trackers|tracking cookies|ip address(?:es)?)\b'

policy_titles:
  - 'privacy|data (?:protection|policy|use)'

# Words in a class or id that mark the furniture round a page's text.
furniture_names:
  - '(?<![a-z])(?:nav|navbar|navigation|menu|submenu|footer|masthead|sidebar|breadcrumbs?|toolbar)(?![a-z])'
  - '(?<![a-z])(?:modal|popup|popover|flyout|dropdown|newsletter|subscribe|related|skip)(?![a-z])'
  - 'comments-area|comment-list|sharedaddy|share-buttons'

# Classes of text that only screen readers meet, such as "(opens in a new window)".
unseen_names:
  - 'sr-only|visually-?hidden|screen-?reader|material-(?:icons|symbols)'

# The ids and classes of consent tools' banners.
banner_names:
  - 'onetrust-(?:consent|banner|pc)|CybotCookiebotDialog|cc-window|qc-cmp|didomi-(?:host|notice|popup)'
  - 'truste[-_](?:consent|overlay|box)|usercentrics-root|osano-cm-window|cmplz-cookiebanner|iubenda-cs'
  - '(?:cookies?|consent|gdpr)[-_]?(?:consent[-_]?)?(?:banner|bar|popup|modal|dialog|overlay|wall)(?![a-z])'

banner_buttons:
  - '(?:i )?(?:accept|agree|allow|reject|decline|understand)(?: (?:all|and close|& close))?(?: cookies)?'
  - 'got it|ok(?:ay)?|ok,? got it|dismiss'

footer_lines:
  - '^(?:copyright\s*)?(?:©|\(c\)\s*\d{4})'
  - '^copyright\b.{0,60}\b(?:19|20)\d\d\b'
  - 'all rights reserved'
  - '^(?:proudly )?powered by\b'
  - '^skip (?:over|past)\b.{0,40}(?:navigation|menus?|links)$'
  - '^(?:back|return|skip) to (?:the )?(?:top|(?:main )?content)\W*$'

error_pages:
  - '\b(?:40[0134]|410|50[0234])\b(?![-.,]\d)'
  - 'not found|no longer (?:available|exists)|(?:does not|doesn.t) exist|(?:cannot|can.t|could not|couldn.t) (?:be found|find)'
  - 'access denied|forbidden|bad gateway|service unavailable|server error|something went wrong'
  - 'domain (?:is|may be) for sale|buy this domain|domain has expired|account (?:has been )?suspended|under (?:construction|maintenance)'

robot_checks:
  - 'just a moment|checking your browser|attention required|captcha|are you a robot|verify(?:ing)? (?:that )?you are (?:a )?human'

login_pages:
  - '\b(?:sign|log)[- ]?in\b|request access|you need (?:access|permission)'

script_notices:
  - '(?:enable|requires?|need|turn on|without|activate)\b.{0,30}javascript|javascript (?:is|must be) (?:\w+ )?(?:disabled|required|enabled)'

# A table's yes or no, as a whole cell or at its start.
answers:
  - '[✓✔✅☑√🗸🗹✗✘❌❎✕✖☒×🚫⛔]'
  - '(?:yes|no|none|never|n/a|not applicable|(?:not |never )?(?:collected|shared|sold))\b(?=\s*(?:$|[^\w\s]))'

# What a table or a labelled line tells about a kind of data.
attribute_names:
  - '\b(?:collect|shar|disclos|retain|retention|purpose|recipient|source|example|track|process|transfer|encrypt)\w*'
  - '\b(?:sold|sells?|sale|stored?|kept|used?|linked|optional|required|basis|description|details|why|how|status)\b'

# Kinds of data, to tell whether a table has them down its side or across its top.
data_names:
  - '\b(?:e-?mail|phone|names?|address|location|geolocation|contacts?|photos?|videos?|audio|voice|birth\w*|age|gender)\b'
  - '\b(?:identifiers?|ids?|payments?|financial|health|biometrics?|messages|calendar|camera|microphone|files|history)\b'

# The names of icons, in a class, a file name or a label.
tick_names:
  - '(?<![a-z])(?:check|checked|checkmark|tick|yes|done|true)(?![a-z])|[✓✔✅☑]'
cross_names:
  - '(?<![a-z])(?:cross|xmark|x-mark|times|close|cancel|clear|no|not|false|ban|unchecked)(?![a-z]|-(?:repeat|wrap|lazy|margin|border|shrink))'
  - '(?:^|\s|/|(?:bi|fa|icon|lucide|feather)-)x(?:$|\s|\.|-(?:circle|lg|square))|[✗✘❌✕✖×]'

# Words before an email address that make it the publisher's own, or somebody else's.
own_contact:
  - '\b(?:contact|e-?mail|mail|reach|write to|writing to|ask|tell|notify|let|message|touch with|out to)(?:ing)? (?:us|me)\b'
  - '\b(?:our|my) (?:\w+ ){0,3}(?:officer|dpo|team|support|office|department|e-?mail|address)\b'
  - '\b(?:we|i) can be (?:reached|contacted)|contact (?:the )?(?:developer|information|details)|data protection officer'
  - '\b(?:questions?|concerns?|inquir\w+|enquir\w+|requests?|controller)\b|^\W*(?:\d+\W*)?contact\b'
other_contact:
  - '\b(?:authority|authorities|commissioner|commission|regulator|ombudsman|attorney general|inspectorate|consumer affairs)\b'
  - '\b(?:ico|cnil|ftc|edpb|oaic|arbitration|dispute resolution|representative)\b'
  - '\b(?:contact(?:ing)?|reach|e-?mail|write to) (?:them|it|their|its)\b|\b(?:their|its) (?:own )?(?:privacy|data protection|dpo|support)'
  - '\b(?:processor|provider|partner|vendor|third.party)\b'
# Regulators, seal programmes, and the platforms that most policies name.
others_domains:
  - '(?:^|\.)(?:gov|gouv|gob|govt|gv|gc|go|admin|bund|europa)(?:\.[a-z]{2})?$'
  - '^(?:ico|cnil|aepd|gpdp|imy|uodo|cnpd|apd-gba|dataprotection|datatilsynet|garanteprivacy|autoriteitpersoonsgegevens)\.|^datenschutz'
  - '^(?:\w+\.)?(?:google|facebook|fb|meta|apple|amazon|microsoft|stripe|paypal|unity3d|applovin|appsflyer|adjust|mixpanel|sentry|onesignal|esrb|truste|trustarc)\.(?:com|io|org)$'
unrelated_mailboxes:
  - '^(?:copyright|dmca|abuse|press|jobs|careers|sales|no-?reply|yourname)$'
privacy_mailboxes:
  - 'privacy|dpo|data.?protection|gdpr|datenschutz'

# A statement of what is, or is not, done with data. "How we collect data" only announces one.
data_statements:
  - '(?<!how )\b\w+ collects (?:\S+ ){0,3}(?:data|information)\b'
  - '(?<!how )(?<!why )\b(?:we|i|apps?|application|company)\s+(?:\S+\s+){0,3}(?:collects?|gathers?|stores?|shares?|sells?|process(?:es)?|retains?|uses?)\s+(?:\S+\s+){0,4}(?:data|information|cookies|e-?mail|location|address|name|photos|contacts|anything|nothing)\b'
  - '\b(?:data|information)\s+(?:\S+\s+){0,2}(?:is|are|be)\s+(?:\S+\s+)?(?:collected|stored|shared|sold|processed)\b'
  - '\b(?:we|i|apps?)\s+(?:\S+\s+){0,2}(?:asks? for|records?|logs?|uploads?|reads?|receives?|keeps?|access(?:es)?|saves?)\s+(?:your|the)\s+(?:\S+\s+){0,2}(?:data|information|e-?mail|location|position|address|name|number|photos|contacts)\b'

# With a kind of data or a denial, what makes even one sentence a policy.
specifics:
  - '\b(?:on|leaves?|from) (?:your|the) (?:own )?(?:phone|device|computer)\b|\b(?:locally|offline|only|nothing|anonymous\w*)\b'
  - '\b(?:analytics|crash|logs|ads|advertis\w+|permissions?|trackers|tracking|sell|sold|encrypted|gps)\b'
  - '\bnever (?:\w+ )?(?:sent|sends?|shared?|uploads?|uploaded)\b|(?:\bnot|n.t) (?:\w+ )?(?:send|sent|shared?|track|use)\b'

# A sentence that promises the policy's text.
announcements:
  - '\b(?:policy|notice|statement)\b.{0,80}\b(?:explains?|describes?|sets? out|outlines?|tells?|informs?|covers?|details)\b.{0,40}\b(?:how|what|which|why|practices)\b'
pointers:
  - '\b(?:policy|notice|statement)\b.{0,40}\b(?:below|follows|has moved|can be found|is available (?:at|here|on))\b'
  - '\b(?:described|set out|explained|detailed) below\b'
  - '\b(?:read|see|view|find|download)\b.{0,60}\b(?:here|below)\W*$'
others_policies:
  - '\b(?:their|its|\w+[\x27’]s) (?:own )?(?:privacy )?(?:polic|notice|statement)'

# Lines round a policy's text that are no part of it.
page_notes:
  - '\b(?:updated|modified|revised|effective)\b.{0,30}\d'
loading_notices:
  - '^(?:\w+ ){0,3}loading\b[\w ]{0,30}(?:…|\.\.\.)?$|^please wait\b'

# Words that no other language shares, for lines too short for the language detector.
english_words:
  - '\b(?:your|you|our|the|and|never|with|this|that|collects?)\b'

# A sentence that announces a policy and tells nothing yet.
opening_sentences:
  - '\b(?:policy|notice|statement|page|document)\b.{0,80}\b(?:explains?|describes?|sets? out|outlines?|tells?|informs?|covers?|applies|details|says|governs|summari[sz]es)\b'
  - '\b(?:is|are) the (?:data )?controller\b'
  - '\b(?:below|please (?:read|review|see)|learn (?:more|how|about)|find out|committed to|seriously|important to us|care about|respects?|values?)\b'

denials:
  - '(?:\bnot|n.t|\bnever) (?:\w+ ){0,2}(?:collect|store|gather)|\bcollects? no|\bno (?:\w+ ){0,2}(?:data|information) is\b'

terms_titles:
  - '\bterms (?:of (?:service|use|sale)|(?:and|&) conditions)\b(?!\.)|^\W*(?:\d+\W*)?terms\W*$|\bconditions of (?:use|service|sale)\b'
  - '^\W*(?:\d+\W*)?(?:(?:user|service|general|legal) terms|acceptable use(?: policy)?|(?:house|community) (?:rules|guidelines))\W*$'
  - '\b(?:user|licen[cs]e|subscriber|services?) agreement\b(?!\.)|\beula\b(?!\.)'

# What terms of service say, and policies seldom do.
terms_words:
  - '\byou (?:must|may|shall|will|agree|are) not\b|\byou(?:.re| are) (?:not allowed|(?:solely )?responsible)|\byou agree (?:to|that)\b'
  - '\b(?:these|the) terms\b|\bthis agreement\b|\bgoverning law\b|\bgoverned by\b|\bas is\b|\bprohibited\b'
  - '\b(?:warrant(?:y|ies)|liab(?:le|ility)|indemni\w+|arbitration|copyright|trademarks?|intellectual property|licen[cs]e|refunds?|terminat\w+|infring\w+)\b'
  - '\byou must (?:be|give|keep|provide|have|use)\b|(?:^|\. )(?:do not|don.t|never) (?:post|upload|share|use|copy|collect|send|harass)\b'
  - '\byou (?:grant|warrant|(?:keep|retain|own) (?:\w+ ){0,2}(?:rights|ownership))\b|\bcourts of\b|\bwe may (?:suspend|ban|close)\b'

# Titles under which a policy itself speaks of terms.
policy_clauses:
  - '\b(?:supplement\w*|additional|regions?|dispute)\b'

terms_openings:
  - '\bthese terms (?:of (?:service|use)|and conditions|govern)\b'
  - '\b(?:these terms|this agreement)\b.{0,40}\b(?:between you and|binding|legal agreement)\b'

this_policy:
  - '\bthis (?:privacy )?(?:policy|notice|statement)\b'

policy_references:
  - '\b(?:our|the|its) privacy (?:policy|notice|statement)\b'

# Classes of the parts of accordions and tabs that fold away.
panel_names:
  - '(?:accordion|collapsible|toggle|faq|tabs?|expand\w*|disclosure)[-_]{0,2}(?:body|content|panel|pane|answer|collapse)|(?<![\w-])collapse(?![\w-])'

# Frames that hold no policy.
widget_addresses:
  - '^(?:about|javascript|data|blob):|youtube|vimeo|/maps|captcha|googletagmanager|doubleclick|googlesyndication|/plugins/|/widgets?[/.]|stripe\.|\.(?:svg|png|swf)$'

# The boxes that consent platforms fill with a policy.
embed_names:
  - 'otnotice|termly-embed|iub-body-embed|getterms|termageddon|enzuzo|cookiedeclaration|policy[-_]?(?:embed|widget)|embed(?:ded)?[-_]?policy'
