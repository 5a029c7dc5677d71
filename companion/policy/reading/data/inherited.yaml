# A lead-in whose items are what is done with one type.
purpose_lead: |
  ^(?:<we>|<app>) (?:<word> ){0,2}(?:use|need|collect|access|process)s? your (?:<word> ){1,4}(?:to|for)(?: the following (?:purposes|reasons))?:?$
# A sentence under a label that goes on about it without naming it.
explains: |
  (?:<we>|<app>)(?: (?:do|does|may|will|only|also|not|never|don't))* (?:<collect>|<keep>|<use>|<share>) (?:it|them|this|that|these|such)
  ^(?:(?:this|it)(?: permission| <data>)? is )?(?:only )?(?:used|needed|required) (?:only )?(?:to|for|when|so)
no_label: |
  contact us|rights?|controller|and|or
pronoun: |
  (?:this|that|these|such) (?:<data>|permissions?)
