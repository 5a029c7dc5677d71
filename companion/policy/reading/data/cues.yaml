# Signs that a mention means the user's data. They are inputs of onnx/mentions.onnx: train it
# again after changing them.

owned: |
  (?:your|their|his|her|users?'s?|device's) (?:<word> ){0,2}$
governed: |
  (?:<collect>|<keep>|<share>|upload\w*|provide|submit|enter|use) (?:(?:to|for|us|with|and|or|the|an?|your|about|of|any|<data>) ){0,4}(?:<word> )?$
listed_before: |
  (?:such as|including|includes?|like|e\.g\.?|for example),? (?:<word> ){0,2}$
  (?:<item>|gender|id)s?\)?(?:[,;]| and| or| and/or)+ (?:<word> ){0,2}$
listed_after: |
  ^(?: ?\([^)]*\))?(?:[,;]| and| or| and/or)+ (?:<word> ){0,2}(?:<item>|gender|id)s?
named_as_data: |
  ^ (?:(?:and|or) <word> )?(?:<data>|files?|permissions?)
stated: |
  (?:<we>|<app>) (?:<word> ){0,3}(?:<collect>|<keep>|<share>)
  you (?:<word> ){0,4}(?:provide|give|upload|submit|connect|link|log|sign)

item: |
  name|username|address|addresse|e-?mail|number|password|birth|birthday|age|photo|picture|video
  image|location|identifier|contact|message|comment|audio
