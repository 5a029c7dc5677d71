"""Checks each thing that `live` needs, in order, and changes nothing."""

import time
from collections.abc import Iterator
from contextlib import closing
from typing import Literal, NamedTuple

from companion.core.errors import CompanionError
from companion.jobs.models import survey
from companion.phone.adb.device import NotListening, Phone
from companion.phone.adb.server import AdbServer, ServerPhone
from companion.phone.advice import VendorTopic, advice, vendor_advice
from companion.phone.overlay import install, protocol
from companion.phone.overlay.link import OverlayLink
from companion.phone.overlay.service import ServiceState, can_switch, is_restricted, service_state
from companion.store.database import is_read_only, open_store
from companion.store.health import check_store
from companion.store.mutes import MuteStore
from companion.store.policies import PolicyStore

_INSTALL = "Run `companion overlay install`."


class CheckResult(NamedTuple):
    check: str
    result: Literal["ok", "note", "failed"]
    detail: str
    fix: str = ""
    error: CompanionError | None = None  # where `detail` and `fix` are its message


def examine(serial: str | None) -> Iterator[CheckResult]:
    yield _models()
    yield _store()
    check = "adb"
    try:
        server = AdbServer()
        yield CheckResult(
            check, "ok", f"server 1.0.{server.version()} on port {server.client.port}"
        )
        check = "phone"
        phone = ServerPhone(serial, server)
        for check, step in (
            ("phone", _phone),
            ("app", _app),
            ("service", _service),
            ("round trip", _round_trip),
        ):
            result, detail, fix = step(phone)
            yield CheckResult(check, result, detail, fix)
            if result == "failed":
                return
        if battery := vendor_advice("battery", phone.getprop("ro.product.manufacturer")):
            yield CheckResult("battery", "note", "cannot be checked from here", battery)
    except CompanionError as error:
        yield _failure(check, error)


Outcome = tuple[Literal["ok", "note", "failed"], str, str]


def _failure(check: str, error: CompanionError) -> CheckResult:
    cause, _, fix = str(error).partition(". ")
    return CheckResult(check, "failed", cause, fix, error)


def _models() -> CheckResult:
    states = list(survey(verify=True))
    bad = [model.name for model, state in states if state != "verified"]
    if bad:
        fix = "Run `companion models download`."
        return CheckResult("models", "failed", f"missing or damaged: {', '.join(bad)}", fix)
    return CheckResult("models", "ok", f"{len(states)} files, verified")


def _store() -> CheckResult:
    try:
        with open_store() as db:
            check_store(db)
            read_only = is_read_only(db)
            count, paused = len(PolicyStore(db).packages()), MuteStore(db).paused()
    except CompanionError as error:
        return _failure("store", error)
    if read_only:
        fix = "Check the disk's free space, and the permissions of COMPANION_HOME."
        return CheckResult("store", "note", "it can be read, but nothing can be saved", fix)
    if paused:
        fix = "Resume on the phone, or run `companion mutes undo --kind paused`."
        return CheckResult("store", "note", "the overlay is paused", fix)
    if not count:
        fix = "Run `companion policy add PACKAGE FILE`, or `companion policy sync`."
        return CheckResult("store", "note", "no policies yet", fix)
    return CheckResult("store", "ok", f"{count} {'policy' if count == 1 else 'policies'}")


def _phone(phone: Phone) -> Outcome:
    release = phone.getprop("ro.build.version.release")
    detail = f"{phone.getprop('ro.product.model')} ({phone.serial}), Android {release}"
    if install.is_supported(phone):
        return "ok", detail, ""
    return "failed", detail, advice("old_android", release=release)


def _app(phone: Phone) -> Outcome:
    match install.installed(phone):
        case install.InstalledBuild.NO:
            return "failed", "not installed", _with_switch(phone, _INSTALL, "install", "settings")
        case install.InstalledBuild.OTHER_BUILD:
            return "failed", "another version or signature is installed", _INSTALL
    return "ok", "this build is installed", ""


def _service(phone: Phone) -> Outcome:
    match service_state(phone):
        case ServiceState.OFF if is_restricted(phone):
            return "failed", "restricted by Android", advice("taken_off_the_list")
        case ServiceState.OFF if can_switch(phone):
            return "ok", "resting: off until `live` or `capture` switches it on", ""
        case ServiceState.OFF:
            refused = _with_switch(phone, advice("by_hand"), "settings")
            return "failed", "switched off", f"{advice('settings_refused')} {refused}"
        case ServiceState.CRASHED:
            return "failed", "killed or crashed", _with_switch(phone, _INSTALL, "battery")
        case ServiceState.UNBOUND:
            return "failed", "not bound", advice("not_bound")
    return "ok", "switched on and bound", ""


def _round_trip(phone: Phone) -> Outcome:
    """A greeting and a ping. No settings are sent, so the phone reads nothing for us."""
    if service_state(phone) is ServiceState.OFF:
        fix = "`companion doctor --report` switches it on, and tries it for a minute."
        return "note", "not tried while the service rests", fix
    try:
        link = OverlayLink.to(phone)
    except NotListening:
        return "failed", "the service does not listen", advice("not_listening")
    with closing(link):
        start = time.perf_counter()
        link.send(protocol.Ping())
        answer, _ = link.receive()
        elapsed = (time.perf_counter() - start) * 1000
    if not isinstance(answer, protocol.Pong):
        return "failed", "something else answered in the app's place", advice("not_listening")
    return "ok", f"{elapsed:.0f} ms, protocol {link.hello.protocol}", ""


def _with_switch(phone: Phone, step: str, *topics: VendorTopic) -> str:
    maker = phone.getprop("ro.product.manufacturer")
    return " ".join(filter(None, (*(vendor_advice(topic, maker) for topic in topics), step)))
