# How well a sentence answers "what happens to this data?". Each pattern that the sentence or its
# lead-in holds adds its weight; those under `sections` look at the heading. Those in `carried` also
# count for the rest of the paragraph that they open.

weights:
  we_handle: 1.0
  you_give: 0.8
  collected: 0.5
  kept_or_shown: 0.3
  occasion: 0.4
  choice: -1.0
  definition: -0.5
  legal_category: -0.9
  special_audience: -0.9
  other_source: -0.7
  about_others: -0.4
  leaning: -0.3
  pointer: -0.8
  side_activity: -0.8
carried: [side_activity]
section_weights:
  collection: 0.4
  rights: -0.6
  special_audience: -0.8

sentences:
  we_handle: |
    (?:<we>|<app>|us to)(?: (?:may|will|also|can|do|does|not|never|don't|might|only|need to|\w+ly))* (?:<collect>|<keep>|<use>|<share>)
    (?<!you )(?:will|may) (?:use|collect|store)|(?:uses|collects|stores)(?= )
  you_give: |
    you (?:<word> ){0,5}(?:provide|give|submit|enter|upload|add|supply|grant|allow|share)
    (?:is|are) (?:required|needed|mandatory)
  collected: |
    collect(?:s|ed)?|ask(?:s|ed)? (?:you )?(?:for|to provide)|(?:is|are|be) (?:only )?(?:used|stored|shared|processed)
  kept_or_shown: |
    <public>|deleted? (?:after|within|when)|encrypt\w+|on your device
  occasion: |
    (?:when|if) you (?:<word> ){0,2}(?:create|register|sign up|enable|allow|grant)
    to (?:create|register|set up) (?:an?|your) (?:<word> )?account
  choice: |
    <control>|right to|settings
  definition: |
    means|refers to|is defined|(?:personal|identifiable) (?:data|information)"? is
  legal_category: |
    (?:12|twelve)(?: \(12\))? months|california|ccpa|cal\. civ|categor(?:y|ies)|olfactory|legal bas[ie]s|legitimate interests?|art(?:\.|icle) ?6
  special_audience: |
    <child>|parent(?:'s|s|al)?|job|applicants?|employees?|candidates?|business (?:customers?|contacts?)
  other_source: |
    (?:receiv|obtain|get)\w* (?:<word> ){0,4}from (?:other|third|public|outside)[ -](?:sources|part(?:y|ies))
  about_others: |
    (?:about|of) your (?:contacts|friends)|(?:friend|recipient|person|guest)'s|their (?:name|e-?mail|phone)
  leaning: |
    ^(?:this|these|such|it|they|however|otherwise|similarly|likewise|and|or)
  pointer: |
    (?:for )?more (?:information|details)|learn more|please (?:see|refer|read|review|visit)|x://x+
  side_activity: |
    court|if you apply|(?:if|when) you (?:contact|communicate with|write to|e-?mail) us|customer (?:service|support)|contests?|sweepstakes?|surveys?|competitions?|events?|cctv|verify your (?:identity|request)

sections:
  collection: |
    collect\w*|(?:information|data) (?:that )?(?:you|we)|use|permissions?
  rights: |
    rights?|choices?|contact|changes|security|transfers?|cookies
  special_audience: |
    <child>|california|ccpa|nevada|virginia|residents|state|brazil|applicants?
