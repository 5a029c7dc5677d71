# Spanish. en.yaml explains the fields.
labels:
  password or code:
    - contraseñas?|clave(?<=[ua]\sclave)|clave (de (acceso|seguridad|recuperación|red|firma|licencia)|secreta|privada|temporal|dinámica|wi fi|api)|(?-i:NIP)
    - códigos?( de (verificación|seguridad|acceso|confirmación|activación|recogida|autenticación|un solo uso)| secreto| pin| sms)?
    - respuesta (secreta|de seguridad)|respuesta(?= es\b)|apellido de soltera( de (tu|su) madre)?
  recovery phrase:
    - (frase|palabras) (de (recuperación|respaldo)|semilla|secretas?)|códigos de (respaldo|recuperación|emergencia)
  card details:
    - (número|n[º°]\.?|n\.º|núm\.?) de (la )?(tarjeta|cuenta)|tarjeta de (crédito|débito)|cuenta bancaria|(fecha de )?(caducidad|vencimiento|expiración)|válida hasta|caduca|cbu|cvu
  ID number:
    - (número|n\.?º\.?|n°|núm\.)(?=$|\W)(?<!no)(?<!no\.)( de (socio|cliente|pedido|póliza|afiliación|documento|identificación|soporte))?|nif|cif|rfc|cuit|cuil|nss|(?-i:RUT|INE)
    - pasaporte|documento (nacional )?de identidad|cédula|seguridad social|tarjeta sanitaria|(permiso|carnet?|licencia) de conduc(ir|ción)|matrícula|localizador|referencia
  device ID:
    - (id|identificador) (de publicidad|publicitario|del? dispositivo)|número de serie|dirección (mac|ip)
  birth date:
    - (fecha|año|día|f\.) (de )?nac(imiento|\.)|cumpleaños|nacid[oa]( el)?|edad
  phone number:
    - (número de )?(teléfono( móvil| fijo| de contacto)?|celular)|número (de )?móvil|tfno\.?|tlf\.?
  email address:
    - (dirección de )?correo( electrónico)?|dirección de e mail
  username:
    - nombre de (usuario|(la )?red|perfil)|apodo
  name:
    - nombres?(?! (d'|de [a-z]))( (completo|y apellidos?|de pila|del titular|en la tarjeta))?|nombre de pila|((primer|segundo) )?apellidos?( paterno| materno)?|titular de la (tarjeta|cuenta)
  address:
    - dirección( de (envío|entrega|facturación|casa)| postal)?|domicilio(?<!\ba\sdomicilio)|código postal|c\.p\.|lugar de nacimiento
  location:
    - coordenadas|latitud|longitud
  health measure:
    - peso( corporal| actual)?|pesas|imc|(presión|tensión) arterial|(frecuencia|ritmo) cardíac[oa]|glucosa|glucemia|grasa corporal|temperatura corporal|duración del ciclo
  height:
    - estatura|altura|mides

bare_labels:
  password or code:
    - clave|respuesta( \d)?|(primera )?mascota
  card details:
    - tarjeta|cuenta|(método|forma) de pago
  ID number:
    - documento|socio|póliza|placas?|patente|reserva
  phone number:
    - móvil|fijo
  username:
    - usuario
  name:
    - titular|destinatari[oa]|remitente|beneficiari[oa]|ordenante|pasajer[oa]|viajer[oa]|huésped|paciente|cliente|conductora?$|asegurad[oa]|alumn[oa]|cónyuge|madre|padre|(contacto de emergencia|persona (de \w+|autorizada|asegurada))|quién (recibe|envía)|tutora?$|(?-i:De|Para)$
  address:
    - calle( y número)?|ciudad|localidad|población|municipio|provincia|colonia|barrio|comuna|piso|puerta|ubicación|(lugar de )?residencia|destino|origen$|(?-i:CP)|(enviar|entregar|envío) (a|en)
  personal detail:
    - identidad de género|sexo|pronombres|nacionalidad|ciudadanía|país de (nacimiento|origen)|etnia|origen étnico|raza|estado civil|situación (laboral|sentimental)|orientación sexual
    - empleador|empresa|lugar de trabajo|profesión|ocupación|puesto|cargo$|(nivel de )?(estudios|educación)|universidad|oficio|empleo|a qué (te dedicas|se dedica)
  gender:
    - género
  health detail:
    - (grupo sanguíneo|tipo de sangre)|alergias?|diagnósticos?|medicamentos?|medicación|enfermedad(es)?( crónicas)?|(afecciones|condiciones) médicas|afecciones|padecimientos?|intolerancias?|dieta$|antecedentes|dosis|síntomas?|tratamiento|vacunas?
    - discapacidad|estado de ánimo|fumadora?|embaraz(o|ada)|donante de órganos|(últim|próxim)[oa] (regla|periodo|menstruación)|médic[oa]( de cabecera)?|aseguradora
  health measure:
    - pasos|pulso|sueño|calorías|cintura|colesterol|(última )?(medición|lectura)
  height:
    - talla
  income:
    - (salario|sueldo|ingresos)( (anual|mensual|neto|bruto)(e?s)?)?
  calendar entry:
    - próxima cita|cita$
  message:
    - (último )?mensaje$|asunto
  note:
    - notas|instrucciones de entrega|sobre mí|biografía|concepto

label_starts: primer|segundo|otr[oa]
label_ends: actual(es)?|principal|conocidas|habitual|de hoy|objetivo

list_headings:
  history entry:
    - búsquedas recientes|últimas búsquedas|historial de (búsquedas?|navegación|reproducciones)|vistos? recientemente
  health detail:
    - (medicamentos|medicación|alergias|diagnósticos|enfermedades|síntomas|vacunas)( actual(es)?)?
  calendar entry:
    - (próximas )?citas|mi (agenda|calendario)|mis eventos
public_lists: tendencias?|populares|más buscad[oa]s?|lo más|sugerencias|recomendad[oa]s|descubre|explorar|categorías
composers: (escrib(e|a|ir)|envía) (un |tu )?mensaje( aquí)?|mensaje de texto
composer_hints: mensaje
send: enviar

answers: n(o|ão) binari[oae]|o(u)?tro$|(hombre|mujer|homem|mulher) (trans|cis)\w*|transgénero|masculin[oa]|femenina|femenino|hombre|mujer|solter[oa]|casad[oa]|divorciad[oa]|viud[oa]|español(a)?
yes_or_no: sí|ningun[oa]
secret_questions: preguntas? (secretas?|de seguridad)
address_lists: direcciones|lugares guardados|(elige|selecciona) (una |tu )?dirección
after_names: (?<=,\s)(tus?|sus?|bienvenid[oa]|hemos)

lead_ins:
  password or code:
    - (usa|introduce|ingresa|escribe|utiliza)(?=\s\d{4})
  name:
    - ^(hola( de nuevo)?|buen(os|as) (días|tardes|noches)|buen día|bienvenid[oa](/a)?( de (nuevo|vuelta))?|te damos la bienvenida|estimad[oa]|querid[oa]|(muchas )?gracias|feliz cumpleaños|felicidades|enhorabuena)(,? (sra?\.?|señora?|don|doña))?
    - ^(sra?|srta|dra|señora?|doña)\.?(?=(\s\S+){1,4}$)|^gracias(\s[a-z]+){1,5}(?=,)
    - a nombre de|(reserva|pedido|cita) para|(transferencia|pago|bizum|enviado) (a|de)|(perfil|cuenta) de|€ (a|de)|(envi|pag)(aste|ado|ar)\s\W?[\d.,]+ a|(recibiste|recibido)\s\W?[\d.,]+ de
  username:
    - (sesión( iniciada)?|conectad[oa]|continuar) como
  address:
    - (envia(r|do|remos)|entrega(r|do|remos)?|envío|camino)( (tu|el) \w+)? (a|en)|vives? en|(recoger|recogida|retirar?) en
  personal detail:
    - ^(trabaja|estudió|estudia) (en|como)|^casad[oa] con
  health detail:
    - alérgic[oa] al?( la| los)?|diagnosticad[oa] (de|con)|hora de tomar( tu| el| la)?
  history entry:
    - ^resultados (de|para)|has buscado

vague_labels: nombres?|códigos?|número
links: (es|será)( ahora)?|(se )?ha (sido )?(cambiad|actualizad)[oa] a
yours: tus?|sus?|mis?
before_values: a|al|el|en|de
of: del|de( la| los| las)?
joiners: de del la las los el y
not_personal_after: |-
  productos?|artículos?|modelo|versión|archivo|carpeta|lista|tienda|restaurante|hotel|evento|vuelo|tren|
  página|error|promocional|promoción|descuento|cupón|país|barras|qr|neto|máximo|paquete
public_captions: |-
  precio|importe|monto|coste|costo|tarifa|iva|impuestos|propina|cantidad|talla|estado|idioma|tema|moneda|
  entrega|envío|fecha|hora|valoración|marca|aviso
instructions: |-
  p\. ej\.?|ej\.?|ejemplo|por favor|introdu(ce|zca|cir)|ingres(a|e|ar)|escrib(e|a|ir)|eli(ge|ja)|seleccion(a|e|ar)|
  confirm(a|e|ar)|añad(e|ir)|agreg(a|ar)|busca(r)?|crea(r)?|repit(e|a)|toca|pulsa|debe|usa|al menos|
  cómo|dónde|cuál|inicia(r)? sesión|no compartas
actions: |-
  (has )?olvid(ado|aste|é|ó)|cambiar|restablecer|recuperar|mostrar|ocultar|añadir|agregar|editar|modificar|gestionar|
  administrar|actualizar|eliminar|borrar|reenviar|enviar|guardar|recordar|continuar|verificar|(iniciar|cerrar) sesión|ver
placeholders: |-
  ningun[oa]|(no|sin) (especifica|configura|verifica|defini|indica)(d[oa]|r)|no disponible|desconocid[oa]|
  obligatori[oa]|opcional|verificad[oa]|(des)?activad[oa]|débil|fuerte|sí
states: |-
  (in)?(correct|válid|segur)[oa]|(obligatori|necesari|cort|larg|vací|privad|secret|nuev|únic)[oa]|débil|errónea|
  (caduc|expir|cambi|actualiz|envi|guard|bloque)ad[oa]
tags: predeterminada?|principal|casa|trabajo
months: ["enero|(?<=\\d\\s)ene", febrero, marzo, "abr(il)?", mayo, junio, julio,
  "agosto|(?<=\\d\\s)ago", "sep?tiembre", octubre, noviembre, "dic(iembre)?"]
streets_first: calle|c/|c(?=\.)|av|avda|avenida|carrera|cra|paseo|pº|plaza|pza|camino|ronda|travesía|carretera|calzada|glorieta|pasaje|gran vía|rambla
premises: apartado( de correos)?
last_digits: (termina(da|do)?|acaba(da|do)?) en|terminación
units: |-
  seg(undos?)?|minutos?|horas?|días?|semanas?|mes(es)?|dígitos|caracteres|artículos?|productos|resultados|
  reseñas|opiniones|valoraciones|puntos|unidades|uds|estrellas|seguidores|visualizaciones|pasos|vendidos|habitantes
measure_units: pasos|horas|minutos|lpm|ppm|metros
endings: [s]

grammar_words: |-
  a al aquí como con cuando de debe del desde donde el en entre es esta está están este esto ha han has
  hasta hay he hemos la las le lo los más me mi mis muy nadie ni no nos nuestra nuestro nunca o para
  pero por puede puedes que se será si sido sin sobre solo son su sus te tiene tienes tu tus un una y ya
form_words: |-
  aa aaaa apellido apellidos buscar calle celular ciudad código completo confirma confirmar contraseña
  correo de del dirección ej el electrónico escribe fecha ingresa introduce la mensaje móvil nacimiento
  nombre nueva número o repite su tarjeta teléfono titular tu un usuario y
interface_words: |-
  aceptar actual ahora ajustes alergias añadir artículo ayer ayuda bienvenida bienvenido búsqueda
  cambiar cantidad carrito categoría cerrar cesta cita civil clave cliente compartas compra comprar
  condiciones configuración cuenta cupón datos descuento devolución devoluciones diagnóstico direcciones
  dos empresa entrega enviado enviamos envío estado factura facturación favorito género gracias gratis
  guardada guardar hola hoy idioma importe incorrecta inicio iniciar iva mañana medicamento método
  nacionalidad notificaciones nuevo oferta olvidado olvidaste pagar pago país pasos pedido perfil
  personales precio predeterminada privacidad producto profesión promocional regalo regístrate reserva
  saldo salud seguridad sesión sexo temporal tienda transferencia ubicación válido viaje
