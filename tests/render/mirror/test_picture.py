import base64
import io

import numpy as np
import pytest
from PIL import Image

from companion.core.geometry import Box
from companion.core.screen import Screen
from companion.render.mirror.picture import Picture

BADGE = Box(80, 80, 160, 120)  # in screen pixels, which are half the size of the picture's


def picture(background, under_badge, before=None, masks=(), app="a.b"):
    pixels = np.full((200, 100, 3), background, np.uint8)
    pixels[40:60, 40:80] = under_badge
    return Picture(Screen(200, 400, app, masks=masks), pixels, before)


@pytest.mark.parametrize(
    ("background", "app", "shown"), [(250, "a.b", 0), (150, "a.b", 150), (250, "c.d", 250)]
)
def test_only_the_same_screen_lends_what_was_under_a_badge(background, app, shown):
    latest = picture(250, 0)
    for _ in range(3):
        latest = picture(background, (255, 0, 0), latest, (BADGE, Box(-9, 500, 9, 900)), app)
    pixels = np.asarray(Image.open(io.BytesIO(base64.b64decode(latest.url.partition(",")[2]))))
    assert pixels[50, 60].tolist() == pytest.approx([shown] * 3, abs=8)
