"""An HTML tree's text, cut where a browser would start a new line."""

import re
from typing import Any, NamedTuple

from lxml import etree

from companion.core.policy import Link
from companion.policy.parse.html.styles import has_own_line
from companion.policy.parse.html.tables import CellPosition, table_cells
from companion.policy.parse.passage import Passage, runs_on, tidy
from companion.policy.parse.phrases import ANSWERS
from companion.policy.parse.text import text_passages

_HEADINGS = frozenset({"h1", "h2", "h3", "h4", "h5", "h6", "summary", "dt", "caption", "legend"})
_LEVELS = {f"h{level}": level for level in range(1, 7)}
_LISTS = frozenset({"ul", "ol"})
_BLOCKS = _HEADINGS | _LISTS | {
    "address", "article", "aside", "blockquote", "body", "button", "center", "dd", "details",
    "dialog", "div", "dl", "fieldset", "figcaption", "figure", "footer", "form", "header", "hr",
    "html", "li", "main", "nav", "p", "pre", "section", "table", "td", "th", "tr",
}  # fmt: skip
_WEIGHT = re.compile(r"font-weight:\s*(?:(bold|[6-9]00)|normal|[1-5]00)")
_INDENT = re.compile(r"ql-indent-(\d)")


class Placed(NamedTuple):
    passage: Passage
    element: Any  # the innermost block that holds it
    jumps: bool  # it links to another part of the same page


class _Style(NamedTuple):
    block: Any
    heading: bool = False
    level: int = 0
    depth: int = 0
    item: Any = None
    cell: CellPosition | None = None
    bold: bool = False
    link: str | None = None


def flow(root: Any) -> list[Placed]:
    return _Flow(root).placed


class _Flow:
    def __init__(self, root: Any) -> None:
        self.placed: list[Placed] = []
        self._cells = table_cells(root)
        self._styles = [_Style(root)]
        self._runs: list[tuple[str, _Style]] = []
        self._lines: list[list[tuple[str, _Style]]] = []
        self._begun_items: set[Any] = set()
        walk = etree.iterwalk(root, events=("start", "end"))
        for event, element in walk:
            if event == "end":
                self._leave(element)
            elif element.tag == "pre" and not self._styles[-1].cell:
                self._preformatted(element)
                walk.skip_subtree()
            else:
                self._enter(element)

    def _enter(self, element: Any) -> None:
        if _is_block(element):
            self._end_block()
        elif element.tag == "br":
            self._end_line()
        self._styles.append(self._style(element))
        self._add(element.text)

    def _leave(self, element: Any) -> None:
        if _is_block(element):
            self._end_block()
        self._styles.pop()
        self._add(element.tail)

    def _preformatted(self, element: Any) -> None:
        self._end_block()
        self._styles.append(self._styles[-1])
        for line_break in element.iter("br"):
            line_break.text = "\n"
        self.placed += [Placed(p, element, False) for p in text_passages(element.text_content())]

    def _style(self, element: Any) -> _Style:
        style, tag = self._styles[-1], element.tag
        if _is_block(element):
            style = style._replace(block=element)
        if tag in _HEADINGS or element.get("role") == "heading" or _is_accordion(element):
            style = style._replace(heading=True, level=_LEVELS.get(tag, style.level))
        elif tag in _LISTS:
            style = style._replace(depth=style.depth + 1, heading=False)
        elif tag == "li":
            indent = _INDENT.search(element.get("class", ""))
            depth = max(style.depth, 1) + (int(indent[1]) if indent else 0)
            style = style._replace(item=element, depth=depth)
        elif tag == "a" and element.get("href") is not None:
            style = style._replace(link=element.get("href"))
        elif tag == "button" and not style.heading:
            style = style._replace(link="#")
        elif element in self._cells:
            style = style._replace(cell=self._cells[element], depth=0, item=None)
        if weight := _WEIGHT.search(element.get("style", "")):
            return style._replace(bold=bool(weight[1]))
        return style._replace(bold=True) if tag in ("b", "strong") else style

    def _add(self, text: str | None) -> None:
        if text:
            self._runs.append((text, self._styles[-1]))

    def _end_line(self) -> None:
        runs, self._runs = self._runs, []
        text = _joined(runs)
        if not text:
            return
        if self._lines and runs_on(_joined(self._lines[-1][-20:]), text):
            self._lines[-1] += [(" ", runs[0][1]), *runs]
        else:
            self._lines.append(runs)

    def _end_block(self) -> None:
        self._end_line()
        lines, self._lines = self._lines, []
        for runs in lines:
            self._place(runs)

    def _place(self, runs: list[tuple[str, _Style]]) -> None:
        sized = [(sum(map(str.isalnum, text)), style) for text, style in runs]
        letters = sum(size for size, _ in sized)
        text = _joined(runs)
        style = max(sized, key=lambda run: run[0])[1]
        if not letters and not (style.cell and ANSWERS.match(text)):
            return
        if style.cell and style.cell.is_header:
            return
        passage = Passage(
            text,
            depth=style.depth if style.item is not None else 0,
            bold=sum(size for size, run in sized if run.bold) >= 0.9 * letters > 0,
            linked=sum(size for size, run in sized if run.link is not None) / (letters or 1),
            links=_links(runs, text),
        )
        if style.cell:
            passage.kind, passage.column, passage.row = "cell", style.cell.column, style.cell.row
        if style.heading and not style.cell:
            passage.kind, passage.level = "heading", style.level
        elif style.item is not None and style.item not in self._begun_items:
            passage.kind = "item"
        self._begun_items.add(style.item)
        self.placed.append(Placed(passage, style.block, "#" in (style.link or "")))


def _links(runs: list[tuple[str, _Style]], text: str) -> tuple[Link, ...]:
    if all(style.link in (None, "#") for _, style in runs):
        return ()
    links: list[Link] = []
    end, previous = 0, None
    for run, style in runs:
        if words := tidy(run):
            start = text.find(words, end)
            end = start + len(words)
            if style.link and style.link != "#":
                start = links.pop().start if style.link == previous else start
                links.append(Link(start, end, style.link))
            previous = style.link
    return tuple(links)


def _is_block(element: Any) -> bool:
    return element.tag in _BLOCKS or has_own_line(element)


def _is_accordion(element: Any) -> bool:
    return element.tag == "button" and element.get("aria-expanded") is not None


def _joined(runs: list[tuple[str, _Style]]) -> str:
    return tidy("".join(text for text, _ in runs))
