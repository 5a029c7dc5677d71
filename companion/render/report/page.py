"""A session's report: one page that needs no other file, written a screen at a time."""

import base64
import hashlib
from collections.abc import Iterable, Iterator, Sequence
from datetime import UTC, date, datetime
from itertools import groupby
from pathlib import Path
from typing import IO

from companion.core.datatypes import DataType
from companion.core.report import Report, ReportScreen
from companion.core.text import printable
from companion.files.images import Pixels
from companion.render.pages import picture_url, template

_PICTURE_WIDTH = 540
_CHUNK = 3 << 14  # a multiple of three, so that the pieces join into one base64 text


def write_html(
    file: IO[bytes],
    report: Report,
    screens: Iterable[tuple[ReportScreen, Pixels | None]],
    exports: Sequence[Path],
) -> None:
    script = template("report.js").render()
    pieces = template("report.html").generate(
        report=report,
        screens=(
            (screen, None if pixels is None else picture_url(pixels, _PICTURE_WIDTH, "WEBP"))
            for screen, pixels in screens
        ),
        verdicts={
            app.audit.app: {row.type: row.verdict for row in app.rows} for app in report.apps
        },
        policies={each.key: each.policy for each in report.policies},
        detected_types=len(DataType),
        exports=[(path.name, _base64(path)) for path in exports],
        script=script,
        script_digest=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
        day=_day,
        when=_when,
        ranges=_ranges,
    )
    for piece in pieces:
        file.write(printable(piece).encode())


def _day(day: date) -> str:
    return f"{day.day} {day:%B %Y}"


def _when(time: datetime) -> str:
    time = time.astimezone(UTC)
    return f"{_day(time)}, {time:%H:%M} UTC"


def _ranges(numbers: Sequence[int]) -> str:
    """Ascending numbers, as "1 to 4, 7"."""
    runs = [[n for _, n in run] for _, run in groupby(enumerate(numbers), lambda p: p[1] - p[0])]
    return ", ".join(
        f"{run[0]} to {run[-1]}" if len(run) > 2 else ", ".join(map(str, run)) for run in runs
    )


def _base64(path: Path) -> Iterator[str]:
    with path.open("rb") as file:
        while chunk := file.read(_CHUNK):
            yield base64.b64encode(chunk).decode()
