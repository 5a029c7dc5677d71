"""A Data safety form as Play Console exports it. Only its ids are read, which have no language."""

import csv
import io
import re
from datetime import UTC, datetime

from companion.core.data_safety import PLAY_ITEMS, DataSafety, DataSafetyEntry
from companion.core.errors import CompanionError
from companion.core.text import decode

_COLLECTS = "PSL_DATA_COLLECTION_COLLECTS_PERSONAL_DATA"
_USAGE = "PSL_DATA_USAGE_RESPONSES"
# The id of a question, then whatever a spreadsheet has put between the columns.
_SEPARATOR = re.compile(r"PSL_[A-Z_:]+\"? *([,;\t|])")
# A spreadsheet saves "true" and "false" in its own language.
_TRUE = ("true", "wahr", "vrai", "vero", "verdadero", "verdadeiro", "waar", "prawda", "истина")
_FALSE = ("false", "falsch", "faux", "falso", "onwaar", "fałsz", "ложь")
_PURPOSES = {
    "PSL_APP_FUNCTIONALITY": "App functionality",
    "PSL_ANALYTICS": "Analytics",
    "PSL_DEVELOPER_COMMUNICATIONS": "Developer communications",
    "PSL_ADVERTISING": "Advertising or marketing",
    "PSL_FRAUD_PREVENTION_SECURITY": "Fraud prevention, security, and compliance",
    "PSL_PERSONALIZATION": "Personalization",
    "PSL_ACCOUNT_MANAGEMENT": "Account management",
}
_PRACTICES = {
    ("PSL_DATA_COLLECTION_ENCRYPTED_IN_TRANSIT", ""): "Data is encrypted in transit",
    ("PSL_SUPPORT_DATA_DELETION_BY_USER", "DATA_DELETION_YES"): (
        "You can request that data be deleted"
    ),
}
_ITEMS = {item.id: (group, item.name) for group, items in PLAY_ITEMS.items() for item in items}

Answers = dict[tuple[str, str], bool]  # by the ids of the question and the response


def read_export(data: bytes, name: str) -> DataSafety:
    answers = _answers(decode(data), name)
    ticked = [item for (q, item), yes in answers.items() if yes and q.startswith("PSL_DATA_TYPES")]
    if not ticked and answers.get((_COLLECTS, "")) is not False:
        raise CompanionError(
            f"{name} lists no data, and does not say that none is collected. "
            "Finish the form in Play Console, and export it again."
        )
    collected, shared = [], []
    for item in ticked:
        handling = f"{_USAGE}:{item}:PSL_DATA_USAGE_COLLECTION_AND_SHARING"
        is_shared = answers.get((handling, "PSL_DATA_USAGE_ONLY_SHARED"))
        # A draft may tick the item, and not yet say which.
        if answers.get((handling, "PSL_DATA_USAGE_ONLY_COLLECTED")) or not is_shared:
            collected.append(_entry(item, "DATA_USAGE_COLLECTION_PURPOSE", answers))
        if is_shared:
            shared.append(_entry(item, "DATA_USAGE_SHARING_PURPOSE", answers))
    practices = tuple(text for key, text in _PRACTICES.items() if answers.get(key))
    return DataSafety(datetime.now(UTC), tuple(collected), tuple(shared), practices)


def _entry(item: str, purpose_question: str, answers: Answers) -> DataSafetyEntry:
    usage = f"{_USAGE}:{item}"
    purposes = (
        text for key, text in _PURPOSES.items() if answers.get((f"{usage}:{purpose_question}", key))
    )
    control = f"{usage}:DATA_USAGE_USER_CONTROL", "PSL_DATA_USAGE_USER_CONTROL_OPTIONAL"
    category, name = _ITEMS.get(item, ("", item))
    return DataSafetyEntry(
        category, name, purposes=", ".join(purposes), optional=answers.get(control, False)
    )


def _answers(text: str, name: str) -> Answers:
    step = "Give the file from Play Console's App content > Data safety > Export to CSV."
    separator = _SEPARATOR.search(text)
    if separator is None:
        raise CompanionError(f"{name} is neither a Data safety form nor a saved Play page. {step}")
    rows = csv.reader(io.StringIO(text, newline=""), delimiter=separator[1], skipinitialspace=True)
    answers: Answers = {}
    try:
        for row in rows:
            cells = [cell.strip() for cell in row]
            start = next((n for n, cell in enumerate(cells) if cell.startswith("PSL_")), len(cells))
            question, response, value = [*cells[start:], "", "", ""][:3]
            if value.casefold() in (*_TRUE, *_FALSE):
                answers[question, response] = value.casefold() in _TRUE
            elif value and (response or question == _COLLECTS):
                raise csv.Error(f"{value[:40]!r} is neither true nor false")
    except csv.Error as error:
        raise CompanionError(f"{name}, line {rows.line_num}: {error}. {step}") from None
    return answers
