"""Runs `companion` commands in this process, so that imports and models load only once."""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from typer.testing import CliRunner

from companion.cli.main import app

Row = dict[str, Any]


def companion(*arguments: str | Path, scratch: Path, lines: int) -> list[Row]:
    """The JSON Lines that a command prints. Its store is in `scratch`, not the user's own."""
    words = [str(argument) for argument in arguments]
    done = CliRunner().invoke(
        app, words, env={"COMPANION_HOME": str(scratch / "home")}, catch_exceptions=False
    )
    rows = [json.loads(line) for line in done.stdout_bytes.splitlines()]
    if len(rows) != lines:
        command = " ".join(words[:2])
        raise RuntimeError(f"`{command}` printed {len(rows)} lines, not {lines}.\n{done.output}")
    return rows


def label(kind: str, texts: Sequence[str], scratch: Path) -> list[Row]:
    file = scratch / "rows.jsonl"
    file.write_text("".join(json.dumps({"text": text}) + "\n" for text in texts), encoding="utf-8")
    return companion("label", kind, file, scratch=scratch, lines=len(texts))


def read_policies(files: Sequence[Path], scratch: Path) -> list[Row]:
    return companion("policy", "read", *files, "--json", scratch=scratch, lines=len(files))
