import io

import pypdf
import pytest
from pypdf.generic import DecodedStreamObject, DictionaryObject, NameObject

from companion.core.errors import CompanionError
from companion.policy.parse import Source, parse_source, pdf

LINES = [
    "We collect your email address when you sign up, and we keep this informa-",
    "tion with a third-party host that may use the information only for us.",
]


def make_pdf(*pages, password=None):
    """Each page is a list of (x, y, text) or (x, y, text, "Helvetica-Bold")."""
    writer = pypdf.PdfWriter()
    fonts = {
        NameObject(f"/{name}"): DictionaryObject(
            {
                NameObject("/Subtype"): NameObject("/Type1"),
                NameObject("/BaseFont"): NameObject(f"/{name}"),
            }
        )
        for name in ("Helvetica", "Helvetica-Bold")
    }
    for pieces in pages:
        page = writer.add_blank_page(612, 792)
        page[NameObject("/Resources")] = DictionaryObject(
            {NameObject("/Font"): DictionaryObject(fonts)}
        )
        stream = DecodedStreamObject()
        drawn = (
            f"BT /{(*font, 'Helvetica')[0]} 10 Tf {x} {y} Td ({text}) Tj ET"
            for x, y, text, *font in pieces
        )
        stream.set_data("\n".join(drawn).encode())
        page.replace_contents(stream.flate_encode())
    if password:
        writer.encrypt(password)
    writer.write(file := io.BytesIO())
    return file.getvalue()


def blocks(data):
    return parse_source(Source("policy.pdf", data)).blocks


def test_paragraphs_run_over_pages_and_lose_their_running_heads():
    first = [
        (72, 760, "Acme Ltd"),
        (72, 100, "Your data", "Helvetica-Bold"),
        (72, 88, LINES[0]),
        (300, 40, "1"),
    ]
    second = [
        (72, 760, "Acme Ltd"),
        (72, 720, LINES[1]),
        (72, 690, "We also keep:"),
        (90, 678, "Your age"),
        (300, 40, "2"),
    ]
    assert [(block.kind, block.text) for block in blocks(make_pdf(first, second))] == [
        ("heading", "Your data"),
        ("paragraph", LINES[0][:-1] + LINES[1]),
        ("paragraph", "We also keep:"),
        ("item", "Your age"),
    ]


def test_table_cells_keep_their_columns():
    page = [
        *[(72, 720 - 12 * row, line) for row, line in enumerate(LINES)],
        *[(72, 660, "Data"), (250, 660, "Purpose")],
        *[(72, 636, "Email"), (72, 624, "address"), (250, 636, "To send"), (250, 624, "receipts")],
        *[(72, 600, "Location"), (250, 600, "Maps")],
    ]
    assert [(block.text, block.lead) for block in blocks(make_pdf(page))[1:]] == [
        ("Email address", "Data"),
        ("To send receipts", "Purpose"),
        ("Location", "Data"),
        ("Maps", "Purpose"),
    ]


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: make_pdf([]), "no text, such as a scan"),
        (lambda: make_pdf([(72, 700, LINES[0])], password="x"), "with a password"),
        (lambda: make_pdf([(72, 700, LINES[0])])[:300], "damaged PDF"),
        (lambda: make_pdf(*[[]] * 301), "over 300 pages"),
        (lambda: make_pdf([(72, 700, "a" * 5_000_000)]), "over 4 MB unpacked"),
    ],
)
def test_refusals(make, cause):
    with pytest.raises(CompanionError, match=cause):
        blocks(make())


def test_the_time_limit(monkeypatch):
    monkeypatch.setattr(pdf, "MAX_SECONDS", -1)
    with pytest.raises(CompanionError, match="seconds to read"):
        blocks(make_pdf([(72, 700, LINES[0])]))
