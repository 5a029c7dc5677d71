from companion.core.datatypes import DataType
from companion.core.geometry import Box
from companion.core.screen import Line
from companion.detect.clues import Clue
from companion.detect.layout import Layout, Outlines
from companion.detect.merging import contexts_from
from companion.detect.pixels.passages import sentence_clues
from companion.detect.shortcuts import without_shortcuts
from companion.detect.text.seeprivacy import keyword_types
from companion.detect.text.trim import trimmed
from companion.detect.wording import listed_things

LAYOUT = Layout(Box(0, 0, 720, 1560), [], Outlines([], []))


def test_a_line_that_the_cursor_broke_is_whole():
    lines = [Line(Box(140, 300, 240, 340), "name"), Line(Box(40, 300, 138, 340), "Last")]
    assert [clue.text for clue in sentence_clues(lines)] == ["Last name"]


def captions(*rows):
    return [
        Clue(
            Box(40 + 170 * x, 400 + 180 * y, 150 + 170 * x, 430 + 180 * y),
            "text",
            text,
            types=keyword_types(text),
        )
        for y, row in enumerate(rows)
        for x, text in enumerate(row.split())
    ]


def test_a_browsers_shortcuts_get_no_type_but_an_apps_own_tools_do():
    shortcuts = captions("Maps Facebook News Shop", "Email Films Games More")
    tools = captions("Scan Pay Tickets Deals", "Email Films Games More")
    assert not any(clue.types for clue in without_shortcuts(shortcuts, LAYOUT))
    assert without_shortcuts(tools, LAYOUT) == tools


def test_a_row_of_ways_to_sign_in_is_no_grid():
    row = captions("Facebook Twitter Email Phone")
    assert without_shortcuts(row, LAYOUT) == row


def test_an_icon_has_one_type_and_its_shape_outweighs_its_id():
    box = Box(600, 80, 660, 140)
    by_id = Clue(box.grown(10), "icon", fallback=(DataType.PROFILE,))
    by_shape = Clue(box, "icon", types=(DataType.PHOTOS,))
    described = Clue(box.grown(10), "icon", "Scan card", ("Scan card",), (DataType.FINANCIAL,))
    assert [c.type for c in contexts_from([by_id, by_shape], LAYOUT)] == ["photos"]
    assert [c.type for c in contexts_from([by_shape, described], LAYOUT)] == ["financial"]


def test_an_icon_with_two_types_in_its_description_is_not_lost_in_the_field_beside_it():
    field = Clue(Box(120, 1400, 600, 1480), "field", "Message", types=(DataType.MESSAGES,))
    box, words = Box(620, 1410, 680, 1470), "Record a voice message"
    described = Clue(box, "icon", words, (words,), (DataType.MESSAGES, DataType.VOICES))
    by_shape = Clue(box, "icon", types=(DataType.VOICES,))
    found = contexts_from([field, described, by_shape], LAYOUT)
    assert [context.type for context in found] == ["messages", "voices"]


def test_a_greeting_is_joined_and_loses_the_apps_name():
    lines = [Line(Box(40, 300, 340, 360), "Welcome to"), Line(Box(40, 365, 240, 425), "Wallet")]
    assert [trimmed(clue.text) for clue in sentence_clues(lines)] == ["welcome to this app"]


def test_chinese_is_split_into_sentences_and_wrapped_lines_are_joined():
    lines = [
        Line(Box(40, 300, 680, 340), "欢迎使用。为了向您提供附近的门店，我们需要获取您"),
        Line(Box(40, 344, 300, 384), "的位置信息。"),
    ]
    assert [trimmed(clue.text)[-9:] for clue in sentence_clues(lines)] == [
        "欢迎使用。",
        "获取您的位置信息。",
    ]


def test_each_item_of_a_list_is_typed():
    assert listed_things("Wir brauchen Kamera, Kontakte und Standort.") == ["Kontakte", "Standort"]
    assert listed_things("Terms and conditions") == []
