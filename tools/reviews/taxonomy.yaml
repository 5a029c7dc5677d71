# Privacy concepts after Solove's taxonomy and Wang and Kobsa's, as hypotheses for NLI sampling.
surveillance:
  - The user is being spied on.
  - The app tracks the user's location or activity.
interrogation:
  - The user is forced to give personal information.
  - The app asks for permissions that it does not need.
aggregation:
  - The app collects too much personal data.
identification:
  - The user wants to stay anonymous.
  - The user must prove their identity with a document.
insecurity:
  - Personal data is not kept secure.
  - Personal data was leaked or stolen.
secondary use:
  - Personal data is used for advertising or to train AI.
exclusion:
  - The user cannot delete their account or data.
disclosure:
  - Personal data is shared with or sold to other companies.
increased accessibility:
  - Other people can see the user's private information.
intrusion:
  - The user gets unwanted calls or messages from strangers.
notice and consent:
  - The privacy policy is discussed.
  - Personal data is used without consent.
control:
  - The user wants to hide something from other people.
  - The user wants more privacy settings.
  - The user wants to lock private content with a password.
praise:
  - The app protects the user's privacy.
