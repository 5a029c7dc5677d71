# Store reviews, each with an issue that it must be given. Model-labelled, and not trained on.
"A stopwatch that won't run without my calendar? Get lost.": Unneeded calendar access
"Pretty themes, but the launcher insists on getting into my text messages.": Unneeded messages access
"to book a table i must enter my date of birth. why": Asks for birthday
"They now want a scan of my fingerprint to let me into the laundry room": Asks for fingerprint
"Why does a bike rental ask what my religion is?": Asks for religion
"It quietly gathers the list of installed apps and sends it off.": Collection of installed apps
"The kettle app harvests a ridiculous amount of information.": Excessive data collection
"Hours after I'd closed it, it was still fetching my GPS position.": Location tracking in the background
"this keyboard tracks my browsing history": Tracking of browsing history
"Moderators are reading our private chats, they admitted it.": Spying on messages
"Turns out the pharmacy sells my medical records to marketers.": Selling of health data
"Free because you're what's for sale. They sell every scrap of your info.": Data selling
"The hotel app gave my passport number to some other company": Sharing of ID document
"They turned users' records over to the police, no court order needed.": Data given to authorities
"Looked up a cough here and now every site shows me cough syrup ads.": Data used for ads
"I never said you could train your models on my photos.": AI use of photos
"Their breach put my home address on a hacker forum.": Leak of home address
"Nothing is encrypted, my diary goes over the network as plain text.": Weak data security
"Three emails later and my account still hasn't been erased. There's no button for it.": Account deletion
"Please let me wipe my watch history.": Deletion of watch history
"Closed my account in 2021 and they evidently still have all my records.": Data kept after deletion
"Every member of the club can see my weight. Mortifying.": Visibility of weight
"It alerted everyone who has my number that I had signed up.": Being found by other people
"Good game, but I want to hide my online status from my clan.": Hiding online status
"I'd like to hide my knitting projects from other members.": Hiding knitting projects
"The smart collar company sells my dog walks to advertisers.": Selling of dog walks
"The new lip reading feature is a horrible invasion of privacy.": Concerns about lip reading
"Needs a PIN so my flatmates can't open my notes.": Locking private content
"It sent an invitation from me to every person in my phone.": Invites or posts in the user's name
"No way to refuse the cookies, the only button is Accept.": No consent or opt-out
"Fab, another app that follows my every step. Just what I needed.": Tracking
"Cheers for flogging my details to spammers, top service!": Data selling
"It has never once tracked me, and that's why I stay.": No tracking
"Nice that it needs no permissions whatsoever.": Asks for few permissions
