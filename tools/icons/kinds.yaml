# Which Iconify icons teach which kind. A pattern must match a whole name, less its style words.
licences: [MIT, Apache-2.0, CC0-1.0, ISC, BSD-3-Clause, Unlicense, OFL-1.1, CC-BY-4.0, CC-BY-3.0]
skipped_sets: line-md|svg-spinners|meteocons|.*pixel.*|memory|dinkie-icons|fluent-emoji|.*flag.*|cif|token.*|iconmind|withicons-(?!suite|skeuo|glass|pastel).*|.*freehand.*|streamline-(cyber|block|memes).*|vscode-icons|material-icon-theme|catppuccin|selfhst|uix-.*
style_words: >-
  fill|filled|outline|outlined|line|linear|solid|bold|thin|light|regular|duotone|duo|twotone|two|tone|broken|sharp|
  round|rounded|baseline|alt|o|sm|md|lg|xs|small|medium|large|mini|remix|flat|color|stroke|bulk|one|three|four|
  simple|minimalistic|variant|logo|brand|icon|social|ios|android|alternate|f|r|s|\d+

# kind: [data type, pattern]
kinds:
  handset: [phone, '(phone|call|telephone|telephone-receiver|phone-call|local-phone|phone-handset)(-(call|calling|in-talk|ring|ringing|volume|flip|enabled|circle|square|incoming|outgoing|plus|add|forwarded|outbound|inbound))?']
  envelope: [email, '(e?-?mail|envelope)(-(open|opened|unread|read|circle|square|closed|at|check|plus|add|open-text|notification))?|drafts|mark-email-unread|markunread']
  person: [profile, 'user|person|account|profile|avatar|bust-in-silhouette|perm-identity|user-(male|female|tie|edit|pen)|single-neutral']
  person_framed: [profile, '(user|person|account|profile|avatar)-(circle|square|box|circle-single)|(circle|square)-(user|person)']
  person_add: [contacts, '(user|person|account|profile|users|group|people|contact|friend|account-multiple|user-group)-(add|plus|follow)|add-(user|person|friend|contact|team|group)']
  group: [contacts, 'users|people|persons|friends|peoples|team|groups|(user|users|account|people|person)-(group|multiple|friends|team|community)|busts-in-silhouette|supervisor-account|every-user']
  address_book: [contacts, '(address|contacts?|phone)-?book|contacts|book-(user|contacts?)|perm-contact-calendar']
  pin: [location, '(map|location)-(pin|marker|point|mark)(-(radius|plus|add|area|check|circle))?|location(-(on|dot|add|plus))?|place|room|pin-drop|geo|fmd-good|add-location|map-pinned|map-location-dot']
  crosshair: [location, 'my-location|gps(-(fix|fixed|not-fixed))?|crosshairs?(-gps)?|location-(crosshairs?|searching|current|target)|locate(-fixed)?|current-location']
  camera: [photos, '(photo-)?camera(-(plus|add|retro|circle|square|enhance|with-flash|photo))?|add-a-photo|local-see']
  gallery: [photos, '(image|photo|picture|gallery|pic)s?(-(library|multiple|add|plus|square|album|stack|landscape|gallery|wide|circle))?|add-(photo|image|picture)|insert-photo|collections|wallpaper|framed-picture']
  video_camera: [photos, 'video-?cam(era)?(-(off|add))?|camera-(video|movie|reels)|movie-camera|video-(call|off|slash|plus)|video']
  scan: [photos, '(qr-?code|qr|barcode)-scan(ner)?|scan-(qr-?code|qr|barcode)|scan']
  microphone: [voices, '(mic|microphone)(-(none|on|circle|lines))?|keyboard-voice|settings-voice|studio-microphone']
  microphone_off: [voices, '(mic|microphone)-(off|mute|muted|slash|lines-slash|disabled)']
  cart: [financial, '(shopping-)?cart(-(plus|add|shopping|check|arrow-down|full))?|add-shopping-cart|local-grocery-store|shopping-trolley']
  basket: [financial, '(shopping-)?basket(-shopping)?']
  bag: [financial, 'shopping-bag|bag-(shopping|handle)|local-mall']
  card: [financial, '(credit|bank|debit|payment)-?cards?(-(front|back|plus|add|check|multiple|chip))?|payment|add-card']
  wallet: [financial, '(account-balance-)?wallet(-money)?']
  cash: [financial, 'cash|banknotes?|payments|money-bills?|cash-(banknote|multiple)|dollar-banknote']
  share: [social_media, 'share(-(nodes|network|square|box|circle|from-square|apple))?']
  facebook: [social_media, 'facebook(-(circle|square|box|rect|circled|squared|official|with-circle))?|(square|circle)-facebook']
  twitter: [social_media, 'twitter(-(circle|square|box|bird|circled|squared|with-circle))?|square-twitter']
  twitter_x: [social_media, '(square-)?x-twitter|twitter-x|new-twitter']
  instagram: [social_media, '(square-)?instagram(-(circle|square))?']
  linkedin: [social_media, 'linked-?in(-(in|box|square|circle|rect))?']
  cake: [birthday, '(birthday-)?cake(-candles)?']
  # Common icons that are no context. Naming them teaches the model what sets them apart.
  arrow: [null, '(arrow|chevron|caret|angle)-(left|right|up|down|back|forward)(-circle)?']
  turn: [null, 'reply(-all)?|undo|redo|refresh|sync|repeat|history|reload|rotate-(left|right)|shuffle']
  cross: [null, '(close|x|cancel|xmark|plus|add|minus|check|checkmark|done)(-(circle|square|box))?']
  menu: [null, 'menu|list|more(-(vert|horiz|vertical|horizontal))?|dots(-vertical)?|filter|sort|sliders|tune|grid|apps|dashboard']
  search: [null, 'search|magnify|magnifying-glass|zoom-(in|out)|key']
  home: [null, 'home|house|store|storefront|building']
  gear: [null, 'settings?|gear|cog|sun|brightness']
  bell: [null, '(bell|notifications?)(-(off|ring|active|slash))?|alarm|lightbulb|bulb']
  heart: [null, 'heart|favorite|star|bookmark|thumbs?-(up|down)|like|flag|fire|flame|shield|droplet|trophy']
  chat: [null, '(chat|comment|message)s?(-(bubble|dots|text|circle|square))?|forum|sms']
  play: [null, '(play|pause|stop|record|skip-next|skip-previous|fast-forward|rewind)(-(circle|arrow|square))?|youtube|send|paper-plane']
  sound: [null, '(volume|speaker)(-(up|down|off|mute|high|low|x))?|music(-note)?|headphones?|wifi|bluetooth|cast|signal|battery(-full)?']
  round: [null, '(info|help|question|alert|warning|error)(-(circle|triangle))?|clock|time|globe|compass|circle|radio-button-(on|off|checked|unchecked)|toggle-(on|off)|smile|emoji|eye(-(off|slash))?|visibility(-off)?|power']
  box: [null, 'lock(-open)?|unlock|trash|delete|calendar|folder|file|document|copy|save|gift|briefcase|book|inbox|archive|tv|monitor|square|checkbox|printer|newspaper']
  transfer: [null, '(cloud-)?(download|upload)|log-?(in|out)|sign-(in|out)|external-link|open-in-new|fullscreen|expand|link|attachment|paperclip|edit|pencil|tag|push-?pin|thumbtack']
  device: [null, 'smartphone|mobile|device-mobile|tablet|cellphone|mobile-phone']
  brand: [null, 'google|apple|amazon|microsoft|google-play|spotify|chrome|github']

# Sets in which a name means another picture.
exceptions:
  phone: fluent.*|bi|octicon|clarity|codicon|formkit
  location: tabler|gg|f7|iconoir|mynaui|radix-icons
  video: ri|mingcute|icon-park.*|tdesign|uiw|ant-design|ix|lsicon
  people: icon-park.*
  gps: tabler|mingcute|carbon|tdesign

# Any other name with one of these words could be either, and teaches nothing.
unsure_words: >-
  phones?|telephone|call|calls|dial|e?mails?|gmail|envelopes?|letter|users?|persons?|people|accounts?|profile|avatar|groups?|team|contacts?|
  man|woman|men|women|boy|girl|male|female|child|human|adult|face|head|single|multiple|friends?|family|id|badge|portrait|member|customer|
  worker|doctor|admin|maps?|pin|location|marker|gps|geo|place|navigation|near|target|aim|focus|crosshairs?|cameras?|cam|webcam|photos?|images?|
  img|pictures?|gallery|panorama|videos?|videocam|scan|scanner|qr|qrcode|barcode|mic|microphone|voice|cart|basket|bag|shopping|trolley|cards?|
  wallet|pay|payments?|cash|money|banknotes?|dollar|share|forward|export|facebook|twitter|instagram|linkedin|whatsapp|viber|cake|birthday
