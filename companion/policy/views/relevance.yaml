# What a screen is doing, told by its words, and the words that a policy uses for the same thing.
# Words are compared by their stems.

language: english
ignored: >-
  an as at be by do if in is it me my no of on or so to up us we
  the and for with your you our this that from are can may will not all use app add get new
  information data please enter allow access here more next back continue
activities:
  - screen: profile avatar selfie bio
    policy: profile avatar visible public
  - screen: scan scanner barcode qr
    policy: scan barcode qr code
  - screen: sign signup register create join password login log
    policy: account register registration sign create login
  - screen: checkout pay payment cart order buy card subscribe
    policy: purchase payment order checkout billing transaction
  - screen: delivery shipping deliver ship
    policy: delivery shipping order
  - screen: nearby near map directions route
    policy: nearby map route distance directions precise
  - screen: chat message send reply
    policy: chat message communicate
  - screen: post upload share story
    policy: post upload content
  - screen: invite friends sync refer
    policy: invite friends sync refer
  - screen: verify verification code identity
    policy: verify verification authenticate identity
  - screen: newsletter offers promotions deals
    policy: newsletter marketing promotional offers
  - screen: help support feedback report
    policy: support feedback respond inquiry
  - screen: search
    policy: search query command
