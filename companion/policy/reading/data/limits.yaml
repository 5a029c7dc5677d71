# What narrows a denial, so that it does not speak for the whole app and the whole type.

# The words just before the negation, where the app's maker is the one who does not collect.
others_subject: |
  (?:<others>|they|other (?:users|members|players)|bots?|developers?)(?: <word>){0,3} $
thing_subject: |
  (?:cookies?|beacons?|pixels?|tools?|technolog(?:y|ies)|sdks?|analytics|features?|logs?|reports?|systems?|process)(?: <word>){0,3} $
we_subject: |
  <we>(?: <word>){0,3} $
another_product: |
  (?:our|this|the|these) (?:web ?sites?|sites?|blog|forum|extension|desktop \w+|web \w+)
  other (?:services|products|apps)|ios|iphone|ipad
whole_product: |
  apps?|applications?|games?|android|mobile
condition: |
  if|unless|when|whenever|while|during|by default|in (?:this|that|such|these|those|some|most) cases?|generally|normally|usually|typically
  for (?:this|that|these|those|such|the purpose|advertising|marketing|analytics|ads?)
  (?:in|on|through|via|from|with|by) (?:this|these|those|such)(?! (?:apps?|applications?|services?|games?|policy))
  any other|other (?:personal|information)|as part of|in connection with|as a condition|automatically|without|in order to
  (?:from|for|of|about) (?:<word> )?(?:users|visitors|residents|people|customers) (?:in|who|outside)
  (?:from|through|via) (?:<word> ){0,2}(?:<others>|cookies|social)
  require|required|need|needs|want to|not process \w+ (?:from|for)
  (?:<collect>|<keep>) (?:this|that|these|such|those)
on_device: |
  locally|leaves?|on (?:your|the) (?:own )?(?:device|phone|computer)(?: only| and)
side_section: |
  cookies?|advertis\w+|ads|analytics|<others>|social|log (?:data|files)
ordinary_use: |
  (?:when|while|if|whenever) (?:you (?:are )?)?(?:use|using|play|playing|download|install)\w*(?: (?:and|or) \w+)? <app>
sub_kind: |
  <narrowing>,? .+
  gps|latitude.*|location history|(?:last|family|middle) names?|surnames?
  (?:credit |debit |payment |bank )?card.*|bank.*|cvv|voice ?prints?|fac(?:e|ial) .+|videos?|passwords?|.*credentials|.*codes?|camera roll|photo (?:librar|album|galler).*
