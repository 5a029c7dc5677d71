"""The desktop of DaemonTest: the real live job, with the sample policy stored, on a loopback port.

Prints a line of JSON whenever it has read a screen's picture. COMPANION_HOME must be a new folder.
"""

import socket
import sys
from pathlib import Path
from unittest.mock import patch

import msgspec

import companion.simulator
from companion.jobs.live import daemon
from companion.jobs.live.watch import Update, Watcher
from companion.jobs.policies.read import add_policy
from companion.store.database import open_store


class Results(Watcher):
    def update(self, update: Update) -> None:
        if update.result.stage == "picture":
            print(msgspec.json.encode(update.result).decode(), flush=True)

    def notice(self, message: str) -> None:
        print(message, file=sys.stderr)


def main(port: str) -> None:
    policy = Path(companion.simulator.__file__).with_name("sample_app") / "policy.html"
    with open_store() as db:
        add_policy(db, "com.example.basket", policy)
    # The models load before it connects, or on a busy machine the phone drops the silent link.
    with patch.object(daemon, "ready_detector", return_value=daemon.ready_detector()):
        stream = socket.create_connection(("127.0.0.1", int(port)))
        daemon.run_on_socket(stream, watchers=[Results()])


if __name__ == "__main__":
    main(*sys.argv[1:])
