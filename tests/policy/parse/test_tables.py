from itertools import groupby

import pytest

from tests.policies import blocks

COLLECTED = [
    [("Data", "Email"), ("Collected", "Yes"), ("Sold", "No")],
    [("Data", "Location"), ("Collected", "No"), ("Sold", "No")],
]
GRID = [["Data", "Collected", "Sold"], ["Email", "Yes", "No"], ["Location", "No", "No"]]


def rows(markup):
    grouped = [(row, list(cells)) for row, cells in groupby(blocks(markup), lambda b: b.row) if row]
    assert len(dict(grouped)) == len(grouped)
    return [[(cell.lead, cell.text) for cell in cells] for _, cells in grouped]


def table(grid, outer="table", row="tr", cell="td"):
    def tag(opening, inner):
        return f"<{opening}>{inner}</{opening.split()[0]}>"

    return tag(outer, "".join(tag(row, "".join(tag(cell, c) for c in cells)) for cells in grid))


@pytest.mark.parametrize(
    "tags",
    [
        (),
        ("div role=table", "div role=row", "span role=cell"),
        ("div class=data-table", "div class=row", "div class=col"),
        ("div", "div", "div"),
        ("ul", "li", "span"),
    ],
)
@pytest.mark.parametrize("grid", [GRID, list(zip(*GRID, strict=True))], ids=["upright", "turned"])
def test_each_answer_keeps_its_row_and_column(grid, tags):
    assert rows(table(grid, *tags)) == COLLECTED


@pytest.mark.parametrize(
    ("cell", "text"),
    [
        ("✔️", "✔️"),
        ("❌", "❌"),
        ("✓ Always", "✓ Always"),
        ("<img src=/i/green-tick.png>", "✓"),
        ("<img src=check.png alt='Not collected'>", "✗"),
        ("<i class='fa fa-times'></i>", "✗"),
        ("<svg><use href='#icon-check'/></svg>", "✓"),
        ("<span class=material-icons>close</span>", "✗"),
        ("<svg></svg><span class=sr-only>No</span>", "No"),
    ],
)
def test_signs(cell, text):
    found = rows(table([["", "<b>Collected</b>"], ["Email", cell]]))
    assert found == [[(None, "Email"), ("Collected", text)]]


def test_a_list_item_keeps_its_cross():
    found = blocks("<ul><li>❌ Location<li><i class='bi bi-x'></i>Photos</ul>")
    assert [block.text for block in found[2:]] == ["❌ Location", "✗ Photos"]


@pytest.mark.parametrize(
    "entry",
    [
        "<li><p><b>{}</b><p>Examples: {}<p>Collected: {}</li>",
        "<li>{}<ul><li>Examples: {}<li>Collected: {}</ul></li>",
        "<li>{} Examples: {} Collected: {}</li>",
        "<p>{}<br>Examples: {}<br>Collected: {}</p>",
    ],
)
def test_entries_with_labelled_lines_are_rows(entry):
    entries = [("Category A: Identifiers.", "Your name.", "Yes."), ("Location.", "GPS.", "No.")]
    assert rows("<ul>" + "".join(entry.format(*parts) for parts in entries)) == [
        [(None, title), ("Examples", examples), ("Collected", answer)]
        for title, examples, answer in entries
    ]


def test_labelled_lines_with_no_answer_stay_whole():
    assert blocks("<p>Location<p>Purpose: To draw maps.")[-1].text == "Purpose: To draw maps."


def test_spans_in_the_header_and_in_answers():
    markup = """<table><tr><th rowspan=2>Data<th colspan=2>Shared with <tr><th>Hosts<th>Advertisers
        <tr><td>Email<td>Yes<td rowspan=2>No <tr><td>Photos<td>No</table>"""
    assert rows(markup)[1] == [
        ("Data", "Photos"),
        ("Shared with: Hosts", "No"),
        ("Shared with: Advertisers", "No"),
    ]


def test_a_first_row_with_an_answer_is_no_header():
    assert rows(table([["Email", "Yes"], ["Photos", "No"]])) == [
        [(None, "Email"), ("Email", "Yes")],
        [(None, "Photos"), ("Photos", "No")],
    ]
