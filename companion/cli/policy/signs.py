"""Answers in the terminal. Each has a sign as well as a colour, and silence is never green."""

from collections.abc import Iterable, Mapping

from rich.text import Text

from companion.core.comparison import Grade
from companion.core.note import Phrase, Tone
from companion.notes.comparison.words import SIGNS

GRADE_STYLES = {
    Grade.CONCERNING: "bold yellow",
    Grade.USED: "",
    Grade.LIMITED: "",
    Grade.REASSURING: "green",
    Grade.SILENT: "magenta",
    Grade.UNREAD: "magenta",
}
_TONE_STYLES = {
    Tone.CONCERNING: "bold yellow",
    Tone.NEUTRAL: "bold",
    Tone.REASSURING: "bold green",
    Tone.UNKNOWN: "bold magenta",
}


def sign(grade: Grade) -> Text:
    return Text(SIGNS[grade], GRADE_STYLES[grade])


def answer_text(phrases: Iterable[Phrase]) -> Text:
    return Text(" · ").join(Text(phrase.text, _TONE_STYLES[phrase.tone]) for phrase in phrases)


def legend(meanings: Mapping[Grade, str]) -> Text:
    lines = (Text.assemble(sign(grade), (f" {text}", "dim")) for grade, text in meanings.items())
    return Text("\n").join(lines)
