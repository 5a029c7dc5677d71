# Which Iconify icons teach which kind. A pattern must match a whole name, less its style words.
licences: [MIT, Apache-2.0, CC0-1.0, ISC, BSD-3-Clause, Unlicense, OFL-1.1, CC-BY-4.0, CC-BY-3.0]
skipped_sets: line-md|svg-spinners|meteocons|.*pixel.*|memory|dinkie-icons|fluent-emoji|.*flag.*|cif|token.*|iconmind|withicons-(?!suite|skeuo|glass|pastel).*|.*freehand.*|streamline-(cyber|block|memes).*|vscode-icons|material-icon-theme|catppuccin|selfhst|uix-.*
style_words: >-
  fill|filled|outline|outlined|line|linear|solid|bold|thin|light|regular|duotone|duo|twotone|two|tone|broken|sharp|
  round|rounded|baseline|alt|o|sm|md|lg|xs|small|medium|large|mini|remix|flat|color|stroke|bulk|one|three|four|
  simple|minimalistic|variant|logo|brand|icon|social|ios|android|alternate|f|r|s|\d+
# A small sign in a corner leaves the meaning of an icon with a data type as it is.
corner_words: >-
  check|checkmark|plus|add|minus|remove|x|edit|pen|heart|star|lock|search|settings?|cog|gear|question|alert|info|dot|
  up|down|left|right|arrow|shield|clock|sparkles?|ai|circle|square|list|text|lines|new|open|smile|bolt

# kind: [data type, pattern]
kinds:
  handset: [phone, '(phone|call|telephone|telephone-receiver|phone-call|local-phone|phone-handset)(-(call|calling|in-talk|ring|ringing|volume|flip|enabled|circle|square|incoming|outgoing|plus|add|forwarded|outbound|inbound|log|settings))?']
  envelope: [email, '(e?-?mail|envelope)(-(open|opened|unread|read|circle|square|closed|at|check|plus|add|open-text|notification))?|drafts|mark-email-unread|markunread|gmail|google-gmail|mail-send-envelope|envelope-letter']
  person: [profile, 'user|person|account|profile|avatar|bust-in-silhouette|perm-identity|user-(male|female|tie|edit|pen)|single-neutral']
  person_framed: [profile, '(user|person|account|profile|avatar)-(circle|square|box|circle-single)|(circle|square)-(user|person)']
  person_add: [contacts, '(user|person|account|profile|users|group|people|contact|friend|account-multiple|user-group)-(add|plus|follow)|add-(user|person|friend|contact|team|group)']
  group: [contacts, 'users|people|persons|friends|peoples|team|groups|(user|users|account|people|person)-(group|multiple|friends|team|community)|busts-in-silhouette|supervisor-account|every-user']
  address_book: [contacts, '(address|contacts?|phone)-?book|contacts|book-(user|contacts?)|perm-contact-calendar']
  pin: [location, '(map|location)-(pin|marker|point|mark)(-(radius|plus|add|area|check|circle))?|location(-(on|dot|add|plus))?|place|room|pin-drop|geo|fmd-good|add-location|pin-location|local|map-pinned|map-location-dot']
  crosshair: [location, 'my-location|gps(-(fix|fixed|not-fixed))?|crosshairs?(-gps)?|location-(crosshairs?|searching|current|target)|locate(-fixed)?|current-location']
  camera: [photos, '(photo-)?camera(-(plus|add|retro|circle|square|enhance|with-flash|photo))?|add-a-photo|local-see']
  gallery: [photos, '(image|photo|picture|gallery|pic)s?(-(library|multiple|add|plus|square|album|stack|landscape|gallery|wide|circle))?|add-(photo|image|picture)|insert-photo|collections|wallpaper|framed-picture']
  video_camera: [photos, 'video-?cam(era)?(-(off|add))?|camera-(video|movie|reels)|movie-camera|video-(call|off|slash|plus)|video']
  scan: [photos, '(qr-?code|qr|barcode|code)-scan(ner)?|scan-(qr-?code|qr|barcode|code|text|box)|scan(ning)?|weixin-scan|document-scanner|scanner-bar-code']
  lens: [photos, 'google-lens|center-focus(-(strong|weak))?|filter-center-focus|(camera|scan)-(focus|search|camera)|photo-scan|viewfinder-circle|capture|screenshot-camera']
  qr_code: [photos, 'qr-?code|qr']
  microphone: [voices, '(mic|microphone)(-(none|on|circle|lines))?|keyboard-voice|settings-voice|studio-microphone']
  microphone_off: [voices, '(mic|microphone)-(off|mute|muted|slash|lines-slash|disabled)']
  cart: [financial, '(shopping-)?cart(-(plus|add|shopping|check|arrow-down|full))?|add-shopping-cart|local-grocery-store|shopping-trolley']
  basket: [financial, '(shopping-)?basket(-shopping)?']
  bag: [financial, 'shopping-bag|bag-(shopping|handle)|local-mall']
  card: [financial, '(credit|bank|debit|payment)-?cards?(-(front|back|plus|add|check|multiple|chip))?|payment|add-card']
  wallet: [financial, '(account-balance-)?wallet(-money)?']
  cash: [financial, 'cash|banknotes?|payments|money-bills?|cash-(banknote|multiple)|dollar-banknote']
  coin: [financial, '(currency-)?(dollar|usd|euro|eur|rupee|inr|indian-rupee|yen|yuan|cny|pound-sterling|gbp)(-sign)?(-(circle|square|coin|box))?|(circle|square|badge|coin|money)-(dollar|euro|rupee|yen|cny)(-(sign|circle|box))?|monetization-on|attach-money|paid|money-?bag|sack-dollar|piggy-bank|savings|bank|account-balance|coins']
  card_brand: [financial, '(cc-)?(visa|master-?card|maestro|amex|american-?express|union-?pay|jcb|diners-?club|apple-?pay|google-?pay|amazon-pay|samsung-pay)(-card)?']
  paypal: [financial, '(cc-)?pay-?pal']
  alipay: [financial, 'alipay(-(circle|square))?']
  google: [social_media, 'google(-(circle|square|plus|plus-g|plus-circle|plus-square))?|(google|g)plus']
  apple: [social_media, 'apple']
  wechat: [social_media, '(we-?chat|weixin)(-(circle|square))?']
  qq: [social_media, '(tencent-)?qq(-(circle|square))?']
  weibo: [social_media, '(sina-?)?weibo(-(circle|square))?']
  network: [social_media, '(square-)?(whats-?app|tik-?tok|snapchat|vk|kakao-?talk|(facebook-)?messenger)(-(circle|square|ghost))?']
  facebook: [social_media, 'facebook(-(circle|square|box|rect|circled|squared|official|with-circle))?|(square|circle)-facebook']
  twitter: [social_media, 'twitter(-(circle|square|box|bird|circled|squared|with-circle))?|square-twitter']
  twitter_x: [social_media, '(square-)?x-twitter|twitter-x|new-twitter']
  instagram: [social_media, '(square-)?instagram(-(circle|square))?']
  linkedin: [social_media, 'linked-?in(-(in|box|square|circle|rect))?']
  cake: [birthday, '(birthday-)?cake(-candles)?']
  smartphone: [phone, 'smartphone|mobile|device-mobile|cellphone|mobile-(phone|screen|screen-button|button)|phone-iphone|iphone']
  sound_waves: [voices, '(audio-)?waveform|audio-(lines|wave)|sound-?wave|graphic-eq|voice|voice-(message|input)|record-voice-over|user-(voice|speak)']
  fingerprint: [biometrics, 'finger-?print(-(scan|pattern|identification|recognition))?|touch-?id']
  face_scan: [biometrics, 'face-?(id|scan|recognition|unlock)|scan-(face|user|person|smiley|eye)|(user|iris|eye)-scan|familiar-face-and-zone|ar-on-you']
  chat: [messages, '(chat|comment|message)s?(-?(bubbles?|dots|text|circle|square|oval|typing|more|ellipses|processing|left|right|empty))*|forum|sms|textsms|question-answer|speech-(bubble|balloon)']
  inbox: [messages, 'inbox|tray']
  paper_plane: [messages, 'send|paper-?plane(-(right|tilt|top))?|paper-airplane|send-(plane|horizontal|message)']
  calendar: [calendar, '(spiral-|tear-off-)?calendar(-(days?|month|week|today|event|date|blank|dots|range|number|grid))?|event(-(note|available))?|today|date-range']
  folder: [files, '(file-)?folders?(-(open|opened|closed))?|open-file-folder']
  document: [files, '(file|document|doc)(-(text|lines|upload|import|blank))?|description|insert-drive-file|upload-file|page-facing-up']
  paperclip: [files, 'paper-?clip|attach(ment)?|attach-file']
  id_card: [government_id, 'id(-?(card|badge))?(-(h|v|clip|lanyard))?|identification(-(card|badge))?|(address|identity)-card|drivers?-licen[cs]e|card-account-details|badge-account(-horizontal)?|v-?card|user-id']
  passport: [government_id, 'passport(-(globe|biometric))?']
  pills: [health, 'pills?(-bottle)?|capsules?|medicines?(-bottle)?|medication|tablet-capsule|prescription-(bottle|pills-drugs-healthcare)|drugs?|syringe']
  stethoscope: [health, 'stethoscope|(briefcase|bag|kit|suitcase)-medical|medical-(bag|kit|services|box)|first-aid(-kit)?|medkit']
  pulse: [health, 'heart-?(pulse|beat|rate)(-(monitor|pulse-graph))?|(wave-)?pulse|ecg(-heart)?|cardiology|monitor-heart|vital-signs|electrocardiogram']
  gender: [demographics, 'gender(-(fe)?male|-male-female|-transgender|-bigender|-intersex)?|(fe)?male-(sign|symbol)|mars|venus|venus(-and)?-mars|mars-and-venus|transgender(-symbol)?']
  man_and_woman: [demographics, '(human-)?male-female|man-(and-)?woman|wc|restroom|toilets']
  history: [activity, 'history|clock-(rotate-left|counter-clockwise|history|rewind)|manage-history|time-(history|past)']
  # Common icons that are no context. Naming them teaches the model what sets them apart.
  share: [null, 'share(-(nodes|network|square|box|circle|from-square|apple|forward|fat|arrow))?|forward|export']
  figure: [null, '(person-|directions-)?(walk|walking|run|running|hiking|biking|swimming|standing)|accessibility|pregnant-woman|person-pregnant|wheelchair']
  emblem: [null, '(vip-)?crown|diamond|gem|medal|award|verified|(badge|seal)-(check|percent)|percent|discount|tags?|price-tag|ticket|coupon|sparkles?|ad|ads']
  arrow: [null, '(arrow|chevron|caret|angle)-(left|right|up|down|back|forward)(-circle)?']
  turn: [null, 'reply(-all)?|undo|redo|refresh|sync|repeat|reload|rotate-(left|right)|shuffle']
  cross: [null, '(close|x|cancel|xmark|plus|add|minus|check|checkmark|done)(-(circle|square|box))?']
  menu: [null, 'menu|list|more(-(vert|horiz|vertical|horizontal))?|dots(-vertical)?|filter|sort|sliders|tune|grid|apps|dashboard']
  search: [null, 'search|magnify|magnifying-glass|zoom-(in|out)|key']
  home: [null, 'home|house|store|storefront|building']
  gear: [null, 'settings?|gear|cog|sun|brightness']
  bell: [null, '(bell|notifications?)(-(off|ring|active|slash))?|alarm|lightbulb|bulb']
  heart: [null, 'heart|favorite|star|bookmark|thumbs?-(up|down)|like|flag|fire|flame|shield|droplet|trophy']
  play: [null, '(play|pause|stop|record|skip-next|skip-previous|fast-forward|rewind)(-(circle|arrow|square))?|youtube']
  sound: [null, '(volume|speaker)(-(up|down|off|mute|high|low|x))?|music(-note)?|headphones?|wifi|bluetooth|cast|signal|battery(-full)?']
  round: [null, '(info|help|question|alert|warning|error)(-(circle|triangle))?|clock|time|globe|compass|circle|radio-button-(on|off|checked|unchecked)|toggle-(on|off)|smile|emoji|eye(-(off|slash))?|visibility(-off)?|power']
  box: [null, 'lock(-open)?|unlock|trash|delete|copy|save|gift|briefcase|book|archive|tv|monitor|square|checkbox|printer|newspaper']
  transfer: [null, '(cloud-)?(download|upload)|log-?(in|out)|sign-(in|out)|external-link|open-in-new|fullscreen|expand|link|edit|pencil|push-?pin|thumbtack']
  device: [null, 'laptop|desktop|keyboard|backspace|calculator|watch|battery-(charging|half|low)|list-(check|checks|todo)|checklist|clipboard(-list)?']
  brand: [null, 'amazon|microsoft|google-play|spotify|chrome|github']

# Sets in which a name means another picture.
exceptions:
  phone: fluent.*|bi|octicon|clarity|codicon|formkit
  location: tabler|gg|f7|iconoir|mynaui|radix-icons
  video: ri|mingcute|icon-park.*|tdesign|uiw|ant-design|ix|lsicon
  people: icon-park.*
  apple: (?!.*(logos|brands|devicon|simple-icons|thesvg|skill-icons)|(cib|bxl|bx|mdi|ic|ri|ion|famicons|ant-design|bi|fa|la|uil|uim|jam|zmdi|cil|fontisto|grommet-icons|mage|mingcute|lineicons|basil|uiw|prime|f7|teenyicons|picon)$).*
  mars: .*emoji.*|noto.*
  id: (?!tabler|gg|mynaui).*
  gps: tabler|mingcute|carbon|tdesign

# Any other name with one of these words could be either, and teaches nothing.
unsure_words: >-
  phones?|telephone|call|calls|dial|e?mails?|gmail|envelopes?|letter|users?|persons?|people|accounts?|profile|avatar|groups?|team|contacts?|
  man|woman|men|women|boy|girl|male|female|child|human|adult|face|head|single|multiple|friends?|family|id|badge|portrait|member|customer|
  worker|doctor|admin|maps?|pin|location|marker|gps|geo|place|navigation|near|target|aim|focus|crosshairs?|cameras?|cam|webcam|photos?|images?|
  img|pictures?|gallery|panorama|videos?|videocam|scan|scanner|qr|qrcode|barcode|mic|microphone|voice|cart|basket|bag|shopping|trolley|cards?|
  wallet|pay|payments?|cash|money|banknotes?|dollar|share|forward|export|facebook|twitter|instagram|linkedin|whatsapp|viber|cake|birthday|
  chats?|comments?|messages?|bubbles?|speech|sms|inbox|send|calendars?|event|date|schedule|folders?|files?|documents?|docs?|page|paperclip|attach|
  attachment|passport|fingerprint|pills?|medical|medicine|pulse|heartbeat|activity|gender|mars|venus|history|restore|mobile|smartphone|cellphone|
  google|apple|wechat|weixin|qq|weibo|paypal|alipay|visa|mastercard|coins?|currency|euro|yen|rupee|bank|waveform|lens|viewfinder|telegram|messenger
