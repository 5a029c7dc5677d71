# Written by tools/lexicon/widen.py; do not edit.
# From WordNet 3.0, Copyright 2006 by Princeton University, under the WordNet licence.
name:
  loose: [byname, false name, moniker, sobriquet, soubriquet]
birthday:
  loose: [natal day]
address:
  loose: [legal residence]
email:
  loose: [electronic mail]
contacts:
  loose: [telephone book, telephone directory]
photos:
  loose: [photographic camera, snapshot]
voices:
  loose: [voice mail]
financial:
  loose: [charge plate, checking account, chequing account, credit rating, savings account]
