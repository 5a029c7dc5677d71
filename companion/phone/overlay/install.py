"""Installs and removes the overlay app."""

import hashlib
import re
from collections.abc import Callable
from enum import Enum, auto
from pathlib import Path

from companion.core.errors import CompanionError
from companion.phone.adb.device import Phone
from companion.phone.advice import advice, gist, install_advice
from companion.phone.overlay import resting, service
from companion.phone.overlay.protocol import APK_PACKAGE
from companion.phone.overlay.service import ServiceState, service_state

APK = Path(__file__).with_name("overlay.apk")
MIN_SDK = 30

_STAGED_APK = "/data/local/tmp/companion-overlay.apk"
_INSTALL_SECONDS = 120  # some phones wait for a tap

Agree = Callable[[str], bool]


class InstalledBuild(Enum):
    NO = auto()
    OTHER_BUILD = auto()  # another version or signature
    THIS_BUILD = auto()


def installed(phone: Phone) -> InstalledBuild:
    path = re.search(r"^package:(.+)", phone.shell(["pm", "path", APK_PACKAGE]), re.MULTILINE)
    if not path:
        return InstalledBuild.NO
    ours = hashlib.sha256(APK.read_bytes()).hexdigest()
    same = phone.shell(["sha256sum", path[1].strip()]).startswith(ours)
    return InstalledBuild.THIS_BUILD if same else InstalledBuild.OTHER_BUILD


def is_supported(phone: Phone) -> bool:
    sdk = phone.getprop("ro.build.version.sdk")
    return not sdk.isdecimal() or int(sdk) >= MIN_SDK


def set_up(phone: Phone, agree: Agree) -> bool:
    """Leaves this build's service running. False if the user declined to install it."""
    if not is_supported(phone):
        release = phone.getprop("ro.build.version.release")
        raise CompanionError(advice("old_android", release=release))
    build = installed(phone)
    if build is not InstalledBuild.THIS_BUILD:
        if not agree(_question(phone, build)):
            return False
        _install(phone)
    state = service_state(phone)
    try:
        resting.wake(phone, state)
    except BaseException:
        if state is ServiceState.OFF:
            resting.rest(phone)
        raise
    return True


def remove(phone: Phone) -> bool:
    """Whether there was anything to remove."""
    was_on = service.switch_off(phone)  # if adb may not, the uninstall does it
    if installed(phone) is InstalledBuild.NO:
        return was_on
    _uninstall(phone)
    return True


def _question(phone: Phone, build: InstalledBuild) -> str:
    step = (
        f"Install the Companion app on {phone.serial}, and switch on its accessibility service "
        "for each run?"
        if build is InstalledBuild.NO
        else f"Replace the other build of the Companion app on {phone.serial}?"
    )
    return (
        "Companion reads the screen, without typed values, only while this computer is connected. "
        f"It has no internet access, and `companion overlay remove` takes it off.\n{step}"
    )


def _install(phone: Phone) -> None:
    command = ["pm", "install", "-r", _STAGED_APK]
    phone.push(APK.read_bytes(), _STAGED_APK)
    try:
        output = phone.shell(command, _INSTALL_SECONDS)
        # Each build has its own key. The app keeps nothing that the next run does not restore.
        if re.search("UPDATE_INCOMPATIBLE|VERSION_DOWNGRADE", output):
            _uninstall(phone)
            output = phone.shell(command, _INSTALL_SECONDS)
    finally:
        phone.shell(["rm", "-f", _STAGED_APK])
    if "Success" not in output:
        raise CompanionError(
            f"The phone refused the overlay app: {gist(output)}. {install_advice(output)}"
        )


def _uninstall(phone: Phone) -> None:
    output = phone.shell(["pm", "uninstall", APK_PACKAGE], _INSTALL_SECONDS)
    if "Success" not in output:
        raise CompanionError(
            f"The phone did not remove the overlay app: {gist(output)}. Uninstall it under "
            "Settings > Apps > Companion."
        )
