"""A low-priority child process that reads and fetches policies for the daemon.

The reader's model and spaCy thus stay out of the daemon's memory, and off its interpreter lock.
Tasks and outcomes are lines of JSON on the child's standard input and output.
"""

import os
import queue
import sqlite3
import subprocess
import sys
import threading
from contextlib import suppress
from pathlib import Path
from typing import Any, Literal

import msgspec

from companion.core.errors import CompanionError
from companion.store.database import open_store
from companion.store.policies import PolicyStore

# -P keeps the current folder's files from being imported.
COMMAND = [sys.executable, "-P", "-m", "companion.jobs.live.reader_process"]
_NICENESS = 10  # any lower a priority, and on a busy machine the app in front would never be read


class Task(msgspec.Struct, frozen=True):
    action: Literal["reread", "fetch"]
    package: str
    store: str | None = None
    country: str | None = None


class Outcome(msgspec.Struct, frozen=True):
    # `refused`: there is no policy to be had. `blocked`: Play is turning us away.
    status: Literal["done", "failed", "refused", "blocked"]
    error: str = ""


class ReaderProcess:
    """The child starts with the first task. `close` is the one call that any thread may make."""

    def __init__(self) -> None:
        self._child: subprocess.Popen[bytes] | None = None
        self._lock = threading.Lock()
        self._closed = False

    def run(self, task: Task) -> Outcome:
        with suppress(OSError, ValueError):  # it died, or `close` came meanwhile
            if (child := self._started()) and child.stdin and child.stdout:
                child.stdin.write(msgspec.json.encode(task) + b"\n")
                if line := child.stdout.readline():
                    return msgspec.json.decode(line, type=Outcome)
        self.rest()
        return Outcome("failed", "The reader stopped unexpectedly. Check the free memory.")

    def rest(self) -> None:
        """Ends the child, to free its memory. Each of its writes is whole or absent."""
        with self._lock:
            child, self._child = self._child, None
        if child:
            with child:
                child.kill()

    def close(self) -> None:
        self._closed = True
        self.rest()

    def _started(self) -> subprocess.Popen[bytes] | None:
        with self._lock:
            if not self._child and not self._closed:
                own = {"PYTHONPATH": os.pathsep.join(sys.path), "COMPANION_THREADS": "1"}
                self._child = subprocess.Popen(
                    COMMAND,
                    bufsize=0,
                    stdin=subprocess.PIPE,
                    stdout=subprocess.PIPE,
                    stderr=subprocess.DEVNULL,
                    env=os.environ | own,
                    **_in_the_background(),
                )
            return self._child


def _in_the_background() -> dict[str, Any]:
    """Out of Ctrl-C's reach. In a new session, Linux would ignore the child's low priority."""
    if sys.platform == "win32":
        flags = subprocess.IDLE_PRIORITY_CLASS | subprocess.CREATE_NEW_PROCESS_GROUP
        return {"creationflags": flags}
    return {"process_group": 0}


def serve() -> None:
    """The child's side. It ends as soon as its input does, so even a killed daemon ends it."""
    if sys.platform != "win32":
        os.nice(_NICENESS)
    # The pipes move aside, so that no library or browser reads from them or prints into them.
    requests, replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb", buffering=0)
    nothing = os.open(os.devnull, os.O_RDWR)
    os.dup2(nothing, 0)
    os.dup2(nothing, 1)
    lines: queue.SimpleQueue[bytes] = queue.SimpleQueue()

    def listen() -> None:
        for line in requests:
            lines.put(line)
        os._exit(0)

    threading.Thread(target=listen, daemon=True).start()
    while True:
        outcome = perform(msgspec.json.decode(lines.get(), type=Task))
        replies.write(msgspec.json.encode(outcome) + b"\n")


def perform(task: Task) -> Outcome:
    from companion.policy.fetch.play import PlayUnavailable
    from companion.policy.parse.refusal import Refusal

    try:
        with open_store(Path(task.store) if task.store else None) as db:
            _perform(db, task)
    except PlayUnavailable as error:
        return Outcome("blocked" if error.is_block else "failed", str(error))
    except CompanionError as error:
        return Outcome("refused" if isinstance(error, Refusal) else "failed", str(error))
    except Exception as error:  # one odd page must not end the work on every other app
        command = "add" if task.action == "fetch" else "show"
        step = f"To see why, run: companion policy {command} {task.package}"
        return Outcome("failed", f"An unexpected error came up ({type(error).__name__}). {step}")
    return Outcome("done")


def _perform(db: sqlite3.Connection, task: Task) -> None:
    from companion.jobs.policies.read import add_policy, stored_text

    if PolicyStore(db).reader(task.package) is not None:  # the user may have added it meanwhile
        stored_text(db, task.package, must_save=True)
    elif task.action == "fetch":
        add_policy(db, task.package, country=task.country)


if __name__ == "__main__":
    serve()
