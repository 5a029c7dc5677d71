# Names of features, and sentences that tell what an app does with the data without asking.
calendar+contacts:
- Calendario e contatti
photos+files:
- Foto e file
none:
- Tipo di evento
- Nome della regola
- Condizione
