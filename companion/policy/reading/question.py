"""What a user's question asks about."""

import re
from typing import NamedTuple

from companion.core.datatypes import DataType
from companion.core.errors import CompanionError
from companion.policy.reading.english import fold, pipeline
from companion.policy.reading.lexicon import Strength, find_mentions
from companion.policy.reading.patterns import Patterns, data

MAX_QUESTION = 500  # characters
STEM = 5  # words are compared by this many letters

_QUESTIONS = Patterns("questions")


class Question(NamedTuple):
    text: str  # in the policy's own voice: "do we sell your data"
    types: set[DataType]
    topics: list[str]
    stems: set[str]  # of the words that are neither a type nor a topic

    def fits(self, folded: str) -> bool:
        """Whether the text has words on every topic asked about."""
        return all(_QUESTIONS.has(f"topics.{name}.answers", folded) for name in self.topics)


def understand(question: str) -> Question:
    if len(question) > MAX_QUESTION or not any(map(str.isalpha, question)):
        raise CompanionError(
            f"Ask a question of up to {MAX_QUESTION} characters, such as “Do they sell my data?”"
        )
    text = " ".join(fold(question).split())
    voice = data("questions")["voice"]
    spoken = re.sub(r"\w+", lambda word: voice.get(word[0], word[0]), text)
    mentions = [each for each in find_mentions(text) if each.strength is not Strength.WIDER]
    for mention in mentions:
        text = text[: mention.start].ljust(mention.end) + text[mention.end :]
    topics = []
    for name in data("questions")["topics"]:
        text, found = _QUESTIONS[f"topics.{name}.asks"].subn("", text)
        topics += [name] if found else []
    stems = {
        token.text[:STEM]
        for token in pipeline().make_doc(text)
        if token.is_alpha and not token.is_stop and not _QUESTIONS.has("general", token.text)
    }
    return Question(spoken, {mention.type for mention in mentions}, topics, stems)
