from itertools import combinations
from pathlib import Path

import cv2
import msgspec
import numpy as np
import pytest

from companion.core.datatypes import DataType


def lab(color):
    rgb = np.float32([[list(bytes.fromhex(color[1:]))]]) / 255
    return cv2.cvtColor(rgb, cv2.COLOR_RGB2Lab)[0, 0]


def contrast(*colors):
    dark, light = sorted(((lab(color)[0] + 16) / 116) ** 3 for color in colors)
    return (light + 0.05) / (dark + 0.05)


@pytest.mark.parametrize("data_type", DataType)
def test_a_name_or_label_in_any_case_gives_the_type(data_type):
    for typed in (data_type.value, data_type.name, data_type.label, data_type.label.swapcase()):
        assert DataType(typed) is msgspec.convert(typed, DataType) is data_type


def test_an_unknown_type_is_refused():
    with pytest.raises(ValueError, match="shoe size"):
        DataType("shoe size")


def test_ink_is_readable_and_colours_stand_apart():
    assert [each for each in DataType if contrast(each.color, each.ink) < 4.5] == []
    pairs = combinations(DataType, 2)
    assert [(a, b) for a, b in pairs if np.linalg.norm(lab(a.color) - lab(b.color)) < 24] == []


def test_the_docs_list_every_type():
    page = (Path(__file__).parents[2] / "docs/data-types.md").read_text()
    rows = [line.split(" | ") for line in page.splitlines() if line.startswith("| `")]
    assert [(row[0], row[1]) for row in rows if len(row) == 3] == [
        (f"| `{each}`", each.label) for each in DataType
    ]
