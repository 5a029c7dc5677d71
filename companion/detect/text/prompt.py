"""What the adapter is trained on and asked with. Each token costs time, so there is no question."""

from pathlib import Path

import msgspec

from companion.core.datatypes import DataType

OPENING = "<|im_start|>"
CLOSING = "<|im_end|>"
MAX_TOKENS = 32


class Answers(msgspec.Struct, frozen=True):
    """The one-token words that an adapter was trained to answer with. They are its labels."""

    types: dict[DataType, str]
    none: str


def answers_file(adapter: Path) -> Path:
    return adapter.with_suffix(".json")
