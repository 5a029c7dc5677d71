# What fills each {slot} in written/.
app: [Tandem, Foodly, RideNow, Notely, FitTrack, Shoply, Weatherly, Pixo, Chatter, NewsHub, Zumi,
  Trippa, Walmart, Yelp, Etsy, Strava, Airbnb, Target, Quizlet, Zillow, ESPN, Lyft, Pandora, Kroger]
idp: [Google, Google, Facebook, Facebook, Twitter, Apple, LinkedIn, Google+, Instagram, X, VK]
social: [Facebook, Facebook, Twitter, Twitter, Instagram, LinkedIn, Google+, Pinterest, Tumblr,
  TikTok, Snapchat, WhatsApp, VK]
first: [Anna, Ben, Carlos, Dana, Emily, Farid, Grace, Hiro, Ivy, Jamal, Kate, Luis, Mia, Priya, Tom]
last: [Adams, Baker, Chen, Diaz, Evans, Fischer, Gupta, Hall, Kim, Lopez, Murphy, Novak, Okafor]
handle: [sunny_day22, mike.travels, the_real_jo, foodie4life, pixelpete, anna_k, runner1987]
email: [anna.baker@gmail.com, tom1984@yahoo.com, mia_chen@outlook.com, j.diaz@example.com,
  appuser12@gmail.com, k***e@hotmail.com]
domain: [example.com, shoply.app, newshub.org, fittrack.io]
phone: [+1 202 555 0143, (415) 555-0172, 555-0199, +44 7700 900123, 1-800-555-0111, +91 98765 43210]
city: [Seattle, Austin, London, Chicago, Toronto, Mumbai, Sydney, Denver, New York, Boston, Leeds,
  San Jose, Miami, Singapore]
street: [12 Oak Street, 450 Market St, 88 Station Road, 1901 Elm Ave, 7 Park Lane, 230 W 5th St]
zip: ["10001", "94103", "60614", "78701", "30303", "560001", SW1A 1AA, M5V 2T6]
date: ["March 3, 1990", 04/12/1985, "Jan 15, 2024", 21 June 2001, "2019-08-30", "Oct 9, 2016"]
year: ["2015", "2017", "2020", "2023", "2025"]
price: [$0.99, $4.99, $10, $12.50, $29.99, $148.20, £7.49, €15, ₹499]
n: ["1", "2", "3", "5", "8", "12", "24", "57", "130"]
digits: ["4242", "1881", "0057", "9310"]
thing: [store, restaurant, ATM, branch, station, pharmacy, dealer, gym, theater, doctor, bus stop]
things: [stores, restaurants, events, deals, hotels, jobs, gas stations, places, homes, singles,
  theaters, stops, trails, coupons]
headline: [Storm knocks out power to thousands, Rookie scores twice in comeback win,
  Markets rally as inflation cools, Firefighters rescue cat from drain, Best looks from the red carpet,
  Protesters gather outside city hall, Rare whale spotted off the coast]
benefit: [save your favorites and see them on any device, get personalized recommendations,
  track your progress over time, unlock all features, get the most out of the app, continue,
  earn rewards every time you shop, never miss an update, get started, keep your history safe,
  receive exclusive offers and early access, make booking faster next time, join the discussion,
  see prices and availability, get better results, finish setting up, compete in weekly challenges,
  manage your reservations and view past trips, use this feature, build your own reading list]
