"""The ways in which one phone differs from another."""

from dataclasses import dataclass
from typing import Literal

from companion.phone.overlay.protocol import PROTOCOL_VERSION


@dataclass
class Quirks:
    """Each may be changed while the phone runs. One-off faults are methods of SimulatedPhone."""

    sdk: int = 34
    manufacturer: str = "Companion"
    other_services: tuple[str, ...] = ()  # accessibility services that are on from the start

    unauthorized: bool = False  # "Allow USB debugging?" is never answered
    auto_blocker: bool = False  # Samsung's: adb does not see the phone at all
    tls_only: bool = False  # Android 11's wireless debugging

    install_failure: str | None = None  # such as INSTALL_FAILED_USER_RESTRICTED, on a Xiaomi
    settings_denied: bool = False  # OnePlus, OPPO, realme and Xiaomi, until a switch is changed
    restricted: bool = False  # Android takes our service off the list again, without a word
    scan_seconds: float = 0.0  # Android 16 does the same for this long after an install
    automation_held: bool = False  # another tool holds UiAutomation, so no service is bound
    # How `dumpsys accessibility` is laid out. Samsung's does not list crashed services.
    accessibility_dump: Literal["android", "samsung", "unknown"] = "android"
    protocol: int = PROTOCOL_VERSION

    screenshot_gap: float = 0.0  # Android 11 allows one a second, later ones three
    too_soon: int = 0  # this many pictures fail with `too_soon`
    secure: bool = False  # FLAG_SECURE: no capture, or from Android 14 a black one
    hidden_tree: bool = False  # Android 14 withholds sensitive views, leaving one empty container
    rootless: bool = False  # it withholds the whole window, as it does for every permission dialog
    transition: float = 0.0  # seconds for which the outgoing screen is still half on the display
    late_web_view: bool = False  # a web view is empty on the first read
    never_idle: bool = False  # `uiautomator dump` gives up
    folded: bool = False  # two displays, of which the default one is dark
    uiautomator2_lingers: bool = False  # its server outlives the shell that started it
