"""What a page's own CSS does to its lines: spans that are blocks, and boxes that are grids."""

import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import pairwise
from typing import Any

import cssselect2
import tinycss2

_MAX_CSS_CHARACTERS = 500_000
_MAX_MATCHES = 2_000_000  # elements times selectors
_INLINE = (
    "span", "label", "a", "b", "strong", "em", "i", "small", "font", "u", "code", "time", "mark",
    "abbr", "cite", "data",
)  # fmt: skip
_BOX_DISPLAYS = ("inline-block", "inline-flex", "table-cell")
_NARROW_OR_PRINTED = re.compile("max-width|print")
_BLOCK_DISPLAYS = ("block", "flex", "grid", "list-item", "table", "table-row", "flow-root")
_PROPERTY = re.compile(r"(?<![\w-])(display|flex-direction|grid-template-columns)\s*:\s*([^;!]+)")
# Bootstrap's and Tailwind's classes, whose style sheets are seldom in the page.
_UTILITIES = {
    "block": ("display", "block"), "d-block": ("display", "block"),
    "flex": ("display", "flex"), "d-flex": ("display", "flex"), "grid": ("display", "grid"),
    "flex-col": ("flex-direction", "column"), "flex-column": ("flex-direction", "column"),
    **{f"grid-cols-{n}": ("grid-template-columns", f"repeat({n}, 1fr)") for n in range(2, 9)},
}  # fmt: skip

_Style = dict[str, str]


def apply_styles(root: Any) -> dict[Any, int]:
    """Retags inline elements that start a line. Returns each grid's number of columns."""
    grids = {}
    spaced = []
    for element, style in _styles(root).items():
        display = style.get("display")
        is_column = display == "flex" and style.get("flex-direction") == "column"
        if display in _BLOCK_DISPLAYS:
            _make_block(element)
        if display == "grid" or is_column:
            for child in element:
                _make_block(child)
        elif display in ("flex", "inline-flex"):
            spaced += element
        if display in _BOX_DISPLAYS:
            spaced.append(element)
        if display == "grid" and (columns := _columns(style.get("grid-template-columns", ""))) > 1:
            grids[element] = columns
    _part_glued_spans(root)
    for element in spaced:
        _space_from_next(element)
    return grids


def _space_from_next(box: Any) -> None:
    """Boxes side by side hold separate words, unless each holds one letter for effect."""
    if not box.tail and box.getnext() is not None and len(box.text_content()) > 1:
        box.tail = " "


def _is_inline(element: Any) -> bool:
    return element.tag in _INLINE or "-" in element.tag  # custom elements are inline by default


def _make_block(element: Any) -> None:
    if _is_inline(element) and element.text_content().strip():
        element.set("data-own-line", "")


def has_own_line(element: Any) -> bool:
    return element.get("data-own-line") is not None


def _part_glued_spans(root: Any) -> None:
    """Where the style sheet is in another file, "Email addressPhone number" gives it away."""
    for parent in root.iter():
        if len(parent) < 2 or (parent.text or "").strip():
            continue
        if not all(_is_inline(child) and not child.tail for child in parent[:-1]):
            continue
        texts = [child.text_content() for child in parent]
        seams = sum(
            bool(re.fullmatch(r"[a-z):.][A-Z]", first[-1:] + second[:1]))
            for first, second in pairwise(texts)
        )
        if seams > (len(texts) - 1) / 2 and (
            len(texts) > 2 or " " in texts[0].strip() or "-" in parent[0].tag
        ):
            for child in parent:
                _make_block(child)


def _columns(template: str) -> int:
    columns = 0
    for token in tinycss2.parse_component_value_list(template[:200]):
        if token.type == "function" and token.lower_name == "repeat":
            columns += next((a.int_value or 0 for a in token.arguments if a.type == "number"), 0)
        else:
            columns += token.type in ("dimension", "percentage", "ident", "function")
    return columns


def _declared(css: str) -> _Style:
    return {name: value.strip() for name, value in _PROPERTY.findall(css.lower())}


def _styles(root: Any) -> dict[Any, _Style]:
    styles: dict[Any, _Style] = {}
    classes: set[str] = set()
    for element in root.xpath("//*[@class]"):
        classes.update(names := element.get("class").split())
        if style := dict(_UTILITIES[name] for name in names if name in _UTILITIES):
            styles[element] = style
    rules = list(_rules(root, classes))
    if rules and len(rules) * root.xpath("count(//*)") < _MAX_MATCHES:
        matcher = cssselect2.Matcher()
        for selector, style in rules:
            matcher.add_selector(selector, style)
        with suppress(RecursionError):  # from a selector on very deep or very wide markup
            for wrapper in cssselect2.ElementWrapper.from_html_root(root).iter_subtree():
                for *_, pseudo_element, style in matcher.match(wrapper):
                    if not pseudo_element:
                        styles.setdefault(wrapper.etree_element, {}).update(style)
    for element in root.xpath("//*[@style]"):
        if style := _declared(element.get("style")):
            styles.setdefault(element, {}).update(style)
    return styles


def _rules(root: Any, classes: set[str]) -> Iterator[tuple[Any, _Style]]:
    """Rules for classes that the page lacks are left out."""
    sheets = (sheet.text or "" for sheet in root.iter("style"))
    css = "\n".join(sheet for sheet in sheets if "display" in sheet)[:_MAX_CSS_CHARACTERS]
    for rule in _on_a_wide_screen(tinycss2.parse_stylesheet(css, skip_comments=True)):
        with suppress(cssselect2.SelectorError, RecursionError, SyntaxError):
            if rule.type != "qualified-rule":
                continue
            named = re.findall(r"\.([\w-]+)", tinycss2.serialize(rule.prelude))
            if named and classes.isdisjoint(named):
                continue
            if style := _declared(tinycss2.serialize(rule.content)):
                for selector in cssselect2.compile_selector_list(rule.prelude):
                    yield selector, style


def _on_a_wide_screen(rules: list[Any]) -> Iterator[Any]:
    for rule in rules:
        is_group = rule.type == "at-rule" and rule.lower_at_keyword in (
            "media",
            "supports",
            "layer",
        )
        if not is_group:
            yield rule
        elif rule.content and not _NARROW_OR_PRINTED.search(tinycss2.serialize(rule.prelude)):
            yield from tinycss2.parse_rule_list(rule.content, skip_comments=True)
