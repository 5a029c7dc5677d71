"""The purposes that a sentence states."""

from companion.core.policy import Quote
from companion.policy.reading.english import fold
from companion.policy.reading.party import affirmed_words
from companion.policy.reading.patterns import Patterns
from companion.policy.reading.sentences import MAX_SENTENCE, Sentence

_PURPOSES = Patterns("purposes")


def purposes_of(sentence: Sentence) -> tuple[str, ...]:
    """A purpose that the sentence rules out ("never for advertising") is not among them."""
    text = affirmed_words(sentence.with_intro)
    opener = _PURPOSES["opener"].search(text)
    stated = [text[opener.start() :] if opener else ""]
    for cell in sentence.row:
        if _PURPOSES.has("column", (cell.lead or "").lower()):
            stated.append(f"for {affirmed_words(fold(cell.text[:MAX_SENTENCE]))}")
    return tuple(_PURPOSES.matching("purposes", "; ".join(stated)))


def purpose_phrases(quote: Quote) -> list[str]:
    """The quote's own words for its purposes."""
    folded = fold(quote.text)
    found = (_PURPOSES[f"purposes.{name}"].search(folded) for name in quote.purposes)
    return [quote.text[slice(*each.span())] for each in found if each]
