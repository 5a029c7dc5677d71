language: english  # the Snowball stemmer's name for it
# Words of a question that do not say what it is about. They are neither searched for nor made bold.
ignored: >-
  a about after all also am an and any anything app are as at be been before but by can could d data
  did do does don dont for from get go had happen has have here how i if im in info information into
  is it its just know ll m me mine my need no not of off on or other our out personal really s see so
  some still stuff t than that the their them then there these they thing this to u up ur us use ve
  want was we were what when where whether which who why will with would you your
