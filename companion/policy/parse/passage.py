"""What every format is first read into: runs of text, with what their layout says of them."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from typing import Literal

from companion.core.policy import Link
from companion.core.text import printable
from companion.policy.parse.phrases import POLICY_WORDS

# Soft hyphens, zero-width characters and direction marks.
_INVISIBLE = re.compile("[\0\xad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]")
_SENTENCE_END = re.compile(r"[.!?:;][\"'”’)\]]*$")


@dataclass(slots=True)
class Passage:
    text: str
    kind: Literal["heading", "paragraph", "item", "cell"] = "paragraph"
    level: int = 0  # of a heading, from 1 for <h1>; 0 where the format does not say
    depth: int = 0  # how many lists it is inside
    indent: int = 0  # from the left margin, in formats that have no list markup
    column: str | None = None
    row: int = 0  # the cells of one table row share a number above 0
    bold: bool = False
    linked: float = 0.0  # the share of its text that is inside links
    links: tuple[Link, ...] = ()  # with their addresses as the page writes them
    words: int = field(init=False)

    def __post_init__(self) -> None:
        self.words = self.text.count(" ") + 1

    def part(self, start: int, end: int | None = None) -> "Passage":
        """A slice of the text, with the links that are in it."""
        text = self.text[start:end]
        return replace(self, text=text, links=_moved(self.links, -start, len(text)))

    def followed_by(self, other: "Passage") -> "Passage":
        text = f"{self.text} {other.text}"
        moved = _moved(other.links, len(self.text) + 1, len(text))
        return replace(self, text=text, links=self.links + moved)

    @property
    def is_about_data(self) -> bool:
        """Whether this is running text that a policy might hold, and a menu would not."""
        is_prose = self.words >= (5 if self.text.endswith(".") else 8) and self.linked < 0.6
        return is_prose and bool(POLICY_WORDS.search(self.text))


@dataclass(slots=True)
class Page:
    passages: list[Passage]
    title: str | None = None
    base: str | None = None  # what the page says its links are relative to
    top_lines: list[str] = field(default_factory=list)  # before the policy, where its date may be
    # The rest helps to say why a page holds no policy.
    all_text: str = ""
    links: int = 0
    has_scripts: bool = False  # or frames: what only a browser would fill in
    has_embedded_policy: bool = False
    has_password_field: bool = False


def sections(
    passages: list[Passage], also_at: Callable[[Passage], bool] = lambda _: False
) -> Iterator[list[Passage]]:
    """Cuts before each heading, and each short line in bold or in capitals that serves as one."""
    section: list[Passage] = []
    for passage in passages:
        stands_out = passage.kind == "paragraph" and (passage.bold or passage.text.isupper())
        is_heading = passage.kind == "heading" or (stands_out and passage.words <= 12)
        if section and (is_heading or also_at(passage)):
            yield section
            section = []
        section.append(passage)
    if section:
        yield section


def _moved(links: tuple[Link, ...], by: int, length: int) -> tuple[Link, ...]:
    spans = ((max(link.start + by, 0), min(link.end + by, length), link.url) for link in links)
    return tuple(Link(start, end, url) for start, end, url in spans if start < end)


def tidy(text: str) -> str:
    return printable(" ".join(_INVISIBLE.sub("", text).split()))


def ends_sentence(text: str) -> bool:
    return _SENTENCE_END.search(text[-8:]) is not None


def runs_on(line: str, following: str) -> bool:
    """Whether a line break falls inside a sentence."""
    starts_low = following[:1].islower() and not re.match(r"\w{1,3}[.)] |o ", following)
    return len(line) >= 45 and starts_low and not ends_sentence(line)
