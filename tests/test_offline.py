"""Watches system calls, so that a native library's connection would show too."""

import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from companion.files.paths import models_folder
from companion.simulator.frames import SAMPLE_APP
from tests.command import run

NO_NETWORK = ["unshare", "--map-root-user", "--net"]
DNS_PORT = "53"


def test_offline_commands_work_with_no_network_and_try_to_reach_none(tmp_path):
    if not all(map(shutil.which, ["unshare", "strace", "ip"])):
        pytest.skip("needs Linux, strace and iproute2")
    if subprocess.run([*NO_NETWORK, "true"]).returncode:
        pytest.skip("user namespaces are switched off")
    log = tmp_path / "calls.log"
    calls = "trace=connect,sendto,sendmsg,sendmmsg"
    watched = ["strace", "-f", "--seccomp-bpf", "-qq", "-s0", "-e", calls, "-o", log]
    tour = [sys.executable, "-m", "tests.offline_tour", tmp_path]
    with_loopback = ["sh", "-c", 'ip link set lo up && exec "$@"', "sh"]
    subprocess.run(
        [*NO_NETWORK, *with_loopback, *watched, *tour], cwd=Path(__file__).parents[1], check=True
    )
    peers = re.findall(r'sin6?_port=htons\((\d+)\)[^"]*"([^"]+)"', log.read_text())
    assert {address for _, address in peers} == {"127.0.0.1"}
    assert DNS_PORT not in {port for port, _ in peers}


def test_onnx_runtime_keeps_no_identifier_to_report(tmp_path):
    """Its uploader starts only after some seconds, but its device id is written at once."""
    user = tmp_path / "user"
    user.mkdir()
    elsewhere = {"HOME": str(user), "XDG_CACHE_HOME": str(user), "ORT_DISABLE_TELEMETRY": "0"}
    env = elsewhere | {"COMPANION_MODELS": str(models_folder())}
    assert run("analyze", SAMPLE_APP / "01-sign-up.png", env=env).returncode == 0
    assert [path for path in user.rglob("*") if path.is_file()] == []
