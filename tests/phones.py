"""Simulated phones, and a real adb server that can reach nothing else."""

import os
import shutil
import socket
import subprocess
import time
from contextlib import contextmanager
from pathlib import Path
from unittest import mock

import pytest

from companion.files.paths import models_folder
from companion.phone import polling
from companion.phone.overlay import install
from companion.simulator.frames import SAMPLE_APP, Frames
from companion.simulator.phone import SimulatedPhone
from companion.simulator.quirks import Quirks
from companion.simulator.rig import Rig


@contextmanager
def simulated_phone(folder=None, every=None, installed=False, **quirks):
    """A Rig playing `folder`, or the sample app. This process's own `connect()` finds it too."""
    phone = SimulatedPhone(Frames(Path(folder or SAMPLE_APP)), every, Quirks(**quirks))
    if installed:
        phone.preinstall(install.APK.read_bytes())
    with Rig(phone) as rig:
        # Should a thread outlive the rig, adbutils must not start a real server in its place.
        no_adb = {"ADBUTILS_ADB_PATH": str(SAMPLE_APP / "no-adb")}
        with (
            mock.patch.dict(os.environ, rig.env | no_adb),
            mock.patch.object(polling, "TRANSITION_SECONDS", phone.quirks.transition),
        ):
            yield rig


def eventually(condition, seconds=30):
    """The condition's first true value."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, "the condition never came true"
        time.sleep(0.01)
    return value


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


@contextmanager
def real_adb(home):
    """A function that runs the real `adb` against a private server, which it stops at the end."""
    program = shutil.which("adb") or pytest.skip("adb is not installed")
    private = {
        "HOME": str(home),
        "TMPDIR": str(home),
        "ADBUTILS_ADB_PATH": program,
        "ANDROID_ADB_SERVER_PORT": str(free_port()),
        "ADB_LOCAL_TRANSPORT_MAX_PORT": "0",
        "ADB_MDNS": "0",
    }

    def adb(*arguments):
        command = [program, *map(str, arguments)]
        return subprocess.run(command, capture_output=True, stdin=subprocess.DEVNULL, timeout=60)

    with mock.patch.dict(os.environ, private | {"COMPANION_MODELS": str(models_folder())}):
        try:
            adb("start-server")
            yield adb
        finally:
            adb("kill-server")
