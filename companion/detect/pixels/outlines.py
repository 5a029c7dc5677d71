"""The boxes of fields and buttons, found in pixels."""

import cv2
import numpy as np

from companion.core.geometry import Box
from companion.detect.layout import Outlines
from companion.detect.pixels.picture import DP, ScaledPicture, blobs

_FAINT_EDGE = 7  # a filled field is barely darker than its page
_MIN_WIDTH, _HEIGHTS = 70 * DP, (28 * DP, 76 * DP)


def find_outlines(picture: ScaledPicture) -> Outlines:
    edges = (picture.contrast > _FAINT_EDGE).view(np.uint8)
    frames = []
    for outline in cv2.findContours(edges, cv2.RETR_LIST, cv2.CHAIN_APPROX_SIMPLE)[0]:
        left, top, width, height = cv2.boundingRect(outline)
        if width > max(_MIN_WIDTH, 1.5 * height) and _HEIGHTS[0] < height < _HEIGHTS[1]:
            box = Box(left, top, left + width, top + height)
            straight = picture.crop(box.grown(2), edges)[-7:].mean(axis=1).max() > 0.6
            if straight and cv2.contourArea(cv2.convexHull(outline)) > 0.88 * box.area:
                frames.append(box)
    level = cv2.morphologyEx(edges, cv2.MORPH_OPEN, np.ones((1, round(_MIN_WIDTH)), np.uint8))
    inset = range(round(8 * DP), picture.box.width - round(8 * DP))  # dividers run to the edge
    rules = [
        box
        for box in blobs(np.asarray(level, np.uint8))
        if box.height < 5 * DP and box.left in inset and box.right in inset
    ]
    return Outlines(frames, rules)
