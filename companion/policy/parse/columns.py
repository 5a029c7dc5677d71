"""Recognising a table's header by its words, in any format."""

import re

PLAIN_LABEL_WORDS = 6


def are_column_names(texts: list[str]) -> bool:
    """Whether a first row that is set like the others is a header all the same."""
    limit = PLAIN_LABEL_WORDS * (1 if len(texts) == 2 else 2)
    if any(re.fullmatch(r"(?i)yes|no|none|\W{1,2}", text) for text in texts[1:]):
        return False
    return all(text.count(" ") < limit and not text.endswith((".", ":")) for text in texts)
