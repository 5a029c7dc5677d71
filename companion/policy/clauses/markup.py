"""Markdown's links, emphasis and bullets are no part of what a clause says."""

import re

_LINK = re.compile(r"\[([^\[\]]*)\]\([^()]*\)")
_EMPHASIS = re.compile(r"\*{2,}|(?<!\w)_+|_+(?!\w)")
_BULLET = re.compile(r"^(?:[*#>•·|-]+\s+|\d{1,2}[.)]\s+|\(?[a-z]\)\s+)+")


def without_markup(text: str) -> str:
    text = _EMPHASIS.sub("", _LINK.sub(r"\1", text))
    return _BULLET.sub("", " ".join(text.replace("\u200b", "").split()))
