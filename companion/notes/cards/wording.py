"""The wording of cards. The tone is factual: a finding is never an accusation."""

from collections.abc import Collection, Iterator, Sequence

from companion.core.context import Detection, ScreenState
from companion.core.datatypes import DataType
from companion.core.note import Note, NoteStatus, Opinions
from companion.core.overlay import Card, CardLine, CardQuote, Mark, Overlay, TextRun
from companion.core.policy import Policy, Quote, Right, Stance

_STATE_NOTICES = {
    ScreenState.PARTIAL: "Only part of this screen could be read, so marks may be missing.",
    ScreenState.UNREADABLE: "Could not read this screen. It may still ask for your data.",
    ScreenState.UNSUPPORTED_LANGUAGE: (
        "This screen is not in English. Only its icons and kinds of field were checked."
    ),
}
RIGHT_LABELS = {
    Right.DELETE: "Deleting your data",
    Right.ACCESS: "Getting a copy",
    Right.OPT_OUT: "Opting out",
    Right.RETENTION: "How long it is kept",
}
_FLAG_BADGES = {"risky": "Worth a closer look", "sensitive": "Sensitive data"}


def overlay_for(
    app: str | None,
    detection: Detection,
    notes: Sequence[Note],
    policy: Policy | None,
    host: str | None = None,
    folded: Collection[DataType] = frozenset(),
) -> Overlay:
    """`host` is the site in a browser tab. A type with no note gets no mark."""
    if detection.state is ScreenState.SKIPPED:
        return Overlay(app, detection.state)
    noted = {note.type for note in notes}
    marks = (
        Mark(c.type, c.kind, c.box, c.type.label, c.type.color, c.type.ink, c.type in folded)
        for c in detection.contexts
        if c.type in noted
    )
    return Overlay(
        app,
        detection.state,
        tuple(marks),
        tuple(card_for(note, policy) for note in notes),
        has_policy=policy is not None,
        notices=tuple(_notices(app, detection.state, policy, host)),
        rights=_rights(policy) if policy and notes else (),
        source=_source(policy) if policy else None,
    )


def card_for(note: Note, policy: Policy | None) -> Card:
    return Card(
        note.type,
        note.type.label,
        note.type.color,
        note.type.ink,
        note.status,
        _summary(note),
        tuple(card_quote(quote) for quote in note.quotes),
        tuple(_facts(note, policy)),
    )


def card_quote(quote: Quote) -> CardQuote:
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
    noun = note.type.noun
    match note.status:
        case NoteStatus.DISCLOSED:
            return f"What the policy says about your {noun}"
        case NoteStatus.DENIED if all(quote.limited_to for quote in note.quotes):
            return "The policy says it does not collect this in some cases. We found no more on it."
        case NoteStatus.DENIED:
            return "The policy says it does not collect this."
        case NoteStatus.SILENT:
            return "We found nothing on this in the policy. That does not mean it is not collected."
        case NoteStatus.NO_POLICY:
            return f"This screen involves your {noun}."


def _facts(note: Note, policy: Policy | None) -> Iterator[CardLine]:
    wider = policy.reading.umbrellas.get(note.type) if policy else None
    if wider and note.status is NoteStatus.SILENT:
        yield CardLine("A wider term may cover it", _in_quotes(wider[0]))
    if note.permission:
        yield CardLine("Permission", note.permission)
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


def _rights(policy: Policy) -> tuple[CardLine, ...]:
    found = policy.reading.rights
    return tuple(
        CardLine(label, _in_quotes(found[right][0]))
        for right, label in RIGHT_LABELS.items()
        if found.get(right)
    )


def _in_quotes(quote: Quote) -> str:
    return f"“{quote.lead} … {quote.text}”" if quote.lead else f"“{quote.text}”"


def _source(policy: Policy) -> str:
    day = policy.added_at
    return f"From {policy.reading.source}, read on {day.day} {day:%B %Y}"
