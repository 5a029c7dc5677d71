"""Turns a sentence into a quote that makes sense alone."""

from collections.abc import Sequence

from msgspec.structs import replace

from companion.core.policy import Block, Link, Quote, Recipient
from companion.policy.claims.calibration import Calibration
from companion.policy.claims.inputs import is_answer
from companion.policy.claims.model import Claims
from companion.policy.segment.sentences import Sentence

# What each of the model's narrow cases is called after the words "limited to".
NARROW_CASES = {
    "children": "children",
    "region": "a region",
    "role": "staff, sellers or other roles",
    "product": "another product",
    "occasion": "a special occasion",
}
_PAIR_CHARACTERS = 380  # two sentences share a quote up to this length
_FRAGMENT_WORDS = 7
_ROW_WORDS = 24


def is_fragment(sentence: Sentence) -> bool:
    """Whether it is a label or a list's entry, and no statement."""
    words = len(sentence.text.split())
    return words <= 2 or (words <= _FRAGMENT_WORDS and not sentence.text.endswith((".", "!")))


class Quoter:
    """The sentences of one policy, by their index, as quotes."""

    def __init__(
        self, blocks: Sequence[Block], claims: Sequence[Claims], calibration: Calibration
    ) -> None:
        self.claims, self.calibration, self._blocks = claims, calibration, blocks

    def holds(self, index: int, head: str) -> bool:
        return self.claims[index].heads[head] >= self.calibration.heads[head]

    def held(self, index: int, group: str) -> tuple[str, ...]:
        """The heads of one family that hold, the surest first."""
        chances = self.claims[index].group(group)
        names = (name for name in chances if self.holds(index, f"{group}.{name}"))
        return tuple(sorted(names, key=lambda name: -chances[name]))

    def is_quotable(self, index: int) -> bool:
        return not self.claims[index].sentence.text.endswith("?")

    def leans(self, index: int) -> bool:
        """Whether it needs the sentence before it."""
        has_previous = 0 < index < len(self.claims) and self.claims[index].sentence.previous
        return bool(has_previous) and self.holds(index, "leans")

    def fit_together(self, first: int, second: int) -> bool:
        before, after = self.claims[first].sentence, self.claims[second].sentence
        length = after.start + len(after.text) - before.start
        return before.block == after.block and length <= _PAIR_CHARACTERS

    def quote(self, index: int, *, with_next: bool = False) -> Quote:
        """It takes in the sentence before where it needs that one."""
        claims = self.claims[index]
        first, last, lead = claims.sentence, self.claims[index + with_next].sentence, None
        if self.leans(index) and self.fit_together(index - 1, index + with_next):
            first = self.claims[index - 1].sentence
        elif self.leans(index):
            lead = first.previous
        block = self._blocks[first.block]
        start, end = first.start, last.start + len(last.text)
        recipients = tuple(map(Recipient, self.held(index, "to")))
        limits = self.held(index, "only")
        return Quote(
            block.text[start:end],
            lead or _lead(first),
            first.heading,
            party="third_party" if recipients else "app",
            purposes=self.held(index, "for"),
            block=first.block,
            limited_to=NARROW_CASES[limits[0]] if limits else None,
            flags=tuple(
                flag
                for flag, least in self.calibration.badges.items()
                if claims.heads[f"flag.{flag}"] >= least
            ),
            topics=self.held(index, "topic"),
            recipients=recipients,
            named_recipients=self._phrases(index, "recipient") if recipients else (),
            periods=self._phrases(index, "period"),
            links=tuple(
                Link(max(link.start, start) - start, min(link.end, end) - start, link.url)
                for link in block.links
                if link.start < end and link.end > start
            ),
        )

    def ranked(self, chances: dict[int, float], most: int | None = None) -> list[Quote]:
        """The quotes of these sentences, scored with their chances and best first."""
        best = sorted(filter(self.is_quotable, chances), key=lambda index: -chances[index])[:most]
        return [replace(self.quote(index), score=round(chances[index], 3)) for index in best]

    def _phrases(self, index: int, head: str) -> tuple[str, ...]:
        return self.claims[index].phrases(head, self.calibration.words[head])


def _lead(sentence: Sentence) -> str | None:
    """What a reader needs before the sentence. A list may follow a line that has no bearing on it,
    so only a line that runs on into the list is shown."""
    if sentence.row:
        return _row_lead(sentence)
    lead = sentence.lead if sentence.lead and not sentence.lead.endswith((".", "!")) else None
    if is_fragment(sentence) or (sentence.lead and sentence.text[0].islower()):
        return lead or sentence.heading or sentence.lead or sentence.previous
    return lead if sentence.start == 0 else None


def _row_lead(sentence: Sentence) -> str | None:
    """Its row's short answers ("Collected: No") and its column. A bare label gets more."""
    parts, words = [], 0
    for cell in sorted(sentence.row, key=lambda cell: not is_answer(cell)):
        words += len(f"{cell.lead or ''} {cell.text}".split())
        if words <= _ROW_WORDS and (is_answer(cell) or is_fragment(sentence)):
            parts.append(f"{cell.lead.rstrip(':')}: {cell.text}" if cell.lead else cell.text)
    return " · ".join([*parts, *filter(None, [sentence.lead])]) or sentence.heading
