"""What shares a view tree with the app: system bars, the keyboard and a browser's address bar."""

from collections.abc import Iterable
from functools import reduce

from companion.core.geometry import Box
from companion.core.screen import Node

SYSTEM_UI = "com.android.systemui"

# The part after "package:id/". A test holds the phone app's copy, in TypedValues.java, to this.
ADDRESS_BAR_IDS = (
    "url_bar",  # Chrome, Edge, Brave
    "mozac_browser_toolbar_url_view",  # Firefox
    "mozac_browser_toolbar_origin_view",
    "location_bar_edit_text",  # Samsung Internet
    "custom_tab_toolbar_url_bar_text",
    "url_field",  # Opera
    "omnibarTextInput",  # DuckDuckGo
)
_FIREFOX_COMPOSE_BAR = "ADDRESSBAR_URL_BOX"  # a Compose tag, so it has no package
_KEYBOARD_WORDS = ("inputmethod", "honeyboard", "swiftkey")


def is_address_bar(resource_id: str) -> bool:
    # A web page chooses its own elements' ids, but they lack the package's prefix.
    package, _, name = resource_id.rpartition(":id/")
    return name == _FIREFOX_COMPOSE_BAR or (bool(package) and name in ADDRESS_BAR_IDS)


def is_keyboard(package: str) -> bool:
    return any(word in package for word in _KEYBOARD_WORDS)


def keyboard_box(nodes: Iterable[Node]) -> Box | None:
    """Where the keys are, in a dump of all windows. The keyboard's own root may fill the screen."""
    keys = [node.box for node in nodes if node.clickable and is_keyboard(node.package)]
    return reduce(Box.union, keys) if keys else None
