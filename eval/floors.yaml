# `make eval` fails if a figure is under its floor. README.md says what each means.
screen_texts:
  precision: 0.89
  recall: 0.71
screens:
  precision: 0.84
  recall: 0.77
screens_with_tree:
  precision: 0.84
  recall: 0.75
policy_sentences:
  denied_precision: 0.65
  denied_recall: 0.3
  disclosed_precision: 0.7
  disclosed_recall: 0.44
  on_device_recall: 0.0
  other_senses_ignored: 0.99
policy_traps:
  right: 0.49
policies:
  denied_precision: 0.85
  denied_recall: 0.47
  disclosed_precision: 0.88
  disclosed_recall: 0.55
  fact_no_recall: 0.0
  fact_yes_recall: 0.0
  first_quote: 0.54
  on_device_recall: 0.0
questions:
  declined: 0.99
  first: 0.3
  top3: 0.31
reviews:
  praise_or_complaint: 0.82
  precision: 0.93
  recall: 0.46
