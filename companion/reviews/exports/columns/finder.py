"""Giving each role to a column. A name proposes it, and the first rows must bear it out."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import NamedTuple

from companion.core.errors import CompanionError
from companion.core.language import is_foreign
from companion.core.text import is_package
from companion.reviews.exports.columns import content
from companion.reviews.exports.columns.content import amount_of_text, share
from companion.reviews.exports.columns.names import ColumnName, column_name, vocabulary

# From a role to a position in the header. Beside the roles in names.yaml there are "translation",
# "translated title", and "author", which is read only to tell two people's equal words apart.
Columns = dict[str, int]

_MAX_LISTED = 20
_JUDGED_VALUES = 60
_MIN_UNNAMED_RATINGS = 20


class _Column(NamedTuple):
    at: int
    name: ColumnName
    values: list[str]  # those in the sample that are filled in

    def mostly(self, test: Callable[[str], object], least: float = 0.5) -> bool:
        """True too where the sample is empty, as the first rows may all lack the value."""
        return not self.values or share(self.values[:_JUDGED_VALUES], test) >= least


class ColumnFinder:
    def __init__(self, chosen: Mapping[str, str]) -> None:
        """`chosen` holds the user's own column names, by role."""
        self._chosen = chosen

    def header_score(self, cells: Sequence[str]) -> int:
        filled = [cell.strip() for cell in cells if cell.strip()]
        named = sum(_position(filled, name) is not None for name in self._chosen.values())
        usual = {
            name.bare
            for name in (column_name(cell) for cell in filled if len(cell) < 60)
            if name.is_author or any(map(name.is_usual, vocabulary().usual))
        }
        values = sum(content.is_number(cell) or len(cell.split()) > 12 for cell in filled)
        return 2 * named + len(usual) - values

    def table_score(
        self, header: Sequence[str], sample: Sequence[Sequence[str]]
    ) -> tuple[int, int]:
        """How surely it has a text column, and how many rows fill that."""
        columns = _columns(header, sample)
        if "text" in self._chosen:
            at = _position(header, self._chosen["text"])
            text = None if at is None else columns[at]
        else:
            text = _text(_candidates(columns, ()))
        if text is None or not text.values:
            return 0, 0
        return 1 + ("text" in self._chosen or text.name.is_usual("text")), len(text.values)

    def find(self, header: Sequence[str], sample: Sequence[Sequence[str]]) -> Columns:
        columns = _columns(header, sample)
        found = {role: self._required(header, role) for role in self._chosen}

        def assign(role: str, choose: Callable[[list[_Column]], _Column | None]) -> None:
            if role not in found and (column := choose(_candidates(columns, found.values()))):
                found[role] = column.at

        assign("text", _text)
        if "text" not in found:
            raise _no_column(header, "text", "")
        assign("author", _author)
        assign("package", lambda free: _named(free, "package", is_package))
        assign("version", lambda free: _named(free, "version", _is_version))
        assign("rating", _rating)
        assign("date", _date)
        assign("id", _id)
        if "text" not in self._chosen:
            text, author = columns[found["text"]], found.get("author")
            assign("translation", lambda free: _translation(free, title=False))
            assign(
                "title",
                lambda free: _title(free, text, None if author is None else columns[author]),
            )
            if "title" in found and "translation" in found:
                assign("translated title", lambda free: _translation(free, title=True))
        return found

    def _required(self, header: Sequence[str], role: str) -> int:
        at = _position(header, self._chosen[role])
        if at is None:
            raise _no_column(header, role, f' named "{self._chosen[role]}"')
        return at


def _no_column(header: Sequence[str], role: str, named: str) -> CompanionError:
    listed = ", ".join(name[:40] for name in header[:_MAX_LISTED] if name)
    return CompanionError(
        f"It has no {role} column{named}; its columns are: {listed}. "
        f"Name the right one with --{role}-column."
    )


def _position(header: Sequence[str], wanted: str) -> int | None:
    """The closest match wins, so that "Review" is neither "Review #" nor "Review (title)"."""
    spellings: tuple[Callable[[str], object], ...] = (
        str.strip,
        lambda name: name.strip().casefold(),
        lambda name: "".join(column_name(name).outer_words + column_name(name).words) or name,
        lambda name: "".join(column_name(name).words) or name,
        lambda name: column_name(name).bare or name,
    )
    for spelling in spellings:
        same = [at for at, name in enumerate(header) if spelling(name) == spelling(wanted)]
        if same:
            return min(same, key=lambda at: column_name(header[at]).is_ignored)
    return None


def _columns(header: Sequence[str], sample: Sequence[Sequence[str]]) -> list[_Column]:
    columns = []
    for at, name in enumerate(header):
        cells = (row[at].strip() for row in sample if at < len(row))
        values = [cell for cell in cells if not content.is_missing(cell)]
        columns.append(_Column(at, column_name(name), values))
    return columns


def _candidates(columns: Sequence[_Column], taken: Iterable[int]) -> list[_Column]:
    positions = set(taken)
    return [one for one in columns if one.at not in positions and not one.name.is_ignored]


def _by_name(columns: Iterable[_Column], role: str) -> list[_Column]:
    """Those whose names suggest the role, best first. Deeply nested and empty ones come late."""
    ranked = [
        (not one.values, not one.name.is_usual(role), len(one.name.outer_words), rank, one.at, one)
        for one in columns
        if (rank := one.name.rank(role)) is not None and not one.name.is_about_author
    ]
    return [entry[-1] for entry in sorted(ranked)]


def _named(columns: Iterable[_Column], role: str, test: Callable[[str], object]) -> _Column | None:
    return next((one for one in _by_name(columns, role) if one.mostly(test)), None)


def _wordy(columns: Iterable[_Column]) -> list[_Column]:
    return [
        one
        for one in columns
        if not one.name.is_author and not one.name.is_about_author and one.mostly(content.is_words)
    ]


def _is_title(column: _Column) -> bool:
    return column.name.rank("title") is not None


def _text(columns: Sequence[_Column]) -> _Column | None:
    wordy = _wordy(columns)
    bodies = [one for one in wordy if not _is_title(one)]
    originals = [one for one in bodies if not one.name.is_translation]
    translations = [one for one in bodies if one.name.is_translation]
    if translations:  # its original has a name for text, or is as long: a note beside it is neither
        enough = max(amount_of_text(one.values) for one in translations) / 3
        originals = [
            one
            for one in originals
            if one.name.is_usual("text") or amount_of_text(one.values) >= enough
        ]
    titles = [one for one in wordy if _is_title(one) and content.is_prose(one.values)]
    return _fullest(originals) or _fullest(translations) or next(iter(titles), None)


def _fullest(columns: Sequence[_Column]) -> _Column | None:
    """The best-named column, unless another holds far more text: "Review" may be a headline."""

    def weight(column: _Column) -> float:
        name, amount = column.name, amount_of_text(column.values)
        if name.is_usual("text"):
            # Play Console's first rows may all be ratings with no text.
            return (amount or _JUDGED_VALUES * 10 * (name.bare == "reviewtext")) * 8 + 1
        if content.is_prose(column.values):
            return amount * (1 if name.rank("text") is None else 4)
        return 0

    best = max(map(weight, columns), default=0)
    close = [one for one in columns if best and 1.5 * weight(one) >= best]
    return next(iter(_by_name(close, "text")), None) or max(close, key=weight, default=None)


def _translation(columns: Sequence[_Column], *, title: bool) -> _Column | None:
    """One into English, as a translation into any other language is of no use."""
    for one in _wordy(columns):
        is_text = title or one.name.rank("text") is not None or content.is_prose(one.values)
        is_english = one.mostly(lambda value: not is_foreign(value))
        if one.name.is_translation and _is_title(one) == title and is_text and is_english:
            return one
    return None


def _author(columns: Sequence[_Column]) -> _Column | None:
    return next((one for one in columns if one.name.is_author and one.values), None)


def _title(columns: Sequence[_Column], text: _Column, author: _Column | None) -> _Column | None:
    """Some tools put the reviewer's name, or the app's, in `title`. In doubt it is left out."""
    for one in _by_name(_wordy(columns), "title"):
        if one.name.is_translation or (len(one.values) >= 5 and len(set(one.values)) == 1):
            continue
        if author and one.name.is_usual("title"):
            fits = share(one.values, set(author.values).__contains__) < 0.5
        elif one.name.bare in ("reviewtitle", "headline", "subject"):
            fits = share(one.values, content.is_name) < 0.5
        else:
            fits = content.are_headlines(one.values, text.values)
        if fits:
            return one
    return None


def _rating(columns: Sequence[_Column]) -> _Column | None:
    def is_out_of_five(column: _Column) -> bool:
        # 4 out of 10 is no four-star review. Some tools write 0 for no rating.
        rated = column._replace(values=[value for value in column.values if value != "0"])
        numbers = rated._replace(values=list(filter(content.is_number, rated.values)))
        fits = rated.mostly(content.parse_rating) and numbers.mostly(content.parse_rating, 0.75)
        return fits and bool(rated.values or not column.values)

    def is_evident(column: _Column) -> bool:
        stars = {content.parse_rating(value) for value in column.values}
        if None in stars or not stars:
            return False
        is_spelt_out = not any(map(content.is_number, column.values))
        return is_spelt_out or (len(column.values) >= _MIN_UNNAMED_RATINGS and {1, 5} <= stars)

    named = (one for one in _by_name(columns, "rating") if is_out_of_five(one))
    return next(named, None) or next(filter(is_evident, columns), None)


def _date(columns: Sequence[_Column]) -> _Column | None:
    def is_written_date(value: str) -> bool:  # a bare number may be anything
        return (
            len(value) >= 8 and not value.replace(".", "", 1).isdigit() and content.is_date(value)
        )

    unnamed = (
        one
        for one in columns
        if one.values and "version" not in one.name.words and not one.name.is_about_author
        if one.mostly(lambda value: len(value) < 40 and is_written_date(value), 0.9)
    )
    return _named(columns, "date", content.is_date) or next(unnamed, None)


def _is_version(value: str) -> bool:
    return any(map(str.isdigit, value))


def _id(columns: Sequence[_Column]) -> _Column | None:
    """An `id` that repeats from row to row is the app's."""
    named = _by_name(columns, "id")
    return next((one for one in named if 2 * len(set(one.values)) >= len(one.values)), None)
