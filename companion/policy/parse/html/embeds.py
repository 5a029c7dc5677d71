"""Documents inside a page: those that are in its markup, and those that it only points to."""

import re
from typing import Any

from companion.policy.parse import phrases

_SMALL = re.compile(r"\d{1,2}(?:px)?")


def open_shadow_roots(root: Any) -> None:
    for template in root.xpath("//template[@shadowrootmode or @shadowroot]"):
        template.tag = "div"


def embedded_addresses(root: Any) -> list[str]:
    """The addresses of the frames that could show a policy, as the page writes them."""
    addresses = []
    for frame in root.xpath("(//iframe | //frame | //embed | //object)[not(ancestor::noscript)]"):
        address = frame.get("src") or frame.get("data-src") or frame.get("data") or ""
        is_tiny = any(_SMALL.fullmatch(frame.get(side, "")) for side in ("width", "height"))
        if address and not is_tiny and not phrases.WIDGET_ADDRESSES.search(address):
            addresses.append(address)
    return addresses


def has_embedded_policy(root: Any) -> bool:
    """Whether a frame, or a consent platform's empty box, stands where text should be."""
    if embedded_addresses(root):
        return True
    for box in root.xpath("//div[not(normalize-space())] | //a[@class]"):
        names = " ".join(box.get(name, "") for name in ("id", "class", "name"))
        if phrases.EMBED_NAMES.search(names):
            return True
    return False
