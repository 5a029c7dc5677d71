"""One model over a file of rows."""

import re
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import Any

import msgspec

from companion.core.errors import CompanionError
from companion.core.text import decode

MAX_FILE_BYTES = 256 << 20
_BATCH = 256

Row = dict[str, Any]


class LabelError(msgspec.Struct):
    line: int
    error: str


def label_rows(kind: str, path: Path, llm: Path | None) -> Iterator[Row | LabelError]:
    if path.stat().st_size > MAX_FILE_BYTES:
        raise CompanionError(f"{path} is over {MAX_FILE_BYTES >> 20} MB. Split it.")
    lines = re.split(r"\r\n|\r|\n", decode(path.read_bytes()))
    numbered = [(number, line) for number, line in enumerate(lines, 1) if line.strip()]
    model = _model(kind, llm)
    for start in range(0, len(numbered), _BATCH):
        rows = [_parse(*line) for line in numbered[start : start + _BATCH]]
        labels = iter(model([row["text"] for row in rows if isinstance(row, dict)]))
        for row in rows:
            yield row | msgspec.to_builtins(next(labels)) if isinstance(row, dict) else row


def _parse(number: int, line: str) -> Row | LabelError:
    try:
        row = msgspec.json.decode(line, type=Row)
    except (msgspec.DecodeError, RecursionError) as error:
        return LabelError(number, f"Not a JSON object ({error}). Put one object on each line.")
    if not isinstance(row.get("text"), str):
        return LabelError(number, 'No text. Write the row like {"text": "..."}.')
    return row


def _model(kind: str, llm: Path | None) -> Callable[[Sequence[str]], Sequence[object]]:
    if kind == "screen-text":
        from companion.detect.text.typer import TextTyper

        typer = TextTyper(llm)
        return lambda texts: [{"types": found.types} for found in typer.labels(texts)]
    if kind == "clause":
        from companion.policy.clauses.labelling import label_clauses

        return label_clauses
    from companion.reviews.labeller import ReviewLabeller

    return ReviewLabeller().label
