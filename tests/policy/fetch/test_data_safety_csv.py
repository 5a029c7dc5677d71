import csv
import io

import pytest

from companion.core.errors import CompanionError
from companion.policy.fetch.data_safety_csv import read_export

EMAIL = "PSL_DATA_USAGE_RESPONSES:PSL_EMAIL"
HANDLING = "PSL_DATA_USAGE_COLLECTION_AND_SHARING"
COLLECTS = "PSL_DATA_COLLECTION_COLLECTS_PERSONAL_DATA"
ROWS = [
    (COLLECTS, "", "true"),
    ("PSL_DATA_DELETION_URL", "", "https://example.org/"),
    ("PSL_DATA_TYPES_PERSONAL", "PSL_NAME", ""),
    ("PSL_DATA_TYPES_PERSONAL", "PSL_EMAIL", "true"),
    ("PSL_DATA_TYPES_CALENDAR", "PSL_CALENDAR", "true"),
    ("PSL_DATA_TYPES_APP_PERFORMANCE", "PSL_CRASH_LOGS", "true"),
    (f"{EMAIL}:{HANDLING}", "PSL_DATA_USAGE_ONLY_SHARED", "true"),
    (f"{EMAIL}:DATA_USAGE_SHARING_PURPOSE", "PSL_ADVERTISING", "true"),
    (f"{EMAIL}:DATA_USAGE_USER_CONTROL", "PSL_DATA_USAGE_USER_CONTROL_OPTIONAL", "true"),
]


def export(rows=ROWS, delimiter=",", true="true", encoding="utf-8"):
    text = io.StringIO()
    table = csv.writer(text, delimiter=delimiter)
    table.writerow(["ID della domanda", "ID della risposta", "Valore", "Requisito", "Etichetta"])
    table.writerows((q, r, v.replace("true", true), "REQUIRED", "Sì, o no?") for q, r, v in rows)
    return text.getvalue().encode(encoding)


@pytest.mark.parametrize(
    "saved", [{}, {"delimiter": ";", "true": "WAHR"}, {"true": "TRUE", "encoding": "utf-16"}]
)
def test_a_form_in_any_language_as_a_spreadsheet_saves_it(saved):
    form = read_export(export(**saved), "form.csv")
    assert [(entry.name, entry.types) for entry in form.collected] == [
        *(("Calendar events", ("calendar",)), ("Crash logs", ()))
    ]
    [shared] = form.shared
    assert (shared.types, shared.optional) == (("email",), True)
    assert shared.purposes == "Advertising or marketing"


def test_a_declaration_of_nothing():
    form = read_export(export([(COLLECTS, "", "false")]), "form.csv")
    assert (form.collected, form.shared) == ((), ())


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"name,rating\nA,5\n", "neither a Data safety form"),
        (export([(COLLECTS, "", "")]), "Finish the form"),
        (export(ROWS[:3]), "Finish the form"),
        (export(true="perhaps"), "line 2: 'perhaps' is neither true nor false"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_is_no_finished_form_is_never_taken_for_nothing_collected(data, cause):
    with pytest.raises(CompanionError, match=cause):
        read_export(data, "form.csv")
