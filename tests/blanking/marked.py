"""Texts and screens in which what is in «» must be blanked, and all else must stay."""

import re
from textwrap import dedent

from companion.blanking.labels import BLANK, without_spans
from companion.blanking.neighbours.search import values_among
from companion.blanking.sentences import values_in, visible
from companion.core.geometry import Box
from companion.core.screen import Line


def scrub(text, find=values_in):
    return without_spans(visible(text), find(visible(text)))


def check(marked, find=values_in):
    """What is in «» must go, and all else must stay."""
    left = scrub(re.sub("[«»]", "", marked), find)
    assert left == re.sub("«.*?»", BLANK, marked, flags=re.S), left


def check_screen(screen):
    """A character is 8 dp wide, a line 20 dp high, and two spaces part two views."""
    lines, expected = [], []
    for row, text in enumerate(dedent(screen).splitlines()):
        for view in re.finditer(r"\S+(?: \S+)*", text):
            plain = re.sub("[«»]", "", view[0])
            left = 8 * len(re.sub("[«»]", "", text[: view.start()]))
            lines.append(Line(Box(left, 20 * row, left + 8 * len(plain), 20 * row + 19), plain))
            expected.append(re.sub("«.*?»", lambda value: "#" * (len(value[0]) - 2), view[0]))
    shown = [
        "".join(
            "#" if any(start <= at < end for _, start, end in spans) else sign
            for at, sign in enumerate(line.text)
        )
        for line, spans in zip(lines, values_among(lines, [], 1), strict=True)
    ]
    assert shown == expected, shown
