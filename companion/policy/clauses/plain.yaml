# How a clause is made plain. All patterns are regular expressions, matched without case.

# Always replaced: each pair means the same.
swaps:
  '^(?:(?:also|however|finally),? )?(?:please|kindly) (?:also )?(?:note|be aware|be advised|keep in mind|remember),?(?: however,)? that,? ': ''
  '^(?:in addition|additionally|furthermore|moreover|for example|for instance|specifically|in particular|in short|accordingly|therefore|as such|as a result|similarly|likewise|further|also|finally|lastly|to be clear|in other words|for the avoidance of doubt|however|from time to time|at times)[,:] ': ''
  '^as (?:further )?(?:described|explained|noted|stated|mentioned|set out|set forth|discussed) (?:above|below|earlier|herein), ': ''
  ',? (?:but not limited to|without limitation),?(?= )': ''
  ', (?:from time to time|for example|for instance|however|among other things|among others|inter alia|as applicable|as appropriate|in turn),(?= \w+ )': ''
  ' from time to time(?=[ .;])': ''
  '\bin order to\b': to
  '\bso as to\b': to
  '\bprior to\b': before
  '\bsubsequent to\b': after
  '\bin the event that\b': if
  '\bfor the purposes? of(?= \w+ing\b)': for
  '\b(?:pursuant to|in accordance with)(?= (?:this|our|the|applicable) (?:privacy|policy|terms|laws?|agreement))': under
  '\b(?:with (?:regard|respect) to|in relation to)\b': about
  '\bby means of\b': by
  '(?:(?<=\bwe )|(?<=\byou ))(?:are able to|have the ability to|have the option to)\b': can
  '(?<=\bwe )reserve the right to\b': may
  '\b(?:utili[sz]e|make use of)\b': use
  '\butili[sz]ed\b': used
  '\butili[sz]es\b': uses
  '\butili[sz]ing\b': using
  '\bretain\b(?= (?:your|the|this|that|it|them|personal|such|certain|information|data)\b)': keep
  '(?:(?<=\bbe )|(?<=\bis )|(?<=\bare ))retained\b': kept
  '\bobtain\b': get
  '\brectify\b': correct
  '\bendeavou?r to\b': try to
  '\bfor the duration of\b': during
  '\bpersonally[ -]identifiable information\b': personal information
  '(?<=\byou )(?:also )?have the right to(?= (?!(?:an?|the|data|access to|erasure|rectification|restriction|portability|privacy|information|non|equal)\b)\w+ )': can
  '\bprovide us with(?= \w)': give us
  '(?<=\byou )(?:would like|wish) to\b': want to
  '\bon a regular basis\b': regularly
  '\ba (?:wide )?variety of\b': various
  '\bas a result of\b': because of
  '\bthe (?:way|manner) in which\b': how
  '\bin a manner\b': in a way

# Parts that may go, where the model finds that lawyers drop them.
# An aside only illustrates, so the rest says the same without it.
asides:
  - ' \((?!(?:and|or|provided)\b|(?:[a-z]|[ivx]+|\d\d?)\))[^()]*\)'
  - '(?<!except)(?<!unless)(?<!only)(?<!than),? (?:as|as further|as more fully) (?:described|explained|set out|set forth|outlined|detailed|defined|listed|discussed|provided) (?:above|below|herein|in this (?:privacy )?(?:policy|notice|statement))(?:,|(?=[.;:]))'
  - ', (?:including|such as|like|for example|e\.g\.|which) [^,;:()]+,(?= (?:to|for|with|when|so|may|will|is|are|can|in|from|that|we|you)\b)'
  - ', (?:including|such as|for example|e\.g\.),? (?:[^,;:()]+, ){1,12}(?:and|or) [^,;:()]+,(?= (?:to|for|with|when|so|may|will|is|are|can|from|that|we|you|as well as|in order)\b)'
  - '(?<!,) such as (?:[^,;:()]+, ){1,12}(?:and|or) [^,;:()]+(?=, (?:to|for|when|so|in order)\b)'
  - ', (?:including|such as|for example|e\.g\.),? [^;:().]+(?=; (?:and |or )?\*)'
  - '(?:(?<=information)|(?<=data)|(?<=services)|(?<=products)) (?:that |which )?(?:we (?:may )?(?:collect|hold|have|receive|store|process)(?: (?:about|from) you)?|(?:about|concerning|relating to) you)(?= (?:to|for|with|may|will|is|are|can)\b|[.;])'
  - ', (?:including|such as|like|for example|e\.g\.),? [^;:()]+?(?=, (?:then )?(?:we|you) (?:will|may|can|must)\b)'
  - ', (?:including|such as|for example|e\.g\.),? (?:(?!, to )[^;:().])+,(?= (?:in order )?to (?!the |our |your |us |you )\w+ )'
  - ' ?[–—][^–—.]+[–—]'
  - '^(?:as (?:described|explained|noted|set out)|in (?:addition to|connection with|order to)|to (?:help|provide|ensure|enable|make|protect|keep|improve))\b[^,;:]+, (?=(?:we|you)\b)'
  - '^(?![^:.]*\b(?:is|are|we)\b[^:]*\. )[^:.,;]{3,60}[:.] (?=(?:we|you|if|when|our|your)\b)'
  - '^(?:because|since|as part of|like|although|while) [^,;:]+, (?=(?:we|you)\b)'
  - '(?:(?<=\bwe)|(?<=\byou)|(?<=\bmay)|(?<=\bcan)|(?<=\bwill)) also(?= \w)'
  - '(?:(?<=\binformation)|(?<=\bdata)|(?<=\bcontent)|(?<=\bservices)) that(?= (?:we|you|they) )'
  - '(?:(?<=, )|^)please (?=(?:contact|visit|see|email|e-mail|send|review|read|refer|click|use|follow|submit|write|call)\b)'

# A tail runs from one of these to the end of its clause, and may go once what is before it is a whole clause.
aside_tails:
  - ', (?:including|such as|like|for example|for instance|e\.g\.|i\.e\.|which|in particular|namely|as well as)\b'
  - ' [-–—] '
# These narrow or extend the claim, so they stay in a clause that denies or limits something.
other_tails:
  - ' (?:including|such as)\b'
  - ',? (?:so that|so we|so you|because|in accordance with|in connection with|as part of|as described|as set (?:out|forth)|depending on|based on|for (?:the )?purposes? (?:of|such as|described)|regardless of)\b'
  - ',? and (?:we|you|to|may|will|for|it|they|this)\b'
  - '(?<!ed) by \w+ing\b'
  - ',? (?:as well as|along with|for example|which)\b'
  - ', and\b(?= \w+ (?:your|our|the|you|us)\b)'
  - '; (?=(?:and )?(?:we|you|it|they|this|for example)\b)'
# A list of examples, and an item that may leave it. The first two and the last stay.
examples: '\b(?:such as|including|like|for example|e\.g\.)[,:]? [^,;:()]+, [^,;:()]+(?P<middle>(?:, (?!(?:and|or) )[^,;:().]+){1,30}, )(?:[^,;:().]+ )?(?:and|or) '
item: ', (?:(?!(?:and|or|we|you|to|for|that|which|when|including|such|may|will|is|are)\b)[^\s,]+ ?){1,5}(?=, )'

whole_clause: '\b(?:we|you|they|it|may|will|can|might|must|shall|is|are|includes?|uses|collects|shares|receives|provides|retains|has)\b(?: \S+){3,}$'
# A list item with no verb of its own, long enough to say something without its examples.
phrase: '^(?!.*\b(?:may|will|can|might|must|shall|is|are)\b)(?:\S+ ){3}[^;:]*?(?=,? (?:including|such as|for example)\b)'
next_clause: '; (?:and |or )?(?:\*|(?:we|you|if|when|however)\b)|(?<=[a-z)]{3})\. (?=(?:we|you|if|when|this|the|our)\b)|, (?:and|but) (?:we|you) (?:may|will|can|do|also)\b'
# A tail with one of these has run past its own end, into the rest of the sentence.
resumes: ', (?:then )?(?:we|you) (?:will|may|can|must|\w+ly|collect|use|share)\b|(?:,|\)) (?:in order )?to \w+ |, (?:will|may|can|is|are) |; (?:(?:and|or) )?\*'
# A head that ends like this says nothing without its tail.
empty: '\b(?:collect|use|receive|process|share|store|obtain|analy[sz]e|gather|us)s? (?:(?:your|certain|some|this|the|personal|other|additional) )*(?:information|data)$'
# A clause cannot end on one of these.
dangling: '\b(?:the|an?|arising|to|of|about|at|under|through|except|unless|than|and|or|for|with|in|on|by|that|your|our|such|is|are|be|may|will|as|from|both|either|also|things|purposes|ways|reasons|necessary|needed|required|following|order|collect|use|share|(?<!provide )(?<!give )(?<!with )(?<!to )us|used|using|ability|right|otherwise|targeted)$|^it is\b'
# An opening that waits for a main clause.
opening: '^(?:if|when|where|while|whenever|once|unless|should|to|by|because|although|after|before|in the event|in case|for|as|depending|upon)\b'
main_clause: ', (?:then )?(?:we|you|they|it|please|your|the|this|our|that|contact)\b(?: \S+){3,}$'

# A part with one of these never goes.
negation: "\\b(?:no|not(?! limited to)|never|nor|neither|none|cannot|without(?! limitation))\\b|n['’]t\\b"
condition: '\b(?:if|unless|except|only|solely|consent|permission|until|provided that|subject to|as long as|to the extent|opt|other than|optional|even|in the background|be limited)\b|\b(?:hours?|days?|weeks?|months?|years?)\b'
# Who else gets the data, or that it goes to adverts.
recipient: '\b(?:with|to) (?:[\w-]+ ){0,2}(?:partners|third.part|advertisers|affiliates|providers|authorities|companies)|\b(?:serve|show|deliver|provide you with|for) (?:[\w-]+ ){0,3}(?:ads|advertising)\b|\bsell\b'
# Nor does a part with one of these, unless it is an example: "such as when you log in".
circumstance: '\b(?:when|whenever|while|where|choose|but(?! not limited)|however)\b'
example: '^[ ,(]*(?:such as|like|for example|for instance|e\.g\.)'
# In a clause with one of these, or a negation, only asides go.
limiting: '\b(?:only|solely|exclusively|unless|except|prohibit\w*|(?<!not )limited to|refuse)\b|\w if [^,]+ and\b'

# Shortening a list for a card. What stands between two commas is an entry unless it has one of these.
not_an_entry: '^(?:and|or|but|you|to|for|that|which|who|when|where|while|if|in|on|at|by|as|with|from|through|so|then|however|depending|like|namely|either|whether|both|etc|please|collect|provide|receive)\b|\b(?:when|we|may|will|can|must|shall|including|includes?|such as|for example|e\.g|i\.e)\b|[;:]|\. '
last_entry: '(?:\S+ ){0,5}(?:and|or|and/or|as well as) |etc\b'
# A part that names who gets the data, or a use that few expect, stays.
audience: '\b(?:advertis\w+|ads|marketing|partners?|third.part\w+|affiliates?|brokers?|authorities|law enforcement|public(?:ly)?|other users|sold|train\w*)\b|\bas well as (?:any|other|their|our|to|with)\b'
# The first entry of a list follows one of these. Only such a list may be cut to the end.
list_opening: '(?:\b(?:we|you)\b.* (?:collect|receive|provide|ask for|request|process|store|get|gather|submit|give)|\b(?:includes?|including|such as|consists? of)|:) (?!(?:and|or) )\S'
# A list that follows this names who gets the data, and stays whole.
recipient_list: '\b(?:shar|disclos|giv|sell|sold|transfer|send|sent|pass|provid|availabl|visibl)\w*\b.* (?:with|to) (?!us\b|you\b)(?:\S+ ){0,4}\S+$'
# The "We hold:" before a list, or its last entry. Neither may go with no "…" in its place.
list_edge: '\bwe\b.*: $|^, and (?!we\b|you\b|it\b|they\b|this\b)'
# An entry with a clause of its own.
runs_on: '\b(?:that|which|who|to)\b'
# A last entry that holds the rest of the sentence too.
goes_on: '^(?!(?:and|or) (?:any )?other ).*\b(?:we|may|will|can|must|shall|is|are)\b|\b(?:when|whenever|while|where|but|however)\b|[;:]|\. '
verb: '\b(?:we|may|will|can|must|shall|is|are)\b|\. '
