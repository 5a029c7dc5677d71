# Whole column names for each role, best first, in lower case and without spaces or punctuation.
usual:
  text:
    [reviewtext, content, reviewdescription, reviewbody, reviewcontent, text, body, review, comment,
     comments, reviews, userreview, feedback, snippet, avis, commentaire, bewertung, kommentar,
     comentario, reseña]
  title: [reviewtitle, title, headline, subject, titre, titel, título]
  rating:
    [starrating, rating, score, stars, reviewrating, reviewscore, ratings, star, userrating, rate,
     imrating, note, bewertung, sterne, puntuación]
  date:
    [reviewsubmitdateandtime, at, reviewdate, date, isodate, datetime, timestamp, createdat,
     createddate, created, reviewtimestamp, reviewtime, reviewedat, submitted, submissiondate,
     publishedat, published, publicationdate, posted, dateposted, postedat, time,
     reviewsubmitmillissinceepoch, datum, fecha, updated, updatedat, lastmodified]
  version:
    [appversionname, reviewcreatedversion, appversion, appversionstring, versionname, version,
     imversion, reviewversion, reviewappversion, applicationversion, versionnumber, release,
     appversioncode, versioncode]
  id: [reviewid, id]
  package: [packagename, package, appid]

# Words, any of which in a longer name suggests the role.
hints:
  text: [review, text, body, content, comment, comments, feedback, message, description]
  title: [title, headline, subject, heading]
  rating: [rating, star, stars]
  date: [date, time, day]

translation: [translated, translation, english, en]
# A name that ends in one of these holds the reviewer's.
author:
  [author, authorname, name, username, nickname, reviewer, user, by, customer, auteur, autor, nom,
   nombre, usuario]
not_author: [app, package, version, device, product, country, language, store]  # "App name"
# A column with one of these in its name is not about the review, or not the reviewer's.
ignored:
  [reply, replies, replied, response, responses, answer, developer, scraped, crawled, fetched,
   exported, os]
# The last part of a nested name that only wraps the value, as in "content.label".
wrappers: [label, value, seconds, numberlong, numberint]

# Words of headlines that are nobody's name.
common_words:
  a about access account ad ads after again all always amazing an and annoying any app application
  apps are at avoid awesome awful bad be best better beware broken bug buggy bugs but can cannot
  can't cool could crap crash crashes creepy data decent delete did disappointed disappointing do
  does doesn't don't easy ever excellent experience fantastic fine fix for from fun game garbage
  get good great has hate have help helpful horrible how i in info invasion invasive is issue
  issues it it's just like location login love me meh more much my need needs never new nice
  nightmare no not now of ok okay on one only or perfect permission permissions please poor
  privacy problem problems really scam security sells service simple slow so spam spy spying
  spyware star stars still stop sucks super terrible thank thanks that the they this time to too
  tracking trash update use useful useless very want was waste what why with without won't work
  working works worse worst wow you your
