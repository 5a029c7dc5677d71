# Negation and its scope. A denial says that the data is not collected or not kept.

adverb: |
  \w+ly|ever|also|otherwise|even|itself|ourselves|in any way|at any time|currently|still
denied_verb: |
  <collect>|<keep>|have(?: (?:any|direct))? access|gain access|see|seen|know|known|learn|view(?:ed)?|listen
  upload(?:s|ed)?|look|take|extract(?:s|ed)?|possess|involve (?:the )?collection
any_verb: |
  <denied_verb>|<use>|<share>|<give>|control|publish(?:ed)?|distribute|lease|modify
# "do not sell, share or collect", "will never be able to see", "no longer ask you to give"
filler: |
  (?:,[\w ']{3,40},)?(?: (?:<adverb>|be|been|being|able to|want to|need to|attempt to|try to|seek to|intend to|going to|designed to|(?:will|do|does|did|shall|can) (?:we|it)))*
verbs: |
  <any_verb>(?:(?: you)?(?: (?:for|to))?(?:,? (?:and/or|or|and|nor) |, | ?/ ?)(?:<adverb> )?<any_verb>){0,6}

# Each of these opens a scope that runs forward.
negated_verbs: |
  <negation><filler> (?P<verbs><verbs>)
negated_forward: |
  (?:<collect>|<keep>) (?:no(?! other| more| additional)|none of|neither|zero)
  (?:have|has|with) no (?:<word> )?(?:access|knowledge|way (?:of|to)|ability to|means (?:of|to)|record)
  (?:without|refrains? from|avoids?) (?:<adverb> )?(?:us )?(?:collecting|storing|accessing|recording|saving|knowing|tracking|requiring|gathering)
  no (?:collection|storage|access|recording|tracking) (?:of|to)
  no (?:<word> ){1,6}(?:collects|stores|records|accesses|tracks)
  (?:we are|we're|is) unable to (?:collect|access|see|store|read)
# These deny only for one set of data, or one use.
negated_narrowly: |
  (?:does|do|will|shall|would|did) ?(?:not|n't) (?:<adverb> )?(?:include|contain|reveal)
  (?:won't|never) (?:includes?|contains?)
  not including
  you (?:do not|don't|never|cannot|will not) (?:provide|give|enter|input|submit)
  (?:do|does|will) not (?:offer|allow|support|let|enable) (?:<word> ){0,3}(?:import|upload|enter|input|collect|access)
  but (?:not|never)(?= (?:your|the|any|their) )
  (?:<negation>(?: be)?|no) (?:need|required|have|obliged|obligated|asked|necessary|requirement)(?: for you)? to (?:<give>|share|disclose|tell|reveal)
# A negation after the mention: "Your card number is never stored".
negated_after: |
  (?:(?:is|are|was|were|will|shall|would|can|may|has|have|gets?) (?:<adverb> )?(?:not|never|neither)|cannot|(?:is|are|wo|ca)n't)<filler> (?P<verbs><verbs>|accessible to (?:us|our))
  (?:never|not|\w+n't) (?:leaves?|reach(?:es)?|touch(?:es)?)
  (?:and|but) (?:is |are |will )?(?:never|not) (?:be )?(?:sent|transmitted|uploaded|transferred) to (?:us|our)
  which we (?:do not|don't|never|cannot|will not) (?:<collect>|<keep>)
# "No location data is collected"
no_subject: |
  (?:^|[,:;.-] |that |and |but |so )(?:no|none of|neither)(?= )(?! (?:<word>,? ){0,8}(?:guarantees?|warrants?))
passive: |
  (?:is|are|will|shall|gets?)(?: (?:<adverb>|be))* (?P<verbs><verbs>)(?<!s)
reaches_us: |
  ^ (?:<word> ){0,8}(?:(?:to|with|by|on) (?:us|our|(?:any|a|the) (?:<word> )?servers?)|off (?:of )?(?:your|the) (?:device|phone))
heading: |
  <we> (?:do not|don't|never|will not|won't) (?:<collect>|<keep>)\W*$
  not (?:collected|stored)\W*$
table_no: |
  (?:collect|collected)(?: <word>){0,6} ?[:?-]* no\W*$

# Where a scope ends.
contrast: |
  but(?! not)|however|except|other than|apart from|aside from|besides|beyond|although|though|instead|rather|whereas
  only|because|since|therefore|in order to|so(?! on)
new_clause: |
  ^\)
  (?<=[,;:.)(-]) ?(?:and |so |as )?(?:<we>|you|they|it|this|these|all|<app>)(?: <word>){0,3} (?:is|are|will|may|can|do|does|must|should|<handle>)
  (?:and|so|as) (?:<we>|you|they|it) (?!(?:do not|don't|never|will not))
  and (?:will|may|can|is|are|uses?|relies|rely)
  (?<=[a-z)]{2})\. \w+
aside: |
  when|whenever|if|while|where|after|before|unless|until|without|during
examples: |
  such as|including|like|e\.g|i\.e|for example|includes?
# Before a negation, these make it no statement of what the app does.
supposed: |
  (?:if|unless|should|when|where|in case|in the event|until|provided that) [^,;:.]*$
  (?:you|users?|parents?|who)(?: (?:do|did|will|may|can|must|should|are|would|have|choose|prefer|decide|elect|wish|rather|to))* ?$
  (?:^|[,:.] )(?:please )?do $
  (?:request|ask|instruct|tell|prefer|want|wish)\w* (?:that )?(?:we|us)(?: do)? $
  (?:ask|encourage|advise|recommend|urge)\w* (?:<word> ){0,4}$
# "We do not collect it without your consent" says that it is collected.
excepted: |
  until|except (?:when|where|if|with|as|to|for the purpose|in)
  unless (?:<word> ){0,6}(?:consent|permission|authori[sz]e|agree|allow|enable|grant|opt[ -]in|turn)\w*
  without (?:<word> ){0,6}(?:consent|permission|authori[sz]ation|approval|knowledge|asking|opt-in|notice|telling)
  (?:for )?(?:any )?longer than
# With one of these, "we do not use it" denies a purpose, not the collecting.
for_a_purpose: |
  for|to|in|with|as|other than
affirmed: |
  (?:<we>|<app>|but|instead)(?: (?:do|does|may|will|can|only|also|still|might|just|<adverb>))* (?:<collect>|<keep>|<use>)
  (?:is|are|be) (?:<adverb> |only )?(?:collected|derived|inferred)
contrast_only: |
  but|however|although|(?<=[a-z)]{2})\. \w+
resumed: |
  <examples>|[:,] (?:<word> ){0,2}$(?<!and )
in_aside: |
  (?:if|unless|should|when|where|in case|in the event) [^,;:.]*$
joined: |
  ^(?:which|and|but)
own_verb: |
  (?<!that )(?<!which )(?<!you )(?:is|are|will|may)
sent: |
  send(?:s|ing)?|sent|transmit(?:s|ted)?|transfer(?:s|red)?|shared?|pass(?:ed)?|provided|disclosed
qualifiers: |
  (?P<words>(?:<narrowing>,? )+)(?:<data> (?:about|on|regarding) (?:the |your )?)?$
# The denied thing only belongs to the mention: "passwords for your social accounts".
indirect: |
  (?<!information)(?<!data)(?<!details)(?<!access)(?<!you)(?<=\w) (?:for|from|in|on|with|to|through) (?:(?:any|of|the|your|their|an?) )*$
concession: |
  (?:while|although|though) [^,;:.]*$
