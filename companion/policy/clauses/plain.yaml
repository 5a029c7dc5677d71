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

# Parts that may go, where the model finds that lawyers drop them.
# An aside only illustrates, so the rest says the same without it.
asides:
  - ' ?\([^()]*\)'
  - ',? (?:as|as further|as more fully) (?:described|explained|set out|set forth|outlined|detailed|defined|listed|discussed|provided) (?:above|below|herein|in this (?:privacy )?(?:policy|notice|statement))(?:,|(?=[.;:]))'
  - ', (?:including|such as|like|for example|e\.g\.|which) [^,;:()]+,(?= (?:to|for|with|when|so|may|will|is|are|can|in|from|that|we|you)\b)'
  - ', (?:including|such as|for example|e\.g\.),? (?:[^,;:()]+, ){1,12}(?:and|or) [^,;:()]+,(?= (?:to|for|with|when|so|may|will|is|are|can|from|that|we|you|as well as)\b)'
  - '(?:(?<=information)|(?<=data)|(?<=services)|(?<=products)) (?:that |which )?(?:we (?:may )?(?:collect|hold|have|receive|store|process)(?: (?:about|from) you)?|(?:about|concerning|relating to) you)(?= (?:to|for|with|may|will|is|are|can)\b|[.,;])'
  - ' ?[–—][^–—.]+[–—]'
  - '^(?:as (?:described|explained|noted|set out)|in (?:addition to|connection with|order to)|to (?:help|provide|ensure|enable|make|protect|keep|improve))\b[^,;:]+, (?=(?:we|you)\b)'
  - '^[^:.,;]{3,60}[:.] (?=(?:we|you|if|when|our|your)\b)'
  - '^(?:because|since|as part of|like|although|while) [^,;:]+, (?=(?:we|you)\b)'

# A tail runs from one of these to the end, and may go once what is before it is a whole clause.
aside_tails:
  - ', (?:including|such as|like|for example|for instance|e\.g\.|i\.e\.|which|in particular|namely|as well as)\b'
  - ' [-–—] '
# These narrow or extend the claim, so they stay in a clause that denies or limits something.
other_tails:
  - ' (?:including|such as)\b'
  - ',? (?:so that|so we|so you|because|in accordance with|in connection with|as part of|as described|as set (?:out|forth)|depending on|based on|for (?:the )?purposes? (?:of|such as|described)|regardless of)\b'
  - ',? and (?:we|you|to|may|will|for|it|they|this)\b'
  - ' by \w+ing\b'
  - ',? (?:as well as|along with|for example|which)\b'
  - ', and\b(?= \w+ (?:your|our|the|you|us)\b)'
  - '; '

whole_clause: '\b(?:we|you|they|it|may|will|can|might|must|shall|is|are|includes?|uses|collects)\b(?: \S+){3,}$'
# A clause cannot end on one of these.
dangling: '\b(?:the|an?|to|of|and|or|for|with|in|on|by|that|your|our|such|is|are|be|may|will|as|from|both|either|also|things|purposes|ways|reasons|necessary|needed|required|following|order|collect|use|share|us|used|ability|right|otherwise)$'
# An opening that waits for a main clause.
opening: '^(?:if|when|where|while|whenever|once|unless|should|to|by|because|although|after|before|in the event|in case|for|as|depending|upon)\b'
main_clause: ', (?:then )?(?:we|you|they|it|please|your|the|this|our|that|contact)\b(?: \S+){3,}$'

# A part with one of these never goes.
negation: "\\b(?:no|not(?! limited to)|never|nor|neither|none|cannot|without(?! limitation))\\b|n['’]t\\b"
condition: '\b(?:if|unless|except|only|solely|consent|permission|until|provided that|subject to|as long as|to the extent|opt|other than|optional|even|in the background)\b|\b\d+ (?:hour|day|week|month|year)'
recipient: '\b(?:with|to) (?:[\w-]+ ){0,2}(?:partners|third.part|advertisers|affiliates|providers|authorities|companies)'
# Nor does a part with one of these, unless it is an example: "such as when you log in".
circumstance: '\b(?:when|whenever|while|where|choose|but(?! not limited)|however)\b'
example: '^[ ,(]*(?:such as|like|for example|for instance|e\.g\.)'
# In a clause with one of these, or a negation, only asides go.
limiting: '\b(?:only|solely|exclusively|unless|except|prohibit\w*|(?<!not )limited to|refuse)\b'
