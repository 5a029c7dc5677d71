"""Shortens and normalises a screen's text before any model sees it."""

import re

from companion.core.text import printable

# A prompt shows its purpose in its first sentence or two; what runs on is an article.
MAX_CHARACTERS = 240
_MISREAD_L = re.compile(r"I(?=[aeiou][a-z]{3})")  # I and l are one shape in most screen fonts
# In a prompt or a greeting the app's name says nothing, and one like "Camera" misleads.
_APP_NAME = re.compile(
    r"(?<=^allow )(?!access ).{1,40}?(?= to (access|take|record|make) )"
    r"|(?<=^welcome to )(?!your )\w+( \w+)?(?=[.!]?$)"
)


_HAN_GAP = re.compile(r"(?<=[\u4e00-\u9fff]) (?=[\u4e00-\u9fff])")  # where a line was wrapped


def trimmed(text: str) -> str:
    """Short, on one line and in lower case: capitals triple the LLM's tokens and tell it little."""
    words = _MISREAD_L.sub("l", text.lstrip()[: 4 * MAX_CHARACTERS]).lower().split()
    return _APP_NAME.sub("this app", printable(_HAN_GAP.sub("", " ".join(words))[:MAX_CHARACTERS]))
