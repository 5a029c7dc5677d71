"""An icon as the model sees it: trimmed, centred, and free of its theme's colours."""

from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

SIDE = 64
_INNER = 56
_INK = 0.15  # of the strongest contrast; anything fainter is trimmed away
_MIN_CONTRAST = 24.0  # keeps compression noise from being stretched into a shape
_LUMA = np.array([0.299, 0.587, 0.114], dtype=np.float32)


def glyph(crop: NDArray[np.uint8]) -> NDArray[np.float32]:
    """Two planes for an RGB crop: how far each pixel is from the background, and how much
    lighter or darker, with most of the ink positive."""
    pixels = _fit(crop, min(max(crop.shape[:2]), 2 * SIDE)).astype(np.float32)
    rim = np.concatenate([pixels[0], pixels[-1], pixels[:, 0], pixels[:, -1]])
    offset = pixels - np.median(rim, axis=0)
    distance = np.sqrt(np.einsum("ijk,ijk->ij", offset, offset))
    distance /= max(float(distance.max()), _MIN_CONTRAST)
    light = offset @ _LUMA
    light /= np.copysign(max(float(np.abs(light).max()), _MIN_CONTRAST), light.sum())
    planes = np.dstack([distance, light])
    left, top, width, height = cv2.boundingRect((distance > _INK).astype(np.uint8))
    if width:
        planes = planes[top : top + height, left : left + width]
    planes = _fit(planes, _INNER)
    height, width = planes.shape[:2]
    top, left = (SIDE - height) // 2, (SIDE - width) // 2
    square = np.zeros((2, SIDE, SIDE), dtype=np.float32)
    square[:, top : top + height, left : left + width] = planes.transpose(2, 0, 1)
    return square


def _fit(image: NDArray[Any], side: int) -> NDArray[Any]:
    factor = side / max(image.shape[:2])
    size = [max(1, round(length * factor)) for length in image.shape[1::-1]]
    return cv2.resize(image, size, interpolation=cv2.INTER_AREA if factor < 1 else cv2.INTER_LINEAR)
