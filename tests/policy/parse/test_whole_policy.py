from pathlib import Path

import pytest

from companion.core.errors import CompanionError
from companion.policy.load import load_source
from companion.policy.parse import Source, parse_source
from companion.policy.parse.refusal import MAX_BLOCKS
from tests.policies import OPENING, blocks

CASES = Path(__file__).with_name("cases")
EMAIL = "We collect your email address to create your account."
PLACE = "We collect your precise location and share it with advertising partners."
RULES = "You must not upload photos that you do not own. We accept no liability for them."
SPANISH = "Recopilamos su dirección de correo electrónico para crear su cuenta en la aplicación."
GERMAN = "Wir erheben Ihre Daten nur dann, wenn Sie sich bei uns anmelden und dem zustimmen."


def case(number):
    return [b.text for b in parse_source(load_source(next(CASES.glob(f"{number}-*")))).blocks]


def texts(markup):
    return [block.text for block in blocks(markup)[2:]]


@pytest.mark.parametrize(
    ("number", "wanted"),
    [
        ("07", [EMAIL, PLACE, "We store your credit card number to process payments."]),
        ("07c", ["Account", "Location", "Payments"]),
        ("09", [EMAIL, PLACE]),
        ("10", ["Email address", "Phone number", "We never collect your contacts"]),
        ("24", ["What we never collect", EMAIL]),
        ("26", ["Email address", "Precise location", "Contacts", "Photos"]),
        ("34", ["We don’t collect your contacts."]),
    ],
)
def test_saved_pages_keep_their_text(number, wanted):
    assert set(wanted) <= set(case(number))


@pytest.mark.parametrize(
    ("number", "cause"),
    [
        ("06b", "is terms of service"),
        ("08", "a script or a frame holds"),
        ("08b", "a script or a frame holds"),
        ("09b", "needs a browser"),
        ("12", "is not in English"),
    ],
)
def test_saved_pages_with_no_policy_are_refused(number, cause):
    with pytest.raises(CompanionError, match=cause):
        case(number)


@pytest.mark.parametrize(
    "markup",
    [
        "<div role=tabpanel>{0}</div><div role=tabpanel hidden><ul><li>{1}</ul></div>",
        "<a href='#b'>More</a><p>{0}</p><section id=b style='display:none'>{1}</section>",
        "<p>{0}</p><label>Camera</label><input type=checkbox><div hidden>{1}</div>",
        "<nav><button>Camera</button><div hidden><p>{0}</p><p>{1}</p></div></nav>",
        "<iframe srcdoc='<p>{0}</p><p>{1}</p>'></iframe>",
    ],
)
def test_what_a_reader_could_open_is_kept(markup):
    assert texts(markup.format(EMAIL, "Your photos stay here."))[-1] == "Your photos stay here."


@pytest.mark.parametrize(
    "markup",
    [
        "<style>.list > span {display: block}</style><p class=list><span>{}</span> <span>{}</span>",
        "<p class='flex flex-col'><span>{}</span> <span>{}</span>",
        "<p><span style='display:block'>{}</span> {}",
        "<p><span class=elsewhere>{}</span><span class=elsewhere>{}</span>",
    ],
)
def test_spans_that_css_makes_blocks(markup):
    for part in ("Email address", "Phone number"):
        markup = markup.replace("{}", part, 1)
    assert texts(markup) == ["Email address", "Phone number"]


def test_spans_inside_a_line_stay_joined():
    assert texts("<p><span>You</span><span>Tube</span><span> gets it.</span>") == [
        "YouTube gets it."
    ]


def test_a_css_grid_is_a_table():
    cells = "".join(f"<div>{text}</div>" for text in ("Data", "Sold", "Email", "No"))
    found = blocks(f"<div style='display:grid; grid-template-columns: 2fr 1fr'>{cells}</div>")
    assert [(b.lead, b.text, b.row > 0) for b in found[2:]] == [
        ("Data", "Email", True),
        ("Sold", "No", True),
    ]


@pytest.mark.parametrize(
    "embed",
    ["<div class=otnotice></div><script src=a.js></script>", "<embed src=policy.pdf>"],
)
def test_an_opening_before_an_embedded_policy_is_refused(embed):
    with pytest.raises(CompanionError, match="a script or a frame holds"):
        blocks(f"<p>Tidewalk Ltd is the controller of your personal data.</p>{embed}")


@pytest.mark.parametrize("text", ["This app collects no data.", EMAIL])
def test_a_short_policy_may_have_scripts_and_videos(text):
    extras = "<script src=stats.js></script><iframe src=https://youtube.example/1></iframe>"
    assert texts(f"<p>{text}</p>{extras}") == [text]


@pytest.mark.parametrize("title", ["<h1>{}</h1>", "<h2>{}</h2>", "<p><b>{}</b></p>", "<p>{}</p>"])
@pytest.mark.parametrize("terms_first", [True, False])
def test_terms_on_the_same_page_are_left_out(title, terms_first):
    terms = (
        title.format("Terms of Use") + f"<p>Updated 1 May 2020</p><h2>Content</h2><p>{RULES}</p>"
    )
    policy = title.format("Privacy Policy") + f"<p>{EMAIL}</p><h2>Maps</h2><p>{PLACE}</p>"
    page = "<html>" + (terms + policy if terms_first else policy + terms)
    document = parse_source(Source("p", page.encode()))
    assert [b.text for b in document.blocks] == ["Privacy Policy", EMAIL, "Maps", PLACE]
    assert document.updated is None


def test_terms_with_no_title_are_refused():
    page = f"<html><h2>Introduction</h2><p>These Terms and Conditions bind you. {RULES}"
    page += f"<h2>Content</h2><p>You are responsible for your data. {RULES}"
    with pytest.raises(CompanionError, match="is terms of service"):
        parse_source(Source("p", page.encode()))


def test_a_policy_may_mention_its_terms():
    markup = f"<h2>Terms and Conditions</h2><p>See them for our liability.<h2>Maps</h2><p>{PLACE}"
    assert len(texts(markup)) == 4


def test_english_beside_many_translations_is_read():
    page = f"<html><h1>Datenschutz</h1><p>{GERMAN}<h1>Privacy</h1><p>{EMAIL}<ul><li>Photos</ul>"
    page += f"<h1>Privacidad</h1><p>{SPANISH}<ul><li>Fotos</ul>"
    found = parse_source(Source("p", page.encode())).blocks
    assert [block.text for block in found] == ["Privacy", EMAIL, "Photos"]


def test_a_charset_that_only_the_server_names():
    page = f"<html>{OPENING}<p>We don’t collect it.".encode("shift_jis")
    found = parse_source(Source("p", page, "text/html; charset=Shift_JIS")).blocks
    assert found[-1].text == "We don’t collect it."


def test_text_may_begin_like_a_binary_format():
    assert parse_source(Source("p", b"BMW collects no personal data.")).blocks


@pytest.mark.parametrize("item", ["<li>Your name", " - your data"])
def test_a_list_past_the_limit_is_refused(item):
    with pytest.raises(CompanionError, match="over 5,000 paragraphs"):
        blocks("<p>We collect:" + item * MAX_BLOCKS)
