"""Lists that are typed rather than marked up: bullets, letters, numbers, or just short lines."""

import re
from collections.abc import Iterator
from dataclasses import replace

from companion.policy.parse.passage import Passage, ends_sentence

# U+F0xx are Word's bullets, from the Symbol and Wingdings fonts.
_BULLET = re.compile(
    r"(?:[•●○◦▪■□‣⁃∙·➢➤►✓✔・\uf000-\uf0ff]\ufe0f?\s*|[-–—*+]\s+|-(?=[A-Z])|o\s+(?=[A-Z]))"
)
_NUMBER = re.compile(r"(?:\((?:\d{1,2}|[a-zA-Z]|[ivx]{1,4})\)|(?:\d{1,2}|[a-z]|[ivx]{1,4})[.)])\s+")
_INLINE_BULLET = re.compile(r"(?:^|(?<=:) )([-*•●▪·]) ")
_MAX_BARE_WORDS = 12


def starts_item(text: str) -> bool:
    return bool(_BULLET.match(text) or _NUMBER.match(text))


def with_typed_lists(passages: list[Passage]) -> list[Passage]:
    passages = [part for passage in passages for part in _unfolded(passage)]
    result: list[Passage] = []
    levels: list[tuple[int, str]] = []  # the indent and marker of each open list
    bare, lead_indent = False, 0  # in a list with no markers, and where its lead-in stood
    for index, passage in enumerate(passages):
        following = passages[index + 1] if index + 1 < len(passages) else None
        if result and not _in_one_cell(passage, result[-1]):
            levels, bare, introduced = [], False, False
        else:
            introduced = bool(result) and _introduces_list(result[-1].text)
        is_answer = passage.row and passage.text.startswith(("✓", "✔"))
        marker = None if is_answer else _BULLET.match(passage.text)
        if not marker and (introduced or levels) and not passage.bold:
            marker = _NUMBER.match(passage.text)
            if marker and not introduced and _level(passage, marker[0]) not in levels:
                marker = None  # the next numbered section
        if passage.kind == "heading":
            levels, bare = [], False
        elif marker and passage.text[marker.end() :]:
            level = _level(passage, marker[0])
            if level in levels:
                del levels[levels.index(level) :]
            levels = [*(outer for outer in levels[:5] if outer[0] <= level[0]), level]
            depth = passage.depth + len(levels) - (passage.kind == "item")
            passage = replace(passage.part(marker.end()), kind="item", depth=depth)
            bare = False
        else:
            levels = []
            if introduced:
                lead_indent = result[-1].indent
                bare = _opens_bare_list(passage, result[-1], following)
            else:
                bare = bare and _continues_bare_list(passage, result[-1], following, lead_indent)
            if bare:
                passage = replace(passage, kind="item", depth=passage.depth + 1)
        result.append(passage)
    return result


def _introduces_list(text: str) -> bool:
    return text.endswith(":") or ("the following" in text[-80:] and not ends_sentence(text))


def _in_one_cell(passage: Passage, other: Passage | None) -> bool:
    return other is not None and (passage.row, passage.column) == (other.row, other.column)


def _level(passage: Passage, marker: str) -> tuple[int, str]:
    shape = re.sub(r"\d+", "1", marker.strip())
    return passage.indent, re.sub(r"[a-zA-Z]+", "a", shape)


def _unfolded(passage: Passage) -> Iterator[Passage]:
    """A list that was pasted into one line: "We collect: - your name - your age"."""
    first = _INLINE_BULLET.search(passage.text)
    if first is None or passage.kind == "heading":
        yield passage
        return
    items = passage.text[first.end() :].split(f" {first[1]} ")
    if first.start():
        yield passage.part(0, first.start() - passage.text[: first.start()].endswith(" "))
    elif first[1] == "-" and len(items) == 2 and not ends_sentence(items[0]):
        items = [" - ".join(items)]  # a term and its meaning
    start = first.start(1)
    for item in items:
        kind = "paragraph" if first.start() and passage.kind == "item" else passage.kind
        end = start + len(f"{first[1]} {item}")
        yield replace(passage.part(start, end), kind=kind)
        start = end + 1


def _is_fragment(passage: Passage | None, words: int = _MAX_BARE_WORDS) -> bool:
    if passage is None or passage.kind not in ("paragraph", "cell") or passage.bold:
        return False
    text = passage.text
    if text[0].islower() or text.endswith((";", "; and", "; or")):
        return True
    return passage.words <= words and not ends_sentence(text) and not starts_item(text)


def _opens_bare_list(passage: Passage, lead: Passage, following: Passage | None) -> bool:
    if passage.indent > lead.indent:  # a browser's PDF draws bullets as shapes, not as text
        return True
    return _is_fragment(passage) and _is_fragment(following) and _in_one_cell(passage, following)


def _continues_bare_list(
    passage: Passage, last: Passage, following: Passage | None, lead_indent: int
) -> bool:
    if last.indent > lead_indent:
        return passage.indent == last.indent
    if last.text.endswith((";", "; and", "; or")):
        return not passage.bold
    if passage.text.startswith("We ") and not last.text.startswith("We "):
        return False
    is_title = passage.words > 1 and (passage.text.istitle() or passage.text.isupper())
    opens_section = is_title and following is not None and following.words > _MAX_BARE_WORDS
    return _is_fragment(passage, 2 * _MAX_BARE_WORDS) and not (opens_section and not passage.row)
