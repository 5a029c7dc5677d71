"""Makes a sentence's quotes, by running each annotator over it."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from companion.core.policy import Quote, Stance
from companion.policy.reading.findings import Finding
from companion.policy.reading.lexicon import Strength
from companion.policy.reading.limits import limit_of
from companion.policy.reading.party import party_of
from companion.policy.reading.purposes import purposes_of
from companion.policy.reading.ranking import score, sentence_merit
from companion.policy.reading.sentences import Sentence
from companion.policy.reading.stance import find_denial


def quotes_of(sentence: Sentence, findings: Sequence[Finding]) -> Iterator[Quote]:
    """One for each finding, as a sentence may deny one type and describe another."""
    if not findings:
        return
    practice = sentence.quote(party=party_of(sentence), purposes=purposes_of(sentence))
    merit = sentence_merit(sentence)
    types_named = max(1, sum(finding.named for finding in findings))
    for finding in findings:
        spans = [(mention.start, mention.end) for mention in finding.mentions]
        sure = any(mention.strength is Strength.SURE for mention in finding.mentions)
        quote = practice
        if denial := find_denial(sentence, spans):
            quote = sentence.quote(stance=Stance.DENIAL, limited_to=limit_of(sentence, denial))
        yield replace(
            quote,
            bold=tuple((start, end) for start, end in spans if start < end),
            score=score(merit, quote, finding.confidence, types_named, sure),
        )
