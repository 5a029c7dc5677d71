"""Two versions of a policy, compared in the terminal."""

from collections.abc import Iterator
from difflib import SequenceMatcher

from rich.table import Table
from rich.text import Text

from companion.cli.output import plain, results
from companion.cli.policy.views import print_rows, quote_text, type_label
from companion.core.note import NoteStatus
from companion.core.policy import Quote
from companion.core.text import counted, day_name
from companion.jobs.policies.diff import Changes, Diff, Reworded
from companion.notes.cards.wording import RIGHT_LABELS

_STATUSES = {
    NoteStatus.DISCLOSED: "mentioned",
    NoteStatus.DENIED: "said not to be collected",
    NoteStatus.SILENT: "nothing found",
}


def print_diff(diff: Diff) -> None:
    old, new = (f"version {v.version} ({day_name(v.added_at)})" for v in (diff.old, diff.new))
    results.print(plain(diff.package, "bold"))
    results.print(f"{old} → {new}", style="dim")
    print_rows((type_label(kind), _table(changes)) for kind, changes in diff.types.items())
    print_rows((Text(RIGHT_LABELS[right], "bold"), _table(c)) for right, c in diff.rights.items())
    results.print()
    if not diff.types:
        results.print("We found no change in what it says of the 12 data types.")
    added = counted(diff.passages_added, "passage")
    results.print(
        f"In the whole text: {added} added, {diff.passages_removed} removed.", style="dim"
    )


def _table(changes: Changes) -> Table:
    table = Table.grid(padding=(0, 1))
    table.add_column(width=1)
    table.add_column(overflow="fold")
    if changes.before is not changes.after:
        status = f"Before: {_STATUSES[changes.before]}. Now: {_STATUSES[changes.after]}."
        table.add_row(Text("!", "bold yellow"), Text(status, "yellow"))
    for quote in changes.added:
        table.add_row(Text("+", "bold green"), quote_text(quote))
    for quote in changes.removed:
        table.add_row(Text("-", "bold red"), quote_text(quote))
    for pair in changes.reworded:
        table.add_row(Text("~", "bold yellow"), Text(" ").join(_marked_words(pair)))
    return table


def _words(quote: Quote) -> list[str]:
    return quote_text(quote).plain.split()


def _marked_words(pair: Reworded) -> Iterator[Text]:
    """In git's marks, which still read where there is no colour."""
    old, new = _words(pair.before), _words(pair.after)
    for tag, start, end, new_start, new_end in SequenceMatcher(None, old, new).get_opcodes():
        if tag == "equal":
            yield Text(" ".join(old[start:end]))
            continue
        if end > start:
            yield Text(f"[-{' '.join(old[start:end])}-]", "red")
        if new_end > new_start:
            yield Text(f"{{+{' '.join(new[new_start:new_end])}+}}", "green")
