# Model-written. The labelled questions are mostly on one app's details, and leave out the broad
# ones that people ask first.
- questions:
    - What information do they collect?
    - what do you collect
    - what is collected
    - what does the app collect about me
    - what data does it take
    - What do they know about me?
    - which details do they gather
    - what do they get from me
    - what personal data do you have
    - What are they collecting?
  answers:
    - We collect your name, email address and phone number.
    - "We collect the following information: account details, device identifiers and usage data."
    - When you use the app, we automatically collect your IP address, device type and location.
- questions:
    - What do they do with my data?
    - why do they collect it
    - how is my information used
    - what do you use my details for
    - Why do they need all this?
  answers:
    - We use your information to provide, maintain and improve our services.
    - We process your personal data to run your account, contact you and prevent fraud.
- questions:
    - Who do they share it with?
    - who gets my data
    - do they pass anything on
    - who else sees my information
    - Do they share my data?
  answers:
    - We share your personal information with service providers, affiliates and advertising partners.
    - We do not disclose your data to third parties, except as this policy describes.
- questions:
    - How long do they keep it?
    - when do they get rid of my data
    - for how long is it stored
  answers:
    - We retain your personal information for as long as your account is active.
    - We keep your data for two years, and then delete it.
- questions:
    - Is it safe?
    - how do they protect my data
    - are they secure
  answers:
    - We use encryption and other technical measures to protect your information.
    - No method of transmission or storage is completely secure.
- questions:
    - What are my rights?
    - what choices do I have
    - what can I do about my data
  answers:
    - You have the right to access, correct, delete and object to the use of your personal data.
    - You can change your privacy choices at any time in Settings.
