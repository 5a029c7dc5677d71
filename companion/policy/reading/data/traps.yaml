# Where a type's word does not mean the user's data. For each type, and for `any`:
#   before, after:              the words next to any mention
#   loose_before, loose_after:  the same, for loose words only
#   loose_sentence:             anywhere in the sentence, for loose words only

any:
  before: |
    (?<!with )(?<!in )our (?:(?!users?|customers?|members?|use|collection|access|apps?|and|or|to|with|for|may|will|can|servers?|services?)<word> )?$
  after: |
    ^ (?:listed |provided |set (?:out|forth) )?(?:below|at the (?:end|bottom))(?=[.,:]|$| of)
    ^ ?(?:is|at|to|on)? ?[:-]? ?[(<\[]?x@x+

own_details_before: |
  (?:the )?(?:following|below|above|designated|this|same) $
own_details_after: |
  ^ (?:(?:listed|provided|given|shown|set|stated|indicated|specified|noted|found|mentioned|identified) )?(?:out |forth )?(?:below|above|at the (?:end|bottom|top)|in (?:the |this )?(?:section|"?contact))
  ^ ?(?:is|at|on)?[: ]+[+(]?\d+

name:
  loose_before: |
    (?:in the|by|under the|its|good) $
    (?:device|phone|browser|company|organi[sz]ation|app|file|network)'s? $
  loose_after: |
    ^ (?:a few|but a few|suggests|implies)
    ^ (?:and <word> )?of (?:the |your |an? |each |any |our |that |all |those |these )?(?:mobile |internet |wi-?fi |third[ -]party )?(?:app|application|device|compan|business|organi|file|network|provider|service|site|website|product|game|cookie|domain|carrier|controller|part|browser|operating|page|isp|employer)\w*

birthday:
  loose_before: |
    (?:under|over|below|above|of|reach|reached|least|at|that|this|same|certain|all|any|equivalent|higher|relevant)(?: the| that| an?)? $
    \d\+? $
  loose_after: |
    ^ (?:of |is )?(?:\d+|thirteen|sixteen|eighteen)
    ^[ -](?:limit|requirement|restrict|appropriate|rating|gat|required|threshold)\w*

address:
  before: |
    <own_details_before>
  after: |
    <own_details_after>
  loose_before: |
    (?:to|will|can|not|may|we|otherwise|help|should|must|better|promptly|policy|notice|section|also|please) $
    (?:ip|mac|protocol|control|url|e-?mail)["')]* ?\)? $
    (?:prevent|detect|investigate|identify|understand|diagnose|review|respond),? (?:and |or |and/or )?$
  loose_after: |
    ^ (?:any|your|the|this|these|those|it|them|all|such|an?|you|fraud|technical|security|issues?|concerns?|problems?|complaints?|potential|how|what)
    ^ of (?:the |an? |your |each )?(?:web|page|site|referr|device|computer|server|last)\w*

phone:
  before: |
    <own_details_before>
  after: |
    <own_details_after>
  loose_before: |
    (?:by|via|over the|on the|on your|on an?|from your|from an?|in your|to your|through|of your|an?|android|the|using your|with your) $
    (?:by|via|through|over) (?:<word>,? ){1,4}$
  loose_after: |
    ^'s
    ^,? (?:or |and )?(?:tablet|computer|device|other device|mobile device)s?
    ^ (?!and\b|or\b|etc\b)\w+

email:
  before: |
    <own_details_before>
  after: |
    <own_details_after>
  loose_before: |
    (?:by|via|through|over|in|an|any|each|every|such|these|those|please|may|can|to|will|receive|receiving|send|sending|sent|open|opened|you|us|future)(?: the| an?)? $
    (?:by|via|through) (?:(?!providing|entering|using|giving|submitting|your)<word>,? ){1,4}$
  loose_after: |
    ^ (?:you (?!provide|give|use|enter|register)\w+|me|them|from|we send|that we send|sent|about)

profile:
  loose_after: |
    ^ (?:you|them|users)(?! (?:create|provide|set|choose|make|have|use))

contacts:
  loose_before: |
    (?:who|user|child|someone|customer|parent|he|she|it) $
  loose_after: |
    ^ (?:us|you|our|the|with us)

location:
  loose_before: |
    (?:other|various|multiple|different|any|another|several|one|these|those|following|many|all|an?) $
  loose_after: |
    ^ of (?:the |our |its )?(?:servers?|data|processing|files?|offices?|company|stores?|personal|information)
    ^ (?:outside|around the world|worldwide|where (?:we|our))

photos:
  loose_before: |
    (?:watch|watching|watched|embed|embedded|youtube|rewarded|play|played|playing)(?: an?| the)? $
  loose_after: |
    ^ (?:that )?(?:<word> ){0,2}(?:watch|watches|watched|view|viewed)
  loose_sentence: |
    (?:web )?beacons?|pixel tags?|clear gifs?

voices:
  loose_before: |
    to $
  loose_after: |
    ^ (?:your|their|an?|concerns?|opinions?)

financial:
  loose_sentence: |
    mergers?|bankruptcy|(?:sale|transfer|purchase) of (?:<word> ){0,5}assets

social_media:
  loose_before: |
    (?:follow|like|find) us on $
    our (?:official )?(?:pages?|profiles?|channels?) (?:on|in) $

# Words that are the user's data only in a sentence that holds one of these.
needs:
  phone call: |
    record\w*
  telephone call: |
    record\w*
  video: |
    photo\w*|pictures?|images?|camera|audio|upload\w*|record\w*|captur\w+|your videos?
    (?:post|send|share|submit|create|take|edit|provide)\w*|chat|calls?|files?|content you|footage

# Sentences that name data and tell nothing of what the app does with it.
no_practice: |
  ^[^.:]*\?$
  (?:please|be sure to|request (?:must|should)|must be in writing and)(?: also)? (?:include|provide|specify|state|mention|identify)
  (?:in|with) (?:your|the) (?:written )?(?:request|letter|notice)[^.]* (?:include|provide)
  subject line|in the body of
  (?:^|[,:.] |please )(?:do not|don't|never) (?:send|provide|include|post|give|share|submit|enter|disclose)
  (?:should|must|may) not (?:send|provide|include|post|give|share|submit|enter|disclose) (?:<word> ){0,4}(?:yourself|themselves|us)
  (?:recommend|encourage|advise|urge|instruct|ask)\w* (?:<word> ){0,6}(?:not|never) (?:to )?(?:use|give|send|provide|share|post|include)
