import pytest

from companion.core.errors import CompanionError
from companion.phone.adb.connect import connect
from companion.phone.adb.device import PhoneLost
from companion.phone.overlay import install, service
from companion.phone.overlay.link import OverlayLink
from companion.phone.overlay.protocol import SERVICE
from companion.phone.overlay.service import ServiceState, service_state
from tests.phones import simulated_phone

OTHERS = ("com.example.reader/.Talk", "com.example.keys/com.example.keys.Fill$Service")


def yes(_):
    return True


@pytest.mark.parametrize("others", [(), OTHERS])
def test_it_asks_once_keeps_other_services_and_leaves_the_phone_as_it_was(others):
    asked = []
    with simulated_phone(other_services=others) as sim:
        phone, before = sim.connect(), sim.phone.enabled_services
        for _ in range(2):
            assert install.set_up(phone, lambda question: not asked.append(question))
        assert len(asked) == 1
        assert sim.phone.bound == [*others, SERVICE]
        assert sim.phone.apk == install.APK.read_bytes()
        assert install.remove(phone)
        assert (sim.phone.enabled_services, sim.phone.apk, sim.phone.files) == (before, None, {})
        assert not install.remove(phone)


def test_without_consent_nothing_changes():
    with simulated_phone() as sim:
        assert not install.set_up(sim.connect(), lambda _: False)
        assert not (sim.phone.apk or sim.phone.enabled or sim.phone.files)


def test_another_version_or_signature_is_replaced():
    with simulated_phone(other_services=OTHERS) as sim:
        sim.phone.preinstall(b"PK another build")
        assert install.set_up(sim.connect(), lambda question: "Replace" in question)
        assert sim.phone.apk == install.APK.read_bytes()
        assert sim.phone.bound == [*OTHERS, SERVICE]


def test_a_refused_upgrade_keeps_the_old_build():
    with simulated_phone(install_failure="INSTALL_FAILED_USER_RESTRICTED") as sim:
        sim.phone.preinstall(b"PK another build")
        with pytest.raises(CompanionError, match="Install via USB"):
            install.set_up(sim.connect(), yes)
        assert sim.phone.apk == b"PK another build"


@pytest.mark.parametrize(
    ("quirks", "words"),
    [
        ({"settings_denied": True, "manufacturer": "OnePlus"}, "permission monitoring.*by hand"),
        ({"settings_denied": True, "manufacturer": "OPPO"}, "Disable system optimization"),
        ({"settings_denied": True, "manufacturer": "Xiaomi"}, "Security settings"),
        ({"settings_denied": True}, "Settings > Accessibility"),
        ({"install_failure": "INSTALL_FAILED_VERIFICATION_FAILURE"}, "Play Protect"),
        ({"install_failure": "INSTALL_FAILED_ODDLY"}, "ODDLY.*Unlock"),
        ({"restricted": True}, "try to switch.*Only after.*Allow restricted settings"),
        ({"automation_held": True}, "Appium"),
        ({"sdk": 29}, "Android 11 or later, and this phone has Android 10"),
    ],
)
def test_each_refusal_names_its_fix(quirks, words, monkeypatch):
    monkeypatch.setattr(service, "BIND_SECONDS", 0)
    with simulated_phone(other_services=OTHERS, **quirks) as sim:
        with pytest.raises(CompanionError, match=words):
            install.set_up(sim.connect(), yes)
        assert sim.phone.enabled[:2] == list(OTHERS)
        assert not sim.phone.files


def test_a_service_that_android_has_not_yet_scanned_is_switched_on_once_it_has():
    with simulated_phone(sdk=36, scan_seconds=0.4, other_services=OTHERS) as sim:
        assert install.set_up(sim.connect(), yes)
        assert sim.phone.bound == [*OTHERS, SERVICE]


@pytest.mark.parametrize("layout", ["samsung", "unknown"])
def test_the_service_starts_and_restarts_however_dumpsys_is_laid_out(layout, monkeypatch):
    monkeypatch.setattr(service, "BIND_SECONDS", 0)
    with simulated_phone(accessibility_dump=layout, other_services=OTHERS) as sim:
        assert install.set_up(sim.connect(), yes)
        sim.phone.kill_service()
        assert install.set_up(sim.connect(), yes)
        assert sim.phone.bound == [*OTHERS, SERVICE]


def test_another_service_with_a_like_name_is_not_taken_for_ours():
    like_ours = ("com.example.watch/com.example.watch.WatchCompanion",)
    with simulated_phone(installed=True, other_services=like_ours) as sim:
        sim.phone.quirks.accessibility_dump = "samsung"
        sim.phone.kill_service()
        assert service_state(sim.connect()) is ServiceState.UNBOUND


def test_a_service_switched_on_by_hand_needs_no_settings_write_and_can_be_removed():
    with simulated_phone(installed=True, settings_denied=True, other_services=OTHERS) as sim:
        assert install.set_up(sim.connect(), lambda _: False)
        assert install.remove(sim.connect())
        assert (sim.phone.apk, sim.phone.enabled) == (None, list(OTHERS))


def test_a_list_that_was_cut_short_is_never_written_back(monkeypatch):
    with simulated_phone(other_services=OTHERS) as sim:
        phone = sim.connect()
        run = phone.run
        monkeypatch.setattr(
            phone,
            "run",
            lambda line, *rest: run(line, *rest)[: 24 if "settings get" in line else None],
        )
        with pytest.raises(PhoneLost):
            install.set_up(phone, yes)
        assert sim.phone.enabled == list(OTHERS)


def test_an_app_that_speaks_another_protocol_is_named():
    refused = pytest.raises(CompanionError, match=r"protocol 2.*overlay install")
    with simulated_phone(installed=True, protocol=2) as sim, refused:
        OverlayLink.to(sim.connect())


def test_adb_shell_can_push_and_install():
    with simulated_phone() as sim, connect(direct=sim.address) as phone:
        assert install.set_up(phone, yes)
        assert sim.phone.apk == install.APK.read_bytes()
