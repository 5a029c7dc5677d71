"""The real `companion live` in a process of its own, reached through a private, real adb server."""

import json
import os
import subprocess
import sys
import tempfile
import threading
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import psutil

from companion.jobs.policies.read import add_policy
from companion.simulator.frames import SAMPLE_APP
from companion.simulator.phone import SimulatedPhone
from companion.simulator.rig import Rig
from companion.store.database import open_store
from tests.phones import real_adb

COMPANION = [sys.executable, "-m", "companion"]
PATIENCE_SECONDS = 120

Line = dict[str, Any]


class Daemon:
    def __init__(
        self, process: subprocess.Popen[bytes], phone: SimulatedPhone, adb: Callable[..., object]
    ) -> None:
        self.adb, self._phone = adb, phone
        self.usage = psutil.Process(process.pid)
        self.peak_megabytes = 0.0
        self._lines: list[Line] = []  # of the newest screen
        self._ended = False
        self._news = threading.Condition()
        threading.Thread(target=self._read, args=[process.stdout], daemon=True).start()

    def first_line(self) -> Line:
        """The first overlay for the screen that the phone shows."""
        return self._wait(lambda line: True)

    def last_line(self) -> Line:
        return self._wait(lambda line: line["stage"] == "picture" or line["state"] == "skipped")

    def megabytes(self) -> float:
        now = float(self.usage.memory_info().rss) / 1e6
        self.peak_megabytes = max(self.peak_megabytes, now)
        return now

    def _wait(self, wanted: Callable[[Line], bool]) -> Line:
        with self._news:
            for _ in range(PATIENCE_SECONDS * 50):
                if self._ended:
                    raise SystemExit("The daemon crashed.")
                self.megabytes()
                screen = self._phone.service.screen
                for line in self._lines:
                    if screen and line["seq"] == screen.seq and wanted(line):
                        return line
                self._news.wait(0.02)
        raise SystemExit("The daemon stopped answering.")

    def _read(self, output: Iterable[bytes]) -> None:
        for line in map(json.loads, output):
            with self._news:
                self._lines = [*(old for old in self._lines if old["seq"] == line["seq"]), line]
                self._news.notify_all()
        self._ended = True


@contextmanager
def running(phone: SimulatedPhone, apps: Iterable[str], messages: Any = None) -> Iterator[Daemon]:
    """Each of `apps` gets the sample app's policy, in a temporary store."""
    with tempfile.TemporaryDirectory() as folder, Rig(phone) as rig, real_adb(Path(folder)) as adb:
        with open_store(Path(folder) / "companion.db") as db:
            for app in apps:
                add_policy(db, app, SAMPLE_APP / "policy.html")
        command = [*COMPANION, "live", "-s", rig.address, "--yes", "--json"]
        env = os.environ | {"COMPANION_HOME": folder}
        with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=messages, env=env) as process:
            try:
                yield Daemon(process, phone, adb)
            finally:
                process.terminate()
