"""The folded parts of a page that its reader can open: accordions and tabs."""

from typing import Any

from companion.policy.parse import phrases
from companion.policy.parse.passage import tidy

_MAX_OPENER_WORDS = 25
_BOXES = ("div", "section", "nav", "article", "aside", "p", "ul", "ol", "table", "dd", "li")
_TARGETS = "//@aria-controls | //@data-target | //@data-bs-target | //@data-tab | //a/@href"


def is_hidden(element: Any) -> bool:
    return (
        element.get("hidden") is not None
        or element.get("aria-hidden") == "true"
        or "display:none" in element.get("style", "").replace(" ", "")
    )


def find_panels(root: Any) -> set[Any]:
    """It also marks as a heading each button that opens the panel after it."""
    targets = {target.removeprefix("#") for target in root.xpath(_TARGETS)}
    panels = set()
    for element in root.iter():
        if element.tag not in _BOXES and "-" not in element.tag:
            continue
        is_named = element.get("role") == "tabpanel" or bool(
            phrases.PANEL_NAMES.search(element.get("class", ""))
        )
        if not (is_named or is_hidden(element) or element.tag == "nav"):
            continue
        opener = _opener(element)
        opens = is_named or opener is not None or element.get("id") in targets
        if (opens or _is_next_page(element) or tells_practice(element)) and _is_text(element):
            panels.add(element)
            if opener is not None and opener.tag in ("button", "label", "a"):
                opener.set("role", "heading")
    return panels


def tells_practice(element: Any) -> bool:
    """Cookie notices do too, but they lie hidden on every page of a site."""
    text = tidy(" ".join(element.itertext())[:2000])
    return "cookie" not in text.lower() and bool(phrases.DATA_STATEMENTS.search(text))


def _is_next_page(element: Any) -> bool:
    """Tabs that a script switches are a run of like boxes, all hidden but one."""
    before = element.getprevious()
    if before is None or not element.get("class") or element.tag == "nav":
        return False
    is_alike = before.get("class", "").split()[:1] == element.get("class").split()[:1]
    return is_alike and before.tag == element.tag and tidy(element.text_content()).endswith(".")


def _opener(panel: Any) -> Any:
    """The short line just before a panel, on which one would click."""
    opener = next((e for e in panel.itersiblings(preceding=True) if e.tag != "input"), None)
    if opener is None or len(opener) > 5 or is_hidden(opener):
        return None
    text = tidy(opener.text_content())
    is_short = 0 < len(text.split()) <= _MAX_OPENER_WORDS
    return opener if is_short and not text.endswith(".") else None


def _is_text(panel: Any) -> bool:
    """A menu or a form folds too."""
    if panel.xpath("boolean(.//input[not(@type='checkbox' or @type='radio' or @type='hidden')])"):
        return False
    linked = sum(len(tidy(link.text_content())) for link in panel.iter("a", "button"))
    return linked < 0.5 * len(tidy(panel.text_content()))
