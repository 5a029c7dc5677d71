"""The folded parts of a page that its reader can open: accordions and tabs."""

from typing import Any

from companion.policy.parse import phrases
from companion.policy.parse.passage import tidy

_MAX_OPENER_WORDS = 25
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
    for element in root.iter("div", "section", "nav", "article", "aside", "p", "ul", "dd", "li"):
        is_named = element.get("role") == "tabpanel" or bool(
            phrases.PANEL_NAMES.search(element.get("class", ""))
        )
        if not (is_named or is_hidden(element) or element.tag == "nav"):
            continue
        opener = _opener(element)
        if (is_named or opener is not None or element.get("id") in targets) and _is_text(element):
            panels.add(element)
            if opener is not None and opener.tag in ("button", "label", "a"):
                opener.set("role", "heading")
    return panels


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
