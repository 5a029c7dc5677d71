# How to delete, access or opt out, and how long data is kept.

can: |
  you (?:\w+ly |also |always )?(?:can|may|are (?:able|entitled|free) to|have the (?:\w+ )?(?:right|option|ability|choice)|will be able to)
  (?:users?|residents|individuals|customers) (?:can|may|have the right)
  right (?:to|of)|(?:if|should) you (?:want|wish|would like|prefer|decide|no longer|do not (?:want|wish)|don't want)
  (?:^|[.:] )(?:to|in order to)(?= (?:request|delete|close|access|download|get|obtain|opt|unsubscribe|exercise))|(?:allows?|lets?|enables?) you
your_data: |
  (?:<word>,? ){0,7}(?:data|information|info|account|profile)
period: |
  (?:\d+|one|two|three|four|five|six|seven|ten|twelve|thirty|sixty|ninety|a)(?: \(\d+\))?[ -](?:calendar |business )?(?:hours?|days?|weeks?|months?|years?)

# The group `key` is shown in bold.
rights:
  delete: |
    <can>[^.]{0,120}? (?P<key>delete|deletion|erase|erasure|deleted|erased|(?:close|remove)(?= your (?:account|personal|data)))(?: <your_data>|(?<=deleted)|(?<=erased)|(?<=erasure))
  access: |
    <can>[^.]{0,100}? (?P<key>access(?= to|,| and| or| your (?:personal|data|information)| the (?:personal|data|information))|(?:a )?cop(?:y|ies)(?= of)|download|export|review|know what) ?,? <your_data>
  opt_out: |
    <can>[^.]{0,120}? (?P<key>opt[ -]?out|unsubscribe|withdraw (?:your |that |this )?consent|object to)
  retention: |
    (?P<key>(?:retain|keep|store|hold|delete|erase)(?= <your_data>)|retained|kept|stored|deleted|erased|retention period)[^.]{0,140}? (?:(?:for|after|within|up to|of|is) (?:<word> ){0,5}<period>|(?:as|so) long as|until|no longer (?:needed|necessary|required|need)|for the (?:duration|period|life|lifetime|time))
# Where the words are about something else.
not_about:
  delete: |
    cookies?|<child>|cannot|unable|authori[sz]ed agent
  access: |
    so (?:that )?you can|contractual clauses|safeguards|unauthori[sz]ed|<child>|third[ -]party (?:sites?|websites?)|authori[sz]ed agent|(?:grant|allow|give|deny|revoke|withdraw|restrict)\w* (?:<word> ){0,4}access|review (?:the|their|this)
  opt_out: |
    (?:cannot|can't|may not|not be able to) (?:opt|unsubscribe)|<child>|even if|authori[sz]ed agent|arbitration
  retention: |
    cookies?|<child>|right to|you (?:can|may) (?:ask|request)

weights:
  steps: 1.2
  address: 0.8
  stated_period: 0.8
  general: 0.6
  regional: -1.0
  caveat: -0.5
  leaning: -0.4
  dangling: -1.2
  whole_account: 0.3
signs:
  steps: |
    settings?|menu|in the app|in-app|link|button|form|page|dashboard|portal|tool|by (?:going|visiting|clicking|tapping|following|using|logging)
  address: |
    x@x+|x://x+|(?:contact|e-?mail|write|writing)(?:ing)? (?:to )?us
  stated_period: |
    <period>
  general: |
    your (?:personal )?(?:data|information|account)|marketing|advertising|ads
  regional: |
    california|ccpa|nevada|virginia|colorado|residents?|brazil|european|eea|gdpr
  caveat: |
    however|note that|exceptions?|for more information|learn more
  leaning: |
    ^(?:this|these|such|it|they|and|or|for example)|(?:this|such|other) (?:\w*data|information)
  dangling: |
    :$
  whole_account: |
    (?:delete|close) your (?:<word> )?account
