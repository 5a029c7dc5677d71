"""Values that share a text with their label: "PIN: 7391", "Your PIN is 7391", "Hello, Ada"."""

import re
from collections.abc import Iterator, Sequence

from companion.blanking.judging import (
    CODE,
    LONGEST_VALUE_WORDS,
    MONTH,
    can_be_value,
    is_caption,
    is_code,
)
from companion.blanking.shapes import shaped_values
from companion.blanking.vocabulary import (
    AFTER_NAME,
    INSTRUCTION,
    LINK,
    NUMBERS,
    PLACEHOLDER,
    SECRETS,
    STATE,
    TOKEN,
    VAGUE_LABEL,
    Kind,
    KindSpan,
    bare_label_opening,
    is_grammar,
    is_known,
    is_prose,
    label_kind,
    labels_in,
    lead_ins_in,
    unknown_words,
    without_quantities,
    words,
)

# Apps wrap phone numbers in direction marks, and break long addresses with unseen spaces.
_UNSEEN = re.compile("[\xad\u200b-\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]")
_COLON = re.compile(r"(?<!\d)[:：](?!//)|[:：](?!\d|//)|\s[–—-]\s|=>?|→|\n")
_BRACKETS = re.compile(r"\)| ?\([^()]{1,30}\)(?= \S)")
_NAME = r"(?:\b[A-ZÀ-Þ][^\W\d_]{1,25}[ -]?){1,4}"
_NAME_AT_END = re.compile(rf"{_NAME}(?=['’]$)|^{_NAME}(?<!\w{{5}}ly)(?=,\s$)")
_PAIR_START = re.compile(r"[\n·•|;,]|\s{2}|[.!?]\s")
_SENTENCE_END = re.compile(r"[.!?]+\s+(?=(\w+))|[.?]?\s*$")
_WORDS_BEFORE_LINK = 6  # "Your code for Acme Bank is"


def visible(text: str) -> str:
    """The text as it reads on the screen. Positions in a KindSpan refer to this."""
    return _UNSEEN.sub("", text).replace("\xa0", " ").replace("\u202f", " ")


def values_in(text: str) -> list[KindSpan]:
    """Every value that the text alone gives away. The spans may overlap."""
    found = list(_after_colons(text))
    labels = labels_in(text)
    for label in labels:
        found += _after_label(text, label)
        found += _before_label(text, label)
    for lead_in in lead_ins_in(text):
        found += _after_lead_in(text, lead_in)
    found += _after_bare_label(text)
    found += _before_name_ending(text)
    found += shaped_values(text)
    if codes := [label.kind for label in labels if _is_code_label(text, label)]:
        found += [KindSpan(codes[0], *token.span()) for token in _code_tokens(text)]
    return [span for span in found if span.end > span.start]


def _after_colons(text: str) -> Iterator[KindSpan]:
    """A colon leaves no doubt, so all up to the next label goes, whatever its words."""
    pairs: list[tuple[Kind, int, int, bool]] = []  # with the label's start and the colon's end
    done = 0
    for colon in _COLON.finditer(text):
        before = text[max(done, colon.start() - 120) : colon.start()]
        caption = _PAIR_START.split(before)[-1]
        if pairs and caption == before and not text[:done].endswith("\n"):
            # Only a space parts this label from the value before it.
            caption = caption[(labels_in(caption) or [KindSpan(Kind.NOTE, 0, 0)])[-1].start :]
        kind = label_kind(caption)
        explicit = colon[0].strip() in (":", "：")
        if kind and (explicit or is_caption(caption)) and _ends_near_label(caption):
            pairs.append((kind, colon.start() - len(caption), colon.end(), explicit))
            done = colon.end()
    for index, (kind, _, start, explicit) in enumerate(pairs):
        end = pairs[index + 1][1] if index + 1 < len(pairs) else len(text)
        span = _trimmed(text, KindSpan(kind, start, end))
        if kind is not Kind.NOTE:
            span = span._replace(end=min(span.end, _sentence_end(text, span.start)))
        value = text[span.start : span.end]
        if _fills_a_pair(value, kind) if explicit else can_be_value(value, kind):
            yield span


def _ends_near_label(caption: str) -> bool:
    labels = labels_in(caption)
    return not labels or len(unknown_words(caption[labels[-1].end :])) <= 1


def _fills_a_pair(value: str, kind: Kind) -> bool:
    if not words(without_quantities(value)) or PLACEHOLDER.fullmatch(value):
        return False
    if kind in (Kind.NOTE, Kind.RECOVERY):
        return True
    if kind in NUMBERS:
        return (
            bool(unknown_words(value))
            and "://" not in value
            and not (is_prose(value) and INSTRUCTION.match(value))
        )
    return not (is_prose(value) and (INSTRUCTION.match(value) or not unknown_words(value)))


def _after_label(text: str, label: KindSpan) -> Iterator[KindSpan]:
    if brackets := _BRACKETS.match(text, label.end):  # "Security code (CVV) 737"
        yield from _after_label(text, label._replace(end=brackets.end()))
    end = _sentence_end(text, label.end)
    link = LINK.search(text, label.end, end)
    if link and len(text[label.end : link.start()].split()) <= _WORDS_BEFORE_LINK:
        between = text[label.end : link.start()]
        linked = _trimmed(text, KindSpan(label.kind, link.end(), end))
        yield from _linked(text, linked, between)
        if _is_worded_secret(text, label) and _may_be_password(text[linked.start : linked.end]):
            yield linked
    after = _trimmed(text, KindSpan(label.kind, label.end, end))
    tokens = list(TOKEN.finditer(without_quantities(text), after.start, after.end))
    if not tokens or text[label.end] not in " #\n,":
        return
    if tokens[0][0] == "/" and text[after.start + 1 : after.end].replace(" ", "").isalpha():
        return  # the label again, in another language
    if tokens[0][0].lower() in ("to", "of", "on", "in", "#") and tokens[1:]:
        after = after._replace(start=tokens[1].start())
        if not (re.search(r"\d", tokens[1][0]) or label.kind is Kind.BIRTH):
            return
        del tokens[0]
    first, rest = tokens[0][0], text[after.start : after.end]
    opens_text = not unknown_words(text[: label.start]) and len(words(text[: label.start])) <= 2
    if not unknown_words(first):
        # "A B Lovelace" and "The Old Forge" start with known words.
        is_proper = label.kind in (Kind.NAME, Kind.ADDRESS) and not any(
            map(str.islower, rest.split())
        )
        if is_proper and opens_text and can_be_value(rest, label.kind):
            yield after
        return
    if label.kind in NUMBERS or re.search(r"\d", first):
        is_remark = first.startswith("(")  # "Routing (ACH)"
        if re.search(r"\d", first) or (is_code(rest) and not is_remark) or MONTH.match(first):
            yield _unknown_run(text, after, tokens)
    elif label.kind is Kind.RECOVERY:
        if not is_prose(rest):
            yield after
    elif (opens_text and can_be_value(rest, label.kind)) or _stands_out(first, text):
        yield _unknown_run(text, after, tokens)
    elif (_is_worded_secret(text, label) or label.kind is Kind.USERNAME) and not STATE.match(first):
        yield _unknown_run(text, after, tokens)  # "Join with password latteart"


def _after_bare_label(text: str) -> Iterator[KindSpan]:
    """A row with no colon, or one whose two columns OCR read as one line."""
    label = bare_label_opening(text)
    if not label or text[label.end : label.end + 1] != " " or labels_in(text) or label_kind(text):
        return
    span = _trimmed(text, KindSpan(label.kind, label.end, len(text)))
    value = text[span.start : span.end]
    tokens = value.split()
    if not 0 < len(tokens) <= 3 or not all(map(unknown_words, tokens)):
        return
    is_proper = label.kind in (*SECRETS, Kind.USERNAME) or not value[0].islower()
    if is_proper and can_be_value(value, label.kind):
        yield span


def _is_worded_secret(text: str, label: KindSpan) -> bool:
    """A password or an answer may be any word, while a code or a PIN has digits."""
    return label.kind is Kind.SECRET and not VAGUE_LABEL.fullmatch(text, label.start, label.end)


def _may_be_password(value: str) -> bool:
    """What follows "password is", where it is short and says nothing about a password."""
    found = words(without_quantities(value))
    if not 0 < len(found) <= 3 or PLACEHOLDER.match(value) or any(map(STATE.fullmatch, found)):
        return False
    return len(found) == 1 or (not is_grammar(found[0]) and bool(unknown_words(value)))


def _before_name_ending(text: str) -> Iterator[KindSpan]:
    """ "Ada's profile", "Ada, your order is here"."""
    for ending in AFTER_NAME.finditer(text):
        name = _NAME_AT_END.search(text, max(0, ending.start() - 100), ending.start())
        tokens = TOKEN.finditer(text, *name.span()) if name else ()
        if first := next((token for token in tokens if unknown_words(token[0])), None):
            yield KindSpan(Kind.NAME, first.start(), len(text[: ending.start()].rstrip("'’, ")))


def _linked(text: str, rest: KindSpan, between: str) -> Iterator[KindSpan]:
    """What follows "is". In "Your password is never stored", that is no value."""
    value = text[rest.start : rest.end]
    tokens = list(TOKEN.finditer(without_quantities(text), rest.start, rest.end))
    first = next((n for n, token in enumerate(tokens[:3]) if unknown_words(token[0])), None)
    if first is None:
        return
    word = tokens[first][0]
    if first and tokens[first - 1][0] in ("for", "by", "with", "in", "to"):
        return  # "is required for Acme"
    if not word.islower() or not word.strip(".,").isalpha():
        if rest.kind not in NUMBERS or can_be_value(value[:40], rest.kind) or CODE.search(word):
            yield rest._replace(end=_unknown_run(text, rest, tokens[first:]).end)
    elif rest.kind is Kind.RECOVERY:
        if len(unknown_words(value)) >= len(tokens) / 2:
            yield rest
    elif rest.kind not in NUMBERS and not is_prose(value) and (first == 0 or not between.strip()):
        yield rest


def _before_label(text: str, label: KindSpan) -> Iterator[KindSpan]:
    """ "Hx7k is your password"."""
    start = max(0, label.start - 60)
    for link in LINK.finditer(text, start, label.start):
        if words(text[link.end() : label.start])[:1] != ["your"]:
            continue
        tokens = list(TOKEN.finditer(text, start, link.start()))[::-1]
        unknown = next((n for n, t in enumerate(tokens) if not unknown_words(t[0])), len(tokens))
        if 0 < unknown <= LONGEST_VALUE_WORDS:
            yield KindSpan(label.kind, tokens[unknown - 1].start(), tokens[0].end())


def _after_lead_in(text: str, lead_in: KindSpan) -> Iterator[KindSpan]:
    rest = _trimmed(text, lead_in._replace(start=lead_in.end, end=_sentence_end(text, lead_in.end)))
    tokens = list(TOKEN.finditer(without_quantities(text), rest.start, rest.end))
    if tokens and unknown_words(first := tokens[0][0]):
        plain = first.isalpha() and first.islower()
        if not plain or lead_in.kind is Kind.USERNAME or len(tokens) == 1:
            yield _unknown_run(text, rest, tokens)


def _unknown_run(text: str, within: KindSpan, tokens: Sequence[re.Match[str]]) -> KindSpan:
    """From the first token to the last that goes on with it. An address may hold known words."""
    end = tokens[0].end()
    for token in tokens[1:]:
        word = token[0]
        if within.kind is Kind.NAME and text[end - 1] in ",!" and is_known("".join(words(word))):
            break
        is_part = within.kind is Kind.ADDRESS and not word[0].islower() and word[0] != "_"
        is_part |= (
            within.kind in (Kind.NAME, Kind.USERNAME) and word.istitle() and text[end - 1].isalpha()
        )
        is_initial = len(word.strip(".")) == 1 and word.isupper()
        if within.kind is Kind.NAME and word.islower() and len(word) > 3 and tokens[0][0].istitle():
            break
        if is_part or is_initial or unknown_words(word):
            end = token.end()
        elif (
            words(word) not in ([], ["of"], ["at"] if within.kind is Kind.ADDRESS else [])
            or word[0] == "_"
        ):
            break
    return _trimmed(text, KindSpan(within.kind, tokens[0].start(), end))


def _stands_out(token: str, text: str) -> bool:
    """A capital in mid-sentence, or a sign inside a word. In a headline, capitals say nothing."""
    has_small_words = any(word.islower() and len(word) > 3 for word in text.split())
    return bool(re.search(r"\w[_.]\w|^[\"“'‘@]", token) or (token[0].isupper() and has_small_words))


def _is_code_label(text: str, label: KindSpan) -> bool:
    return label.kind in SECRETS or (label.kind is Kind.BIRTH and "you" in text.lower())


def _code_tokens(text: str) -> Iterator[re.Match[str]]:
    """Anything like a code, in a text that speaks of one: "Enter 482913 to confirm the code"."""
    for token in re.finditer(r"[^\W_](?:[\w/-]|(?<=\d) (?=\d)){3,60}", without_quantities(text)):
        if len(re.findall(r"\d", token[0])) >= 3:
            yield token


def _sentence_end(text: str, start: int) -> int:
    """The stop in "St. John" ends nothing, as no known word follows it."""
    for stop in _SENTENCE_END.finditer(text, start):
        if not stop[1] or (stop[1][0].isupper() and is_known(stop[1].lower())):
            return stop.start() + stop[0].startswith("!")
    return len(text)


def _trimmed(text: str, span: KindSpan) -> KindSpan:
    part = text[span.start : span.end]
    start = span.end - len(part.lstrip(" \n\t,:："))
    return KindSpan(span.kind, start, max(start, span.start + len(part.rstrip(" \n\t,;·|"))))
