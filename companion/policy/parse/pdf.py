"""PDF files: their text, with where each piece is drawn."""

import io
import logging
import math
import re
import time
from collections import Counter
from typing import Any

import pypdf

from companion.policy.parse.passage import Page, tidy
from companion.policy.parse.pdf_layout import PdfLine, pdf_passages
from companion.policy.parse.refusal import Refusal

MAX_PAGES = 300
MAX_SECONDS = 60
MAX_STREAM_BYTES = 4_000_000  # for one page's drawing or one font, decompressed

_COPY_TEXT = "Copy the policy's text into a text file, and give that."
_BOLD_FONT = re.compile("bold|black|heavy", re.IGNORECASE)
_PAGE_NUMBER = re.compile(r"(?:page |- )?#(?: ?(?:/|of) ?#)?(?: -)?", re.IGNORECASE)
_EDGE_POINTS = 30  # where browsers print the address and date

logging.getLogger("pypdf").setLevel(logging.CRITICAL)  # it reports every flaw that it mends


def pdf_page(data: bytes) -> Page:
    try:
        with pypdf.apply_configuration(
            zlib_maximum_output_length=MAX_STREAM_BYTES,
            lzw_maximum_output_length=MAX_STREAM_BYTES,
            run_length_maximum_output_length=MAX_STREAM_BYTES,
            brotli_maximum_output_length=MAX_STREAM_BYTES,
            array_based_stream_maximum_output_length=MAX_STREAM_BYTES,
        ):
            pages = _pages(pypdf.PdfReader(io.BytesIO(data)))
    except Refusal:
        raise
    except pypdf.errors.FileNotDecryptedError:
        raise Refusal("is a PDF with a password", "Save a copy without one.") from None
    except pypdf.errors.LimitReachedError:
        cause = f"is a PDF with a part of over {MAX_STREAM_BYTES // 1_000_000} MB unpacked"
        raise Refusal(cause, _COPY_TEXT) from None
    except Exception:  # a damaged file makes pypdf raise nearly any built-in error
        raise Refusal("is a damaged PDF", "Download it again.") from None
    if not any(pages):
        raise Refusal("is a PDF with no text, such as a scan", "Give a version with text.")
    return Page(pdf_passages(_without_running_heads(pages)))


def _pages(reader: pypdf.PdfReader) -> list[list[PdfLine]]:
    if len(reader.pages) > MAX_PAGES:
        raise Refusal(f"is a PDF of over {MAX_PAGES} pages", _COPY_TEXT)
    deadline = time.monotonic() + MAX_SECONDS
    return [_lines(page, number, deadline) for number, page in enumerate(reader.pages)]


def _lines(page: pypdf.PageObject, number: int, deadline: float) -> list[PdfLine]:
    pieces: list[PdfLine] = []
    spaced = False

    def watch(*_: Any) -> None:
        if time.monotonic() > deadline:
            raise Refusal(f"is a PDF that takes over {MAX_SECONDS} seconds to read", _COPY_TEXT)

    def take(text: str, graphics: Any, matrix: Any, font: Any, font_size: float) -> None:
        nonlocal spaced
        *_, across, up, x, y = pypdf.mult(matrix, graphics)
        size = abs(font_size) * math.hypot(across, up) or 10
        bold = bool(font and _BOLD_FONT.search(str(font.get("/BaseFont"))))
        for row, part in enumerate(text.split("\n")):
            spaced |= row > 0
            if part.strip():
                part = " " * spaced + part
                pieces.append(PdfLine(part, x, y - 1.2 * size * row, size, bold, number))
                spaced = False
            spaced |= part.isspace()

    page.extract_text(visitor_text=take, visitor_operand_before=watch)
    bottom, top = page.mediabox.bottom + _EDGE_POINTS, page.mediabox.top - _EDGE_POINTS
    lines = _joined(pieces)
    return [line for line in lines if line.size > 9 or bottom < line.y < top]


def _joined(pieces: list[PdfLine]) -> list[PdfLine]:
    """Pieces on one baseline make a line, unless the gap between them parts two table cells."""
    follows = [
        index > 0
        and abs(piece.y - pieces[index - 1].y) < 0.6 * max(piece.size, pieces[index - 1].size)
        for index, piece in enumerate(pieces)
    ]
    starts = {round(piece.x) for piece, same in zip(pieces, follows, strict=True) if not same}
    groups: list[list[PdfLine]] = []
    for piece, same_baseline in zip(pieces, follows, strict=True):
        if same_baseline:
            before = groups[-1][-1]
            # Widths are estimates, so a narrow gap counts only where other lines start too.
            gap = piece.x - before.right
            wide = gap > 2 * piece.size + 0.3 * (before.right - before.x)
            parted = wide or (gap > piece.size and round(piece.x) in starts)
            is_marker = len(groups[-1]) == 1 and not re.search(r"[A-Za-z]{2}", before.text)
            if is_marker or not parted:
                groups[-1].append(piece)
                continue
        groups.append([piece])
    lines = (
        group[0]._replace(
            text=tidy("".join(piece.text for piece in group)),
            size=max(group, key=lambda piece: len(piece.text)).size,
            bold=all(piece.bold for piece in group if re.search(r"[A-Za-z]{2}", piece.text)),
            end=group[-1].right,
        )
        for group in groups
    )
    return [line for line in lines if line.text]


def _without_running_heads(pages: list[list[PdfLine]]) -> list[PdfLine]:
    def shape(line: PdfLine) -> tuple[str, int]:
        return re.sub(r"\d+", "#", line.text), round(line.y)

    edges = []
    for lines in filter(None, pages):
        heights = sorted({line.y for line in lines})
        edges += [line for line in lines if line.y in heights[:2] + heights[-2:]]
    repeats = Counter(map(shape, edges))
    running = {
        line
        for line in edges
        if repeats[shape(line)] > max(1, len(pages) / 2) or _PAGE_NUMBER.fullmatch(shape(line)[0])
    }
    return [line for lines in pages for line in lines if line not in running]
