# Sentences that ask for several things at once. {list} is filled from `things`.
sentences:
  - "{app} needs access to {list}"
  - "{app} needs access to your {list} to {benefit}"
  - "To {benefit}, allow {app} to use your {list}"
  - "Please grant the {list} permissions in Settings"
  - "Allow access to {list}"
  - "We use your {list} to {benefit}"
  - "This feature requires {list} access"
things:
  photos: [camera, camera, photos, photo library]
  voices: [microphone, microphone, mic]
  location: [location, location, GPS]
  contacts: [contacts, contacts, address book]
  phone: [phone number]
  email: [email address]
  name: [name]
  birthday: [date of birth]
  health: [body sensors, physical activity, health data]
  messages: [SMS, text messages, call log]
  calendar: [calendar, calendar, calendar events]
  files: [storage, storage, files, documents]
  biometrics: [fingerprint, biometrics]
  activity: [app usage, browsing history]
  device_id: [device ID, advertising ID]
  none: [notifications, Bluetooth]
