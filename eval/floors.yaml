# `make eval` fails if a figure is under its floor. README.md says what each means.
screen_texts:
  precision: 0.93
  recall: 0.96
screen_texts_foreign:
  precision: 0.96
  recall: 0.93
screens:
  precision: 0.92
  recall: 0.95
screens_with_tree:
  precision: 0.92
  recall: 0.95
policy_sentences:
  denied_precision: 0.95
  denied_recall: 0.83
  disclosed_precision: 0.94
  disclosed_recall: 0.87
  on_device_recall: 0.86
  other_senses_ignored: 0.99
  on_device_precision: 0.99
policy_traps:
  right: 0.89
policies:
  denied_precision: 0.99
  denied_recall: 0.95
  disclosed_precision: 0.96
  disclosed_recall: 0.95
  fact_no_recall: 0.8
  fact_yes_recall: 0.88
  first_quote: 0.95
  on_device_recall: 0.99
  fact_evidence: 0.99
  fact_no_precision: 0.93
  fact_yes_precision: 0.99
  on_device_precision: 0.99
questions:
  declined: 0.84
  first: 0.74
  top3: 0.75
reviews:
  praise_or_complaint: 0.91
  precision: 0.93
  recall: 0.7
  issue: 0.72
