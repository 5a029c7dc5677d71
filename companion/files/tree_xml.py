"""View trees in uiautomator's XML, read and written."""

import re
import sys
from collections.abc import Sequence
from typing import Any, NamedTuple

from lxml import etree

from companion.core.errors import CompanionError
from companion.core.geometry import Box
from companion.core.screen import MAX_NODES, Node
from companion.core.text import decode, printable

MAX_TREE_BYTES = 16 << 20

_START = re.compile(r"<(?:\?xml|hierarchy|displays)\b")
_END = re.compile(r"</(?:hierarchy|displays)>")
_DUMP_FAILURE = re.compile(r"^ERROR: (could not get idle state|null root node)", re.MULTILINE)
_REFERENCES = re.compile(r"(?:&#(?:[0-9]{1,7}|x[0-9a-fA-F]{1,6});)+")
_NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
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
    text = _NOT_IN_XML.sub("\ufffd", _REFERENCES.sub(_legal_references, _xml_part(decode(data))))
    parser = etree.XMLParser(resolve_entities=False, huge_tree=True, encoding="utf-8")
    try:
        root = etree.fromstring(text.encode(), parser)
    except etree.XMLSyntaxError as error:
        raise CompanionError(f"The view tree is broken XML ({error.msg}). Dump it again.") from None
    nodes: list[Node] = []
    waiting = [(child, -1) for child in reversed(root)]
    while waiting:
        element, parent = waiting.pop()
        if not isinstance(element.tag, str) or _is_hidden(element):
            continue
        if bounds := _BOUNDS.fullmatch(element.get("bounds", "")):
            nodes.append(_node(element, Box(*map(int, bounds.groups())), parent))
            parent = len(nodes) - 1
        if len(nodes) > MAX_NODES:
            raise CompanionError(f"The view tree has over {MAX_NODES:,} views. Dump it again.")
        waiting += [(child, parent) for child in reversed(element)]
    rotation = root.get("rotation")
    return Tree(tuple(nodes), int(rotation) if rotation in ("1", "2", "3") else 0)


def _xml_part(output: str) -> str:
    """Xiaomi phones print a stack trace with the XML, and every phone a status line."""
    start = _START.search(output)
    if not start:
        if failure := _DUMP_FAILURE.search(output):
            raise CompanionError(
                f"uiautomator gave no view tree ({failure[1]}). Dump it again once the screen is "
                "still and unlocked."
            )
        fault = "is not uiautomator's XML" if output.strip() else "is empty"
        raise CompanionError(f"The view tree {fault}. Dump it again.")
    ends = [end.end() for end in _END.finditer(output)]
    return output[start.start() : ends[-1] if ends else output.rfind(">") + 1]


def _legal_references(run: re.Match[str]) -> str:
    """Android writes an emoji as its two UTF-16 halves, and control codes as they come. XML
    allows neither."""
    numbers = (int(n[1:], 16) if n[0] == "x" else int(n) for n in re.findall(r"\w+", run[0]))
    halves = "".join(chr(number) if number <= sys.maxunicode else "\ufffd" for number in numbers)
    whole = halves.encode("utf-16-le", "surrogatepass").decode("utf-16-le", "replace")
    return "".join(f"&#{ord(character)};" for character in _NOT_IN_XML.sub("\ufffd", whole))


def _is_hidden(element: Any) -> bool:
    """uiautomator2 and Appium list views that are off the screen, each with its own attribute."""
    return "false" in (element.get("visible-to-user"), element.get("displayed"))


def _node(element: Any, box: Box, parent: int) -> Node:
    fields = {field: element.get(name, "") for field, name in _TEXTS.items()}
    fields |= {flag: element.get(flag) == "true" for flag in _FLAGS}
    fields["editable"] |= bool(_FIELD_CLASS.search(fields["class_name"]))
    # An empty field reports its hint as its text, so only a dump with hints can tell them apart.
    if fields["editable"] and element.get("hint") is not None:
        fields["filled"] |= fields["text"] not in ("", fields["hint"])
    if element.get("showing-hint") == "true":  # Appium says so outright
        fields |= {"hint": fields["hint"] or fields["text"], "filled": False}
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
