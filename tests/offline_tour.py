"""Runs every command that does not say it fetches. test_offline.py starts it with no network."""

import sys
from pathlib import Path

from companion.simulator.frames import SAMPLE_APP
from tests.command import run
from tests.phones import simulated_phone

APP, POLICY = "com.example.basket", SAMPLE_APP / "policy.html"


def tour(folder):
    rows, export, session = folder / "rows.jsonl", folder / "policies.gz", folder / "session"
    rows.write_text('{"text": "Why does it need access to my contacts?"}')
    return [
        ("models", "verify"),
        ("models", "download"),
        ("demo", "--no-open", "--out", folder / "demo"),
        ("policy", "add", APP, POLICY),
        ("policy", "read", POLICY),
        ("policy", "list"),
        ("policy", "show", APP, "--by", "topic"),
        ("policy", "ask", APP, "Do they share my location?"),
        ("policy", "diff", APP),
        ("policy", "compare", "--out", folder),
        ("policy", "request", APP, "--delete"),
        ("policy", "export", export),
        ("policy", "remove", APP),
        ("policy", "import", export),
        ("reviews", "add", APP, rows),
        ("reviews", "show", APP, "--out", folder),
        ("reviews", "remove", APP),
        *(("label", kind, rows) for kind in ("screen-text", "clause", "review")),
        ("analyze", SAMPLE_APP / "01-sign-up.png", "--out", folder),
        ("simulate", SAMPLE_APP, "--for", 0),
        ("overlay", "install", "--yes"),
        ("doctor",),
        ("live", "--mirror", "--no-open", "--for", 2),
        ("capture", "--out", session, "--auto", "--for", 2),
        ("report", session, "--latest"),
        ("audit",),
        ("mutes",),
        ("overlay", "remove"),
    ]


if __name__ == "__main__":
    with simulated_phone():
        for command in tour(Path(sys.argv[1])):
            done = run(*command)
            assert done.returncode == 0, (command, done.stderr)
