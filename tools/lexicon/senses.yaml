# The WordNet 3.0 senses of each type's keywords. widen.py starts from these.
senses:
  name: [first_name.n.01, surname.n.01, nickname.n.01, middle_name.n.01, maiden_name.n.01, alias.n.01]
  birthday: [birthday.n.02]
  address: [street_address.n.01, mailing_address.n.01, zip_code.n.01, domicile.n.01]
  phone: [phone_number.n.01]
  email: [electronic_mail.n.01]
  profile: [password.n.01, biography.n.01]
  contacts: [phonebook.n.01]
  location: [whereabouts.n.01, global_positioning_system.n.01]
  photos: [photograph.n.01, snapshot.n.01, camera.n.01, video_recording.n.01, portrait.n.02]
  voices: [microphone.n.01, sound_recording.n.01, voice_mail.n.01, voiceprint.n.01]
  financial: [credit_card.n.01, debit_card.n.01, bank_card.n.01, bank_account.n.01, checking_account.n.01, savings_account.n.01, credit_rating.n.01]
# In a policy these are more often something else.
skip: [mike, life story]
