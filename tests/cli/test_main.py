import re
from pathlib import Path

import typer

from companion.cli.main import app
from tests.command import run

HEAVY = {"numpy", "cv2", "onnxruntime", "llama_cpp", "spacy", "adbutils", "requests", "PIL", "bs4"}


def test_help_loads_no_heavy_library():
    done = run("--help", env={"PYTHONPROFILEIMPORTTIME": "1"})
    loaded = set(re.findall(r"\| +(\w+)$", done.stderr, re.MULTILINE))
    assert "typer" in loaded
    assert not loaded & HEAVY


def commands(command, words=()):
    children = getattr(command, "commands", {})
    if not children:
        yield " ".join(words)
    for name, child in children.items():
        yield from commands(child, (*words, name))


def test_the_manual_lists_every_command():
    manual = (Path(__file__).parents[2] / "docs/commands.md").read_text(encoding="utf-8")
    assert [
        name for name in commands(typer.main.get_command(app)) if f"`{name}" not in manual
    ] == []
