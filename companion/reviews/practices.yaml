# What reviewers say an app does. The network scores each practice; this file words the result.
# Titles are stored with each review, so changing one breaks that issue's trend.
#
# title   the issue when the review names no particular data
# about   the issue when it does
# praise  the same two for a review that is pleased
# types   data types that the practice always concerns
# everyday  its words are as common in other complaints ("can't see my feed"), so it needs a sure vote
access:
  theme: Unneeded access
  title: Excessive permissions
  about: Unneeded {} access
  praise: [Asks for few permissions]
request:
  theme: Demands for personal data
  title: Asks for personal information
  about: Asks for {}
  praise: [Asks for little personal information]
linking:
  everyday: true
  theme: Demands for personal data
  title: Forced sign-up or account linking
  praise: [No account needed]
collection:
  theme: Data collection
  title: Excessive data collection
  about: Collection of {}
  praise: [Collects little data]
sources:
  theme: Data collection
  title: Data from other sources
tracking:
  theme: Tracking and spying
  title: Tracking
  about: Tracking of {}
  praise: [No tracking]
background:
  theme: Tracking and spying
  title: Location tracking in the background
  types: [location]
spying:
  theme: Tracking and spying
  title: Spying
  about: Spying on {}
  praise: [No spying]
selling:
  theme: Selling and sharing
  title: Data selling
  about: Selling of {}
  praise: [Does not sell data]
sharing:
  theme: Selling and sharing
  title: Data sharing
  about: Sharing of {}
  praise: [Does not share data]
authorities:
  theme: Selling and sharing
  title: Data given to authorities
misuse:
  theme: Misuse of data
  title: Data theft or misuse
  about: Theft or misuse of {}
advertising:
  theme: Misuse of data
  title: Data used for ads
  praise: [No targeted ads]
ai:
  theme: Misuse of data
  title: AI and personal data
  about: AI use of {}
  praise: [Data not used for AI]
leak:
  theme: Leaks and security
  title: Data leak
  about: Leak of {}
security:
  theme: Leaks and security
  title: Weak data security
  praise: [Keeps data secure]
account_deletion:
  theme: Deleting accounts and data
  title: Account deletion
  praise: [Easy account deletion]
deletion:
  theme: Deleting accounts and data
  title: Data deletion
  about: Deletion of {}
  praise: [Easy data deletion]
retention:
  theme: Deleting accounts and data
  title: Data kept after deletion
visibility:
  everyday: true
  theme: Who can see what
  title: Visible to other people
  about: Visibility of {}
discovery:
  theme: Who can see what
  title: Being found by other people
screenshots:
  theme: Who can see what
  title: Screenshots by other people
hiding:
  everyday: true
  theme: Who can see what
  title: Privacy controls
  about: Hiding {}
  praise: [Good privacy controls, "Can hide {}"]
lock:
  theme: Who can see what
  title: Locking private content
  praise: [Can lock private content]
anonymity:
  theme: Who can see what
  title: Staying anonymous
  praise: [Allows anonymity]
contact:
  theme: Unwanted contact
  title: Unwanted calls and messages
impersonation:
  theme: Unwanted contact
  title: Invites or posts in the user's name
policy:
  theme: Policy and consent
  title: Privacy policy concerns
  praise: [Clear privacy policy]
consent:
  theme: Policy and consent
  title: No consent or opt-out
rights:
  theme: Policy and consent
  title: Getting or correcting one's data
children:
  theme: Children's privacy
  title: Children's data
# A feature or event that none of the others covers, in the reviewer's words.
topic:
  theme: Other concerns
  title: General privacy concern
  about: Concerns about {}
distrust:
  everyday: true
  theme: General privacy concerns
  title: Not trusted with personal data
general:
  theme: General privacy concerns
  title: General privacy concern
  about: Privacy of {}
  praise: [Good privacy]
