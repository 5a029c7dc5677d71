"""Documents inside a page: those that are in its markup, and those that it only points to."""

import re
from typing import Any

from companion.policy.parse import phrases

_SMALL = re.compile(r"\d{1,2}(?:px)?")


def open_shadow_roots(root: Any) -> None:
    """Also the templates that Alpine and Vue show when a section is unfolded."""
    for template in root.xpath("//template[@x-if or @v-if]"):
        template.tag = "div"
    for template in reversed(root.xpath("//template[@shadowrootmode or @shadowroot]")):
        template.tag = "div"
        for slot in list(template.iter("slot")):
            _fill(slot, template)


def _fill(slot: Any, shadow_root: Any) -> None:
    """The host's children take the place of the slot's own content, which is only a default."""
    name = slot.get("name", "")
    children = [e for e in shadow_root.itersiblings() if e.get("slot", "") == name]
    text = "" if name else shadow_root.tail or ""
    if children or text.strip():
        slot.clear(keep_tail=True)
        slot.text = text
        slot.extend(children)
        if not name:
            shadow_root.tail = None
    slot.tag = "span"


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
    for box in root.xpath("//div[not(normalize-space())] | //a[@class] | //body//script[@id]"):
        names = " ".join(box.get(name, "") for name in ("id", "class", "name"))
        if phrases.EMBED_NAMES.search(names):
            return True
    return False
