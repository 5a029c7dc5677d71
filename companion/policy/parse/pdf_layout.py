"""From a PDF's lines, in the order they are drawn, to paragraphs and table cells."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator
from itertools import groupby, pairwise
from statistics import median
from typing import NamedTuple

from companion.policy.parse.columns import are_column_names
from companion.policy.parse.lists import starts_item
from companion.policy.parse.passage import Passage, ends_sentence, runs_on

_LIGATURE = re.compile("[\ufb00-\ufb06]")
_BROKEN_WORD = re.compile(r"\b([A-Za-z]{1,40})-\n([a-z]{1,40})")


class PdfLine(NamedTuple):
    """In points, with y rising up the page."""

    text: str
    x: float
    y: float
    size: float
    bold: bool
    page: int
    end: float | None = None

    @property
    def right(self) -> float:
        return self.end or self.x + 0.48 * self.size * len(self.text)


_LineGroup = list[PdfLine]  # lines set one below another, with no gap
_Row = list[_LineGroup]  # boxes side by side


class _Type(NamedTuple):
    """How the running text is set."""

    size: float
    pitch: float  # from one baseline to the next, in sizes
    right: float
    words: frozenset[str]


def pdf_passages(lines: list[PdfLine]) -> list[Passage]:
    if not lines:
        return []
    usual = _usual_type(lines)
    passages: list[Passage] = []
    number = 0
    for width, group in groupby(_rows(_boxes(lines, usual)), key=len):
        rows = list(group)
        if width > 1 and len(rows) > 1:
            passages += _table(rows, number, usual)
            number += len(rows)
        else:
            passages += [p for row in rows for box in row for p in _paragraphs(box, usual)]
    return passages


def _usual_type(lines: list[PdfLine]) -> _Type:
    size = Counter(round(line.size, 1) for line in lines).most_common(1)[0][0]
    steps = [((a.y - b.y) / a.size, runs_on(a.text, b.text)) for a, b in pairwise(lines)]
    pitches = [step for step, inside_sentence in steps if inside_sentence and 0.8 < step < 3]
    rights = sorted(line.right for line in lines)
    words = frozenset(word for line in lines for word in re.findall("[a-z]+", line.text.lower()))
    return _Type(size, median(pitches or [1.25]), rights[len(rights) * 4 // 5], words)


def _boxes(lines: list[PdfLine], usual: _Type) -> list[_LineGroup]:
    boxes = [[lines[0]]]
    for above, line in pairwise(lines):
        if above.page == line.page:
            is_next = 0.5 < (above.y - line.y) / line.size < 1.2 * usual.pitch
            is_next &= line.x < above.right and above.x < line.right
        else:
            is_next = len(above.text) > 45 and not ends_sentence(above.text)
        if is_next and abs(above.size - line.size) < 0.5:
            boxes[-1].append(line)
        else:
            boxes.append([line])
    return boxes


def _rows(boxes: list[_LineGroup]) -> list[_Row]:
    rows = [[boxes[0]]]
    for box in boxes[1:]:
        row, first = rows[-1], box[0]
        beside = row[-1][-1]
        same_page = first.page == beside.page
        if same_page and first.x > beside.x + 2 * first.size and first.y > _bottom(row) - 2:
            row.append(box)
        elif len(row) > 1 and abs(first.x - row[-1][0].x) < first.size:
            row[-1] = row[-1] + box  # a cell's next paragraph
        else:
            rows.append([box])
    return rows


def _bottom(row: _Row) -> float:
    return min(box[-1].y for box in row[-20:])


def _table(rows: list[_Row], last_number: int, usual: _Type) -> Iterator[Passage]:
    texts = [[_text(box, usual) for box in row] for row in rows]
    has_header = all(box[0].bold for box in rows[0]) or are_column_names(texts[0])
    for number, row in enumerate(texts, last_number + 1):
        if not (has_header and row == texts[0]):  # it may be repeated on each page
            columns = texts[0] if has_header else [None, *[row[0][:200]] * (len(row) - 1)]
            for text, column in zip(row, columns, strict=True):
                yield Passage(text, "cell", column=column, row=number)


def _paragraphs(box: _LineGroup, usual: _Type) -> Iterator[Passage]:
    paragraphs = [[box[0]]]
    for above, line in pairwise(box):
        if _starts_paragraph(above, line, usual):
            paragraphs.append([])
        paragraphs[-1].append(line)
    for lines in paragraphs:
        first = lines[0]
        yield Passage(
            _text(lines, usual),
            "heading" if first.size > 1.15 * usual.size else "paragraph",
            indent=round(first.x / 12),
            bold=all(line.bold for line in lines),
        )


def _starts_paragraph(above: PdfLine, line: PdfLine, usual: _Type) -> bool:
    if starts_item(line.text) and (ends_sentence(above.text) or not line.text[0].isalnum()):
        return True
    if runs_on(above.text, line.text) or (above.bold and line.bold):
        return False
    room = usual.right - above.right - 0.5 * line.size * len(line.text.partition(" ")[0])
    tolerance = 0.08 if ends_sentence(above.text) else 0.25
    meets_heading = above.bold != line.bold and not ends_sentence(line.text)
    return meets_heading or room > tolerance * usual.right


def _text(lines: list[PdfLine], usual: _Type) -> str:
    def mended(word: re.Match[str]) -> str:
        whole = word[1] + word[2]
        is_compound = whole.lower() not in usual.words
        return f"{word[1]}-{word[2]}" if is_compound else whole

    text = "\n".join(line.text for line in lines)
    text = _LIGATURE.sub(lambda found: unicodedata.normalize("NFKC", found[0]), text)
    return _BROKEN_WORD.sub(mended, text).replace("\n", " ")
