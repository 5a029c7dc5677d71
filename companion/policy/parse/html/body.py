"""Finding the policy among a page's menus, banners and footers."""

from collections import Counter
from collections.abc import Callable
from itertools import pairwise
from operator import attrgetter
from typing import Any

from companion.policy.parse import phrases
from companion.policy.parse.html.flow import Placed
from companion.policy.parse.html.panels import is_hidden, tells_practice
from companion.policy.parse.passage import Passage, ends_sentence

_FURNITURE_TAGS = ("nav", "footer", "dialog")
_FURNITURE_ROLES = ("navigation", "contentinfo", "dialog", "alertdialog", "menu", "search")
_DOUBTFUL_TAGS = ("header", "aside", "form", "label")
_BANNER_CHARACTERS = 1500
_SECTION_WORDS = 40
_TEXT_TAGS = ("p", "ul", "ol", "table", "li", "pre", "h1", "h2", "h3", "h4", "h5", "h6")
_BODY_SHARE = 0.95
_SHORT_POLICY_WORDS = 150


def policy_passages(root: Any, placed: list[Placed], panels: set[Any]) -> list[Passage]:
    """Markup is often wrong, so no tag or class removes most of a page's text about data."""
    weight = _weights(root, placed)
    half = weight[root] / 2
    banners = _banners(root)
    misnamed = _navs_of_prose(placed, panels)
    misnamed |= {panel for panel in panels if _is_dialog(panel) and tells_practice(panel)}

    def is_furniture(element: Any) -> bool:
        is_marked = element in banners or (_is_furniture(element) and element not in misnamed)
        return is_marked and weight[element] <= half

    furniture = _within(root, is_furniture)
    placed = [one for one in placed if one.element not in furniture]

    weight = _weights(root, placed)
    panels = panels - furniture
    openable = panels | {holder for panel in panels for holder in panel.iterancestors()}
    # A short policy may hardly use the words "data" or "privacy", so all of its sentences count.
    is_short = weight[root] < _SHORT_POLICY_WORDS
    prose = _weights(root, placed, _is_prose) if is_short else weight
    inside = set(_body(root, prose, openable).iter())
    openable |= {opener for panel in panels for opener in _before(panel)}
    folded = _under_headings(placed)

    def is_clutter(element: Any) -> bool:
        # In the body, what is hidden or set aside may be a folded section or a summary box.
        is_section = weight[element] >= _SECTION_WORDS or (weight[element] and element in folded)
        if element in inside and (is_section or element in openable or element.tag == "header"):
            return False
        return weight[element] <= weight[root] / 2 and _is_doubtful(element)

    clutter = _within(root, is_clutter)
    for heading, following in pairwise(placed):
        opens_text = following.passage.words >= 8 and following.element not in clutter
        if heading.passage.kind == "heading" and heading.element in inside and opens_text:
            clutter.discard(heading.element)  # wrapped for a table of contents, or to be clicked
    return _without_links(_in_or_near([p for p in placed if p.element not in clutter], inside))


def _before(panel: Any) -> list[Any]:
    opener = panel.getprevious()
    return [] if opener is None or opener.tag == "form" else list(opener.iter())


def _is_dialog(element: Any) -> bool:
    return element.get("role") == "dialog" and not phrases.BANNER_NAMES.search(_names(element))


def _navs_of_prose(placed: list[Placed], panels: set[Any]) -> set[Any]:
    """Site builders put an accordion's text in <nav>, where a menu would have links."""
    balance: Counter[Any] = Counter()
    for passage, element, _ in placed:
        nav = next(filter(_is_nav, (element, *element.iterancestors())), None)
        if nav is not None and passage.kind != "heading":
            is_text = passage.linked < 0.6 and _is_policy_text(passage, in_panel=nav in panels)
            balance[nav] += passage.words if is_text else -passage.words
    return {nav for nav, words in balance.items() if words > 0}


def _is_nav(element: Any) -> bool:
    return bool(element.tag == "nav" or element.get("role") == "navigation")


def _is_policy_text(passage: Passage, *, in_panel: bool) -> bool:
    text = passage.text
    if in_panel:
        return bool(text.endswith(".") or passage.depth or phrases.DATA_NAMES.search(text))
    return text.endswith(".") and (
        passage.is_about_data or bool(phrases.DATA_STATEMENTS.search(text))
    )


def _under_headings(placed: list[Placed]) -> set[Any]:
    """The elements that begin just after a heading."""
    found: set[Any] = set()
    for heading, following in pairwise(placed):
        if heading.passage.kind == "heading":
            holders = set(heading.element.iterancestors())
            found |= {following.element, *following.element.iterancestors()} - holders
    return found


def _is_prose(passage: Passage) -> bool:
    is_sentence = passage.words >= 5 and passage.linked < 0.6 and passage.text.endswith(".")
    return is_sentence or passage.is_about_data


def _weights(
    root: Any,
    placed: list[Placed],
    counts: Callable[[Passage], bool] = attrgetter("is_about_data"),
) -> Counter[Any]:
    """How many words that count each element holds."""
    weight: Counter[Any] = Counter()
    for one in placed:
        if counts(one.passage):
            weight[one.element] += one.passage.words
    for element in reversed(list(root.iterdescendants())):
        if element in weight:
            weight[element.getparent()] += weight[element]
    return weight


def _within(root: Any, test: Callable[[Any], bool]) -> set[Any]:
    found: set[Any] = set()
    for element in root.iterdescendants():
        if element.getparent() in found or (element.tag != "body" and test(element)):
            found.add(element)
    return found


def _names(element: Any) -> str:
    return f"{element.get('id', '')} {element.get('class', '')}"


def _is_furniture(element: Any) -> bool:
    return (
        element.tag in _FURNITURE_TAGS
        or element.get("role") in _FURNITURE_ROLES
        or bool(phrases.BANNER_NAMES.search(_names(element)))
    )


def _is_doubtful(element: Any) -> bool:
    return (
        element.tag in _DOUBTFUL_TAGS
        or element.get("role") in ("banner", "complementary")
        or is_hidden(element)
        or bool(phrases.FURNITURE_NAMES.search(_names(element)))
    )


def _banners(root: Any) -> set[Any]:
    """Short texts on cookies that come with an "Accept" button."""
    sizes: Counter[Any] = Counter()
    for element in reversed(list(root.iterdescendants())):
        sizes[element] += len((element.text or "").strip())
        sizes[element.getparent()] += sizes[element] + len((element.tail or "").strip())
    banners = set()
    for button in root.iter("button", "a"):
        label = button.text_content().strip(" \t\r\n.!") if 0 < sizes[button] < 40 else ""
        if not phrases.BANNER_BUTTONS.fullmatch(label):
            continue
        for box in button.iterancestors():
            if sizes[box] > _BANNER_CHARACTERS:
                break
            text = box.text_content().lower()
            if "cookie" in text and "." in text:
                banners.add(box)
                break
    return banners


def _body(root: Any, weight: Counter[Any], openable: set[Any]) -> Any:
    """The smallest container with nearly all of the text about data, and no tab cut off."""
    body = root
    while weight[root] and len(body):
        heaviest = max(body, key=weight.__getitem__)
        is_text = heaviest.tag in _TEXT_TAGS and body is not root
        if weight[heaviest] < _BODY_SHARE * weight[root] or is_text:
            break
        if heaviest.tag != "body" and _is_only_the_opening(heaviest, weight):
            break
        if heaviest in openable and any(_is_twin(e, heaviest) for e in body if e in openable):
            break
        body = heaviest
    return body


def _is_only_the_opening(element: Any, weight: Counter[Any]) -> bool:
    """A short policy's one sentence with "privacy" in it may have its practices after it."""
    return weight[element] < _SECTION_WORDS and any(
        not _is_furniture(after) and tells_practice(after) for after in element.itersiblings()
    )


def _is_twin(element: Any, other: Any) -> bool:
    first, second = (
        (e.tag, e.get("role"), e.get("class", "").split()[:1]) for e in (element, other)
    )
    return element is not other and first == second


def _in_or_near(placed: list[Placed], inside: set[Any]) -> list[Placed]:
    """The body, and outside it only sentences about data, with their headings and lists."""
    keep = [
        one.element in inside or (one.passage.is_about_data and ends_sentence(one.passage.text))
        for one in placed
    ]
    for index in range(1, len(placed)):
        before, passage = placed[index - 1].passage, placed[index].passage
        if keep[index] and before.kind == "heading":
            keep[index - 1] = True
        elif keep[index - 1] and passage.depth and (before.depth or before.text.endswith(":")):
            keep[index] = True
    return [one for one, kept in zip(placed, keep, strict=True) if kept]


def _without_links(placed: list[Placed]) -> list[Passage]:
    """Drops menus and tables of contents, but not a list of links that a sentence introduces."""
    kept: list[Passage] = []
    introduced = False
    for passage, _, jumps in placed:
        is_link = passage.linked >= 0.8 and passage.words < 25 and passage.kind != "heading"
        if not is_link or passage.row or (introduced and not jumps):
            kept.append(passage)
        if not passage.depth:
            introduced = passage.text.endswith(":") and passage.words >= 4
    return kept
