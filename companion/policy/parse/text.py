"""Plain text, whether each paragraph is one line or is wrapped at a margin."""

import re

from companion.policy.parse.lists import starts_item
from companion.policy.parse.passage import Passage, ends_sentence, runs_on, tidy

_RULE = re.compile(r"[-=~_*]{3,}")
_MARGINS = range(55, 133)


def text_passages(text: str) -> list[Passage]:
    lines = text.splitlines()
    margin = _margin(lines)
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
