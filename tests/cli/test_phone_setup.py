import pytest

from companion.jobs import doctor
from companion.phone.overlay.protocol import REST_SECONDS, SERVICE
from tests.command import json_lines, run
from tests.phones import simulated_phone

OPPO = {"manufacturer": "OPPO", "settings_denied": True}


def test_install_asks_and_remove_undoes_it():
    with simulated_phone() as sim:
        declined = run("overlay", "install")
        assert (declined.returncode, sim.phone.apk) == (1, None)
        assert "--yes" in declined.stderr
        assert run("overlay", "install", input="y\n").returncode == 0
        assert sim.phone.bound == [SERVICE]
        sim.phone.pass_time(REST_SECONDS)
        assert not sim.phone.bound
        assert "was removed" in run("overlay", "remove").stderr
        assert (sim.phone.apk, sim.phone.enabled_services) == (None, None)


def test_doctor_checks_everything_and_reads_no_screen(tmp_path):
    with simulated_phone(installed=True) as sim:
        done = run("doctor", "--json", env={"COMPANION_MODELS": str(tmp_path)})
        assert sim.phone.service.screen is None
    assert done.returncode == 1
    assert {line["check"]: line["result"] for line in json_lines(done)} == {
        "models": "failed",
        "store": "note",
        "adb": "ok",
        "phone": "ok",
        "app": "ok",
        "service": "ok",
        "round trip": "ok",
    }


@pytest.mark.parametrize(
    ("quirks", "fault", "check", "fix"),
    [
        ({}, "unplug", "phone", "USB debugging"),
        ({"unauthorized": True}, None, "phone", "tap Allow"),
        ({"sdk": 28}, None, "phone", "--reader uiautomator2"),
        ({"installed": False, "manufacturer": "Xiaomi"}, None, "app", "Install via USB"),
        (OPPO, "switch_service_off", "service", "permission monitoring"),
        ({"restricted": True}, None, "service", "Allow restricted settings"),
        ({"manufacturer": "OnePlus"}, "kill_service", "service", "lock it in Recents"),
        ({"automation_held": True}, None, "service", "Appium"),
        ({"protocol": 9}, None, "round trip", "overlay install"),
    ],
)
def test_doctor_gives_the_fix_for_each_failure(quirks, fault, check, fix, monkeypatch):
    monkeypatch.setattr(doctor, "survey", lambda verify: [])
    with simulated_phone(**{"installed": True} | quirks) as sim:
        if fault:
            getattr(sim.phone, fault)()
        last = list(doctor.examine(None))[-1]
    assert (last.check, last.result) == (check, "failed")
    assert fix in last.fix


def test_doctor_takes_a_resting_service_for_no_fault_and_lets_it_rest(monkeypatch):
    monkeypatch.setattr(doctor, "survey", lambda verify: [])
    with simulated_phone(installed=True) as sim:
        sim.phone.switch_service_off()
        *_, service, round_trip = doctor.examine(None)
    assert (service.result, round_trip.result, sim.phone.enabled) == ("ok", "note", [])
    assert "resting" in service.detail
