import pytest

from companion.core.datatypes import DataType
from companion.core.geometry import Box
from companion.core.screen import Line
from companion.detect.clues import Clue, Icon
from companion.detect.icons.weighing import icon_clues, off_the_keypad
from companion.detect.layout import Layout
from companion.detect.pixels.outlines import Outlines

LAYOUT = Layout(Box(0, 0, 720, 1560), [], Outlines([], []))
MIDDLE, APP_BAR, UNDER = Box(300, 700, 344, 744), Box(640, 80, 684, 124), Box(280, 750, 364, 775)


@pytest.mark.parametrize(
    ("box", "kind", "probability", "caption", "marked"),
    [
        (MIDDLE, DataType.BIRTHDAY, 0.99, None, True),
        (MIDDLE, DataType.BIRTHDAY, 0.99, Clue(UNDER, "text", "Bakery"), False),
        (MIDDLE, DataType.PROFILE, 0.99, Clue(UNDER, "text", "Sam"), True),
        (MIDDLE, DataType.FINANCIAL, 0.7, None, False),
        (APP_BAR, DataType.FINANCIAL, 0.7, None, True),
    ],
)
def test_an_icon_is_weighed_by_its_label_and_place(box, kind, probability, caption, marked):
    (clue,) = icon_clues([Icon(box, kind, probability)], [caption] if caption else [], LAYOUT)
    assert bool(clue.types) is marked


def test_a_digit_is_no_icon_on_a_keypad_but_ocr_alone_cannot_say_so():
    pin, nine = Icon(MIDDLE, DataType.LOCATION, 0.99), Line(MIDDLE.grown(4), "9")
    others = [Line(Box(50 * n, 500, 50 * n + 40, 540), str(n)) for n in range(9)]
    assert off_the_keypad([pin], [nine]) == [pin]
    assert off_the_keypad([pin], [nine, *others]) == []
