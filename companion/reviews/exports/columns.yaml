# Column names, best first, in lower case and without spaces or punctuation.
text:
  [reviewtext, content, reviewdescription, reviewbody, reviewcontent, text, body, review, comment,
   comments, reviews, userreview, translatedreview, feedback, snippet, message, description]
title: [reviewtitle, title, headline, subject]
rating:
  [starrating, rating, score, stars, reviewrating, reviewscore, ratings, star, userrating, rate]
date:
  [reviewsubmitdateandtime, at, reviewdate, date, isodate, datetime, timestamp, createdat, created,
   reviewtimestamp, reviewtime, reviewedat, submitted, submissiondate, publishedat, published,
   posted, dateposted, postedat, time, reviewsubmitmillissinceepoch, updated, updatedat,
   lastmodified]
id: [reviewid, id]
package: [packagename, package, appid]
