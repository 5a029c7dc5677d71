import re
from pathlib import Path

import pytest

from companion.core.system_windows import ADDRESS_BAR_IDS, is_address_bar

JAVA = "android_overlay/src/org/companion/overlay/screen/TypedValues.java"


@pytest.mark.parametrize(
    ("resource_id", "expected"),
    [
        ("com.opera.browser:id/url_field", True),
        ("ADDRESSBAR_URL_BOX", True),
        ("url_bar", False),
        ("com.example.shop:id/url_bar_help", False),
    ],
)
def test_address_bars_are_told_from_look_alikes(resource_id, expected):
    assert is_address_bar(resource_id) is expected


def test_the_phone_app_has_the_same_address_bars():
    source = (Path(__file__).parents[2] / JAVA).read_text(encoding="utf-8")
    listed = re.search(r"ADDRESS_BAR_IDS = List.of\((.*?)\)", source, re.S)[1]
    assert re.findall(r'"(\w+)"', listed) == list(ADDRESS_BAR_IDS)
