"""Where a policy names a kit, or says that the app has none of a kind."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from companion.core.policy import Block
from companion.core.trackers import KitKind

_SENTENCE_END = re.compile(r"(?<=[.!?])\s+(?=[A-Z“\"])")
_MAX_SENTENCE = 1000

# Names that are everyday words too, as in "Adjust your settings" or "Branch Office".
_EVERYDAY = re.compile(
    "Adjust|Airship|Amplitude|Batch|Branch|Clarity|Embrace|Flurry|Iterable|Liftoff|Moat|Radar"
    "|Segment|Sentry|Singular|Unity|Verve",
    re.I,
)
_OF_A_COMPANY = r"(?:GmbH|Inc|Ltd|LLC|SDK|Services|Privacy|Software|Technologies)\b"
_ENDS_A_NAME = re.compile(
    rf"\s*(?:$|[^\w\s]|{_OF_A_COMPANY}|(?:is|may|will|has|and|for|by|\w+[^s\W]s (?:an?|the|your|us"
    r"|data|information))\b)"
)
_RUNS_ON_AS_A_TITLE = re.compile(rf"\s+(?!{_OF_A_COMPANY})[A-Z]")

_USE = r"(?:use|contain|include|integrate|embed|have|has|show|display|serve|run|employ|bundle)s?"
# The main statement of its sentence, as in "No...", "There are no..." and "We do not use...".
_NO = (
    rf"(?:(?:^\W*|[,:;–—-] |\b(?:is|are|and|with|{_USE}) )(?:no|zero|free (?:of|from))"
    rf"|(?:(?<!\bto )\bnot|\bnever|n['’]t|\bno longer):? (?:\w+ly )?{_USE})"
)
# "no ads, third-party analytics or tracking SDKs": a list, with no verb or new clause in it.
_IN_A_LIST = (
    r"(?:[\s,/:(]+(?!(?:we|you|it|to|for|in|on|with|by|from|of|that|which|but|than|is|are|your"
    r"|personal|data|information|cookies?|control|way)\b)[\w.-]+){0,10}?[\s,/:(]+"
)
_NOT_USED = re.compile(rf"{_NO}{_IN_A_LIST}$", re.I)
_IS_NOT_USED = re.compile(
    r"(?: \w+){0,2} (?:is|are) (?:not|never|no longer) (?:used|included)", re.I
)
_NO_TRACKING = (
    r"(?<!Google )(?<!Firebase )(?:(?<!Analytics )trackers|analytics"
    r"|tracking (?:sdk|librar|tool|code|software|service|framework)\w*)"
)
_ADS = r"(?:ads|adverts|advertisements?|advertising|ad (?:sdk|network|librar)\w*)"
_KIND_WORDS = {
    KitKind.ADVERTISING: _ADS,
    KitKind.ANALYTICS: _NO_TRACKING,
    KitKind.ATTRIBUTION: rf"(?:attribution|{_NO_TRACKING})",
    KitKind.CRASH_REPORTING: r"crash[- ]report\w*",
}
_KIND_DENIALS = {
    kind: re.compile(
        rf"{_NO}{_IN_A_LIST}{words}\b(?![- ](?:id|identifier|cookie|purpose|profile|partner|data"
        r"|track|personali|based))(?!(?:,? [\w-]+){0,6} (?:that|which|to|for)\b)"
        + (r"|\b(?:is|are) (?:\w+ ){0,3}ad-free" if kind is KitKind.ADVERTISING else ""),
        re.I,
    )
    for kind, words in _KIND_WORDS.items()
}
# The promise is for some users or some adverts only.
_NARROWED = re.compile(
    r"\b(?:targeted|personali[sz]ed|behaviou?ral|interest|tailored|relevant|child(?:ren)?|kids"
    r"|minors?|under|premium|paid|pro|subscri\w+|purchas\w+|upgrad\w+|if|unless|except|when|opt"
    r"|other than|websites?|sites?|consent|ios|while|however)\b",
    re.I,
)


class Sentence(NamedTuple):
    text: str
    block: int
    lead: str | None


def sentences_of(blocks: Sequence[Block]) -> list[Sentence]:
    return [
        Sentence(text[start : start + _MAX_SENTENCE], index, block.lead)
        for index, block in enumerate(blocks)
        for text in _SENTENCE_END.split(block.text)
        for start in range(0, len(text), _MAX_SENTENCE)
    ]


def mentions(
    names: Sequence[str], sentences: Sequence[Sentence]
) -> tuple[Sentence | None, Sentence | None]:
    """The first sentence that names it, and the first that names it only to say "not used"."""
    spellings = map(_spelling, sorted(names, key=len, reverse=True))
    pattern = re.compile(rf"\b(?:{'|'.join(spellings)})\b", re.I)
    using = denying = None
    for sentence in sentences:
        for found in pattern.finditer(sentence.text):
            if not _is_a_name(found):
                continue
            before = f"{sentence.lead or ''} {sentence.text[: found.start()]}"
            if not (_NOT_USED.search(before) or _IS_NOT_USED.match(sentence.text, found.end())):
                using = using or sentence
            elif not _NARROWED.search(sentence.text):
                denying = denying or sentence
    return using, denying


def denial_of_kind(kind: KitKind, sentences: Sequence[Sentence]) -> Sentence | None:
    """A sentence such as "There are no adverts", which holds for every user of the app."""
    for sentence in sentences:
        words = f"{sentence.lead or ''} {sentence.text}"
        if _KIND_DENIALS[kind].search(words) and not _NARROWED.search(words):
            return sentence
    return None


def _spelling(name: str) -> str:
    return r"[\s.-]?".join(map(re.escape, name.split()))


def _is_a_name(found: re.Match[str]) -> bool:
    word, before, after = found[0], found.string[: found.start()], found.string[found.end() :]
    if word.capitalize() == "Firebase":  # "Firebase Authentication" is another of its kits
        return not _RUNS_ON_AS_A_TITLE.match(after)
    if not _EVERYDAY.fullmatch(word) or re.match(r"\.(?:com|io|net)\b", after):
        return True
    if not word[0].isupper():
        return False
    is_mid_sentence = re.search(r"(?:\b[a-z]+|[,(])\s*$", before) is not None
    if is_mid_sentence:
        return not _RUNS_ON_AS_A_TITLE.match(after)
    is_in_a_title = re.search(r"[A-Z]\w* $", before) is not None
    return not is_in_a_title and _ENDS_A_NAME.match(after) is not None
