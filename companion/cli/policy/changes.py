"""Two versions of a policy in the terminal: changed facts, then claims, then all other text."""

from collections.abc import Iterable, Iterator, Sequence
from difflib import SequenceMatcher

from rich.console import Console, Group, RenderableType
from rich.padding import Padding
from rich.table import Table
from rich.text import Text

from companion.cli.output import plain, results
from companion.cli.policy.signs import answer_text
from companion.cli.policy.views import print_heading, print_rows, quote_text, type_label
from companion.core.datatypes import DataType
from companion.core.policy import Fact
from companion.core.text import counted, day_name
from companion.notes.cards.facts import FACTS
from companion.notes.cards.wording import RIGHT_LABELS
from companion.notes.changes.answers import AnswerChange
from companion.notes.changes.diff import Diff, PassageChange, Version

# Removing a promise is no gain and adding one no loss, so neither is green or red.
_ADDED, _REMOVED = "bold cyan", "magenta"
_SIGNS = {"added": "+", "removed": "-", "reworded": "~", "moved": ">", "renamed": "~"}
_MAX_MARKED_WORDS = 1000  # comparing words takes quadratic time
_MAX_LABELS = 3


def print_diff(diff: Diff) -> None:
    results.print(plain(diff.package, "bold"))
    results.print(f"{_version(diff.old)} → {_version(diff.new)}", style="dim")
    if not (diff.passages or diff.answers):
        results.print()
        return results.print("The two versions have the same sentences.")
    facts = [change for change in diff.answers if isinstance(change.about, Fact)]
    changed = {change.about for change in facts}
    rest = [passage for passage in diff.passages if changed.isdisjoint(passage.facts)]
    if facts:
        print_heading("Facts that changed")
        print_rows(_fact_row(change, diff.passages) for change in facts)
    _print_claims(diff.answers, [passage for passage in rest if _labels(passage)])
    if others := [passage for passage in rest if not _labels(passage)]:
        print_heading("Other passages")
        print_rows(((_sign(p), _passage_view(p)) for p in others), label_width=1)
    results.print()
    if not diff.answers:
        results.print("None of our answers changed. The passages above may still matter.")
    return results.print("+ added  - removed  ~ [-was-] {+now+}  > moved", style="dim")


def print_answer_changes(changes: Sequence[AnswerChange], console: Console = results) -> None:
    """A short form, with no quotes."""
    rows = ((_subject_label(change.about), _before_and_after(change)) for change in changes)
    console.print(Padding(_grid(rows), (0, 0, 0, 2), expand=False))


def _before_and_after(change: AnswerChange) -> Table:
    rows = (("Was", answer_text(change.before)), ("Now", answer_text(change.after)))
    return _grid((Text(when, "dim"), answer) for when, answer in rows)


def _subject_label(about: Fact | DataType) -> Text:
    return type_label(about) if isinstance(about, DataType) else Text(FACTS[about].label, "bold")


def _version(version: Version) -> str:
    when = f"dated {day_name(version.date)}" if version.date else None
    return f"version {version.version} ({when or f'read {day_name(version.added_at)}'})"


def _fact_row(change: AnswerChange, passages: Sequence[PassageChange]) -> tuple[Text, Group]:
    evidence = [(_sign(p), _passage_view(p)) for p in passages if change.about in p.facts]
    quotes = (phrase.quote for phrase in (*change.after, *change.before) if phrase.quote)
    view = _grid(evidence) if evidence else Group(*map(quote_text, dict.fromkeys(quotes)))
    return _subject_label(change.about), Group(_before_and_after(change), view)


def _print_claims(answers: Sequence[AnswerChange], passages: Sequence[PassageChange]) -> None:
    types = [change for change in answers if isinstance(change.about, DataType)]
    if types or passages:
        print_heading("Claims that changed")
    print_rows((_subject_label(change.about), _before_and_after(change)) for change in types)
    print_rows((_label_lines(p), _grid([(_sign(p), _passage_view(p))])) for p in passages)


def _labels(passage: PassageChange) -> list[Text]:
    rights = (Text(RIGHT_LABELS[right], "bold") for right in passage.rights)
    return [*map(_subject_label, passage.facts), *map(type_label, passage.types), *rights]


def _label_lines(passage: PassageChange) -> Text:
    labels = _labels(passage)
    if len(labels) > _MAX_LABELS + 1:
        labels[_MAX_LABELS:] = [Text(f"{len(labels) - _MAX_LABELS} more", "dim")]
    return Text("\n").join(labels)


def _grid(rows: Iterable[tuple[RenderableType, RenderableType]]) -> Table:
    table = Table.grid(padding=(0, 1))
    table.add_column(no_wrap=True)
    table.add_column(overflow="fold")
    for row in rows:
        table.add_row(*row)
    return table


def _sign(passage: PassageChange) -> Text:
    return Text(_SIGNS[passage.kind], "bold")


def _passage_view(passage: PassageChange) -> Text:
    old, new = passage.old or "", passage.new or ""
    if passage.kind == "renamed":
        return plain(f"“{old}” is now “{new}”, in {counted(passage.places, 'place')}.")
    if old and new:
        words = Text(" ").join(_marked_words(old.split(), new.split()))
    else:
        words = plain(new, _ADDED) if new else plain(old, _REMOVED)
    was, now = passage.old_under, passage.new_under
    if was and now and was != now:
        return Text("\n").join([words, plain(f"was under “{was}”; now under “{now}”", "dim")])
    under = now or was
    return Text("\n").join([words, plain(f"under “{under}”", "dim")]) if under else words


def _marked_words(old: list[str], new: list[str]) -> Iterator[Text]:
    """In git's marks, which still read where there is no colour."""
    matcher = SequenceMatcher(None, old, new, autojunk=len(new) > _MAX_MARKED_WORDS)
    for tag, start, end, new_start, new_end in matcher.get_opcodes():
        if tag == "equal":
            yield plain(" ".join(old[start:end]))
            continue
        if end > start:
            yield plain(f"[-{' '.join(old[start:end])}-]", _REMOVED)
        if new_end > new_start:
            yield plain(f"{{+{' '.join(new[new_start:new_end])}+}}", _ADDED)
