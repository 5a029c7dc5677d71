import numpy as np
import pytest

from companion.blanking.blanker import Blanker, Reading
from companion.blanking.labels import labels_only
from companion.blanking.painting import PAINT
from companion.core.context import Context
from companion.core.datatypes import DataType
from companion.core.geometry import Box
from companion.core.screen import Line, Node, Screen

WHOLE = Box(0, 0, 400, 900)
FIELD = Box(20, 300, 380, 360)
IN_FIELD = Box(30, 320, 200, 340)
LABEL = Box(20, 100, 380, 130)


def blank(*nodes, contexts=(), lines=(), frames=(), blanker=None, root=WHOLE, **more):
    tree = (Node(root), *nodes) if nodes else ()
    screen = Screen(400, 900, nodes=tree, image=np.zeros((900, 400, 3), np.uint8), **more)
    result = (blanker or Blanker()).blank(
        Reading(screen, contexts, [Line(box, text) for text, box in lines], frames)
    )
    assert not screen.image.any()
    return result


def painted(result, box):
    return (result.screen.image[box.top : box.bottom, box.left : box.right] == PAINT).all()


def words_in(result):
    return repr((result.screen.nodes, result.contexts, result.counts))


def asks(text, box=FIELD):
    return Context(DataType.NAME, "text", box, text, asks=True)


def test_a_typed_value_leaves_picture_tree_and_mark_but_the_hint_stays():
    result = blank(
        Node(FIELD, text="Quillon", hint="Full name", description="Quillon", editable=True),
        Node(IN_FIELD, text="Quillon"),
        Node(LABEL, text="Hello Quillon", resource_id="row_quillon"),
        contexts=[asks("Full name Quilon")],
        lines=[("Quilon", IN_FIELD)],
    )
    assert "quil" not in words_in(result).lower()
    assert painted(result, FIELD) and painted(result, LABEL)
    field = result.screen.nodes[1]
    assert (field.text, field.hint, field.filled) == ("", "Full name", True)
    assert result.contexts == (asks("Full name [blanked]"),)


@pytest.mark.parametrize(
    "field",
    [
        Node(FIELD, text="Nickname of your pet", hint="Nickname of your pet", editable=True),
        Node(FIELD, text="Email or phone number", editable=True),  # a dump with no hints
        Node(FIELD, text="Password", editable=True, password=True),
    ],
)
def test_an_empty_field_is_evidence_and_stays(field):
    result = blank(field, contexts=[asks(field.text)], lines=[(field.text, IN_FIELD)])
    assert not result.screen.image.any()
    assert (result.screen.nodes[1], result.contexts) == (field, (asks(field.text),))


def test_a_field_that_the_apk_calls_filled_is_painted_though_nothing_was_read():
    assert painted(blank(Node(FIELD, editable=True, filled=True)), FIELD)


def test_typing_between_the_tree_and_the_picture():
    empty = Node(FIELD, hint="Billing name", editable=True, focused=True)
    assert painted(blank(empty, lines=[("Qu", IN_FIELD)]), FIELD)
    assert not painted(blank(empty, lines=[("Biling name", IN_FIELD)]), FIELD)


def test_a_value_typed_earlier_is_blanked_on_later_screens():
    blanker = Blanker()
    blank(Node(FIELD, editable=True, filled=True), lines=[("Quillon", IN_FIELD)], blanker=blanker)
    later = blank(Node(LABEL, text="Welcome, Quillon"), blanker=blanker)
    assert painted(later, LABEL) and later.screen.nodes[1].text == "Welcome, [blanked]"


def test_the_form_behind_a_dialog_stays_painted_and_the_dialog_clear():
    blanker, dialog = Blanker(), Box(40, 330, 360, 600)
    blank(Node(FIELD, editable=True, filled=True), blanker=blanker)
    result = blank(Node(dialog, text="Sure?"), root=dialog, blanker=blanker)
    assert painted(result, FIELD._replace(bottom=330))
    assert not result.screen.image[335:595, 45:355].any()
    assert not blank(Node(LABEL, text="Next page"), blanker=blanker).screen.image.any()


def test_values_that_only_the_pixels_show():
    top, wrapped = Box(20, 500, 300, 520), Box(20, 524, 160, 544)
    left, right = Box(20, 700, 100, 720), Box(110, 700, 190, 720)
    result = blank(
        contexts=[asks("Full name"), Context(DataType.EMAIL, "text", top, "Mail quillon@")],
        lines=[
            ("Quillon Vex", IN_FIELD),
            ("Mail vex77@", top),
            ("example.org", wrapped),
            ("202 555", left),
            ("0143", right),
            ("Welcome", LABEL),
        ],
    )
    assert all(
        painted(result, box) for box in (IN_FIELD, top._replace(left=150), wrapped, left, right)
    )
    assert not result.screen.image[500:520, 20:110].any()  # "Mail"
    assert not painted(result, LABEL)
    assert "quillon" not in words_in(result).lower()


def test_notifications_over_an_app():
    banner = Box(10, 40, 390, 160)
    note = Node(LABEL, package="com.android.systemui", text="Quillon: running late")
    clock = Node(Box(10, 5, 60, 30), package="com.android.systemui", text="9:41")
    result = blank(note, clock, Node(FIELD, text="Aisles"))
    assert painted(result, LABEL) and not painted(result, FIELD)
    assert [node.text for node in result.screen.nodes] == ["", "[blanked]", "9:41", "Aisles"]
    assert painted(blank(covers=(banner,)), banner)


def test_the_open_shade_is_blanked_whole():
    stack = Node(WHOLE, package="com.android.systemui", resource_id="x:id/notification_stack")
    result = blank(stack, Node(LABEL, text="Quillon"), app="com.android.systemui")
    assert painted(result, WHOLE) and "Quillon" not in words_in(result)


def test_the_keyboard_and_its_suggestions():
    strip = Box(0, 600, 400, 640)
    assert painted(blank(keyboard=Box(0, 600, 400, 900)), strip)
    keys = [(c, Box(40 * n, 660, 40 * n + 20, 680)) for n, c in enumerate("qwertyuip")]
    assert painted(blank(lines=keys), strip)
    assert not blank(lines=[("Write your query to get tips", strip)]).screen.image.any()
    assert "keyboard" not in blank(lines=[("Ys6Hj3Kf0Ga5", strip)]).counts


@pytest.mark.parametrize(
    ("nodes", "lines"),
    [
        ([Node(FIELD, text="hunter2", password=True)], []),
        ([Node(FIELD, text="hunter2", editable=True, input_type=0x91)], []),
        ([Node(FIELD, text="hunter2", editable=True, resource_id="a:id/userPassword")], []),
        (
            [Node(Box(20, 270, 200, 295), text="PIN"), Node(FIELD, text="hunter2", editable=True)],
            [],
        ),
        ([], [("Password", Box(20, 280, 200, 300)), ("hunter2", IN_FIELD)]),
    ],
)
def test_no_redact_keeps_all_but_a_password(nodes, lines):
    other = Node(Box(20, 600, 380, 660), text="kim@example.org", editable=True, filled=True)
    result = blank(*nodes, other, lines=lines, blanker=Blanker(passwords_only=True))
    assert painted(result, IN_FIELD) and "hunter2" not in words_in(result)
    assert not painted(result, other.box) and result.screen.nodes[-1] == other


def test_a_prompt_that_ocr_read_with_a_slip_is_no_typed_value():
    box = Box(20, 100, 380, 130)
    prompt = Context(DataType.PHOTOS, "text", box, "Allow this app to access photos", asks=True)
    assert blank(contexts=[prompt], lines=[("Allow this app to acess photos", box)]).counts == {}


def test_what_is_painted_is_in_no_view_however_they_split_it():
    parts = [
        Node(Box(20 + 60 * n, 100, 75 + 60 * n, 130), text=t) for n, t in enumerate(["vex", "77@"])
    ]
    row = Node(LABEL, description="Account of vex77, button")
    result = blank(row, *parts, lines=[("vex77@example.org", LABEL)])
    assert "vex" not in words_in(result) and "77@" not in words_in(result)
    assert result.screen.nodes[1].description == "Account of [blanked], button"


@pytest.mark.parametrize("passwords_only", [False, True])
def test_a_password_in_a_view_with_no_area(passwords_only):
    hidden = Node(Box(20, 20, 20, 20), text="hunter", editable=True, password=True)
    assert "hunter" not in words_in(blank(hidden, blanker=Blanker(passwords_only=passwords_only)))


def test_a_view_that_is_not_on_the_screen_keeps_only_everyday_words():
    result = blank(Node(Box(20, 950, 380, 980), text="Orders for Quillon"))
    assert result.screen.nodes[1].text == "Orders for [blanked]"


def test_a_description_keeps_no_name_that_the_picture_does_not_show():
    said = "Photo taken near Quillon by Zorblax"
    result = blank(Node(FIELD, description=said), contexts=[asks(said)], lines=[("Zorblax", LABEL)])
    expected = "Photo taken near [blanked] by Zorblax"
    assert result.screen.nodes[1].description == result.contexts[0].text == expected


@pytest.mark.parametrize("attribute", ["hint", "description"])
def test_a_field_may_give_its_value_as_its_wording(attribute):
    label = Node(Box(20, 270, 200, 295), text="Full name")
    field = Node(FIELD, editable=True, **{attribute: "Quillon Vex"})
    result = blank(label, field, lines=[("Quillon Vex", IN_FIELD)])
    assert painted(result, FIELD) and "Quillon" not in words_in(result)


def test_one_letter_of_a_code_is_no_hint():
    assert painted(blank(Node(FIELD, text="A", editable=True)), FIELD)


def test_an_id_or_a_description_is_a_label_too():
    result = blank(
        Node(LABEL, text="Quillon", resource_id="a:id/firstName"),
        Node(FIELD, text="nightowl", description="Username"),
        Node(Box(20, 600, 380, 630), text="Kettle", resource_id="a:id/name"),
    )
    assert [node.text for node in result.screen.nodes] == ["", "[blanked]", "[blanked]", "Kettle"]


def test_a_value_in_a_script_that_ocr_lacks():
    centers = tuple(0.02 + 0.04 * n for n in range(5))
    screen = Screen(400, 900, image=np.zeros((900, 400, 3), np.uint8))
    result = Blanker().blank(Reading(screen, lines=[Line(LABEL, "Name:", 0.9, centers)]))
    assert painted(result, LABEL._replace(left=100)) and not result.screen.image[:, :80].any()


def test_text_in_a_drawn_field_goes_but_a_button_stays():
    button, caption = Box(20, 500, 380, 560), Box(150, 520, 250, 540)
    lines = [("Password", LABEL), ("tigerlily", IN_FIELD), ("Join Zorblax", caption)]
    result = blank(lines=lines, frames=[FIELD, button])
    assert painted(result, IN_FIELD) and not painted(result, caption)


BUBBLE, COMPOSER = Box(20, 400, 300, 440), Box(20, 820, 320, 870)


@pytest.mark.parametrize("hint", ["Type a message", "Nachricht", "Escribe un mensaje…", "发消息"])
def test_a_chat_loses_its_messages(hint):
    said = "I will call you tomorrow"
    result = blank(
        Node(BUBBLE, text=said),
        Node(LABEL, text="Today"),
        Node(COMPOSER, hint=hint, editable=True),
        contexts=[Context(DataType.MESSAGES, "text", BUBBLE, said)],
    )
    assert painted(result, BUBBLE) and not painted(result, LABEL)
    assert "tomorrow" not in words_in(result) and hint in words_in(result)


def test_a_contact_form_is_no_chat():
    result = blank(
        Node(BUBBLE, text="We answer within two working days"),
        Node(FIELD, hint="Email", editable=True),
        Node(COMPOSER, hint="Message", editable=True),
    )
    assert not result.screen.image.any()


@pytest.mark.parametrize("view_id", ["conversation_snippet", "eventTitle", "file_name"])
def test_a_view_that_its_id_calls_private(view_id):
    assert painted(blank(Node(LABEL, text="Oncology", resource_id=f"a:id/{view_id}")), LABEL)


@pytest.mark.parametrize(
    ("label", "value"), [("Weight", "72 kg"), ("Employer", "Google"), ("性别", "女")]
)
def test_no_mark_keeps_a_value_of_everyday_words(label, value):
    left, right = Box(20, 100, 120, 130), Box(280, 100, 380, 130)
    nodes = (Node(left, text=label), Node(right, text=value))
    marks = [
        Context(DataType.PROFILE, "text", left.union(right), f"{label} {value}"),
        Context(DataType.PROFILE, "text", right, value),
    ]
    result = blank(*nodes, contexts=marks)
    live = labels_only(marks, Screen(400, 900, nodes=(Node(WHOLE), *nodes)))
    assert painted(result, right) and not painted(result, left)
    for cleaned in (result.contexts, live):
        assert [mark.text for mark in cleaned] == [f"{label} [blanked]", "[blanked]"]


@pytest.mark.parametrize(
    ("text", "field", "kept"),
    [
        ("68 kg", False, "[blanked]"),
        ("I did not take the pills today", False, "[blanked]"),
        ("I feel awful when I am at work", True, "[blanked]"),
        ("Gewicht eingeben", True, "Gewicht eingeben"),
        ("请输入体重", True, "请输入体重"),
    ],
)
def test_a_live_mark_from_the_picture_alone(text, field, kept):
    mark = Context(DataType.HEALTH, "text", FIELD, text, asks=field, field=field)
    assert labels_only([mark], Screen(400, 900))[0].text == kept


def test_only_the_value_of_a_chinese_line_is_painted():
    line = Box(20, 100, 260, 120)  # 20 pixels for each character
    result = blank(lines=[("您的验证码是8421请勿", line)])
    assert painted(result, Box(145, 100, 215, 120))
    assert not result.screen.image[100:120, 20:130].any()
    assert "8421" not in repr(result.texts)


@pytest.mark.parametrize(("text", "typed"), [("Sertraline", True), ("Médicament", False)])
def test_a_marked_field_whose_wording_is_its_value(text, typed):
    mark = Context(DataType.HEALTH, "text", FIELD, text, asks=True, field=True)
    result = blank(contexts=[mark], lines=[(text, IN_FIELD)])
    assert painted(result, IN_FIELD) == typed
    assert result.contexts[0].text == ("[blanked]" if typed else text)
