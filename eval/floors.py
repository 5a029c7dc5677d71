"""The lowest value that CI accepts for each figure."""

from pathlib import Path

import msgspec

from companion.files.rules import load_rules

FLOORS = Path(__file__).with_name("floors.yaml")

Figures = dict[str, float]

_HEADING = "# `make eval` fails if a figure is under its floor. README.md says what each means.\n"


def load_floors() -> dict[str, Figures]:
    return load_rules(FLOORS, dict[str, Figures])


def save_floors(floors: dict[str, Figures]) -> None:
    FLOORS.write_bytes(_HEADING.encode() + msgspec.yaml.encode(floors))


def raised(floors: Figures, measured: Figures) -> Figures:
    """Floors 0.01 to 0.02 under the figures, as int8 models round differently by processor.

    A floor that is already higher stays.
    """
    return floors | {
        name: max(floors.get(name, 0.0), (int(round(value * 100, 6)) - 1) / 100)
        for name, value in measured.items()
    }


def fault(value: float | None, floor: float | None) -> str | None:
    """Why a figure fails. It has no value if nothing was checked, and then counts as 0."""
    if floor is None:
        return "has no floor"
    return "is under its floor" if (value or 0.0) < floor else None
