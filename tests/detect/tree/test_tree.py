from dataclasses import replace

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from companion.core.context import ScreenState
from companion.core.geometry import Box
from companion.core.screen import MAX_NODES, Node, Screen
from companion.detect.detector import Detector
from tests.detect.drawing import found, page, tree, types, view, with_picture

FIELD = (40, 400, 680, 500)
BUTTON = (600, 80, 690, 170)


@pytest.mark.parametrize(
    ("evidence", "kind"),
    [
        ({"hint": "Email"}, "email"),
        ({"description": "Date of birth"}, "birthday"),
        ({"input_type": 0x4021}, "email"),
        ({"input_type": 0x3}, "phone"),
        ({"input_type": 0x71}, "address"),
        ({"resource_id": "com.shop:id/editFirstName"}, "name"),
        ({"resource_id": "com.shop:id/email_address"}, "email"),
        ({"hint": "Credit card", "input_type": 0x3}, "financial"),
    ],
)
def test_a_field_is_typed_by_its_best_evidence(detect, evidence, kind):
    (context,) = detect(tree(view(*FIELD, editable=True, **evidence))).contexts
    assert (context.type, context.box, context.asks) == (kind, FIELD, True)


def test_a_label_and_its_field_are_one_mark(detect):
    screen = tree(view(40, 350, 200, 390, text="Email"), view(*FIELD, editable=True))
    (context,) = detect(screen).contexts
    assert (context.box, context.text, context.asks) == ((40, 350, 680, 500), "Email", True)


def test_a_heading_does_not_rename_the_field_below(detect):
    screen = tree(
        view(40, 350, 400, 390, text="Account"), view(*FIELD, editable=True, hint="Email")
    )
    marks = [(c.type, c.asks) for c in detect(screen).contexts]
    assert marks == [("profile", False), ("email", True)]


@pytest.mark.parametrize("state", [{"filled": True}, {"password": True}, {"hint": "Message"}])
def test_a_typed_value_reaches_no_model(detect, keywords, state):
    screen = tree(view(*FIELD, editable=True, text="my secret photo", **state))
    assert not detect(screen).contexts
    assert "my secret photo" not in keywords.asked


def test_text_that_may_be_typed_is_evidence_but_is_not_repeated(detect):
    assert found(detect(tree(view(*FIELD, editable=True, text="Email me, Jo")))) == [("email", "")]


def test_a_shown_value_is_not_repeated(detect):
    screen = tree(view(*FIELD, text="Email: jo@example.com"))
    assert found(detect(screen)) == [("email", "")]


def test_an_icon_and_its_caption_are_one_mark(detect):
    icon = view(330, 1420, 380, 1470, class_name="android.widget.ImageView")
    (context,) = detect(tree(icon, view(310, 1480, 400, 1510, text="Profile"))).contexts
    assert (context.box, context.asks) == ((310, 1420, 400, 1510), False)


def test_a_button_is_named_by_its_description_or_id(detect):
    described = detect(tree(view(*BUTTON, description="Camera, tab 2 of 4", clickable=True)))
    assert found(described) == [("photos", "Camera")]
    assert types(detect(tree(view(*BUTTON, resource_id="a:id/btn_mic", clickable=True)))) == {
        "voices"
    }


def test_avatars_down_a_list_are_other_people(detect):
    rows = [
        view(20, y, 100, y + 80, resource_id="a:id/avatar", clickable=True) for y in (200, 400, 600)
    ]
    assert not detect(tree(*rows)).contexts


def test_a_prompt_asks_and_a_heading_does_not(detect_by_models):
    screen = tree(
        view(40, 200, 680, 250, text="Allow Maps to access your location?"),
        view(*FIELD, text="Location"),
    )
    assert [context.asks for context in detect_by_models(screen).contexts] == [True, False]


def test_a_sign_in_button_is_marked_for_its_method(detect_by_models):
    assert types(detect_by_models(tree(view(*FIELD, text="Sign in with Facebook account")))) == {
        "social_media"
    }


def test_prose_that_only_mentions_a_type_is_no_context(detect):
    story = "The picture hung in the hall for many years. " * 5
    assert not detect(tree(view(40, 200, 680, 900, text=story))).contexts


def test_a_long_text_is_marked_round_its_sentence(detect):
    notice = "Nothing here matters much at all. " * 12 + "We use your camera."
    (context,) = detect(tree(view(40, 200, 680, 1000, text=notice))).contexts
    assert context.box.top > 850


def test_a_page_under_another_gets_no_marks(detect):
    def sheet(at, *texts):
        rows = [
            view(40, 200 + 100 * n, 400, 250 + 100 * n, at, text=t) for n, t in enumerate(texts)
        ]
        return view(0, 0, 720, 1560), *rows

    screen = tree(*sheet(1, "Email", "Help", "Birthday"), *sheet(5, "Sort by", "Location"))
    assert types(detect(screen)) == {"location"}


def test_a_floating_button_hides_no_page(detect):
    screen = tree(
        view(*FIELD, text="Email"), view(0, 0, 720, 1560), view(560, 410, 670, 490, 2, text="New")
    )
    assert types(detect(screen)) == {"email"}


def test_views_that_cannot_be_seen_get_no_marks(detect):
    screen = tree(
        view(0, 100, 720, 300, scrollable=True),
        view(*FIELD, 1, text="Email"),
        view(40, 1600, 400, 1650, text="Birthday"),
        view(40, 1200, 400, 1250, text="Camera"),
        view(40, 0, 400, 40, text="Location", package="com.android.systemui"),
        view(40, 600, 400, 650, text="Contacts"),
        view(40, 700, 400, 750, text="Profile"),
        keyboard=Box(0, 1000, 720, 1560),
        covers=(Box(0, 580, 720, 680),),
    )
    assert types(detect(screen)) == {"profile"}


def test_the_picture_overrules_a_text_that_is_not_drawn(detect):
    screen = tree(view(*FIELD, text="Email"))
    assert types(detect(with_picture(screen, page((40, 800, "Use my location"))))) == {"location"}


def test_the_states_of_a_screen_with_no_usable_picture(detect):
    screen, black = tree(view(*FIELD, text="Email")), page(ground="black")
    assert detect(tree()).state is ScreenState.UNREADABLE
    assert detect(with_picture(tree(), black)).state is ScreenState.UNREADABLE
    assert detect(screen).state is ScreenState.READ
    secure = detect(with_picture(screen, black))
    assert (secure.state, types(secure)) == (ScreenState.PARTIAL, {"email"})


@pytest.mark.parametrize(
    "texts",
    [
        ("Hesap oluştur", "Şifrenizi mi unuttunuz?", "İleri"),
        ("アカウントを作成", "メールアドレス", "次へ"),
        ("Создать аккаунт", "Далее"),
    ],
)
def test_input_types_still_count_in_another_language(detect, texts):
    rows = [view(40, 600 + 80 * n, 600, 650 + 80 * n, text=text) for n, text in enumerate(texts)]
    detection = detect(tree(view(*FIELD, editable=True, input_type=0x21), *rows))
    assert (detection.state, types(detection)) == (ScreenState.UNSUPPORTED_LANGUAGE, {"email"})


def test_foreign_names_do_not_make_a_screen_foreign(detect):
    texts = ("Places near your location", "Café de Flore", "Le Procope", "Open now", "See all")
    rows = [view(40, 600 + 80 * n, 600, 650 + 80 * n, text=text) for n, text in enumerate(texts)]
    assert detect(tree(*rows)).state is ScreenState.READ


def test_the_largest_tree_is_read(detect):
    chain = [view(*FIELD, index, text="Email") for index in range(MAX_NODES - 1)]
    assert types(detect(tree(*chain))) == {"email"}


EDGES = st.integers(-200, 1800)
TEXTS = st.sampled_from(["", "Email", "Take photo", "\ud800"]) | st.text(max_size=20)
NODES = st.builds(
    Node,
    box=st.builds(Box, EDGES, EDGES, EDGES, EDGES),
    parent=st.integers(-2, 14),
    text=TEXTS,
    hint=TEXTS,
    description=TEXTS,
    editable=st.booleans(),
    clickable=st.booleans(),
    scrollable=st.booleans(),
)


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture, HealthCheck.too_slow])
@given(st.lists(NODES, max_size=12), st.sampled_from([0, 1, 720]))
def test_any_tree_gives_marks_that_are_on_the_screen(detect, nodes, width):
    screen = replace(Screen(width, 1560), nodes=tuple(nodes))
    assert all(context.box.share_inside(screen.box) == 1 for context in detect(screen).contexts)


def test_each_thing_in_a_list_of_permissions_is_marked(reader):
    text = "To set up a call we need access to files, contacts, camera, calendar and microphone."
    screen = tree(view(40, 300, 680, 420, text=text))
    assert types(Detector(pixels=reader).detect(screen)) >= {"contacts", "photos", "voices"}


def test_an_address_alone_is_the_users_unless_it_is_a_companys(detect):
    assert types(detect(tree(view(40, 300, 680, 350, text="q7@post.example")))) == {"email"}
    assert types(detect(tree(view(40, 300, 680, 350, text="support@post.example")))) == set()


def test_a_browsers_toolbar_is_not_the_pages(detect):
    screen = tree(
        view(140, 70, 500, 120, resource_id="org.browser:id/url_bar", editable=True),
        view(600, 60, 680, 130, description="Share on Facebook", clickable=True),
        view(40, 400, 680, 480, hint="Email", editable=True),
    )
    assert found(detect(screen)) == [("email", "Email")]
