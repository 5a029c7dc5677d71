"""Quotes the sentences that answer a question. The reader's model runs on those alone."""

from collections.abc import Sequence

from msgspec.structs import replace

from companion.core.policy import Block, Fact, PolicyReading, Quote, Span, Stance
from companion.policy.ask.words import key_stems, stems
from companion.policy.claims.calibration import shared_calibration
from companion.policy.claims.lexicon import named_spans
from companion.policy.claims.model import Claims, shared_model
from companion.policy.segment.sentences import Sentence
from companion.policy.views.quotes import Quoter


class AnswerQuoter:
    """The sentences of one policy, by their index, as quotes for a question."""

    def __init__(
        self, blocks: Sequence[Block], sentences: Sequence[Sentence], reading: PolicyReading
    ) -> None:
        self._blocks, self._sentences, self._reading = blocks, sentences, reading
        self._claims: dict[int, Claims] = {}

    def quote(self, index: int, question: str, *, may_run_on: bool) -> Quote:
        """With `may_run_on` it takes in a next sentence that leans on it: "This is kept a year"."""
        first = max(index - 1, 0)
        window, at = self._read(range(first, index + 1 + may_run_on)), index - first
        quoter = Quoter(self._blocks, window, shared_calibration())
        quote = self._as_on_cards(quoter.quote(at), question)
        if quoter.leans(at + 1) and quoter.fit_together(at, at + 1):
            longer = quoter.quote(at, with_next=True)
            if longer.text.startswith(quote.text):
                quote = replace(quote, text=longer.text, links=longer.links)
        if quote.stance is Stance.DENIAL:  # its bold words show just what is not collected
            return quote
        wanted = key_stems(question)
        words = [span for span, stem in stems(quote.text).items() if stem in wanted]
        return replace(quote, bold=_merged([*quote.bold, *words]))

    def index_of(self, quote: Quote) -> int | None:
        """The sentence with which a quote of the reading ends."""
        endings = (
            index
            for index, sentence in enumerate(self._sentences)
            if sentence.block == quote.block and quote.text.endswith(sentence.text)
        )
        return max(endings, key=lambda index: len(self._sentences[index].text), default=None)

    def doubts(self, fact: Fact, indexes: Sequence[int]) -> list[int]:
        """Those that come near enough to a "yes" to keep us from answering "no", nearest first."""
        chances = [claims.heads[f"yes.{fact}"] for claims in self._read(indexes)]
        ranked = sorted(zip(chances, indexes, strict=True), reverse=True)
        return [index for chance, index in ranked if chance >= shared_calibration().fact_doubt]

    def _read(self, indexes: Sequence[int]) -> list[Claims]:
        new = [index for index in indexes if index not in self._claims]
        read = shared_model().read([self._sentences[index] for index in new])
        self._claims.update(zip(new, read, strict=True))
        return [self._claims[index] for index in indexes]

    def _as_on_cards(self, quote: Quote, question: str) -> Quote:
        """A stance belongs to a data type, so it is kept only for the types asked about. Where
        they differ the least reassuring one stands."""
        asked = named_spans(question)
        on_cards = [
            other
            for kind, others in self._reading.types.items()
            if kind in asked or not asked
            for other in others
            if other.block == quote.block and other.text.startswith(quote.text)
            if other.text == quote.text or other.on_device  # which may take in the next sentence
        ]
        if not on_cards:
            return quote
        chosen = min(on_cards, key=_reassurance)
        alike = (q for q in on_cards if (q.text, q.stance) == (chosen.text, chosen.stance))
        return replace(chosen, bold=_merged([span for q in alike for span in q.bold]), plain=None)


def _reassurance(quote: Quote) -> tuple[bool, ...]:
    return (
        quote.stance is Stance.DENIAL,
        quote.on_device,
        quote.party == "app",
        not quote.limited_to,
    )


def _merged(spans: list[Span]) -> tuple[Span, ...]:
    merged: list[Span] = []
    for start, end in sorted(spans):
        if merged and start <= merged[-1][1]:
            merged[-1] = (merged[-1][0], max(end, merged[-1][1]))
        else:
            merged.append((start, end))
    return tuple(merged)
