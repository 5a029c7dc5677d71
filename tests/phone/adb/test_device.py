import re

import pytest

from companion.core.errors import CompanionError
from companion.phone.adb import direct as adb_direct
from companion.phone.adb.connect import connect
from companion.phone.adb.device import PhoneLost
from companion.phone.apps import launchable_apps
from companion.phone.permissions import read_permissions
from companion.simulator.phone import SimulatedPhone
from tests.phones import free_port, real_adb, simulated_phone


@pytest.mark.parametrize("direct", [False, True])
def test_arguments_stay_text_and_a_lost_phone_comes_back(direct):
    with simulated_phone() as sim, connect(direct=sim.address if direct else None) as phone:
        assert phone.shell(["echo", "a; echo 'b' | $HOME é"]) == "a; echo 'b' | $HOME é"
        assert launchable_apps(phone) == ["com.example.basket"]
        assert read_permissions(phone, "com.example.absent") is None
        sim.phone.unplug()
        for call in (
            lambda: phone.shell(["true"]),
            phone.reconnect,
            lambda: phone.push(b"x", "/x"),
        ):
            with pytest.raises(PhoneLost):
                call()
        sim.phone.plug_in()
        phone.reconnect()
        assert phone.getprop("ro.build.version.sdk") == "34"


def test_the_one_ready_phone_is_taken_and_several_need_a_choice():
    with simulated_phone() as sim:
        other = sim.phones["other"] = SimulatedPhone(sim.phone.frames)
        with pytest.raises(CompanionError, match=r"simulated, other\. Choose one with -s"):
            connect()
        assert connect("other").serial == "other"
        with pytest.raises(CompanionError, match=r"typo is not attached \(attached: simulated, "):
            connect("typo")
        other.quirks.unauthorized = True
        assert connect().serial == "simulated"


def test_a_wireless_serial_may_hold_a_space_and_change_its_number():
    first, second = (f"adb-R5CT1-x9Qz{copy}._adb-tls-connect._tcp" for copy in (" (2)", " (3)"))
    with simulated_phone() as sim:
        sim.phones[first] = sim.phone
        with pytest.raises(CompanionError, match=re.escape(f"simulated, '{first}'. Choose")):
            connect()
        del sim.phones["simulated"]
        phone = connect()
        assert phone.serial == connect(first).serial == first
        sim.phones[second] = sim.phones.pop(first)
        phone.reconnect()
        phone.push(b"x", "/x")
        assert phone.shell(["ls", "/x"]) == "/x"
        sim.phones["adb-OTHER-x9Qz._adb-tls-connect._tcp"] = sim.phones.pop(second)
        with pytest.raises(PhoneLost, match="is not attached"):
            phone.reconnect()


@pytest.mark.parametrize("route", ["usb", "wireless", "direct"])
def test_a_phone_that_adb_cannot_see_may_be_a_samsung_with_auto_blocker(route):
    with simulated_phone(auto_blocker=True) as sim, pytest.raises(PhoneLost, match="Auto Blocker"):
        connect(
            **{"wireless": {"serial": sim.address}, "direct": {"direct": sim.address}}.get(
                route, {}
            )
        )


def test_a_computer_whose_adbutils_brings_no_adb_is_told_how_to_get_one(monkeypatch, tmp_path):
    with simulated_phone(), monkeypatch.context() as patch:
        patch.setenv("ANDROID_ADB_SERVER_PORT", str(free_port()))
        patch.setenv("PATH", str(tmp_path))
        patch.setattr("adbutils._utils._get_bin_dir", lambda: str(tmp_path))
        patch.delenv("ADBUTILS_ADB_PATH")
        with pytest.raises(CompanionError, match=r"no adb program.*brew install") as refusal:
            connect()
    assert "kill-server" not in str(refusal.value)


def test_the_real_adb_tells_no_phone_from_an_unauthorised_one(tmp_path):
    with simulated_phone(unauthorized=True) as sim, real_adb(tmp_path):
        with pytest.raises(CompanionError, match="No phone found"):
            connect()
        with pytest.raises(CompanionError, match=r"No phone answers.*adb pair"):
            connect(f"127.0.0.1:{free_port()}")
        with pytest.raises(CompanionError, match="tap Allow"):
            connect(sim.address)


def test_an_adb_that_cannot_start_or_a_bad_port_is_named(monkeypatch):
    with simulated_phone():
        monkeypatch.setenv("ANDROID_ADB_SERVER_PORT", str(free_port()))
        with pytest.raises(CompanionError, match=r"adb server on port .* platform-tools"):
            connect()
        monkeypatch.setenv("ANDROID_ADB_SERVER_PORT", "soon")
        with pytest.raises(CompanionError, match="ANDROID_ADB_SERVER_PORT is 'soon'"):
            connect()
        monkeypatch.undo()


@pytest.mark.parametrize(
    ("quirks", "words"),
    [({"tls_only": True}, "encrypted wireless debugging"), ({"unauthorized": True}, "tap Allow")],
)
def test_direct_names_what_the_phone_wants(quirks, words, monkeypatch):
    monkeypatch.setattr(adb_direct, "CONSENT_SECONDS", 0.2)
    with simulated_phone(**quirks) as sim, pytest.raises(CompanionError, match=words):
        connect(direct=sim.address)


@pytest.mark.parametrize("address", ["127.0.0.1:port", "127.0.0.1:99999", ":5555", "127.0.0.1/x"])
def test_direct_refuses_what_is_no_address(address):
    with pytest.raises(CompanionError, match="is not HOST:PORT"):
        connect(direct=address)
