"""The practices that the network tells apart, and our words for them."""

from functools import cache
from pathlib import Path

from companion.core.datatypes import DataType
from companion.files.rules import Rules, load_rules

GENERAL = "general"
TOPIC = "topic"


class Practice(Rules, frozen=True):
    """An entry of practices.yaml, which explains the fields."""

    theme: str
    title: str
    about: str | None = None
    praise: tuple[str, ...] = ()
    types: tuple[DataType, ...] = ()
    everyday: bool = False


@cache
def load_practices() -> dict[str, Practice]:
    return load_rules(Path(__file__).with_suffix(".yaml"), dict[str, Practice])
