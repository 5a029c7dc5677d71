# Names of features, and sentences that tell what an app does with the data without asking.
calendar+contacts:
- Calendrier et contacts
photos+files:
- Photos et fichiers
demographics:
- Votre genre
- Choisir un genre
- 'Sexe :'
