# What a question asks about, and the words that an answer to it must have. An earlier topic
# takes its words from the later ones. One that is named after a right is ranked as that right.

topics:
  takeover:
    asks: |
      (?:company|app|business|they) (?:is|are|gets?) (?:bought|sold|acquired|taken over)|merge\w*|bankrupt\w*
    answers: |
      merger|acquisition|bankruptcy|sale of (?:<word> ){0,4}assets
  selling:
    asks: |
      sell|sells|selling|sold|sale
    answers: |
      sell|sells|selling|sold|sales? of (?:<word> )?<personal_data>|rent
  advertising:
    asks: |
      ads?|advert\w+
    answers: |
      ads?|advert\w+
  sharing:
    asks: |
      <share>|<others>|who (?:else )?(?:gets|receives|can see|sees|has access)
    answers: |
      <share>|<others>|<public>
  retention:
    asks: |
      how long|retain\w*|retention
    answers: |
      (?:<keep>|retention|delet\w+|eras\w+)[^.]* (?:long|longer|until|days?|months?|years?|hours?|period|duration)
  delete:
    asks: |
      delet\w+|eras\w+|remove|close my|get rid of
    answers: |
      delet\w+|eras\w+|remov\w+|clos(?:e|ing)|deactivat\w+
  access:
    asks: |
      cop(?:y|ies)|download|export
    answers: |
      cop(?:y|ies)|download|export|access|portab\w+
  opt_out:
    asks: |
      opt[ -]?out|unsubscribe|stop|turn off|disable
    answers: |
      <control>
  children:
    asks: |
      <child>|how old|minimum age|age limit
    answers: |
      <child>|years of age|years old
  encryption:
    asks: |
      encrypt\w*
    answers: |
      encrypt\w*|https|ssl|tls
  security:
    asks: |
      secure\w*|safe|protect\w*|hack\w*
    answers: |
      encrypt\w*|secur\w*|safeguard\w*|protect\w*
  place:
    asks: |
      where(?= (?:is|are|do|does) .*(?:<keep>|process\w*))|abroad|overseas|(?:other|which) countr(?:y|ies)
    answers: |
      countr(?:y|ies)|servers?|data cent(?:er|re)s?|united states|located
  police:
    asks: |
      police|government|law enforcement|authorities
    answers: |
      police|government\w*|law enforcement|authorities|subpoenas?|court
  reading:
    asks: |
      read|reads|listen\w*|spy\w*|monitor\w*
    answers: |
      (?:read|listen|monitor|scan|review|record|access|collect)\w*
  tracking:
    asks: |
      track\w*
    answers: |
      track\w*|cookies?|collect\w*
  contact:
    asks: |
      (?:contact|reach|write to|complain to) (?:them|you|the)|who do i contact
    answers: |
      x@x+|contact us|write to
  changes:
    asks: |
      policy (?:changes|is (?:changed|updated))|(?:change|update)s? (?:to )?(?:the|this|their|its) (?:privacy )?policy
    answers: |
      chang\w+|updat\w+|revis\w+|modif\w+

# Words that every question about privacy may hold. Any other must be found in the answer, or the
# answer must be very close in meaning.
general: |
  <handle>|<data>|personal|privacy|private|policy|apps?|company|account|people|anyone|happens?|stuff|things?|kind|types?|sort|long|know|told|tell

# A question is turned into the policy's voice before the two are compared.
voice: {my: your, me: you, i: you, they: we, their: our, them: us}
