# Names of features, and sentences that tell what an app does with the data without asking.
calendar+contacts:
- Calendário e contatos
photos+files:
- Fotos e arquivos
demographics:
- Empresa
- Curso
- Gênero *
