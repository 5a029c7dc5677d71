"""A whole policy sorted into APPSI-139's topics."""

import sqlite3

from msgspec.structs import replace

from companion.core.policy import Policy, Quote
from companion.jobs.policies.read import stored_text
from companion.policy.clauses.interpreter import Interpreter
from companion.policy.clauses.model import TOPICS
from companion.policy.reading.ranking import length_penalty
from companion.policy.reading.sentences import split_sentences

_MIN_WORDS = 7


def quotes_by_topic(db: sqlite3.Connection, package: str, policy: Policy) -> dict[str, list[Quote]]:
    """Best first. A stored reading holds only sentences on data types, so this reads them all."""
    blocks = stored_text(db, package, policy.version).blocks
    whole = {
        sentence.text: sentence
        for sentence in split_sentences(blocks)
        if len(sentence.text.split()) >= _MIN_WORDS and not sentence.text.endswith((":", "?"))
    }
    interpreter = Interpreter()
    topics: dict[str, list[Quote]] = {}
    for text, scores in interpreter.scores(whole).items():
        sentence, heads = whole[text], scores.heads
        quote = interpreter.annotated(sentence.quote(), scores)
        for topic in quote.topics:
            merit = heads[topic] * (1 + heads["important"]) / (2 + length_penalty(sentence))
            topics.setdefault(topic, []).append(replace(quote, score=round(merit, 3)))
    return {
        topic: sorted(topics[topic], key=lambda quote: -quote.score)
        for topic in TOPICS
        if topic in topics
    }
