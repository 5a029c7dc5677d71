"""Installs and removes the overlay app, without disturbing other accessibility services."""

import hashlib
import re
import time
from collections.abc import Callable
from enum import Enum, auto
from pathlib import Path

from companion.core.errors import CompanionError
from companion.phone.adb.device import Phone
from companion.phone.advice import advice, install_advice, vendor_advice
from companion.phone.dumps.dumpsys import accessibility_services
from companion.phone.overlay.protocol import APK_PACKAGE, SERVICE

APK = Path(__file__).with_name("overlay.apk")
MIN_SDK = 30
BIND_SECONDS = 8.0

_STAGED_APK = "/data/local/tmp/companion-overlay.apk"
_SETTING = ["secure", "enabled_accessibility_services"]
_INSTALL_SECONDS = 120  # some phones wait for a tap

Agree = Callable[[str], bool]


class InstalledBuild(Enum):
    NO = auto()
    OTHER_BUILD = auto()  # another version or signature
    THIS_BUILD = auto()


class ServiceState(Enum):
    OFF = auto()
    CRASHED = auto()
    UNBOUND = auto()  # switched on, but starting or suppressed
    BOUND = auto()


def installed(phone: Phone) -> InstalledBuild:
    path = re.search(r"^package:(.+)", phone.shell(["pm", "path", APK_PACKAGE]), re.MULTILINE)
    if not path:
        return InstalledBuild.NO
    ours = hashlib.sha256(APK.read_bytes()).hexdigest()
    same = phone.shell(["sha256sum", path[1].strip()]).startswith(ours)
    return InstalledBuild.THIS_BUILD if same else InstalledBuild.OTHER_BUILD


def service_state(phone: Phone) -> ServiceState:
    if not any(map(_is_ours, _enabled(phone))):
        return ServiceState.OFF
    services = accessibility_services(phone.shell(["dumpsys", "accessibility"]))
    if any(map(_is_ours, services.crashed)):
        return ServiceState.CRASHED
    labelled = any("companion" in label.lower() for label in services.bound_labels)
    starting = any(map(_is_ours, services.binding))
    return ServiceState.BOUND if labelled and not starting else ServiceState.UNBOUND


def is_supported(phone: Phone) -> bool:
    sdk = phone.getprop("ro.build.version.sdk")
    return not sdk.isdecimal() or int(sdk) >= MIN_SDK


def set_up(phone: Phone, agree: Agree) -> bool:
    """Leaves this build's service running. False if that needed consent, and none was given."""
    if not is_supported(phone):
        release = phone.getprop("ro.build.version.release")
        raise CompanionError(advice("old_android", release=release))
    build = installed(phone)
    if build is not InstalledBuild.THIS_BUILD or service_state(phone) is ServiceState.OFF:
        if not agree(_question(phone, build)):
            return False
        if build is not InstalledBuild.THIS_BUILD:
            _install(phone)
    _start(phone)
    return True


def revive(phone: Phone) -> None:
    """Restarts a service that was killed, but never one that the user switched off."""
    if service_state(phone) is ServiceState.OFF:
        details = phone.shell(["dumpsys", "package", APK_PACKAGE])
        if not re.search(r"User 0:.* stopped=true", details):  # a force-stop also switches it off
            raise CompanionError(advice("switched_off"))
    _start(phone)


def remove(phone: Phone) -> bool:
    """Whether there was anything to remove."""
    services = _enabled(phone)
    others = [name for name in services if not _is_ours(name)]
    if others != services:
        _write(phone, others)  # if this is refused, the uninstall takes the service off the list
    if installed(phone) is InstalledBuild.NO:
        return others != services
    _uninstall(phone)
    return True


def _question(phone: Phone, build: InstalledBuild) -> str:
    step = {
        InstalledBuild.NO: (
            "Install the Companion app on {} and switch on its accessibility service?"
        ),
        InstalledBuild.OTHER_BUILD: "Replace the other build of the Companion app on {}?",
        InstalledBuild.THIS_BUILD: "Switch on Companion's accessibility service on {}?",
    }[build].format(phone.serial)
    return (
        "Companion reads the screen, without typed values, only while this computer is connected. "
        f"It has no internet access, and `companion overlay remove` takes it off.\n{step}"
    )


def _install(phone: Phone) -> None:
    command = ["pm", "install", "-r", _STAGED_APK]
    phone.push(APK.read_bytes(), _STAGED_APK)
    try:
        output = phone.shell(command, _INSTALL_SECONDS)
        # Each build has its own key. The app keeps no data, so nothing is lost with it.
        if re.search("UPDATE_INCOMPATIBLE|VERSION_DOWNGRADE", output):
            _uninstall(phone)
            output = phone.shell(command, _INSTALL_SECONDS)
    finally:
        phone.shell(["rm", "-f", _STAGED_APK])
    if "Success" not in output:
        raise CompanionError(
            f"The phone refused the overlay app: {_gist(output)}. {install_advice(output)}"
        )


def _uninstall(phone: Phone) -> None:
    output = phone.shell(["pm", "uninstall", APK_PACKAGE], _INSTALL_SECONDS)
    if "Success" not in output:
        raise CompanionError(
            f"The phone did not remove the overlay app: {_gist(output)}. Uninstall it under "
            "Settings > Apps > Companion."
        )


def _start(phone: Phone) -> None:
    state = service_state(phone)
    if state in (ServiceState.OFF, ServiceState.CRASHED):
        others = [name for name in _enabled(phone) if not _is_ours(name)]
        # Only leaving the list clears Android's mark on a crashed service.
        if state is ServiceState.CRASHED:
            _write(phone, others)
        if not _write(phone, [*others, SERVICE]):
            switch = vendor_advice("settings", phone.getprop("ro.product.manufacturer"))
            steps = (advice("settings_refused"), switch, advice("by_hand"))
            raise CompanionError(" ".join(filter(None, steps)))
    deadline = time.monotonic() + BIND_SECONDS
    while (
        state is not ServiceState.BOUND
        and (state := service_state(phone)) is not ServiceState.BOUND
    ):
        if state is ServiceState.OFF:
            raise CompanionError(advice("taken_off_the_list"))
        if time.monotonic() > deadline:
            raise CompanionError(advice("not_bound"))
        time.sleep(0.25)


def _enabled(phone: Phone) -> list[str]:
    # The end mark tells an empty list from an answer cut short: writing that back would switch
    # the user's other services off.
    answer = phone.run(f"settings get {' '.join(_SETTING)}; echo end").decode(errors="replace")
    value = re.fullmatch(r"(?:null|(\S*/\S*))?\s*end\s*", answer)
    if not value:
        raise phone.lost(f"its settings answered {_gist(answer)!r}")
    return [name for name in (value[1] or "").split(":") if "/" in name]


def _write(phone: Phone, services: list[str]) -> bool:
    change = ["put", *_SETTING, ":".join(services)] if services else ["delete", *_SETTING]
    return "Exception" not in phone.shell(["settings", *change])


def _is_ours(component: str) -> bool:
    """Android may shorten the class to `.OverlayService`."""
    return component.partition("/")[0] == APK_PACKAGE


def _gist(output: str) -> str:
    return " ".join(output.split())[:200] or "no answer"
