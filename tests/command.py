"""Runs the real command, as a user would."""

import json
import os
import signal
import subprocess
import sys
from contextlib import contextmanager


def run(*arguments, env=None, input=None, timeout=300):
    done = subprocess.run(
        [sys.executable, "-m", "companion", *map(str, arguments)],
        capture_output=True,
        encoding="utf-8",
        input=input or "",
        env={**os.environ, "COLUMNS": "120", "PYTHONUTF8": "1", **(env or {})},
        timeout=timeout,
    )
    assert "Traceback" not in done.stderr, done.stderr
    return done


@contextmanager
def started(*arguments):
    """The command in the background. It is killed at the end."""
    process = subprocess.Popen(
        [sys.executable, "-m", "companion", *map(str, arguments)],
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        encoding="utf-8",
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )
    with process:
        try:
            yield process
        finally:
            process.kill()


def json_lines(done):
    return [json.loads(line) for line in done.stdout.split("\n") if line]
