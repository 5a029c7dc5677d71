"""Values that share a text with their label: "PIN: 7391", "Your PIN is 7391", "Hello, Ada"."""

import re
from collections.abc import Iterator, Sequence

from companion.blanking.amounts import amount_at
from companion.blanking.chinese import is_chinese_name, name_end
from companion.blanking.dates import DATE
from companion.blanking.judging import (
    CODE,
    LONGEST_VALUE_WORDS,
    MONTH,
    can_be_value,
    is_answer,
    is_caption,
    is_code,
)
from companion.blanking.kinds import AMOUNTS, NUMBERS, SECRETS, TRAITS, Kind, KindSpan
from companion.blanking.letters import HAN, has_han
from companion.blanking.plain import plain
from companion.blanking.shapes import shaped_values
from companion.blanking.vocabulary import (
    AFTER_NAME,
    ANSWER,
    BEFORE_VALUE,
    INSTRUCTION,
    LINK,
    PLACEHOLDER,
    STATE,
    TOKEN,
    VAGUE_LABEL,
    YOURS,
    bare_label_at,
    is_grammar,
    is_instruction,
    is_joiner,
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
_COLON = re.compile(r"(?<!\d):(?!//)|:(?!\d|//)|\s[–—-]\s|=>?|→|\n")
_BRACKETS = re.compile(r"\)| ?\([^()]{1,30}\)(?= \S)")
_NAME = r"(?:\b[A-Z][^\W\d_]{1,25}[ -]?){1,4}"
_NAME_AT_END = re.compile(rf"{_NAME}(?=['’]$)|^{_NAME}(?<!\w{{5}}ly)(?=,\s$)")
_PAIR_START = re.compile(r"[\n·•|;,]|\s{2}|[.!?]\s")
_SENTENCE_END = re.compile(r"[.!?]+\s+(?=(\w+))|[.?]?\s*$")
_CHINESE_CLAUSE = re.compile(rf"(?<=[^\s{HAN}])[,;] [{HAN}]")
_ADDRESSED = re.compile(
    r"[A-Z][a-z]*(?:,? [a-z'ßé]+){1,6}, ([A-Z][a-z]+(?:[ -][A-Z][a-z]+)?) ?[!.?]?"
)
_AFTER_SMALL_WORD = re.compile(
    r",? (?:in|a|en|em|il|el|le|am|on) ([A-Z][\w'-]*(?: [A-Z][\w'-]*){0,3})?"
)
_ABBREVIATION = re.compile(r"\b(?:Col|Av|Avda|Sta|Sto|Loc|Fraz|Urb|Dr|Sra?)$")
_AMOUNT_START = re.compile(r"(?:R?[$€£¥₹] ?)?\d")
_YOU = re.compile(f"you|{YOURS.pattern}", re.I)
_PREPOSITIONS = ("for", "by", "with", "in", "to", "fur", "bei", "para", "pour", "per", "por", "par")
_LONGEST_VALUE = 300  # characters; one view may hold a whole policy, with many labels
_WORDS_BEFORE_LINK = 6  # "Your code for Acme Bank is"


def visible(text: str) -> str:
    """The text as it reads on the screen. Positions in a KindSpan refer to this."""
    return _UNSEEN.sub("", text).replace("\xa0", " ").replace("\u202f", " ")


def values_in(text: str) -> list[KindSpan]:
    """Every value that the text alone gives away. The spans may overlap."""
    read = plain(text)
    return [read.original_span(span) for span in _values_in_plain(read.text)]


def _values_in_plain(text: str) -> list[KindSpan]:
    found = list(_after_colons(text))
    labels = labels_in(text)
    for label in labels:
        found += _after_label(text, label)
        found += _before_label(text, label)
    for lead_in in lead_ins_in(text):
        found += _after_lead_in(text, lead_in)
    found += _after_bare_label(text)
    found += _after_own_trait(text)
    found += _before_name_ending(text)
    found += _addressed_by_name(text)
    found += shaped_values(text)
    found += _rest_of_birth(text, labels, list(found))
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
        explicit = colon[0] == ":"
        if kind and (explicit or is_caption(caption)) and _ends_near_label(caption):
            pairs.append((kind, colon.start() - len(caption), colon.end(), explicit))
            done = colon.end()
    for index, (kind, _, start, explicit) in enumerate(pairs):
        end = pairs[index + 1][1] if index + 1 < len(pairs) else len(text)
        span = _trimmed(text, KindSpan(kind, start, end))
        if kind in AMOUNTS:
            yield from _amount_after(text, span._replace(end=span.start))
            continue
        if kind not in (Kind.NOTE, Kind.MESSAGE):
            span = span._replace(end=min(span.end, _sentence_end(text, span.start)))
        value = text[span.start : span.end]
        if _fills_a_pair(value, kind) if explicit else can_be_value(value, kind):
            yield span


def _ends_near_label(caption: str) -> bool:
    labels = labels_in(caption)
    return not labels or len(unknown_words(caption[labels[-1].end :])) <= 1


def _fills_a_pair(value: str, kind: Kind) -> bool:
    if is_answer(value.rstrip("."), kind):
        return True
    is_headline = value.islower() and len(value.split()) > 4  # "Société : les jeunes s'en vont"
    if kind is Kind.GENDER or (kind is Kind.DETAIL and is_headline):
        return False
    if kind is Kind.NAME and not any(map(str.isalpha, value)):
        return False
    if not words(without_quantities(value)) or PLACEHOLDER.fullmatch(value):
        return False
    if kind in (Kind.NOTE, Kind.MESSAGE, Kind.RECOVERY):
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
    if label.kind in AMOUNTS:
        yield from _amount_after(text, label)
        return
    end = _sentence_end(text[: label.end + _LONGEST_VALUE], label.end)
    link = _link_after(text, label, end)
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
    is_initial = tokens[0][0] == "A"
    if (
        (tokens[0][0] == "#" or BEFORE_VALUE.fullmatch(tokens[0][0]))
        and tokens[1:]
        and not is_initial
    ):
        after = after._replace(start=tokens[1].start())
        if not (re.search(r"\d", tokens[1][0]) or label.kind is Kind.BIRTH):
            return
        del tokens[0]
    first, rest = tokens[0][0], text[after.start : after.end]
    before = text[: label.start]
    opens_text = len(before.split(maxsplit=6)) <= 6 and len(words(before)) <= 2
    opens_text = opens_text and not unknown_words(before)
    if has_han(first) and label.kind is Kind.BIRTH and MONTH.search(rest[:4]):
        yield after  # by the lunar calendar
    if has_han(first) and not _may_follow_in_chinese(first, label.kind, opens_text):
        return
    if not unknown_words(first):
        # "A B Lovelace" and "The Old Forge" start with known words.
        is_proper = label.kind in (Kind.NAME, Kind.ADDRESS) and not any(
            map(str.islower, rest.split())
        )
        if is_proper and opens_text and not has_han(rest) and can_be_value(rest, label.kind):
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


def _link_after(text: str, label: KindSpan, end: int) -> re.Match[str] | None:
    """ "e" is "and", or an "is" whose accent OCR lost: "La tua password e girasole"."""
    link = LINK.search(text, label.end, end)
    if link and link[0] == "e":
        is_own = YOURS.search(text, 0, label.start) and not is_instruction(text)
        return link if is_own and unknown_words(text[link.end() : end]) else None
    return link


def _may_follow_in_chinese(word: str, kind: Kind, opens_text: bool) -> bool:
    """With no colon and no "is", most that follows a label only makes it longer: 密码强度."""
    if kind is Kind.NAME:
        return is_chinese_name(word) or (opens_text and len(word) == 1)
    return opens_text and kind in (Kind.ADDRESS, Kind.USERNAME)


def _amount_after(text: str, label: KindSpan) -> Iterator[KindSpan]:
    """ "Weight 72 kg", "Your weight this morning was 72 kg"."""
    digit = _AMOUNT_START.search(text, label.end, label.end + 60)
    if digit and (amount := amount_at(text, digit.start(), label.kind)):
        between = text[label.end : digit.start()]
        if len(words(between)) <= 1 or LINK.search(between) or YOURS.search(text, 0, label.start):
            yield KindSpan(label.kind, *amount.span())


def _after_own_trait(text: str) -> Iterator[KindSpan]:
    """A bare label counts in a sentence that says whose it is: "Your blood type is A+"."""
    for possessive in YOURS.finditer(text):
        label = bare_label_at(text, possessive.end() + 1)
        if label and label.kind in AMOUNTS:
            yield from _amount_after(text, label)
        elif label and label.kind in TRAITS and (link := LINK.match(text, label.end + 1)):
            span = _trimmed(text, KindSpan(label.kind, link.end(), _sentence_end(text, link.end())))
            value = text[span.start : span.end]
            if can_be_value(value, label.kind) and not STATE.fullmatch(value):
                yield span


def _after_bare_label(text: str) -> Iterator[KindSpan]:
    """A row with no colon, or one whose two columns OCR read as one line."""
    label = bare_label_at(text)
    if not label or text[label.end : label.end + 1] != " ":
        return
    if label.kind in AMOUNTS:
        yield from _amount_after(text, label)
        return
    if label.kind in TRAITS and (answer := ANSWER.match(text, label.end + 1)):
        is_whole = has_han(text) or len(words(text[answer.end() :])) <= 2
        yield from [KindSpan(label.kind, answer.start(), len(text))] if is_whole else ()
    if labels_in(text) or label_kind(text):
        return
    span = _trimmed(text, KindSpan(label.kind, label.end, len(text)))
    value = text[span.start : span.end]
    tokens = without_quantities(value).replace("_", " ").split()
    if label.kind in TRAITS and has_han(value):
        tokens = tokens[:1]  # an employer's or an illness's name holds everyday words
    if not 0 < len(tokens) <= 3 or not all(map(unknown_words, tokens)):
        return
    if label.kind is Kind.NAME and has_han(value) and not is_chinese_name(value):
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


def _addressed_by_name(text: str) -> Iterator[KindSpan]:
    """A friendly phrase in any language: "Good to see you, Ada", "Tudo certo, Ada!"."""
    name = _ADDRESSED.fullmatch(text)
    if name and all(map(unknown_words, name[1].split())):
        yield KindSpan(Kind.NAME, *name.span(1))


def _rest_of_birth(
    text: str, labels: Sequence[KindSpan], found: Sequence[KindSpan]
) -> Iterator[KindSpan]:
    """A birth's date and place share a label, in either order: "Née le 23/06/1958 à Quimper"."""
    for kind, _, end in found if labels else ():
        rest = _AFTER_SMALL_WORD.match(text, end)
        if rest and kind is Kind.BIRTH and rest[1]:
            yield KindSpan(Kind.ADDRESS, *rest.span(1))
        elif rest and kind is Kind.ADDRESS and (day := DATE.match(text, rest.end())):
            yield KindSpan(Kind.BIRTH, *day.span())


def _linked(text: str, rest: KindSpan, between: str) -> Iterator[KindSpan]:
    """What follows "is". In "Your password is never stored", that is no value."""
    value = text[rest.start : rest.end]
    tokens = list(TOKEN.finditer(without_quantities(text), rest.start, rest.end))
    first = next((n for n, token in enumerate(tokens[:3]) if unknown_words(token[0])), None)
    if first is None:
        return
    word = tokens[first][0]
    if first and tokens[first - 1][0] in _PREPOSITIONS:
        return  # "is required for Acme"
    if has_han(word) and (first or rest.kind in NUMBERS):
        return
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
        if link[0] == "e" or not YOURS.match(text[link.end() : label.start].lstrip()):
            continue
        tokens = list(TOKEN.finditer(text, start, link.start()))[::-1]
        unknown = next((n for n, t in enumerate(tokens) if not unknown_words(t[0])), len(tokens))
        if 0 < unknown <= LONGEST_VALUE_WORDS:
            yield KindSpan(label.kind, tokens[unknown - 1].start(), tokens[0].end())


def _after_lead_in(text: str, lead_in: KindSpan) -> Iterator[KindSpan]:
    rest = _trimmed(text, lead_in._replace(start=lead_in.end, end=_sentence_end(text, lead_in.end)))
    tokens = list(TOKEN.finditer(without_quantities(text), rest.start, rest.end))
    if lead_in.kind is Kind.HISTORY:
        yield rest
    elif tokens and unknown_words(first := tokens[0][0]):
        is_word = first.isalpha() and first.islower()
        if has_han(first) and lead_in.kind is Kind.NAME and len(words(text[rest.start :])) > 2:
            is_word = not is_chinese_name(first.rstrip(",.!")) and first[-1] not in ",!"
        if not is_word or lead_in.kind in (Kind.USERNAME, Kind.HEALTH) or len(tokens) == 1:
            yield _unknown_run(text, rest, tokens)


def _unknown_run(text: str, within: KindSpan, tokens: Sequence[re.Match[str]]) -> KindSpan:
    """From the first token to the last that goes on with it. An address may hold known words."""
    start, end = tokens[0].span()
    if within.kind is Kind.NAME and (name := name_end(text, start)):
        end = max(end, name)
    for token in [token for token in tokens if token.end() > end]:
        word = token[0]
        if has_han(word) and not is_joiner(word):
            if text[end - 1] in ",.!;" or (within.kind in NUMBERS | SECRETS and word[0] != "日"):
                break
            if within.kind is not Kind.NAME and has_han(text[start:end]):
                end = token.end()
                continue
        if within.kind is Kind.NAME and text[end - 1] in ",!" and is_known("".join(words(word))):
            break
        is_part = within.kind is Kind.ADDRESS and not word[0].islower() and word[0] != "_"
        is_part |= (
            within.kind in (Kind.NAME, Kind.USERNAME) and word.istitle() and text[end - 1].isalpha()
        )
        is_initial = len(word.strip(".")) == 1 and word.isupper()
        if within.kind is Kind.NAME and word.islower() and len(word) > 3 and tokens[0][0].istitle():
            break
        if is_part or is_initial or unknown_words(word) or word in ("日", "月"):
            end = token.end()
        elif word[0] == "_" or not (
            all(map(is_joiner, words(word))) or (word == "at" and within.kind is Kind.ADDRESS)
        ):
            break
    if within.kind is Kind.NAME:
        end = len(text[:end].rstrip("!"))
    return _trimmed(text, KindSpan(within.kind, start, end))


def _stands_out(token: str, text: str) -> bool:
    """A capital in mid-sentence, or a sign inside a word. In a headline, capitals say nothing."""
    has_small_words = any(word.islower() and len(word) > 3 for word in text.split())
    return bool(re.search(r"\w[_.]\w|^[\"“'‘@]", token) or (token[0].isupper() and has_small_words))


def _is_code_label(text: str, label: KindSpan) -> bool:
    return label.kind in SECRETS or (label.kind is Kind.BIRTH and bool(_YOU.search(text)))


def _code_tokens(text: str) -> Iterator[re.Match[str]]:
    """Anything like a code, in a text that speaks of one: "Enter 482913 to confirm the code"."""
    for token in re.finditer(r"[^\W_](?:[\w/-]|(?<=\d) (?=\d)){3,60}", without_quantities(text)):
        if len(re.findall(r"\d", token[0])) >= 3:
            yield token


def _sentence_end(text: str, start: int) -> int:
    """The stop in "St. John" ends nothing, as no known word follows it."""
    for stop in _SENTENCE_END.finditer(text, start):
        if _ABBREVIATION.search(text, max(0, stop.start() - 5), stop.start()) and stop[1]:
            continue
        if not stop[1] or has_han(stop[1]) or (stop[1][0].isupper() and is_known(stop[1].lower())):
            return stop.start() + stop[0].startswith("!")
    return len(text)


def _trimmed(text: str, span: KindSpan) -> KindSpan:
    part = text[span.start : span.end]
    if span.kind in (Kind.SECRET, *NUMBERS) and (clause := _CHINESE_CLAUSE.search(part)):
        span, part = span._replace(end=span.start + clause.start()), part[: clause.start()]
    start = span.end - len(part.lstrip(" \n\t,:"))
    return KindSpan(span.kind, start, max(start, span.start + len(part.rstrip(" \n\t,;·|"))))
