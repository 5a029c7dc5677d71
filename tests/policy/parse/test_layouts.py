"""Each kind of layout that loses or distorts text, in more than one markup."""

import pytest

from companion.core.errors import CompanionError
from companion.policy.parse import Source, parse_source
from tests.policies import OPENING, blocks

EMAIL = "We ask for your email address when you sign up."
PLACE = "We record your GPS position during each ride."
KEPT = "<p>We keep your personal data for a year, and then we delete it for good.</p>"
ITALIAN = (
    "Raccogliamo il tuo indirizzo di posta elettronica quando crei un account.",
    "I dati sulla posizione vengono condivisi con i nostri partner pubblicitari.",
)
CHINESE = "我们会收集您的电子邮件地址和电话号码。我们会收集您的位置信息并与广告合作伙伴共享。"
TERMS = """<h3>Your account</h3><p>You must give a valid phone number.
    <h3>Behaviour</h3><p>Do not post photos of other people.
    <h3>Disputes</h3><p>The courts of Ireland decide them. The service has no warranty."""


def parsed(page):
    return parse_source(Source("p", page if isinstance(page, bytes) else page.encode())).blocks


def texts(page):
    return [block.text for block in parsed(page)]


@pytest.mark.parametrize(
    "markup",
    [
        f"<p>And on rides.</p><div hidden>{PLACE}</div>",
        f"<a href=#m>More</a><p>Also.</p><div class=modal id=m role=dialog hidden>{PLACE}</div>",
        f"<x-fold><x-head>Rides</x-head><x-body hidden>{PLACE}</x-body></x-fold>",
        f"<button>Rides</button><template x-if=open><p>{PLACE}</p></template>",
        f"<div role=navigation><details><summary>Rides</summary>{PLACE}</details></div>",
        f"<nav><ul><li><a href=#b>Rides</a><div class=submenu hidden>{PLACE}</div></ul></nav>",
        "<x-doc><template shadowrootmode=open><p>We record <slot name=what>nothing</slot> during "
        "each ride.</p></template><b slot=what>your GPS position</b></x-doc>",
        f"<style>@media all{{code{{display:block}}}}</style><code>a</code><code>{PLACE}</code>",
    ],
)
def test_folded_text_is_read(markup):
    assert blocks(KEPT + markup)[-1].text == PLACE


def test_tabs_that_a_script_switches():
    pages = f"<div class=page><p>{EMAIL}</div><div class=page hidden><p>Stripe sees it too.</div>"
    assert blocks(pages)[-1].text == "Stripe sees it too."


def test_menus_and_hidden_notices_are_still_dropped():
    markup = f"""{KEPT}<a href=#text>Skip over the navigation</a>
        <nav><a href=/a>Your email</a><div hidden><a href=/b>Photos.</a></div></nav>
        <p>{EMAIL}</p><div hidden>Thank you for your feedback.</div>"""
    assert [block.text for block in blocks(markup)[3:]] == [EMAIL]


def test_a_sentence_with_words_after_it_is_no_heading():
    assert blocks(f"<p>Fernway never reads your contacts. Really{KEPT}")[2].kind == "paragraph"


def test_boxes_side_by_side_do_not_run_together():
    markup = "<div style='display:flex'><span>email address</span><span>photos</span></div>"
    assert blocks(markup)[-1].text == "email address photos"


def test_a_policy_is_not_cut_down_to_its_one_line_about_data():
    page = f"<html><h1>How we handle the personal data of every rider</h1><p>{EMAIL}<p>{PLACE}"
    assert texts(page)[1:] == [EMAIL, PLACE]


@pytest.mark.parametrize(
    "page",
    [
        "This app collects no data.",
        "We collect nothing.",
        "The app gives your data to Firebase. Their privacy policy can be found on their site.",
        "Privacy policy\n\nFernway works offline. It has no ads and no accounts.",
        "Privacy\n\nYour notes stay on your device and are never sent anywhere.",
        "Privacy\n\nWe respect your privacy, so Fernway only uses your location for the map.",
        "This policy explains why the app needs the camera permission.",
        f"<html>{OPENING}<p>Nothing ever leaves your phone.<script src=stats.js></script>",
    ],
)
def test_a_tiny_policy_is_read(page):
    assert texts(page)[-1].endswith(".")


QUESTIONS = "<li>How do we use data?<li>Why do we keep it?" * 3


@pytest.mark.parametrize(
    ("page", "cause"),
    [
        (f"<html>{OPENING}<p>Last updated 3 May 2024.", "only a policy's introduction"),
        (
            "We may have to collect your personal data. Our policy covers how we use it.",
            "only a policy's introduction",
        ),
        ("Our policy has moved. Read how we collect data here.", "only a policy's introduction"),
        (f"<html>{OPENING}<ol>{QUESTIONS}</ol><p>We are a group.", "only a policy's introduction"),
        (
            f"<html>{OPENING}<p>We process your data with care.<p>Loading…<script></script>",
            "a script or a frame holds",
        ),
        (
            "<html><p>We do not collect more data than we need. The policy follows."
            "<object data=policy.pdf></object>",
            "a script or a frame holds",
        ),
        (
            f"<html><h1>Welcome</h1>{TERMS}<p>You are responsible for your data, and for any "
            "loss of your information.",
            "is terms of service",
        ),
        (
            "## Legal\n\nThis Agreement is between you and us. You may not copy the app.\n\n"
            "## Privacy\n\nWe process your personal data as our Privacy Policy describes.",
            "is terms of service",
        ),
        (
            "Privacy Policy\n\nThis app uses Google Play, which may collect information on you."
            + f"\n\n{CHINESE}" * 3,
            "is not in English",
        ),
        (
            "<html><p>We use cookies to collect data about your visit.<h2>Wir erheben</h2><ul>"
            "<li>Ihre E-Mail-Adresse<li>Ihren genauen Standort<li>Ihre Kontakte und Fotos</ul>"
            "<h2>Zwecke</h2><ul><li>Betrieb des Dienstes<li>Werbung und Analyse</ul><h2>Rechte"
            "</h2><p>Sie können jederzeit widersprechen.<p>Wir löschen Ihre Daten auf Wunsch.",
            "is not in English",
        ),
    ],
    ids=lambda value: value[-30:],
)
def test_a_page_without_the_policy_is_refused(page, cause):
    with pytest.raises(CompanionError, match=cause):
        parsed(page)


@pytest.mark.parametrize(
    "line",
    [
        "We use cookies for analytics.",
        "We only use your data as described below.",
        "Fernway Ltd is the controller of your personal data.",
    ],
)
def test_one_general_line_before_a_script_is_no_policy(line):
    with pytest.raises(CompanionError, match="needs a browser"):
        parsed(f"<html><h1>Privacy</h1><p>{line}<div id=x></div><script src=a.js></script>")


@pytest.mark.parametrize(
    "page",
    [
        f"<html><h2>Data</h2><p>{EMAIL} We collect no more.<h2>Conditions of Service</h2>{TERMS}",
        f"<html><h2>A: Terms of Use</h2>{TERMS}<h2>B: Your data</h2><p>{EMAIL} We collect no more.",
    ],
)
def test_terms_in_plain_words_are_left_out(page):
    assert texts(page)[1:] == [f"{EMAIL} We collect no more."]


@pytest.mark.parametrize(
    "opening",
    [
        "<title>Fernway: Privacy</title><p>We collect your email address.",
        "<p>Your data is collected on rides. " + "Personal data may be disclosed to insurers. " * 3,
    ],
)
def test_a_policy_that_ends_in_disclaimers_is_no_terms(opening):
    assert "collect" in texts(f"<html>{opening}{TERMS}<p>We are not liable.")[0]


@pytest.mark.parametrize(
    "item",
    [
        "Curriculum vitae, alma mater, alumni status, bona fide referees, per diem, et cetera",
        "Données: résumé, café préféré, fiancée, protégé, attaché, communiqué, née",
    ],
)
def test_one_foreign_looking_item_is_english(item):
    found = blocks(f"<p>We collect:<ul><li>{item}<li>Photos</ul>")
    assert [block.text for block in found[3:]] == [item, "Photos"]


@pytest.mark.parametrize("layout", ["<p>{}<p>{}", "<table><tr><td>{}<td>{}</table>"])
def test_english_that_alternates_with_its_translation(layout):
    english = [EMAIL, "We collect your location."]
    found = parsed("<html>" + "".join(map(layout.format, ITALIAN, english)))
    assert [(block.text, block.lead) for block in found] == [(text, None) for text in english]


def test_english_in_one_paragraph_with_its_translation():
    sentence = "We collect your email address and your location."
    assert sentence in texts(f"<html>{OPENING}<p>{CHINESE} {sentence}")


HEADER = "<div><span>Data</span><span>Collected</span><span>Sold</span></div>"


@pytest.mark.parametrize(
    "page",
    [
        f"<html>{KEPT}<div>{HEADER}<div><h4>Email</h4><p>Yes</p><p>No</p></div></div>",
        f"<html><section><h2>Summary</h2>{KEPT}{HEADER}<div><b>Email</b><b>Yes</b><b>No</b></div>",
        f"<html>{KEPT}<h3>Email</h3><dl><dt>Collected<dd>Yes<dt>Sold:<dd>No</dl>",
        f"<html>{KEPT}<h3>Email</h3><p data-label=Collected>Yes<p data-label=Sold>No",
        f"<html>{KEPT}<table><tr><td>Email<td data-label=Collected>Yes<td data-label=Sold>No",
        "We collect data.\n\nData     Collected   Sold\nEmail    Yes         No\n",
        "We collect data.\n\nData\tCollected\tSold\nEmail\tYes\tNo\n",
        "We collect data.\n\n| Data | Collected | Sold |\n|---|---|---|\n| Email | Yes | No |\n",
        "We collect data.\n\n- Email (collected: yes; sold: no)\n",
    ],
)
def test_each_answer_keeps_its_row_and_column(page):
    collected, sold = parsed(page)[-2:]
    assert [f"{b.lead} {b.text}".lower() for b in (collected, sold)] == ["collected yes", "sold no"]
    assert collected.row == sold.row > 0


@pytest.mark.parametrize("signs", [(":white_check_mark:", ":x:"), ("Y", "N"), ("🟢", "🔴")])
def test_typed_ticks_and_crosses(signs):
    table = "| Data | Collected | Sold |\n|-|-|-|\n| Name | {} | {} |".format(*signs)
    assert texts(f"We collect data.\n\n{table}")[1:] == ["Name", "✓", "✗"]


@pytest.mark.parametrize(
    ("head", "charset"),
    [
        ("<?xml version='1.0' encoding='EUC-KR'?>", "euc_kr"),
        (f"<html><script>{'//' * 2000}</script><meta charset=macintosh>", "mac_roman"),
    ],
    ids=["xml", "late"],
)
def test_a_declared_charset(head, charset):
    sentence = "We don’t collect your contacts."
    assert texts(f"{head}<p>{sentence}".encode(charset)) == [sentence]


@pytest.mark.parametrize("tag", ["details", "section", "div"])
def test_a_short_policy_keeps_the_sections_that_never_say_data(tag):
    sentences = [
        "We keep your street address for each delivery.",
        "We do not collect any other personal information.",
        "Couriers see where you are until they arrive.",
    ]
    page = "<h1>Privacy policy</h1>" + "".join(f"<{tag}><p>{s}</p></{tag}>" for s in sentences)
    found = parse_source(Source("policy.html", f"<html>{page}".encode())).blocks
    assert [block.text for block in found[1:]] == sentences
