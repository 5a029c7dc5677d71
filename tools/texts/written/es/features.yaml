# Names of features, and sentences that tell what an app does with the data without asking.
calendar+contacts:
- Calendario y contactos
photos+files:
- Fotos y archivos
name+email:
- Nombre y correo
profile:
- Perfiles
- Mis perfiles
- Datos de usuario
demographics:
- Empresa
- Nombre de tu empresa
- Carrera
- Facultad
- Nivel académico
