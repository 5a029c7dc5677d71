"""Plain text, whether each paragraph is one line or is wrapped at a margin."""

import re
from collections.abc import Iterator
from itertools import count, groupby

from companion.policy.parse.columns import are_column_names
from companion.policy.parse.lists import starts_item
from companion.policy.parse.passage import Passage, ends_sentence, runs_on, tidy
from companion.policy.parse.phrases import ANSWERS

_RULE = re.compile(r"[-=~_*]{3,}")
_CELL_GAP = re.compile(r"\t+| {2,}| \| ")
_MARGINS = range(55, 133)


def text_passages(text: str) -> list[Passage]:
    lines = text.splitlines()
    margin = _margin(lines)
    row_numbers = count(1)
    passages: list[Passage] = []
    prose: list[str] = []
    for width, group in groupby(lines, lambda line: len(_cells(line))):
        run = list(group)
        if width > 1 and _is_table(rows := [_cells(line) for line in run]):
            passages += [*_paragraphs(prose, margin), *_table(rows, row_numbers)]
            prose = []
        else:
            prose += run
    return passages + _paragraphs(prose, margin)


def _cells(line: str) -> list[str]:
    return _CELL_GAP.split(line.strip(" |\t"))


def _is_table(rows: list[list[str]]) -> bool:
    """Columns of yes and no, as a table is typed, or pasted from a web page."""
    header, *body = rows
    has_answers = any(ANSWERS.match(cell) for row in body for cell in row[1:])
    return has_answers and are_column_names(header) and not starts_item(" ".join(header))


def _table(rows: list[list[str]], row_numbers: Iterator[int]) -> Iterator[Passage]:
    for row, number in zip(rows[1:], row_numbers, strict=False):
        for cell, column in zip(row, rows[0], strict=True):
            if tidy(cell) and not _RULE.fullmatch(cell):
                yield Passage(tidy(cell), "cell", column=tidy(column), row=number)


def _paragraphs(lines: list[str], margin: int | None) -> list[Passage]:
    passages: list[Passage] = []
    paragraph: list[str] = []
    last = ""

    def close(*, underlined: bool = False) -> None:
        joined = tidy(" ".join(paragraph))
        if any(map(str.isalnum, joined)):
            indent = len(paragraph[0]) - len(paragraph[0].lstrip())
            heading = underlined and len(paragraph) == 1
            passages.append(Passage(joined, "heading" if heading else "paragraph", indent=indent))
        paragraph.clear()

    for line in lines:
        line = line.expandtabs(4).rstrip()
        if not line or _RULE.fullmatch(line.lstrip()):
            close(underlined=bool(line))
            continue
        if paragraph and not _continues(last, line.lstrip(), margin):
            close()
        paragraph.append(last := line)
    close()
    return passages


def _margin(lines: list[str]) -> int | None:
    """The column at which the text was wrapped, if it was."""
    widths = sorted(len(line.rstrip()) for line in lines if " " in line.strip())
    width = widths[len(widths) * 19 // 20] if widths else 0
    full = [line for line in lines if len(line) > 0.8 * width]
    broken = sum(not ends_sentence(line.rstrip()) for line in full)
    return width if width in _MARGINS and broken > len(full) / 2 else None


def _continues(line: str, following: str, margin: int | None) -> bool:
    if starts_item(following) and (ends_sentence(line) or not following[0].isalnum()):
        return False
    if runs_on(line, following):
        return True
    next_word = following.partition(" ")[0]
    return margin is not None and len(line) + len(next_word) >= 0.9 * margin
