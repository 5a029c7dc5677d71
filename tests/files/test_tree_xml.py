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


def test_too_many_views_are_refused():
    with pytest.raises(CompanionError, match="views"):
        parse_tree(b"<h>" + b'<n bounds="[0,0][1,1]"/>' * (MAX_NODES + 1) + b"</h>")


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
