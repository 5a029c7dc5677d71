import contextlib

import pytest
from hypothesis import given
from hypothesis import strategies as st

from companion.core.errors import CompanionError
from companion.core.geometry import Box
from companion.core.screen import MAX_NODES, Node
from companion.core.text import printable
from companion.files.tree_xml import parse_tree, write_tree

DUMP = """<?xml version='1.0' encoding='UTF-8' standalone='yes' ?>
<hierarchy rotation="1">
  <node class="android.widget.FrameLayout" package="a.b" bounds="[0,0][100,200]">
    <node class="android.widget.EditText" text="Café" hint="Café" bounds="[5,5][95,30]"/>
    <node class="android.widget.EditText" text="typed" hint="Name" bounds="[5,35][95,60]"/>
    <node text="hidden" visible-to-user="false" bounds="[5,65][95,90]"/>
  </node>
</hierarchy>"""


def test_a_dump_gives_fields_and_tells_hints_from_values():
    (_, empty, filled), rotation = parse_tree(DUMP.encode())
    assert rotation == 1
    assert (empty.parent, empty.box, empty.editable, empty.filled) == (
        0,
        (5, 5, 95, 30),
        True,
        False,
    )
    assert filled.filled


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_dump_redirected_by_any_shell_reads_the_same(encoding):
    saved = DUMP.replace("\n", "\r\n") + "UI hierchary dumped to: /dev/tty\r\n"
    assert parse_tree(saved.encode(encoding)) == parse_tree(DUMP.encode())


TRACE = """java.io.FileNotFoundException: /data/system/theme_config/example.xml: open failed
\tat java.io.FileInputStream.<init>(FileInputStream.java:1)
"""


@pytest.mark.parametrize(
    "printed", [TRACE + DUMP, DUMP + TRACE, TRACE + DUMP.partition("\n")[2] + TRACE]
)
def test_a_stack_trace_around_the_xml_is_passed_over(printed):
    assert parse_tree(printed.encode()) == parse_tree(DUMP.encode())


@pytest.mark.parametrize(
    ("written", "text"),
    [
        ("&#55357;&#56832;", "😀"),
        ("&#xD83D;&#xde00;&#10;&#128512;", "😀\n😀"),
        ("cut &#55357;", "cut \ufffd"),
        ("&#0;a\x1b&#65535;&#9999999;", "\ufffda\ufffd\ufffd\ufffd"),
        ("&#60;&#34;&#38;lt; &amp;#55357;", '<"&lt; &#55357;'),
    ],
)
def test_characters_that_xml_forbids_do_not_cost_the_tree(written, text):
    assert parse_tree(DUMP.replace("typed", written).encode()).nodes[2].text == text


def test_appiums_hidden_views_are_left_out_and_its_hints_known():
    dump = """<hierarchy rotation="0"><android.widget.EditText class="android.widget.EditText"
      text="Email" showing-hint="true" displayed="true" bounds="[0,0][9,9]"/>
      <android.view.View displayed="false" bounds="[0,9][9,19]">
      <android.widget.TextView text="Phone" bounds="[0,9][9,19]"/>
      </android.view.View></hierarchy>"""
    (field,) = parse_tree(dump.encode()).nodes
    assert (field.hint, field.filled) == ("Email", False)


def test_a_failed_dump_gives_uiautomators_reason():
    with pytest.raises(CompanionError, match="could not get idle state"):
        parse_tree(TRACE.encode() + b"ERROR: could not get idle state.\n")


def test_too_many_views_are_refused():
    with pytest.raises(CompanionError, match="views"):
        parse_tree(b"<hierarchy>" + b'<n bounds="[0,0][1,1]"/>' * (MAX_NODES + 1) + b"</hierarchy>")


@given(st.text(st.characters(exclude_characters="\ufffe\uffff")), st.integers(0, 2**31))
def test_any_text_survives_writing_and_reading(text, input_type):
    nodes = [Node(Box(0, 0, 9, 9)), Node(Box(1, 1, 5, 5), 0, text=text, input_type=input_type)]
    child = parse_tree(write_tree(nodes)).nodes[1]
    assert (child.text, child.input_type, child.parent) == (printable(text), input_type, 0)


@given(st.integers(0, len(DUMP)), st.integers(0, 30), st.binary(max_size=12))
def test_a_damaged_dump_is_read_or_refused(at, cut, noise):
    data = DUMP.encode()
    with contextlib.suppress(CompanionError):
        nodes = parse_tree(data[:at] + noise + data[at + cut :]).nodes
        assert all(node.parent < index for index, node in enumerate(nodes))
