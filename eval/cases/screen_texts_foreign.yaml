# As screen_texts.yaml, in German, Spanish, French, Portuguese, Italian and Chinese. Model-labelled.
name: [Name laut Ausweis, Escribe tus dos apellidos, Quel est votre prénom usuel, Como devemos chamar você, Scrivi nome e cognome completi, 请填写乘客真实姓名]
birthday: [Dein Geburtsjahr bitte, Indica cuándo naciste, Votre jour de naissance, Informe a sua idade atual, In che anno sei nato, 选择您的出生年月]
address: [Neue Lieferanschrift anlegen, Calle y número de tu casa, Adresse où livrer le colis, Digite o CEP da entrega, Via e numero civico di consegna, 新增一个收货地址]
phone: [Deine Mobilnummer für den Code, Tu celular con prefijo, Votre numéro de portable actuel, Celular para receber o código, Il tuo numero di cellulare attuale, 请填写本人手机号]
email: [Deine E-Mail für die Rechnung, Tu correo para el recibo, Courriel pour la facture, Seu e-mail principal, La tua email di lavoro, 请输入常用邮箱]
contacts: [Freunde im Adressbuch suchen, Elegir de mis contactos, Importer mon répertoire, Buscar nos meus contatos, Scegli dalla tua rubrica, 从通讯录里选择]
location: [Meinen Standort freigeben, Usar dónde estoy ahora, Activer ma géolocalisation, Lojas perto de mim agora, Usa la mia posizione GPS, 开启定位查看附近门店]
photos: [Beleg abfotografieren, Sube una foto del daño, Prendre le ticket en photo, Escolher uma foto da galeria, Scatta una foto al documento di trasporto, 从相册里选一张]
voices: [Zum Sprechen gedrückt halten, Graba una nota de voz ahora, Dicter avec le micro, Segure para gravar áudio, Attiva il microfono e parla, 按住开始说话]
financial: [Kreditkarte hinterlegen, Añade tu tarjeta de débito, Saisir mon IBAN, Cadastre sua chave Pix, Paga con la carta salvata, 添加一张银行卡]
health: [Heutigen Blutdruck eintragen, Anota tus síntomas de hoy, Mes traitements en cours, Registre sua glicemia, Le tue allergie note, 记录今天的血压]
government_id: [Nummer deines Reisepasses, Número de tu DNI o NIE, Votre numéro de sécurité sociale, Digite o CPF do titular, Il tuo codice fiscale completo, 请填写身份证号码]
demographics: [Dein Familienstand, Selecciona tu género, Votre profession actuelle, Qual é a sua escolaridade, La tua cittadinanza, 请选择您的性别]
activity: [Meinen Suchverlauf leeren, Tus búsquedas recientes, Effacer mon historique de lecture, Vistos por você recentemente, Svuota la cronologia di ricerca, 清空我的浏览记录]
none:
  - Die zehn schönsten Fotos der Woche
  - Zurück zur Übersicht
  - Name der Wiedergabeliste ändern
  - Envío gratis en móviles
  - Calidad del vídeo en streaming
  - Ordenar por precio más bajo
  - Contactez notre service client
  - Les meilleures cartes du monde
  - Météo de demain à Lille
  - Promoção de celulares e fones
  - Ver todas as categorias de receitas
  - Banco Central mantém os juros
  - Le notizie più lette oggi
  - Qualità audio elevata
  - Orari di apertura del museo
  - 新款手机限时特价
  - 本周热门电视剧
  - 返回上一页
