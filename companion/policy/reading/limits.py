"""What narrows a denial. The audit treats a narrowed denial as unclear, never as a promise."""

from companion.policy.reading.patterns import WORDS, Patterns
from companion.policy.reading.sentences import Sentence
from companion.policy.reading.stance import Denial

_LIMITS = Patterns("limits")


def limit_of(sentence: Sentence, denial: Denial) -> str | None:
    text = sentence.statement
    ours = _LIMITS.has("we_subject", denial.before)
    if WORDS.has("child", f"{sentence.section} {sentence.with_intro}"):
        return "children"
    if _LIMITS.has("others_subject", denial.before) and not ours:
        return "third parties"
    if _LIMITS.has("another_product", text) and not _LIMITS.has("whole_product", text):
        return "another product"
    if _LIMITS["sub_kind"].fullmatch(denial.term):
        return denial.term
    if _LIMITS.has("on_device", text):
        return "data leaving the device"
    conditional = _LIMITS.has("condition", _LIMITS["ordinary_use"].sub("", text))
    of_a_part = _LIMITS.has("thing_subject", denial.before) or _LIMITS.has(
        "side_section", sentence.section
    )
    if denial.narrow or conditional or (of_a_part and not ours):
        return "a condition"
    if WORDS.has("keep", denial.verbs) and not WORDS.has("collect", denial.verbs):
        return "storage"
    return None
