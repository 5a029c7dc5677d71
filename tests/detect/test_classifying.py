from companion.core.geometry import Box
from companion.core.screen import Line
from companion.detect.pixels.passages import sentence_clues


def test_a_line_that_the_cursor_broke_is_whole():
    lines = [Line(Box(140, 300, 240, 340), "name"), Line(Box(40, 300, 138, 340), "Last")]
    assert [clue.text for clue in sentence_clues(lines)] == ["Last name"]
