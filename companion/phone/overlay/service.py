"""Switches the app's accessibility service on and off, without disturbing other services."""

import re
import time
from enum import Enum, auto

from companion.core.errors import CompanionError
from companion.phone.adb.device import NotListening, Phone
from companion.phone.advice import advice, gist, vendor_advice
from companion.phone.dumps.dumpsys import accessibility_services
from companion.phone.overlay.protocol import APK_PACKAGE, SERVICE, SOCKET_NAME

BIND_SECONDS = 8.0

_LABEL = "Companion"
_SETTING = ["secure", "enabled_accessibility_services"]
_ABSENT_SETTING = ["secure", "companion_no_such_setting"]


class ServiceState(Enum):
    OFF = auto()
    CRASHED = auto()
    UNBOUND = auto()  # switched on, but starting or suppressed
    BOUND = auto()


def service_state(phone: Phone) -> ServiceState:
    if not any(map(_is_ours, _enabled(phone))):
        return ServiceState.OFF
    services = accessibility_services(phone.shell(["dumpsys", "accessibility"]))
    if any(map(_is_ours, services.crashed)):
        return ServiceState.CRASHED
    listed = _LABEL in services.bound_labels and not any(map(_is_ours, services.binding))
    # Each maker may lay that dump out in its own way, but an open socket is proof.
    return ServiceState.BOUND if listed or _listens(phone) else ServiceState.UNBOUND


def can_switch(phone: Phone) -> bool:
    """Whether adb may switch services. Android checks that before it looks for the setting."""
    answer = phone.shell(["settings", "delete", *_ABSENT_SETTING])
    return bool(answer) and "Exception" not in answer


def is_restricted(phone: Phone) -> bool:
    """Whether the service waits for "Allow restricted settings", from Android 13."""
    modes = phone.shell(["appops", "get", APK_PACKAGE])
    return bool(re.search(r"ACCESS_RESTRICTED_SETTINGS: (deny|ignore)", modes))


def was_force_stopped(phone: Phone) -> bool:
    """A force-stop also switches the service off."""
    details = phone.shell(["dumpsys", "package", APK_PACKAGE])
    return bool(re.search(r"User 0:.* stopped=true", details))


def start(phone: Phone, state: ServiceState) -> None:
    """Leaves the service running. It is switched on only if the caller has found it off or dead."""
    if state is ServiceState.UNBOUND:
        state = _await_binding(phone, insist=False)
        if state is ServiceState.OFF:
            raise CompanionError(advice("switched_off"))
        if state is ServiceState.UNBOUND and not can_switch(phone):
            raise CompanionError(advice("not_bound"))
    if state is ServiceState.BOUND:
        return
    # Only leaving the list clears Android's mark on a crashed service, which Samsung's dump omits.
    if state is not ServiceState.OFF:
        switch_off(phone)
    _switch_on(phone)
    state = _await_binding(phone, insist=True)
    if state is ServiceState.OFF:
        raise CompanionError(advice("taken_off_the_list"))
    if state is not ServiceState.BOUND:
        raise CompanionError(advice("not_bound"))


def switch_off(phone: Phone) -> bool:
    """Takes ours alone off the list, if adb may. Returns whether it was on the list."""
    services = _enabled(phone)
    others = [name for name in services if not _is_ours(name)]
    if others != services:
        _write(phone, others)
    return others != services


def _switch_on(phone: Phone) -> None:
    others = [name for name in _enabled(phone) if not _is_ours(name)]
    if not _write(phone, [*others, SERVICE]):
        switch = vendor_advice("settings", phone.getprop("ro.product.manufacturer"))
        steps = (advice("settings_refused"), switch, advice("by_hand"))
        raise CompanionError(" ".join(filter(None, steps)))


def _await_binding(phone: Phone, *, insist: bool) -> ServiceState:
    """With `insist`, the service is put back whenever Android drops it from the list. Android 16
    does that until it has scanned a newly installed app."""
    deadline = time.monotonic() + BIND_SECONDS
    while (state := service_state(phone)) is not ServiceState.BOUND:
        if time.monotonic() > deadline or (state is ServiceState.OFF and not insist):
            break
        if state is ServiceState.OFF:
            _switch_on(phone)
        time.sleep(0.25)
    return state


def _listens(phone: Phone) -> bool:
    if not phone.has_sockets:
        return False
    try:
        phone.open_socket(f"localabstract:{SOCKET_NAME}").close()
    except NotListening:
        return False
    return True


def _enabled(phone: Phone) -> list[str]:
    # The end mark tells an empty list from an answer cut short: writing that back would switch
    # the user's other services off.
    answer = phone.run(f"settings get {' '.join(_SETTING)}; echo end").decode(errors="replace")
    value = re.fullmatch(r"(?:null|(\S*/\S*))?\s*end\s*", answer)
    if not value:
        raise phone.lost(f"its settings answered {gist(answer)!r}")
    return [name for name in (value[1] or "").split(":") if "/" in name]


def _write(phone: Phone, services: list[str]) -> bool:
    change = ["put", *_SETTING, ":".join(services)] if services else ["delete", *_SETTING]
    return "Exception" not in phone.shell(["settings", *change])


def _is_ours(component: str) -> bool:
    """Android may shorten the class to `.OverlayService`."""
    return component.partition("/")[0] == APK_PACKAGE
