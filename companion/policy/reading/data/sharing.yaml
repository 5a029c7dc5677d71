# Who gets the data.

# Negated words run to the next contrast or clause.
negated: |
  (?:<negation>|no|without (?:sharing|disclosing|revealing))(?:(?!but|however|except|unless|although|other than|, (?:and )?we )[^;.])*
to_others: |
  (?<!you )(?<!they )(?:<share>|provides?|provided|sends?|sent|gives?|given|available|accessible)(?![\w ]{0,30} (?:with|to) us)[^.;]{0,220}? (?:with|to) (?:<word>,? ){0,5}<others>
  (?:<collect>|<keep>|<use>) (?:\w+ly )?(?:and \w+ )?by (?:<word>,? ){0,4}<others>
  (?<!from )(?<!from our )(?<!from a )(?<!from the )<others>(?: \([^)]*\))?,?(?: (?:who|that|which|may|will|can|might|could|also|then|\w+ly))* (?:collects?|receives?|access(?:es)?|obtains?|stores?|process(?:es)?|uses?|gathers?|handles?|tracks?)(?= )(?! (?:for|of|to|and|or|providers?)\b)
  (?:allow|permit|enable|authori[sz]e)s? (?:<word> ){0,3}<others> to
  <we> (?:(?:may|will|also|can|do|have|might|\w+ly) )*(?:share|disclose|sell|shared|disclosed|sold)(?! (?:<word> ){0,4}(?:publicly|with (?:you|other (?:users|members|players))))
