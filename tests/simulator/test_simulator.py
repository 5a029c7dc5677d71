"""The simulator, as the real adb and a careless client meet it."""

import io
import socket
import struct

import numpy as np
import pytest
from PIL import Image

from companion.core.context import ScreenState
from companion.core.overlay import Overlay
from companion.phone.adb.device import PhoneLost
from companion.phone.overlay import install, protocol
from companion.phone.overlay.link import OverlayLink
from tests.jobs.live.living import SHOP, page, write_frames
from tests.phones import eventually, real_adb, simulated_phone

SETTINGS = protocol.Settings(protocol.PROTOCOL_VERSION)


@pytest.fixture
def frames(tmp_path):
    return write_frames(tmp_path / "frames", page("email"), page("phone"), page("name"))


def test_the_real_adb_attaches_runs_pushes_and_installs(frames, tmp_path):
    big = tmp_path / "big file"
    big.write_bytes(np.random.default_rng(0).bytes(3_000_000))
    with simulated_phone(frames) as sim, real_adb(tmp_path) as adb:
        assert b"connected to" in adb("connect", sim.address).stdout
        assert b"Simulated_phone" in adb("devices", "-l").stdout

        def on_phone(*arguments):
            done = adb("-s", sim.address, *arguments)
            assert done.returncode == 0, done
            return done.stdout

        assert on_phone("shell", "getprop", "ro.build.version.sdk") == b"34\n"
        assert Image.open(io.BytesIO(on_phone("exec-out", "screencap", "-p"))).size == (360, 720)
        on_phone("push", big, "/data/local/tmp/big")
        assert sim.phone.files == {"/data/local/tmp/big": big.read_bytes()}
        assert b"Success" in on_phone("install", "-r", install.APK)
        assert sim.phone.apk == install.APK.read_bytes()


def test_the_clock_starts_at_the_first_read_and_stops_on_the_last_frame(frames):
    with simulated_phone(frames, every=0.01, installed=True) as sim:
        phone = sim.connect()
        link = OverlayLink.to(phone)
        for _ in range(20):
            phone.shell(["dumpsys", "activity", "activities"])
        assert sim.phone.index == 0
        link.send(SETTINGS)
        messages = [link.receive()[0] for _ in range(5)]
        assert [m.nodes[1].hint for m in messages[::2]] == ["email", "phone", "name"]
        assert messages[1::2] == [protocol.ScreenGone(1), protocol.ScreenGone(2)]
        assert not sim.phone.advance()
        link.close()


def test_a_capture_session_plays_with_its_owners_and_versions(tmp_path):
    frames = write_frames(tmp_path / "frames", page("email", app="com.android.chrome"))
    (frames / "0.json").write_text(f'{{"owner": "{SHOP}", "app_version": "7.1"}}')
    with simulated_phone(tmp_path) as sim:
        assert sim.phone.frame[1:] == ("com.android.chrome", SHOP)
        assert "versionName=7.1" in sim.connect().shell(["dumpsys", "package", SHOP])


def test_an_overlay_for_an_old_screen_is_dropped(frames):
    with simulated_phone(frames, installed=True) as sim:
        link = OverlayLink.to(sim.connect())
        link.send(SETTINGS)
        seq = link.receive()[0].seq
        sim.phone.advance()
        link.send(protocol.ShowOverlay(seq, Overlay(SHOP, ScreenState.READ)))
        link.send(protocol.WantPicture(seq, 100))
        assert [link.receive()[0] for _ in range(3)][-1] == protocol.Picture(seq, error="stale")
        assert sim.phone.service.overlay is None
        link.close()


@pytest.mark.parametrize("data", [struct.pack(">II", 1 << 30, 0), struct.pack(">II", 1, 0) + b"{"])
def test_a_bad_message_from_the_desktop_ends_that_link_and_its_overlay(frames, data):
    with simulated_phone(frames, installed=True) as sim:
        stream = sim.connect().open_socket(f"localabstract:{protocol.SOCKET_NAME}")
        link = OverlayLink(stream)
        link.send(SETTINGS)
        link.send(protocol.ShowOverlay(link.receive()[0].seq, Overlay(SHOP, ScreenState.READ)))
        eventually(lambda: sim.phone.service.overlay)
        stream.sendall(data)
        with pytest.raises(PhoneLost):
            link.receive()
        assert sim.phone.service.overlay is None
        link.close()


def test_what_is_not_adb_is_hung_up_on(frames):
    with simulated_phone(frames) as sim:
        host, port = sim.address.split(":")
        with socket.create_connection((host, int(port)), timeout=60) as stranger:
            stranger.sendall(b"GET / HTTP/1.1\r\n\r\n".ljust(24))
            assert stranger.recv(1) == b""
