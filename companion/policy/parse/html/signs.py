"""Ticks and crosses that are drawn as images or icons, turned into text."""

from typing import Any

from companion.policy.parse import phrases

_ICONS = ("img", "svg", "i", "span", "em", "div", "input", "mat-icon", "ion-icon")
_LABELS = ("alt", "aria-label", "title")
_NAMES = ("class", "data-icon", "name", "src", "href", "xlink:href")


def write_signs(root: Any) -> None:
    """Only in a cell, or at the start of a list item: elsewhere a cross closes a dialog."""
    for holder in list(root.iter("td", "li")):
        if (holder.text or "").strip():
            continue
        icon = _leading_icon(holder)
        sign = None if icon is None else _sign(icon)
        if sign and (holder.tag == "td" or sign == "✗"):  # a tick before an item is only a bullet
            icon.clear(keep_tail=True)
            icon.tag, icon.text = "span", f"{sign} "
        elif holder.tag == "td" and not len(holder):
            holder.text = _sign(holder)
        elif holder.tag == "td":
            _show_spoken_answer(holder)


def holds_only_a_sign(cell: Any) -> bool:
    return not cell.text_content().strip() and _leading_icon(cell) is not None


def _leading_icon(holder: Any) -> Any:
    element = holder
    while len(element) and not (element.text or "").strip():
        element = element[0]
        if element.tag in ("a", "button", "table", "ul", "ol"):
            break
        is_ligature = "material-" in element.get("class", "") or element.tag == "mat-icon"
        is_drawn = element.tag == "svg" or is_ligature or not "".join(element.itertext()).strip()
        if element.tag in _ICONS and is_drawn and _sign(element):
            return element
    return None


def _sign(icon: Any) -> str | None:
    if icon.tag == "input":
        is_box = icon.get("type") == "checkbox"
        return ("✗" if icon.get("checked") is None else "✓") if is_box else None
    label = " ".join([*(icon.get(name, "") for name in _LABELS), *icon.itertext()]).strip()
    names = " ".join(
        value.rpartition("/")[2]
        for part in (icon, *icon.iter("use"))
        for name in _NAMES
        if not (value := part.get(name, "")).startswith("data:")
    )
    for text in (label if len(label.split()) <= 3 else "", names):
        is_tick, is_cross = phrases.TICK_NAMES.search(text), phrases.CROSS_NAMES.search(text)
        if bool(is_tick) != bool(is_cross):
            return "✓" if is_tick else "✗"
    return None


def _show_spoken_answer(cell: Any) -> None:
    """An icon that we cannot name may have its "Yes" or "No" beside it, for screen readers."""
    for element in cell.iterdescendants("span"):
        text = (element.text or "").strip()
        if phrases.ANSWERS.fullmatch(text) and text == cell.text_content().strip():
            element.attrib.pop("class", None)
