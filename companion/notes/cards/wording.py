"""The wording of cards. The tone is factual: a finding is never an accusation."""

from collections.abc import Collection, Iterator, Sequence
from urllib.parse import unquote, urlsplit

from msgspec.structs import replace

from companion.core.context import Context, Detection, ScreenState
from companion.core.datatypes import DataType
from companion.core.note import Job, Note, NoteStatus, Opinions, Phrase, Tone
from companion.core.overlay import (
    Answer,
    Card,
    CardLine,
    CardLink,
    CardQuote,
    HiddenType,
    Overlay,
    TextRun,
)
from companion.core.policy import Fact, Policy, PolicyReading, Quote, Right, Stance
from companion.notes.cards.answers import NOT_STATED
from companion.notes.cards.evidence import ChosenQuote, evidence_for
from companion.notes.cards.facts import FACTS, NOT_READ, fact_phrase
from companion.notes.cards.marks import marks_for

_STATE_NOTICES = {
    ScreenState.PARTIAL: "Only part of this screen could be read, so marks may be missing.",
    ScreenState.UNREADABLE: "Could not read this screen. It may still ask for your data.",
    ScreenState.UNSUPPORTED_LANGUAGE: "We cannot read this language, so marks may be missing.",
}
RIGHT_LABELS = {
    Right.DELETE: "Deleting your data",
    Right.ACCESS: "Getting a copy",
    Right.OPT_OUT: "Opting out",
    Right.RETENTION: "How long it is kept",
}
_FLAG_BADGES = {"risky": "Worth a closer look", "sensitive": "Sensitive data"}
_HOW_TO_REVOKE = "To revoke it, open this app’s page in Settings, then Permissions."
_EARLIER_READER = "An earlier version of companion read this policy, and did not look for"
_LINKS_ON_A_QUOTE, _PATH_CHARACTERS = 2, 24
# A quote on a right that scores this share of the best is shown instead, if it has a link.
_CLOSE_SCORE = 0.8


def overlay_for(
    app: str | None,
    detection: Detection,
    notes: Sequence[Note],
    policy: Policy | None,
    host: str | None = None,
    folded: Collection[DataType] = frozenset(),
    change: str | None = None,
    familiar: Collection[Context] = (),
    hidden: Collection[DataType] = (),
) -> Overlay:
    """`host` is the site in a browser tab, and `change` a notice that the policy has changed.
    A type with no note gets no mark. Of the `hidden` types, those on this screen are named."""
    if detection.state is ScreenState.SKIPPED:
        return Overlay(app, detection.state)
    noted = {note.type for note in notes}
    on_screen = dict.fromkeys(context.type for context in detection.contexts)
    return Overlay(
        app,
        detection.state,
        marks_for([c for c in detection.contexts if c.type in noted], folded, familiar),
        tuple(card_for(note) for note in notes),
        has_policy=policy is not None,
        notices=(*_notices(app, detection.state, policy, host), *filter(None, [change])),
        glance=glance_at(policy.reading) if policy and notes else (),
        choices=choices_in(policy.reading) if policy and notes else (),
        source=_source(policy) if policy else None,
        policy_changed=change is not None,
        hidden=tuple(HiddenType(kind, kind.label) for kind in on_screen if kind in hidden),
        read=tuple(note.type for note in notes if note.type in folded),
    )


def card_for(note: Note) -> Card:
    leading, further = evidence_for(note)
    return Card(
        note.type,
        note.type.label,
        note.type.color,
        note.type.ink,
        note.status,
        _summary(note),
        tuple(map(_with_jobs, leading)),
        tuple(_lines(note)),
        tuple(Answer(phrase.text, phrase.tone) for phrase in note.answers),
        tuple(map(_with_jobs, further)),
    )


def glance_at(reading: PolicyReading) -> tuple[Answer, ...]:
    """The policy's facts, the concerning ones first, and last what it leaves unsaid."""
    if not reading.has_claims:
        return (Answer(f"Not read. {_EARLIER_READER} these facts.", Tone.UNKNOWN),)
    every = {fact: _fact_answer(fact, reading) for fact in FACTS}
    answers = sorted((a for a in every.values() if a.quotes), key=lambda a: [*Tone].index(a.tone))
    unsaid = [FACTS[f].topic for f, a in every.items() if FACTS[f].concerning and not a.quotes]
    if unsaid:
        answers.append(Answer(f"Nothing found on: {', '.join(unsaid)}", Tone.UNKNOWN))
    return tuple(answers)


def with_its_quote(phrase: Phrase) -> Answer:
    return Answer(phrase.text, phrase.tone, (_shown(phrase.quote, None),) if phrase.quote else ())


def _fact_answer(fact: Fact, reading: PolicyReading) -> Answer:
    said = fact_phrase(fact, reading)
    quote = said.phrase.quote
    quotes = [_shown(quote, None, with_links=fact is Fact.CAN_DELETE)] if quote else []
    quotes += [_shown(said.against, "It also says")] if said.against else []
    return Answer(said.phrase.text, said.phrase.tone, tuple(quotes))


def choices_in(reading: PolicyReading) -> tuple[CardQuote, ...]:
    """One quote for each of the user's rights, with its links."""
    return tuple(
        _shown(_most_useful(quotes), label, with_links=True)
        for right, label in RIGHT_LABELS.items()
        if (quotes := reading.rights.get(right))
    )


def _most_useful(ranked: Sequence[Quote]) -> Quote:
    close = [quote for quote in ranked if quote.score >= _CLOSE_SCORE * ranked[0].score]
    return min(close, key=lambda quote: (quote.limited_to is not None, not quote.links))


def _with_jobs(evidence: ChosenQuote) -> CardQuote:
    label = " · ".join(job.capitalize() for job in evidence.jobs)
    shown = _shown(evidence.quote, label, with_links=Job.CONTROL in evidence.jobs)
    return replace(shown, backs_answer=evidence.backs_answer)


def _shown(quote: Quote, label: str | None, *, with_links: bool = False) -> CardQuote:
    """A quote under an answer, which already tells its stance and who gets the data."""
    badges = [f"Limited to {quote.limited_to}"] if quote.limited_to else []
    badges += [_FLAG_BADGES[flag] for flag in quote.flags]
    links = tuple(dict.fromkeys(_links(quote)))[:_LINKS_ON_A_QUOTE] if with_links else ()
    return replace(card_quote(quote), badges=tuple(badges), label=label, links=links)


def _links(quote: Quote) -> Iterator[CardLink]:
    """A reading may come from someone else's capture session, so each address is checked."""
    for link in quote.links:
        try:
            parts = urlsplit(link.url)
        except ValueError:
            continue
        if link.url.startswith("mailto:"):
            yield CardLink(f"Write to {unquote(parts.path)}", f"mailto:{parts.path}")
        elif link.url.startswith(("http://", "https://")) and _is_plain_host(parts.netloc):
            page = parts.path.rstrip("/")
            page = page if len(page) <= _PATH_CHARACTERS else "/…"
            yield CardLink(f"Open {parts.netloc.removeprefix('www.')}{page}", link.url)


def _is_plain_host(netloc: str) -> bool:
    """With "@" or a backslash in it, a browser may go to another site than the label names."""
    return bool(netloc) and not {"@", "\\"} & set(netloc)


def card_quote(quote: Quote) -> CardQuote:
    """A quote that stands alone, with badges for its stance and who gets the data."""
    badges = [_FLAG_BADGES[flag] for flag in quote.flags]
    if quote.stance is Stance.DENIAL:
        badges.insert(0, "Not collected, with limits" if quote.limited_to else "Not collected")
    elif quote.party == "third_party":
        badges.insert(0, "Third parties")
    return CardQuote(
        tuple(_runs(quote)), quote.lead, quote.heading, quote.plain, tuple(badges), quote.block
    )


def _runs(quote: Quote) -> Iterator[TextRun]:
    done = 0
    for start, end in sorted(quote.bold):
        if start > done:
            yield TextRun(quote.text[done:start])
        if end > done:
            yield TextRun(quote.text[max(start, done) : end], bold=True)
        done = max(done, end)
    if done < len(quote.text):
        yield TextRun(quote.text[done:])


def _summary(note: Note) -> str:
    if note.status is NoteStatus.NO_POLICY:
        return f"This screen involves your {note.type.noun}."
    if NOT_READ in note.answers:
        return f"{_EARLIER_READER} this."
    if NOT_STATED in note.answers:
        return "We found nothing on this in the policy. It may still be collected."
    if note.revocable and note.status is NoteStatus.DENIED:
        return "The policy says so, but the app has permission to reach this data."
    return ""


def _lines(note: Note) -> Iterator[CardLine]:
    if note.permission:
        text = f"{note.permission} {_HOW_TO_REVOKE}" if note.revocable else note.permission
        yield CardLine("Permission", text, opens_settings=note.revocable)
    if note.reviews and (note.reviews.concerns or note.reviews.praise):
        yield CardLine("Users’ opinions", _opinions(note.reviews, note.type))


def _opinions(opinions: Opinions, data_type: DataType) -> str:
    def reviews(count: int, verb: str) -> str:
        return f"1 review {verb}s" if count == 1 else f"{count:,} reviews {verb}"

    topic = data_type.label.lower()
    sentences = []
    if opinions.concerns:
        issue = f" (most often: {opinions.top_issue})" if opinions.top_issue else ""
        sentences.append(f"{reviews(opinions.concerns, 'raise')} concerns about {topic}{issue}.")
    if opinions.praise:
        sentences.append(f"{reviews(opinions.praise, 'praise')} how {topic} data is handled.")
    return " ".join(sentences)


def _notices(
    app: str | None, state: ScreenState, policy: Policy | None, host: str | None
) -> Iterator[str]:
    if state in _STATE_NOTICES:
        yield _STATE_NOTICES[state]
    if host:
        yield f"This page is on {host}. The app’s policy may not cover it."
    if policy is None and app:
        yield f"No policy is stored for this app. On the computer, run: companion policy add {app}"
    elif policy is None:
        yield "No policy is shown, as the app behind this screen is not known."


def _source(policy: Policy) -> str:
    day = policy.added_at
    return f"From {policy.reading.source}, read on {day.day} {day:%B %Y}"
