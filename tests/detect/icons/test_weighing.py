import pytest

from companion.core.datatypes import DataType
from companion.core.geometry import Box
from companion.core.screen import Line
from companion.detect.clues import Clue, Icon
from companion.detect.icons.weighing import icon_clues, off_the_keypad
from companion.detect.layout import Layout, Outlines

LAYOUT = Layout(Box(0, 0, 720, 1560), [], Outlines([], []))
MIDDLE, APP_BAR, TAB_BAR = (300, 700), (540, 80), (300, 1450)
TYPES = {
    "cake": "birthday", "person": "profile", "cart": "financial", "pin": "location",
    "chat": "messages", "calendar": "calendar", "fingerprint": "biometrics", "coin": "financial",
    "facebook": "social_media", "twitter": "social_media", "qq": "social_media",
    "google": "social_media", "smartphone": "phone", "paypal": "financial", "camera": "photos",
    "gallery": "photos", "envelope": "email", "paper_plane": "messages", "document": "files",
}  # fmt: skip


def icon(kind, at=MIDDLE, probability=0.99, side=44):
    box = Box(*at, at[0] + side, at[1] + side)
    if kind not in TYPES:
        return Icon(box, DataType.PHOTOS, 0.01, kind)
    return Icon(box, DataType(TYPES[kind]), probability, kind)


def text(box, words, *types):
    return Clue(box, "text", words, types=tuple(map(DataType, types)))


def under(shape, words, *types, gap=6):
    left, _, right, bottom = shape.box
    return text(Box(left - 20, bottom + gap, right + 20, bottom + gap + 25), words, *types)


def after(shape, words, *types):
    _, top, right, bottom = shape.box
    return text(Box(right + 16, top, right + 200, bottom), words, *types)


def heading(words, *types):
    return text(Box(40, 300, 400, 340), words, *types)


def marked(icons, *texts):
    typed = {clue.box[:2] for clue in icon_clues(icons, texts, LAYOUT) if clue.types}
    return [each.kind for each in icons if each.box[:2] in typed]


@pytest.mark.parametrize(
    ("kind", "at", "probability", "is_marked"),
    [
        ("cake", MIDDLE, 0.99, True),
        ("fingerprint", MIDDLE, 0.99, True),
        ("cart", MIDDLE, 0.7, False),
        ("cart", APP_BAR, 0.7, True),
        ("chat", MIDDLE, 0.99, False),
        ("chat", APP_BAR, 0.99, True),
        ("calendar", MIDDLE, 0.99, False),
        ("calendar", TAB_BAR, 0.99, True),
        ("coin", APP_BAR, 0.99, False),
    ],
)
def test_a_bare_icon_is_weighed_by_its_kind_and_place(kind, at, probability, is_marked):
    assert bool(marked([icon(kind, at, probability)])) is is_marked


def test_a_caption_can_overrule_an_icon():
    cake, person = icon("cake"), icon("person")
    assert not marked([cake], under(cake, "Bakery"))
    with_caption = cake._replace(box=Box(282, 700, 362, 773))
    assert not marked([with_caption], under(cake, "Bakery"))
    assert marked([person], under(person, "Sam"))


@pytest.mark.parametrize("gap", [6, 50])
def test_a_caption_that_agrees_backs_a_generic_icon(gap):
    page = icon("document", probability=0.6)
    assert marked([page], under(page, "My files", "files", gap=gap))
    assert not marked([page], under(page, "Terms", gap=gap))


def test_an_icon_adds_no_second_type_to_its_label():
    person, pin = icon("person"), icon("pin")
    assert not marked([person], after(person, "First name", "name"))
    assert not marked([pin], after(pin, "Street", "address"))


def test_a_camera_beside_a_message_box_is_a_button_of_its_own():
    camera = icon("camera")
    assert marked([camera], after(camera, "Message", "messages"))
    assert not marked([camera], after(camera, "Electronics"))


def test_a_bubble_among_a_posts_actions_is_its_comments():
    bubble = icon("chat", TAB_BAR)
    assert not marked([bubble, icon("share", (500, 1450))])
    assert marked([bubble, icon("home", (500, 1450))]) == ["chat"]


def test_a_paper_plane_sends_a_message_only_where_one_is_written():
    plane = icon("paper_plane", TAB_BAR)
    assert not marked([plane])
    assert marked([plane], heading("Ask me anything", "messages"))


def test_a_logo_counts_on_a_share_sheet_but_not_among_shortcuts():
    shortcut, on_a_sheet = icon("facebook", (300, 260)), icon("facebook", (300, 1100))
    assert not marked([shortcut], under(shortcut, "Facebook"))
    assert marked([on_a_sheet], under(on_a_sheet, "Facebook"))


def test_a_vendors_logo_counts_only_as_a_way_to_sign_in_or_pay():
    sign_in = heading("Sign in", "profile")
    assert not marked([icon("google"), icon("paypal", (300, 900))])
    assert marked([icon("google"), icon("paypal", (300, 900))], sign_in) == ["google"]
    assert not marked([icon("google", APP_BAR)], sign_in)
    assert marked([icon("paypal")], heading("Pay with", "financial"))


def test_a_smartphone_means_a_number_only_among_ways_to_sign_in():
    assert not marked([icon("smartphone")])
    assert marked([icon("smartphone"), icon("qq", (400, 700))]) == ["smartphone", "qq"]


def test_the_same_icon_down_a_list_is_no_context_but_different_logos_are():
    places = [(20, top) for top in (400, 600, 800)]
    assert not marked([icon("person", at) for at in places])
    logos = ["facebook", "twitter", "qq"]
    assert marked(list(map(icon, logos, places))) == logos


def test_art_gets_no_mark():
    assert not marked([icon("gallery", side=125)])
    assert not marked([icon("pin", at) for at in ((200, 400), (420, 450), (300, 560))])


def test_a_small_pin_before_a_venue_is_a_bullet_except_in_the_header():
    venue, town = icon("pin", side=24), icon("pin", (40, 150), side=24)
    assert not marked([venue], after(venue, "Town hall"))
    assert marked([town], after(town, "Leeds"))


def test_a_letter_of_a_heading_is_no_logo():
    assert not marked([icon("facebook")], text(Box(300, 700, 600, 744), "f stops explained"))
    assert not marked([icon("camera", APP_BAR)], text(Box(300, 80, 590, 124), "Welcome to"))


def test_the_battery_in_a_tall_status_bar_is_no_camera():
    assert not marked([Icon(Box(620, 45, 680, 72), DataType.PHOTOS, 0.99, "video_camera")])


def test_a_digit_is_no_icon_on_a_keypad_but_ocr_alone_cannot_say_so():
    pin = icon("pin")
    nine = Line(pin.box.grown(4), "9")
    others = [Line(Box(350 + 40 * n, 700, 380 + 40 * n, 740), str(n)) for n in range(9)]
    ranks = [Line(Box(20, 100 * n, 50, 100 * n + 40), str(n)) for n in range(6)]
    assert off_the_keypad([pin], [nine, *ranks]) == [pin]
    assert off_the_keypad([pin], [nine]) == [pin]
    assert off_the_keypad([pin], [nine, *others]) == []
