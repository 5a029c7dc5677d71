"""View trees in uiautomator's XML, read and written."""

import re
from collections.abc import Sequence
from typing import Any, NamedTuple

from lxml import etree

from companion.core.errors import CompanionError
from companion.core.geometry import Box
from companion.core.screen import MAX_NODES, Node
from companion.core.text import decode, printable

MAX_TREE_BYTES = 16 << 20

_BOUNDS = re.compile(r"\[(-?\d{1,7}),(-?\d{1,7})\]\[(-?\d{1,7}),(-?\d{1,7})\]")
_FIELD_CLASS = re.compile(r"EditText|AutoComplete")
_TEXTS = {
    "class_name": "class",
    "package": "package",
    "resource_id": "resource-id",
    "text": "text",
    "hint": "hint",
    "description": "content-desc",
}
_FLAGS = ("editable", "filled", "password", "clickable", "scrollable", "focused")


class Tree(NamedTuple):
    nodes: tuple[Node, ...]
    rotation: int


def parse_tree(data: bytes) -> Tree:
    if len(data) > MAX_TREE_BYTES:
        raise CompanionError(f"The view tree is over {MAX_TREE_BYTES >> 20} MB. Dump it again.")
    # `uiautomator dump /dev/tty` prints a status line after the XML.
    text = decode(data)
    text = text[text.find("<") : text.rfind(">") + 1]
    parser = etree.XMLParser(resolve_entities=False, huge_tree=True, encoding="utf-8")
    try:
        root = etree.fromstring(text.encode(errors="replace"), parser)
    except etree.XMLSyntaxError as error:
        raise CompanionError(f"The view tree is broken XML ({error.msg}). Dump it again.") from None
    nodes: list[Node] = []
    waiting = [(child, -1) for child in reversed(root)]
    while waiting:
        element, parent = waiting.pop()
        if not isinstance(element.tag, str) or element.get("visible-to-user") == "false":
            continue
        if bounds := _BOUNDS.fullmatch(element.get("bounds", "")):
            nodes.append(_node(element, Box(*map(int, bounds.groups())), parent))
            parent = len(nodes) - 1
        if len(nodes) > MAX_NODES:
            raise CompanionError(f"The view tree has over {MAX_NODES:,} views. Dump it again.")
        waiting += [(child, parent) for child in reversed(element)]
    rotation = root.get("rotation")
    return Tree(tuple(nodes), int(rotation) if rotation in ("1", "2", "3") else 0)


def _node(element: Any, box: Box, parent: int) -> Node:
    fields = {field: element.get(name, "") for field, name in _TEXTS.items()}
    fields |= {flag: element.get(flag) == "true" for flag in _FLAGS}
    fields["editable"] |= bool(_FIELD_CLASS.search(fields["class_name"]))
    # An empty field reports its hint as its text, so only a dump with hints can tell them apart.
    if fields["editable"] and element.get("hint") is not None:
        fields["filled"] |= fields["text"] not in ("", fields["hint"])
    input_type = element.get("input-type", "")
    if re.fullmatch(r"[0-9]{1,10}", input_type):
        fields["input_type"] = int(input_type)
    return Node(box, parent, **fields)


def write_tree(nodes: Sequence[Node], rotation: int = 0) -> bytes:
    """uiautomator's layout, with `input-type`, `editable` and `filled` added."""
    root = etree.Element("hierarchy", rotation=str(rotation))
    elements: list[Any] = []
    for node in nodes:
        attributes = {name: _xml_safe(getattr(node, field)) for field, name in _TEXTS.items()}
        if not node.hint:
            del attributes["hint"]
        attributes |= {flag: str(getattr(node, flag)).lower() for flag in _FLAGS}
        attributes["input-type"] = str(node.input_type)
        attributes["bounds"] = "[{},{}][{},{}]".format(*node.box)
        parent = elements[node.parent] if 0 <= node.parent < len(elements) else root
        elements.append(etree.SubElement(parent, "node", attributes))
    return bytes(etree.tostring(root, encoding="UTF-8", xml_declaration=True))


def _xml_safe(text: str) -> str:
    return re.sub("[\ufffe\uffff]", "\ufffd", printable(text))
