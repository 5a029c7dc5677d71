"""Giving each passage its heading, and each list item the words that introduce it."""

import re
from dataclasses import replace

from companion.core.policy import Block
from companion.policy.parse.links import resolved, with_written_addresses
from companion.policy.parse.lists import with_typed_lists
from companion.policy.parse.passage import Passage, ends_sentence, runs_on
from companion.policy.parse.phrases import ANSWERS, FOOTER_LINES, PRACTICE_WORDS
from companion.policy.parse.records import with_records

_MAX_HEADING_WORDS = 20
_MAX_PLAIN_HEADING_WORDS = 10
_MAX_LEAD_CHARACTERS = 400
_MAX_MENDED_CHARACTERS = 5000
_SECTION_NUMBER = re.compile(r"(?:\d{1,2}(?:\.\d{1,2})*\.?|[IVX]{1,4}\.|[A-Z]\.)\s+(?=[A-Z])")
_SENTENCE_BREAK = re.compile(r"(?<=[a-z)”\"]{2}[.!?])(?<!etc\.)(?<!Inc\.)(?<!Ltd\.) (?=[A-Z])")
_STATEMENT = re.compile(r"(?:We|You|Our \w+|(?:The|This) [Aa]pp\w*) [a-z][\w'’]* \w+")
_BACK_LINK = re.compile(r" ?(?:\[top\]|[#¶§🔗])$")


def outline(passages: list[Passage], base: str | None = None) -> list[Block]:
    """`base` is the address that links are relative to. Without one, relative links are lost."""
    passages = [p for p in passages if not _is_footer(p)]
    blocks = []
    heading: str | None = None
    leads: dict[int, str | None] = {}  # by depth: what would introduce a list that began here
    place: tuple[int, str | None] = (0, None)
    for passage in _with_headings(with_records(with_typed_lists(_rejoined(passages)))):
        if place != (place := (passage.row, passage.column)):
            leads = {}
        if passage.kind == "heading":
            heading = _BACK_LINK.sub("", passage.text) or passage.text
            leads = {0: heading if heading.endswith(":") else None}
            links = resolved(passage.part(0, len(heading)).links, base)
            blocks.append(Block("heading", heading, links=with_written_addresses(heading, links)))
            continue
        leads = {depth: lead for depth, lead in leads.items() if depth < passage.depth}
        lead = (leads[max(leads)] if leads else None) or passage.column
        kind = "item" if passage.depth else passage.kind
        links = with_written_addresses(passage.text, resolved(passage.links, base))
        blocks.append(Block(kind, passage.text, heading, lead, passage.row, links))
        leads[passage.depth] = _last_sentence(passage.text)
    return blocks


def _is_footer(passage: Passage) -> bool:
    text = passage.text
    return (
        passage.words < 30 and bool(FOOTER_LINES.search(text)) and not PRACTICE_WORDS.search(text)
    )


def _rejoined(passages: list[Passage]) -> list[Passage]:
    """Mends a sentence that a stray paragraph break, or a page's end, cut in two."""
    result: list[Passage] = []
    for passage in passages:
        last = result[-1] if result else None
        if last and len(last.text) < _MAX_MENDED_CHARACTERS and _is_cut(last, passage):
            result[-1] = last.followed_by(passage)
        else:
            result.append(passage)
    return result


def _is_cut(first: Passage, second: Passage) -> bool:
    """Not so for a list with no marks, whose items are short or all begin in lower case."""
    if first.kind != "paragraph" or second.kind != "paragraph" or first.text[0].islower():
        return False
    is_item = first.text.endswith(("; and", "; or")) or ";" in second.text[-6:]
    is_prose = first.words > _MAX_HEADING_WORDS and second.words > 3
    return is_prose and not is_item and runs_on(first.text, second.text)


def _last_sentence(text: str) -> str:
    sentence = _SENTENCE_BREAK.split(text[-4 * _MAX_LEAD_CHARACTERS :])[-1]
    if len(sentence) <= _MAX_LEAD_CHARACTERS:
        return sentence
    return sentence[-_MAX_LEAD_CHARACTERS:].split(" ", 1)[-1]


def _with_headings(passages: list[Passage]) -> list[Passage]:
    result = []
    for index, passage in enumerate(passages):
        following = passages[index + 1] if index + 1 < len(passages) else None
        if passage.kind == "heading" and _is_running_text(passage):
            passage = replace(passage, kind="paragraph")
        elif following and _looks_like_heading(passage, following):
            passage = replace(passage, kind="heading")
        result.append(passage)
    return result


def _is_running_text(passage: Passage) -> bool:
    """Some pages set whole paragraphs as headings, for their looks."""
    if passage.text.endswith("?"):
        return len(passage.text) > 160
    is_long = passage.words > _MAX_PLAIN_HEADING_WORDS
    is_sentence = passage.text.endswith((".", ":")) and (is_long or _STATEMENT.match(passage.text))
    return bool(is_sentence) or passage.words > _MAX_HEADING_WORDS or len(passage.text) > 300


def _looks_like_heading(passage: Passage, following: Passage) -> bool:
    if passage.kind != "paragraph" or passage.depth or _is_running_text(passage):
        return False
    number = _SECTION_NUMBER.match(passage.text)
    text = passage.text[number.end() :] if number else passage.text
    if not text[0].isupper() or ANSWERS.fullmatch(text):
        return False
    if text.endswith("?"):
        return True
    if _STATEMENT.match(text):
        return False  # "We never collect your location" is worth quoting, however it is set
    if passage.bold:
        return not text.endswith(".") or passage.words <= 5
    if ends_sentence(text) or text.endswith(",") or re.search(r": |@|://|\d{4}", text):
        return False
    if number or text.isupper():
        return True
    if re.search(r"(?:\w+ ){2}[a-z]{4,}[.!] ", text):
        return False  # it holds a whole sentence
    opens_text = following.words > _MAX_PLAIN_HEADING_WORDS or following.depth or following.row
    is_short = passage.words <= _MAX_PLAIN_HEADING_WORDS
    return is_short and bool(opens_text or ends_sentence(following.text))
