# Why the data is used. Each name is shown after the word "for".

# A purpose counts only from one of these on, or in a table column of this name.
opener: |
  to|for|so|purposes?|because|helps?|lets?
column: |
  purposes?|why|reasons?|how we use
in_order: |
  (?:to|and|or|help|helps|us|can|for|in)|[,;:]

purposes:
  advertising: |
    (?:for|in) (?:<word>,? ){0,3}(?:advertising|ads|advertisements)
    (?:serve|show|deliver|display|target|tailor|personali[sz]e|provide|measure|send)(?:ing)? (?:<word>,? ){0,5}(?:ads|adverts|advertis(?:ing|ements?))(?! (?:id|identifier|partner))
    to advertise
  marketing: |
    for (?:<word>,? ){0,3}(?:marketing|promotional)
    (?:send|deliver|provide|receive|subscribe|inform|tell)(?:ing)? (?:<word>,? ){0,6}(?:marketing|promotion(?:s|al)|newsletters?|offers)
    to (?:market|promote)
  analytics: |
    for (?:<word>,? ){0,3}(?:analytics?|analytical|analysis|statistics|statistical|research)
    <in_order> (?:analy[sz]e|measure|(?:better )?understand how|conduct research)
  personalisation: |
    <in_order> (?:personali[sz](?:e|ing|ation)|customi[sz](?:e|ing)|tailor(?:ing)?)(?! (?:<word> ){0,2}(?:ads|advertis))
    <in_order> (?:recommend|suggest)
    (?:personali[sz]ed|relevant|customi[sz]ed|tailored|local(?:i[sz]ed)?) (?:content|recommendations|experience|results)
  security: |
    (?:prevent|detect|combat|fight|investigate|against)\w* (?:<word>,? ){0,4}(?:fraud\w*|abuse|spam|misuse)
    fraud (?:prevention|detection)
    for (?:<word>,? ){0,3}(?:security|safety)(?! number)
    to (?:secure|protect) (?:your|our|the)
  verification: |
    <in_order> (?:verify|verifying|authenticate|authenticating|(?:identity|age) verification|verification|authentication)
    to confirm (?:your|that you)
  your account: |
    (?:to|for) (?:<word> (?:and|or) )?(?:create|creating|set up|setting up|register|manage|maintain|recover|administer) (?:<word> ){0,3}account
    to (?:log|sign) you in
  payments: |
    <in_order> (?:process|processing|complete|completing|facilitate|fulfill?|handle) (?:<word> ){0,3}(?:payments?|purchases?|transactions?|orders?)
    for (?:billing|payment processing)
  delivery: |
    <in_order> (?:deliver|ship) (?:<word> ){0,2}(?:orders?|products?|goods|purchases?|items?|prizes?|packages?)
  support: |
    <in_order> (?:respond|reply|answer)
    (?:for|provide|providing) (?:you with )?(?:customer|technical|user) (?:support|service|care)
  contacting you: |
    <in_order> (?:contact|notify|communicate with|reach|alert|inform) you
    <in_order> send (?:you )?(?:<word> ){0,2}(?:notifications?|notices?|receipts?|updates|alerts|confirmations?|reminders)
  finding friends: |
    (?:find|connect with|invite|suggest|discover) (?:<word> ){0,3}(?:friends|contacts|people|connections)
    (?:friends|contacts|people|others) (?:can |to )?find you
  improving the service: |
    <in_order> (?:improve|improving|enhance|develop|optimi[sz]e) (?:<word>,? ){0,4}(?:services?|products?|apps?|features|games?|experience|platform|technolog\w+)
  providing the service: |
    (?:to|for) (?:provide|providing|operate|deliver|offer) (?:you (?:with )?)?(?:<word> ){0,3}(?:services?|features?|functionality)
  legal duties: |
    to comply with|(?:legal|regulatory|tax) (?:obligations?|reasons|purposes)|required by law
