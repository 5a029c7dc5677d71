"""The text that a row had when it was stored in formats 1 and 2, which went by names alone.

Those formats know a review only by a hash of that text, so none of this may change.
"""

import re
from collections.abc import Sequence

_TEXT = (
    "reviewtext content reviewdescription reviewbody reviewcontent text body review comment "
    "comments reviews userreview translatedreview feedback snippet message description"
)
_TITLE = "reviewtitle title headline subject"


class EarlierReading:
    def __init__(self, header: Sequence[str]) -> None:
        bare = [
            re.sub(r"\(.*\)|[\W_]", "", name[:200].casefold().split(".")[-1]) for name in header
        ]
        self._text, self._title = (
            next((bare.index(name) for name in names.split() if name in bare), None)
            for names in (_TEXT, _TITLE)
        )

    def texts(self, cells: Sequence[str], body: str) -> tuple[str, ...]:
        """With the column that was found then, and with `body`, which an option may have named."""
        title, text = (
            cells[at].strip() if at is not None and at < len(cells) else ""
            for at in (self._title, self._text)
        )
        return tuple(filter(None, dict.fromkeys((titled(title, text), titled(title, body)))))


def titled(title: str, text: str) -> str:
    if not title or text.startswith(title):
        return text
    return f"{title}{'.' if text and title[-1].isalnum() else ''} {text}".strip()
