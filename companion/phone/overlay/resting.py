"""Keeps the service off between runs, as some banking apps will not open while any service is on.

The last command to end switches it off. If none can, the phone does so itself after ten minutes.
Neither happens where adb could not switch it on again."""

import time
from contextlib import closing, suppress

from companion.phone.adb.device import NotListening, Phone, PhoneLost
from companion.phone.advice import advice
from companion.phone.overlay import protocol, service
from companion.phone.overlay.link import OverlayLink
from companion.phone.overlay.service import ServiceState

_TRIES = 10
_PAUSE_SECONDS = 0.1


def wake(phone: Phone, state: ServiceState) -> None:
    """Starts the service, and tells it whether it may switch itself off once it is unused."""
    service.start(phone, state)
    may_rest = service.can_switch(phone)
    for _ in range(_TRIES if phone.has_sockets else 0):  # it is bound a moment before it listens
        with suppress(PhoneLost):  # the command's own link will name any other fault
            try:
                _tell(phone, may_rest)
            except NotListening:
                time.sleep(_PAUSE_SECONDS)
                continue
        return


def rest(phone: Phone) -> str:
    """Switches the service off, unless another command is using it. Says how it was left."""
    try:
        if service.service_state(phone) is not ServiceState.OFF:
            may_rest = service.can_switch(phone)
            if _is_in_use(phone, may_rest):
                return advice("left_on_in_use")
            if not may_rest:
                return advice("left_on_by_hand")
            service.switch_off(phone)
            if service.service_state(phone) is not ServiceState.OFF:
                return advice("left_on")
    except PhoneLost:
        return advice("left_on")
    return advice("resting")


def _is_in_use(phone: Phone, may_rest: bool) -> bool:
    for _ in range(_TRIES if phone.has_sockets else 0):  # our own link may still be closing
        asked = time.monotonic()
        try:
            if not _tell(phone, may_rest).count:
                return False
        except NotListening:
            return False
        except PhoneLost:
            # A hung service serves nobody. One with no place left for us hangs up at once.
            if time.monotonic() - asked > protocol.PING_SECONDS:
                return False
            raise
        time.sleep(_PAUSE_SECONDS)
    return phone.has_sockets


def _tell(phone: Phone, may_rest: bool) -> protocol.Commands:
    with closing(OverlayLink.to(phone)) as link:
        link.send(protocol.MayRest(may_rest))
        answer, _ = link.receive()
    if not isinstance(answer, protocol.Commands):
        raise PhoneLost(advice("not_listening"))
    return answer
