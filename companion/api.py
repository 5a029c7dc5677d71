"""The documented Python interface. docs/python.md shows it in use."""

from companion.core.datatypes import DataType
from companion.core.errors import CompanionError
from companion.detect.detector import Detector
from companion.files.frames import load_screen
from companion.jobs.policies.read import load_policy, read_policy
from companion.notes.cards.notes import notes_for

__all__ = [
    "CompanionError",
    "DataType",
    "Detector",
    "load_policy",
    "load_screen",
    "notes_for",
    "read_policy",
]
