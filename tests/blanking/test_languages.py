import pytest

from companion.blanking.kinds import Kind
from companion.blanking.letters import folded
from companion.blanking.memory import Memory
from companion.blanking.vocabulary import names_secret
from tests.blanking.marked import check, check_screen

GERMAN = """
Dein Passwort lautet «sonnenblume».
WLAN-Passwort: «Kater Murr»
«482913» ist dein Bestätigungscode
Guten Morgen, «Jürgen»!
Sehr geehrte Frau «Özdemir», Ihre Bestellung ist unterwegs
Geboren am «14. März 1987»
Wir liefern an «Lindenstraße 12a, 60311 Frankfurt am Main»
«Am Markt 3, 28195 Bremen»
Steuer-ID «65 929 970 489»
Kennzeichen: «M AB 12»
Kundennummer «K-4471»
Staatsangehörigkeit: «deutsch»
Körpergröße «1,82 m»
Deine Blutgruppe ist «0 positiv»
Geb.-Datum «07.11.64»
Dauermedikation: «Ramipril»
Passwort vergessen?
Dein Passwort ist abgelaufen
Gutscheincode: SOMMER20
Gesamtsumme: 1.299,00 €
Wohnung zum Kauf: 1.250.000 €
25000 Bewertungen
Größe: 42
Neue Regeln für den Führerschein beschlossen
"""
SPANISH = """
Tu contraseña temporal es «mariposa»
Tu código de verificación es «4821»
¡Hola, «María José»!
Nombre: «Juan de la Cruz»
Fecha de nacimiento «14 de marzo de 1987»
«Calle de Alcalá, 45, 3º B, 28014 Madrid»
DNI «12.345.678-Z»
Estado civil: «Casada»
Peso: «72,5 kg»
Qué bueno verte, «Ximena»
Le enviaste $350 a «Rodrigo Paz»
Género: «No binario»
Género: Acción
Empresa española gana el contrato
¿Has olvidado tu contraseña?
La contraseña es incorrecta
Código promocional: VERANO20
Nombre del producto: Tetera azul
Peso neto: 500 g
Envío a domicilio gratis desde 29,99 €
La clave del éxito del Betis
"""
FRENCH = """
Votre mot de passe est «tournesol»
Bonjour «Hélène» !
Nom : «de La Fontaine»
Née le «1er août 1990»
«12 bis rue de l'Église, 75011 Paris»
N° de sécurité sociale : «2 90 08 75 112 345 67»
Votre véhicule «AB-123-CD» est prêt
Taille : «168 cm»
Employeur : «Société Générale»
Né(e) le «23/06/1958» à «Quimper»
Mot de passe oublié ?
Nombre de personnes : 2
Prix : 12 999 €
Taille : M
Ne le partagez avec personne
Code promo : SOLDES25
"""
PORTUGUESE = """
Sua senha é «abacaxi»
Olá, «João»
Nome da mãe: «Maria das Dores Conceição»
CPF «529.982.247-25»
«Rua das Acácias, 123 - Bela Vista, São Paulo - SP, 01310-200»
Agência «0341» Conta corrente «12345-6»
Tipo sanguíneo: «O+»
Renda mensal: «R$ 4.500,00»
Esqueceu sua senha?
Digite sua senha e confirme
R$ 1.299,90 em 10x sem juros
Nome e sobrenome
"""
ITALIAN = """
La tua password è «girasole»
Bentornata, «Chiara»
Nato il «3 maggio 1975»
«Via Giuseppe Verdi 8, 20121 Milano»
Codice fiscale «RSS MRA 85T10 A562S»
Targa «FG482KL»
Diagnosi: «asma bronchiale»
Nata a «Reggio Emilia» il «4 ottobre 1992»
Password dimenticata?
Password e sicurezza
Codice sconto: ESTATE10
Totale: 45,90 €
"""
CHINESE = """
您的验证码是«482913»，请勿泄露
【淘宝】验证码«４８２９１３»，5分钟内有效
您的初始密码为«taohua»。
收货人：«李在明»
姓名«王小虎»
你好，«欧阳娜娜»
尊敬的«张»先生，欢迎回来
«陈静»，您好
手机号：«１３８１２３４５６７８»
已发送至«138****5678»
出生日期«1987年3月14日»
包裹已送至«北京市朝阳区建国路88号3单元502室»，请及时签收
身份证号«11010519491231002X»
«京A·12345»
性别：«女»
体重«62.5公斤»
您的血型是«AB型»
電子郵件：«mei@example.tw»
聯絡電話：«0912-345-678»
已向«周建国»转账500.00元
生日«八月初三»
忘记密码？
请输入手机号
密码强度：弱
商品名称：蓝色水壶
到手价¥1299 月售12000
合计：12999元
地铁10号线今日开通
"""
FURTHER_TYPES = """
Weight «72.5 kg»
Your weight this morning was «160 lbs»
Height: «5'11"»
Blood type «A+»
Your blood type is «O negative».
Pregnant: «Yes»
Last reading «128/84 mmHg»
Time to take your «sertraline 50 mg»
Salary: «$54,000»
Works at «Initech»
Advertising ID «38400000-8cf0-11bd-b23e-10b96e40000d»
Serial number «R58M12ABCDE»
«Divorce papers final».pdf
Results for «cheap flights»
Taking «Lisinopril 10 mg» daily
Other allergies: «latex»
Paid by card «ending with 4242»
Sodium 120 mg
Genre: Thriller
Upload a .pdf or .docx
Item weight: 1.2 kg
Lose weight in 30 days
Steps 3 of 5
Diagnosis delays hit hospitals
"""
TEXTS = (GERMAN + SPANISH + FRENCH + PORTUGUESE + ITALIAN + CHINESE + FURTHER_TYPES).splitlines()


@pytest.mark.parametrize("marked", [text for text in TEXTS if text])
def test_a_value_goes_and_all_else_stays(marked):
    check(marked)


@pytest.mark.parametrize("texts", [GERMAN, SPANISH, FRENCH, PORTUGUESE, ITALIAN], ids=range(5))
def test_the_same_where_ocr_drops_accents(texts):
    for marked in texts.splitlines():
        check(folded(marked).replace("é", "e"))


SCREENS = {
    "German profile": """
        Vorname
        «Jürgen»

        Geschlecht
        «Männlich»

        Gewicht                  «82 kg»

        Passwort ändern

        Benachrichtigungen
        """,
    "Spanish address": """
        Dirección de envío           Cambiar
        «Lucía Ferrer»
        «Camino de la Fuente»
        «Alcorcón»

        Tetera azul                  12,50 €
        """,
    "Chinese profile": """
        昵称              «小熊软糖»

        性别                  «女»

        生日           «1990年8月1日»

        民族                 «汉族»

        账号与安全

        退出登录
        """,
    "Chinese address": """
        «王芳»  «139 0000 1234»
        «浙江省杭州市西湖区文三路»
        «翠苑一区5幢301»

        蓝色水壶              ¥129
        """,
    "mixed": """
        Nom / Surname
        «Okonkwo»

        姓名 Name          «林志远»

        Nationalité        «Française»
        """,
    "searches": """
        Recherches récentes        Tout effacer

        «test de grossesse»

        «avocat divorce lyon»

        Tendances

        Coupe du monde
        """,
    "medicines": """
        Your medications

        «Sertraline 50 mg»

        «Levothyroxine»

        Add medication
        """,
    "menu with a list's heading": """
        Search history

        Notifications

        Privacy

        Zorblax rewards
        """,
    "icons read as Chinese": """
        家    Zorblax

        名    Quillon
        """,
    "menus": """
        Mes adresses

        Moyens de paiement

        Dati personali

        Indirizzo

        Cambia password

        Dirección

        Mis pedidos
        """,
}


@pytest.mark.parametrize("name", SCREENS)
def test_values_by_their_labels_go(name):
    check_screen(SCREENS[name])


@pytest.mark.parametrize(
    ("typed", "marked"),
    [
        ("王芳", "这是«王芳»最喜欢的歌"),
        ("林志远", "«志远»，生日快乐"),
        ("张伟", "«張偉»的收藏"),
        ("杭州市西湖区文三路翠苑一区", "距«西湖区文三路»约3公里"),
        ("13812345678", "拨打«１３８１２３４５６７８»"),
        ("王芳", "王者荣耀"),
        ("Müller", "Paket für «Muller»"),
        ("14/03/1987", "Am «14. März 1987», nicht am 15. März 1987"),
        ("14 de marzo de 1987", "生于«1987年3月14日»"),
    ],
)
def test_a_value_is_known_again(typed, marked):
    memory = Memory()
    memory.remember(typed, Kind.TYPED)
    check(marked, memory.echoes)


@pytest.mark.parametrize(
    "text", ["Neues Kennwort", "Contrasena", "Mot de passe", "Senha", "Codice OTP", "請輸入密碼"]
)
def test_password_wording(text):
    assert names_secret(text)
