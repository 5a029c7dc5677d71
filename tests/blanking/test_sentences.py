import json
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from companion.blanking.kinds import Kind
from companion.blanking.labels import BLANK, labels_only
from companion.blanking.memory import Memory
from companion.blanking.sentences import values_in, visible
from companion.blanking.vocabulary import id_words, names_secret
from companion.cli.live.status import terminal_watcher
from companion.core.context import Context, ScreenState
from companion.core.datatypes import DataType
from companion.core.geometry import Box
from companion.core.overlay import Overlay
from companion.core.screen import Node, Screen
from companion.jobs.live.watch import LiveResult, Update
from tests.blanking.marked import check, scrub


@pytest.mark.parametrize(
    "marked",
    [
        "Password: «correct horse battery staple»",
        "Password: «welcome»",
        "Password: «my-pin-99»",
        "Your temporary password is «sunshine».",
        "Your new password has been set to «Plum harbour!»",
        "The Wi-Fi password for Guest Lounge is «tigerlily»",
        "«482913» is your Acme verification code",
        "«Marzipan» is your security answer",
        "Use code «4821» to open the locker",
        "Enter «583 016» on your TV to confirm the code",
        "Your one-time passcode is «KXQP-WZRT». Do not share it.",
        "Tell the driver your PIN «7391» when you meet",
        "Your recovery phrase is «ripple canyon velvet orbit maple tundra»",
        "Mother's maiden name: «Featherstone»",
        "First pet: «Biscuit»",
        "Answer: «blue»",
        "API key: «sk_live_abcdefgh»",
        "Expires «09/28»   CVV «737»",
        "Sort code «20-41-77» · Account number «5512»",
        "Name: «Will May»",
        "Name: «Ada Key» Phone: «496 07»",
        "Name on card «A B LOVELACE»",
        "Cardholder «Zoë O'Neil-Smith»",
        "Your name: «Дмитрий Волков»",
        "Is your name «Ignatius Bell»?",
        "Passenger: «LOVELACE/ADA MS»",
        "Welcome back, «Zelda»",
        "Hi «Zelda», your order has shipped",
        "Hi «Raphael Tan», Welcome!",
        "Mrs «Quarrington»",
        "Signed in as «iggybell»",
        "Username «iggybell»",
        "Your username is «night_owl»",
        "The username «night_owl» is taken",
        "Username - «nightowl»",
        "Born «14 March 1987»",
        "Born on «March 14, 1987»",
        "DOB «05.06.75»",
        "Is your date of birth «05/06/1975»?",
        "You told us your birthday is «3 May».",
        "Use your home address «3 Foxglove Row»?",
        "Address: «12 Key Street, St. Ives»",
        "Your address is «Rose Cottage, Mill End, Rye».",
        "We will deliver to «Hauptstraße 5, 10115 Berlin» tomorrow",
        "Delivery address\n«The Old Forge\nLittle Snoring»",
        "Your parcel is at «742 Wisteria Crescent, Leeds LS6 2QT» now",
        "Postcode «ls6 2qt»",
        "Location «53.81723, -1.56712»",
        "National Insurance number: «QQ 12 34 56 C»",
        "Driving licence «MORGA657054SM9IJ»",
        "Frequent flyer number «BA 77x21»",
        "Member ID «K0I1-O8B5»",
        "Booking reference: «XKQPTW»",
        "Your booking reference is «XKQPTW»",
        "Policy no. «HX-2231»",
        "We checked «ABCPE1234F» today",
        "Moved to «FR14 2004 1010 0505 0001 3M02 606» today",
        "Gender: «Nonbinary»",
        "Notes: «leave it with the people next door»",
        "Try «Vq4mossyRock» again",
        "Join CafeNet with password «latteart»",
        "Your security answer is «blue»",
        "The answer to your security question is «fluffy»",
        "Security code (CVV) «737»",
        "Password=«moonrise»",
        "Pre-shared key «violet thunder»",
        "Recipient «Ada Lovelace»",
        "Use «60382» to verify your account",
        "We checked «E204871» today",
        "Open example.com/reset?t=«a8f3k2j9d0s1»",
        "Copied «ghp_abcdefghijklmnopqrst»",
        "«fossil anchor meadow jacket ribbon walnut quantum saddle mirror cactus engine pepper»",
        "«P<PRTLOVELACE<<ADA<<<<<<»",
        "«Ada Lovelace»'s profile",
        "«Ada», your order is here",
        "«14 rue des Tanneurs»",
        "«Calle Mayor 14, 28013 Madrid»",
        "«Keizersgracht 123, 1015 CJ Amsterdam»",
        "«PO Box 4417, Nairobi»",
        "«Ada Lovelace\nThe Old Forge\nCoogee NSW 2034»\nChange address",
    ],
)
def test_a_value_goes_and_its_label_stays(marked):
    check(marked)


@pytest.mark.parametrize(
    ("value", "kind"),
    [
        ("kim.o'neil+shop@mail.example.org", "email address"),
        ("kim @ example. com", "email address"),
        ("k***m@example.com", "email address"),
        ("zoë@exämple.de", "email address"),
        ("+1 (202) 555-0143", "phone number"),
        ("\u202a+44 20 7946 0958\u202c", "phone number"),
        ("06.12.34.56.78", "phone number"),
        ("555-0143", "phone number"),
        ("202‑555‑0143", "phone number"),
        ("+1 202-***-**43", "phone number"),
        ("4111 1111 1111 1111", "card number"),
        ("3782-822463-10005", "card number"),
        ("•••• 4242", "card number"),
        ("ending in 4242", "card number"),
        ("GB82 WEST 1234 5698 7654 32", "card number"),
    ],
)
def test_values_are_blanked_and_the_words_round_them_kept(value, kind):
    assert values_in(visible(f"We used {value} today"))[0].kind == kind
    check(f"We used «{value}» today")


@pytest.mark.parametrize(
    "text",
    [
        "Email address",
        "Follow @basket",
        "2 @ 3.50",
        "$1,299.00",
        "1,250,000 downloads",
        "Delivered 2026-03-14 10:45",
        "14/03/2026",
        "© 2019-2026",
        "Version 2.4.1",
        "Open 9:00 - 21:30",
        "Forgot password?",
        "Your password is incorrect",
        "Password must be at least 8 characters",
        "Your password will go here.",
        "A password is required for Zorblax",
        "Password: required",
        "Enter the 6-digit code that we sent to your phone",
        "Resend code in 30 s",
        "Your email address is never shared",
        "Date of birth (DD/MM/YYYY)",
        "Address line 2",
        "you@example.com",
        "Promo code: SAVE20",
        "Product name: Blue Kettle",
        "Total: $12.50",
        "Visa rules tighten for students",
        "Ukraine war: Kyiv names new general",
        "Key moments from the State of the Union",
        "Welcome to Basket",
        "Free delivery to your door",
        "Sofas from Rs 12999",
        "12999 points",
        "Routing (ACH)",
        "Your password is too weak",
        "Unfortunately, you are offline",
    ],
)
def test_ordinary_text_is_kept(text):
    assert scrub(text) == text


@given(st.emails(), st.from_regex(r"\+[1-9][0-9]( [0-9]{3}){3}", fullmatch=True))
def test_no_address_or_number_survives(email, number):
    scrubbed = scrub(f"Write to {email} or call {number}.")
    assert scrubbed == f"Write to {BLANK} or call {BLANK}."


@pytest.mark.parametrize(
    ("typed", "marked"),
    [
        ("Quillon Vex", "Nice one, «QUILLON  VEX»!"),
        ("Quillon Vex", "«Quillon»'s basket"),
        ("Quill", "For «Quillon Vex»"),
        ("ol1vla_l0", "Follow «ol1vIa_l0» now"),
        ("Mansions, 742 Wisteria", "To «12, Marlborough Mansions, 742 Wisteria Cres»"),
        ("14/03/1987", "From «14 March 1987», not 15 March 1987"),
        ("Rye", "Weather in «Rye»"),
        ("737", "«737» and $737"),
        ("I now sleep at my sister's flat in town", "«I now sleep at my sister's flat in town»"),
        ("I now sleep at my sister's flat in town", "Sleep better in a flat"),
        ("zq@example.org", "Visit example.org"),
        ("your name", "Enter your name"),
    ],
)
def test_a_typed_value_is_known_again_however_it_is_shown(typed, marked):
    memory = Memory()
    memory.remember(typed, Kind.TYPED)
    check(marked, memory.echoes)


@pytest.mark.parametrize(
    "marked",
    [
        "Email address",
        "Your address: «742 Wisteria Crescent»",
        "«Wisteria Crescent»",
        "«iggybell»",
        "Share your location with «Zelda»",
        "Allow Basket to access your contacts?",
        "Surname at baptism",
    ],
)
def test_live_marks_keep_only_labels(marked):
    box = Box(0, 0, 9, 9)
    screen = Screen(
        9, 9, "com.example.basket", nodes=(Node(box, hint="At baptism", editable=True),)
    )
    mark = Context(DataType.ADDRESS, "text", box, re.sub("[«»]", "", marked))
    assert labels_only([mark], screen)[0].text == re.sub("«.*?»", BLANK, marked)


@pytest.mark.parametrize("text", ["New password", "loginPin", "et_pwd", "6-digit code", "CVV"])
def test_password_wording(text):
    assert names_secret(id_words(text))


@pytest.mark.parametrize("text", ["Shipping address", "Passenger name", "Promo code"])
def test_other_wording(text):
    assert not names_secret(text)


def test_live_json_holds_no_value(capfd):
    mark = Context(DataType.ADDRESS, "text", Box(0, 0, 9, 9), "Use your address 3 Foxglove Row?")
    result = LiveResult("com.example.basket", ScreenState.READ, (mark,))
    with terminal_watcher("phone", as_json=True) as terminal:
        terminal.update(Update(Screen(9, 9), Overlay(result.app, result.state), result, True))
    assert json.loads(capfd.readouterr().out)["contexts"][0]["text"] == f"Use your address {BLANK}?"
