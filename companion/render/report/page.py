"""A session's report: one page that needs no other file, written a screen at a time."""

import base64
import hashlib
from collections.abc import Iterable, Iterator, Sequence
from datetime import UTC, datetime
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
        gaps={app.audit.app: [gap.type for gap in app.audit.gaps] for app in report.apps},
        types_seen=_types_seen(report),
        detected_types=len(DataType),
        exports=[(path.name, _base64(path)) for path in exports],
        script=script,
        script_digest=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
        when=_when,
    )
    for piece in pieces:
        file.write(printable(piece).encode())


def _types_seen(report: Report) -> list[DataType]:
    seen = {
        row.type for app in report.apps for row in app.audit.types if row.asked_on or row.shown_on
    }
    return [data_type for data_type in DataType if data_type in seen]


def _when(time: datetime) -> str:
    time = time.astimezone(UTC)
    return f"{time.day} {time:%B %Y, %H:%M} UTC"


def _base64(path: Path) -> Iterator[str]:
    with path.open("rb") as file:
        while chunk := file.read(_CHUNK):
            yield base64.b64encode(chunk).decode()
