"""Ticks and crosses that are drawn as images or icons, turned into text."""

import re
from typing import Any

from companion.policy.parse import phrases

_ICONS = ("img", "svg", "i", "span", "em", "div", "input", "mat-icon", "ion-icon")
_LABELS = ("alt", "aria-label", "title")
_NAMES = ("class", "data-icon", "name", "src", "href", "xlink:href")
# Emoji, their Markdown names, and Markdown's check boxes.
_TYPED = re.compile(
    r"\s*(?:(?P<tick>:(?:white_check_mark|heavy_check_mark):|\[[xX]\](?=\s|$)|[🟢🟩]|[Y●⬤]\s*$)"
    r"|:(?:x|heavy_multiplication_x|no_entry(?:_sign)?):|\[ \]|[🔴🟥☐]|N\s*$)"
)


def write_signs(root: Any) -> None:
    """Only in a cell, or at the start of a list item: elsewhere a cross closes a dialog."""
    for holder in list(root.iter("td", "li")):
        _rewrite_typed_sign(holder)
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


def _rewrite_typed_sign(holder: Any) -> None:
    """One character counts only as a whole cell, since it may be a bullet or begin a word."""
    while len(holder) == 1 and not (holder.text or "").strip() and holder[0].tag != "a":
        holder = holder[0]
    typed = _TYPED.match(holder.text or "")
    if typed and (len(typed[0].strip()) > 1 or _is_whole_cell(holder, typed[0])):
        holder.text = ("✓" if typed["tick"] else "✗") + holder.text[typed.end() :]


def _is_whole_cell(element: Any, text: str) -> bool:
    cell = element if element.tag == "td" else next(element.iterancestors("td"), None)
    return cell is not None and cell.text_content().strip() == text.strip()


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
