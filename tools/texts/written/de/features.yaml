# Names of features, and sentences that tell what an app does with the data without asking.
health:
- Stimmung
- Befinden
- Gemütslage
- Art der Schmerzen
- Wo tut es weh?
- Schmerzstärke
- Beschwerden
- Übelkeit
- Einnahme
calendar+contacts:
- Termine und Kontakte
photos+files:
- Fotos und Dateien
none:
- Geschäftlich
- Dienstfahrt
- Ereignis
- Regelname
