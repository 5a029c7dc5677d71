import pytest
from hypothesis import given
from hypothesis import strategies as st

from companion.core.policy import Block, Document
from companion.policy.views.reading import read
from companion.policy.views.relevance import for_screen
from tests.policies import read_sentences, reading

STATEMENTS = {
    "name": "We ask for your surname when you book a table.",
    "birthday": "We store your date of birth to check that you are an adult.",
    "address": "We pass your shipping address to the courier.",
    "phone": "We collect your mobile number to send you a code.",
    "email": "We use your e-mail address to send receipts.",
    "profile": "We store the username that you choose.",
    "contacts": "We upload your address book to find your friends.",
    "location": "We collect GPS coordinates while you ride.",
    "photos": "We access your camera so that you can scan a receipt.",
    "voices": "We record audio through your microphone when you dictate.",
    "financial": "We keep your credit card number for later orders.",
    "social_media": "We receive data from your Facebook account when you link it.",
    "health": "We record your heart rate during each session.",
    "messages": "We store the private messages that you send to other members.",
    "calendar": "We read your calendar to avoid double bookings.",
    "files": "We store the documents that you upload.",
    "government_id": "We ask for your passport number before a flight.",
    "biometrics": "We collect your fingerprint at the gate.",
    "demographics": "We ask for your gender and religion.",
    "activity": "We log your search history.",
    "device_id": "We collect your advertising ID.",
}


@pytest.mark.parametrize(("kind", "sentence"), STATEMENTS.items())
def test_each_type_is_quoted_verbatim_and_alone(kind, sentence):
    types = read_sentences(sentence).types
    assert {name: [q.text for q in quotes] for name, quotes in types.items()} == {kind: [sentence]}


@pytest.mark.parametrize(
    "sentence",
    [
        "We log your IP address and the domain name of your provider.",
        "If you have a question, email us at privacy@shop.example or call our phone number.",
        "Our servers are in a secure location.",
        "We will address any complaint within a month.",
        "You must be of legal age to play.",
    ],
)
def test_a_keyword_in_another_sense_is_not_quoted(sentence):
    assert read_sentences(sentence).types == {}


@pytest.mark.parametrize(
    ("sentence", "stance", "limit"),
    [
        ("We do not collect your location.", "denial", None),
        ("Your location is never collected by the app.", "denial", None),
        ("We never sell your location data.", "practice", None),
        ("We collect data including but not limited to your location.", "practice", None),
        ("We do not collect your name, but we do collect your location.", "practice", None),
        ("If you do not share your location data, the map cannot load.", "practice", None),
        ("We can't show nearby shops without collecting your location.", "practice", None),
        ("We do not collect your precise location.", "denial", "precise location"),
    ],
)
def test_stance(sentence, stance, limit):
    (quote,) = read_sentences(sentence).types["location"]
    assert (quote.stance, quote.limited_to) == (stance, limit)


def test_not_asking_for_what_may_be_stored_is_no_denial():
    found = read_sentences("While we do not ask for it, metadata (such as geotags) may be stored.")
    assert "denial" not in [quote.stance for quote in found.types.get("location", [])]


def test_each_no_of_a_row_counts_for_its_own_column():
    found = reading(
        "<table><tr><th>Category<th>Collected<th>Sold"
        "<tr><td>Email address<td>Yes<td>No<tr><td>Passport number<td>No<td>No</table>"
    )
    stances = [found.types[kind][0].stance for kind in ("email", "government_id")]
    assert stances == ["practice", "denial"]


def test_a_denial_about_children_says_nothing_of_the_user():
    assert read_sentences("We do not collect location data from children under 13.").types == {}


def test_data_that_stays_on_the_phone_is_a_practice():
    (quote,) = read_sentences("Your photos never leave your phone.").types["photos"]
    assert (quote.stance, quote.on_device) == ("practice", True)


def test_recipients_are_named_and_periods_kept():
    found = read_sentences(
        "We share your advertising ID with Google Analytics to measure how the app is used.",
        "We keep your location history for 18 months.",
    )
    assert found.types["device_id"][0].named_recipients == ("Google Analytics",)
    assert found.types["location"][0].periods == ("18 months",)


def test_facts():
    found = read_sentences(
        "We do not sell your personal data.",
        "We use your prompts to train our machine learning models.",
        "In a merger, our assets may be sold.",
    )
    answers = {fact: each.answer for fact, each in found.facts.items()}
    assert answers == {"sells": "no", "trains_ai": "yes"}


def test_a_quote_has_its_party_purposes_and_bold_words():
    sentence = "We share your email address with our partners for advertising."
    (quote,) = read_sentences(sentence).types["email"]
    assert (quote.party, quote.purposes) == ("third_party", ("advertising",))
    assert [sentence[start:end] for start, end in quote.bold] == ["email address"]


def test_a_list_item_takes_its_stance_from_its_lead():
    found = reading(
        "<h2>Limits</h2><p>We never collect:</p><ul><li>your home address<li>your photos</ul>"
    )
    (quote,) = found.types["address"]
    assert (quote.lead, quote.heading, quote.stance) == ("We never collect:", "Limits", "denial")


def test_a_table_row_answers_for_its_own_cells_only():
    found = reading(
        "<table><tr><th>Category<th>Collected"
        "<tr><td>Geolocation data<td>No<tr><td>Payment information<td>Yes</table>"
    )
    assert [found.types[kind][0].stance for kind in ("location", "financial")] == [
        "denial",
        "practice",
    ]


def test_a_wider_term_is_an_umbrella_and_no_quote():
    found = read_sentences("We collect your contact details when you register with us.")
    assert "phone" not in found.types
    assert "contact details" in found.umbrellas["phone"][0].text


def test_the_telling_sentence_leads_and_near_copies_merge():
    telling = "We collect your email address when you join, and use it to send you your receipts."
    aside = "Your email address may be visible to our support staff."
    quotes = read_sentences(aside, telling, telling.replace("join", "first join")).types["email"]
    assert [quote.text[:10] for quote in quotes] == [telling[:10], aside[:10]]


def test_the_screens_words_reorder_quotes():
    avatar = "We access your photos so that you can choose a profile picture."
    barcode = "We access your camera so that you can scan a barcode."
    quotes = read_sentences(avatar, barcode).types["photos"]
    assert for_screen(quotes, ["Scan a product"])[0].text == barcode
    assert for_screen(quotes, ["Change profile picture"])[0].text == avatar


def test_rights():
    sentences = {
        "delete": "You can delete your account in Settings.",
        "access": "You can request a copy of your personal data from us.",
        "opt_out": "You can opt out of marketing with the unsubscribe link.",
        "retention": "We keep your personal data for two years.",
    }
    rights = read_sentences(*sentences.values()).rights
    assert {right: quotes[0].text for right, quotes in rights.items()} == sentences


PIECES = [*STATEMENTS.values(), "We do not collect", "your location", "İ", "(", ":", ";", "•", "\n"]


@given(st.lists(st.sampled_from(PIECES) | st.text(max_size=8), max_size=12).map(" ".join))
def test_every_quote_is_a_piece_of_its_block(text):
    found = read(Document(None, [Block("paragraph", text)]), "policy.txt")
    for quotes in (*found.types.values(), *found.umbrellas.values(), *found.rights.values()):
        for quote in quotes:
            assert quote.text in text
            assert all(0 <= start < end <= len(quote.text) for start, end in quote.bold)
