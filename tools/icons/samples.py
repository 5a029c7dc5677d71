"""Icons drawn as apps draw them: tinted, on buttons, badged, blurred and badly cropped."""

import random
import string
from collections.abc import Sequence
from pathlib import Path

import cv2
import numpy as np
from PIL import Image, ImageDraw, ImageFont

from companion.detect.icons.glyph import glyph
from tools.icons.collect import KINDS, SIDE

CANVAS = 96
# Whole icon sets are held out, so that validation meets styles that training never saw.
HELD_OUT = ("iconoir", "majesticons", "cil", "jam", "eva", "flowbite", "uiw", "mage", "zondicons")
_LOGOS = {kind for kind, of in KINDS.items() if of == "social_media"}
_LOGOS |= {"card_brand", "paypal", "alipay"}
_UNMIRRORED = _LOGOS | {"share", "letters", "chinese", "turn", "history", "coin", "gender"}
_SHARES = {"other": 11.0, "letters": 2.5, "chinese": 2.0, "photo": 2.0, "artwork": 2.0}
_CHINESE = range(0x4E00, 0x9FA6)
_LUMA = np.array([0.299, 0.587, 0.114], np.float32)


class Samples:
    def __init__(self, icons: Path, photos: Path, fonts: Path, *, held_out: bool = False) -> None:
        data = np.load(icons)
        self._images = data["images"]
        wanted, kinds = np.isin(data["sets"], HELD_OUT) == held_out, data["kinds"]
        self._rows = {kind: np.flatnonzero(wanted & (kinds == kind)) for kind in KINDS}
        self._photos = [np.asarray(Image.open(p).convert("RGB")) for p in sorted(photos.iterdir())]
        self._fonts = [ImageFont.truetype(path, 44) for path in sorted(fonts.rglob("*.ttf"))]
        self._chinese_font = ImageFont.truetype(min(fonts.rglob("*.ttc")), 44)
        # The commonest characters are those of the first level of GB 2312.
        self._chinese = [chr(code) for code in _CHINESE if _is_common(chr(code))]
        others = np.flatnonzero(kinds == "other")
        self._coloured = [row for row in others if self._images[row, ::4, ::4, :3].max() > 40]
        self._weights = [
            _SHARES.get(kind) or min(1.0, len(rows) / 500) ** 0.3 * (1.3 if KINDS[kind] else 0.8)
            for kind, rows in self._rows.items()
        ]
        if held_out:
            self._weights = [
                _SHARES.get(kind) or float(len(rows) > 0) for kind, rows in self._rows.items()
            ]

    def batch(self, size: int, again: Sequence[int] = ()) -> tuple[np.ndarray, np.ndarray]:
        """Glyphs and their labels, with a fresh picture for each label in `again`."""
        labels = [*again, *random.choices(range(len(KINDS)), self._weights, k=size - len(again))]
        kinds = list(KINDS)
        return np.stack([glyph(self.picture(kinds[label])) for label in labels]), np.array(labels)

    def picture(self, kind: str) -> np.ndarray:
        if kind == "photo":
            return _worn(self._framed_photo())
        ground = _colour()
        canvas = np.full((CANVAS, CANVAS, 3), ground, np.float32)
        if _chance(0.07):
            canvas += (self._photo() - canvas) * random.uniform(0.1, 0.4)
        size, plate = random.uniform(0.72, 0.9), None
        if _chance(0.5 if kind in _LOGOS else 0.3):
            plate, colour = _plate(), _colour(unlike=ground, by=12)
            if _chance(0.25):
                width = random.choice([3, 5, 7, 9])
                _paint(canvas, plate - cv2.erode(plate, np.ones((width, width))), colour)
            else:
                _paint(canvas, plate, colour)
                ground = colour
            size = random.uniform(0.4, 0.68)
        icon = self._drawing(kind)
        shift = np.random.uniform(-2, 2, 2)
        # Avatars and the Facebook logo often run off the bottom of their plate.
        if plate is not None and kind in ("person", "facebook") and _chance(0.45):
            size = random.uniform(0.6, 0.8)
            shift += (random.uniform(0, 12) * (kind == "facebook"), CANVAS * (0.48 - size / 2))
        icon = _placed(icon, size, shift, mirror=kind not in _UNMIRRORED and _chance(0.3))
        alpha = icon[..., 3] / 255 * (1 if plate is None else plate)
        ink = _colour(unlike=ground, by=45)
        if icon[..., :3].max() > 40:
            _paint(canvas, alpha, icon[..., :3])
        elif _chance(0.4 if kind in ("google", "lens") else 0.06):
            _paint(canvas, alpha, _many_colours(ground))
        else:
            _paint_styled(canvas, alpha, ink)
        _clutter(canvas, ink)
        return _worn(canvas)

    def _drawing(self, kind: str) -> np.ndarray:
        if kind == "letters":
            return self._letters()
        if kind == "chinese":
            text = "".join(random.choices(self._chinese, k=random.choice([1, 1, 2])))
            return _written(text, self._chinese_font)
        if kind == "artwork":
            return self._artwork()
        if kind == "lens" and _chance(0.4):
            return _lens()
        icon = self._icon(kind)
        if icon[..., :3].max() > 40 or kind in _LOGOS:
            return icon
        if kind in ("cart", "bag", "basket", "calendar") and _chance(0.2):
            count = _written(str(random.randint(0, 31 if kind == "calendar" else 9)), self._font())
            top = random.randint(0, 8) if kind == "cart" else 28
            return _inset(icon, count, 20, top, 34)
        if _chance(0.08):
            side = random.randint(22, 32)
            left, top = (random.choice([0, SIDE - side, SIDE - side]) for _ in range(2))
            sign = self._icon(random.choice(["arrow", "arrow", "gear", "heart", "menu", "turn"]))
            return _inset(icon, sign, left, top, side)
        if _chance(0.04):  # a caption so close that it is cropped with the icon
            word = "".join(random.choices(string.ascii_lowercase, k=random.randint(2, 5))).title()
            captioned = _inset(np.zeros_like(icon), _written(word, self._font()), 21, 42, 30)
            return _inset(captioned, icon, 13, 0, 46)
        return icon

    def _artwork(self) -> np.ndarray:
        """A few coloured things in a heap, as in an illustration or an advert."""
        art = np.zeros((SIDE, SIDE, 4), np.uint8)
        for side in sorted(np.random.randint(20, SIDE, random.randint(2, 4)), reverse=True):
            thing = cv2.resize(self._images[random.choice(self._coloured)], (side, side))
            left, top = np.random.randint(0, SIDE - side + 1, 2)
            np.copyto(art[top : top + side, left : left + side], thing, where=thing[..., 3:] > 127)
        return art

    def _font(self) -> ImageFont.FreeTypeFont:
        return random.choice(self._fonts)

    def _icon(self, kind: str) -> np.ndarray:
        icon: np.ndarray = self._images[random.choice(self._rows[kind])]
        return icon

    def _letters(self) -> np.ndarray:
        alphabet = string.ascii_letters + string.digits * 2 + "%&?!#+"
        text = "".join(random.choices(alphabet, k=random.choice([1, 1, 2, 2, 3, 4])))
        return _written("F" if text in ("f", "in", "G") else text, self._font())  # those are logos

    def _photo(self) -> np.ndarray:
        photo = random.choice(self._photos)
        side = round(min(photo.shape[:2]) * random.uniform(0.2, 1) ** 2)
        top, left = (random.randint(0, length - side) for length in photo.shape[:2])
        part = cv2.resize(photo[top : top + side, left : left + side], (CANVAS, CANVAS))
        return part[..., np.random.permutation(3)].astype(np.float32)

    def _framed_photo(self) -> np.ndarray:
        """A piece of a photo, a thumbnail, a cut-out product or a bare shape."""
        photo = self._photo()
        if _chance(0.35):
            return photo
        canvas = np.full_like(photo, _colour())
        if _chance(0.5):
            outline = _plate()
        else:
            noise = np.random.rand(*[random.randint(3, 8)] * 2).astype(np.float32)
            outline = (
                cv2.resize(noise, (CANVAS, CANVAS), interpolation=cv2.INTER_CUBIC) > 0.5
            ) * _plate()
        _paint(canvas, outline, photo if _chance(0.8) else _colour())
        return canvas


def _is_common(character: str) -> bool:
    return b"\xb0" <= character.encode("gb2312", "ignore") < b"\xd8"


def _written(text: str, font: ImageFont.FreeTypeFont) -> np.ndarray:
    image = Image.new("L", (220, 220))
    ImageDraw.Draw(image).text((110, 110), text, 255, font, "mm", stroke_width=int(_chance(0.2)))
    left, top, right, bottom = image.getbbox() or (0, 0, 220, 220)
    half, x, y = max(right - left, bottom - top) / 2, (left + right) / 2, (top + bottom) / 2
    icon = np.zeros((SIDE, SIDE, 4), np.uint8)
    icon[..., 3] = image.crop((x - half, y - half, x + half, y + half)).resize((SIDE, SIDE))
    return icon


def _inset(icon: np.ndarray, sign: np.ndarray, left: int, top: int, side: int) -> np.ndarray:
    """The icon with a smaller sign on it: in a clearing, or cut out of a filled shape."""
    icon = icon.copy()
    under = icon[top : top + side, left : left + side, 3]
    shape = cv2.resize(sign[..., 3], (side, side), interpolation=cv2.INTER_AREA)
    if under.mean() > 220:
        under[:] = 255 - shape
    else:
        under[:] = np.maximum(np.minimum(under, 255 - cv2.dilate(shape, np.ones((9, 9)))), shape)
    return icon


def _lens() -> np.ndarray:
    """A ring or a dot between four corners, which icon sets seldom have and search bars often."""
    stroke, gap = random.randint(5, 11), random.randint(6, 22)
    frame = _plate(random.randint(6, 30))
    frame -= cv2.erode(frame, np.ones((2 * stroke, 2 * stroke)), borderValue=0)
    middle = CANVAS // 2
    frame[middle - gap : middle + gap] = frame[:, middle - gap : middle + gap] = 0
    cv2.circle(
        frame, (middle, middle), random.randint(12, 22), 1, random.choice([stroke] * 2 + [-1])
    )
    if _chance(0.3):
        cv2.circle(frame, (74, random.choice([22, 74])), random.randint(4, 8), 1, -1)
    icon = np.zeros((SIDE, SIDE, 4), np.uint8)
    icon[..., 3] = 255 * cv2.resize(frame, (SIDE, SIDE), interpolation=cv2.INTER_AREA).clip(0, 1)
    return icon


def _many_colours(ground: np.ndarray) -> np.ndarray:
    """Four fields of colour, as in Google's icons."""
    colours = np.array([_colour(unlike=ground, by=35) for _ in range(4)])
    down, across = np.indices((CANVAS, CANVAS)) - CANVAS / 2
    turn = np.arctan2(down, across) / (2 * np.pi) + 1 + random.random()
    fields: np.ndarray = colours[(4 * turn).astype(int) % 4]
    return fields


def _chance(probability: float) -> bool:
    return random.random() < probability


def _colour(unlike: np.ndarray | None = None, by: float = 0) -> np.ndarray:
    while True:
        grey = random.choice([255, 255, 0, 25, random.randint(0, 255)])
        colour = np.full(3, grey) if _chance(0.6) else np.random.randint(0, 256, 3)
        if unlike is None or abs((colour - unlike) @ _LUMA) > by:
            return colour.astype(np.float32)


def _plate(radius: int | None = None) -> np.ndarray:
    radius, edge = radius or random.choice([44, 44, 44, 20, 10, 2]), 4
    core = np.zeros((CANVAS, CANVAS), np.uint8)
    low, high = edge + radius, CANVAS - edge - radius
    corners = np.array([[low, low], [high, low], [high, high], [low, high]])
    cv2.fillPoly(core, [corners], 255)
    cv2.polylines(core, [corners], True, 255, 2 * radius, cv2.LINE_AA)
    return core.astype(np.float32) / 255


def _placed(icon: np.ndarray, size: float, shift: np.ndarray, *, mirror: bool) -> np.ndarray:
    angle = random.gauss(0, 10) if _chance(0.2) else 0
    matrix = cv2.getRotationMatrix2D((0, 0), angle, size * CANVAS / SIDE)
    matrix[:, 0] *= random.uniform(0.85, 1.12) * (-1 if mirror else 1)
    matrix[:, 1] *= random.uniform(0.88, 1.08)
    matrix[:, 2] = CANVAS / 2 + shift - matrix[:, :2] @ (SIDE / 2, SIDE / 2)
    return cv2.warpAffine(icon, matrix, (CANVAS, CANVAS)).astype(np.float32)


def _paint(canvas: np.ndarray, alpha: np.ndarray, colour: np.ndarray) -> None:
    canvas += (colour - canvas) * alpha[..., None]


def _paint_styled(canvas: np.ndarray, alpha: np.ndarray, ink: np.ndarray) -> None:
    """Turns one flat drawing into the bolder, hollow, shadowed and glossy styles of real apps."""
    style, brush = random.random(), np.ones((3, 3))
    if style < 0.08:
        alpha = cv2.dilate(alpha, brush)
    elif style < 0.16 and cv2.erode(alpha, brush, iterations=3).sum() > 0.35 * alpha.sum():
        alpha = cv2.morphologyEx(alpha, cv2.MORPH_GRADIENT, brush, iterations=random.randint(1, 2))
    elif style < 0.24:
        _paint(canvas, cv2.dilate(alpha, brush, iterations=2), _colour(unlike=ink, by=40))
    elif style < 0.3:
        _paint(canvas, np.roll(cv2.blur(alpha, (5, 5)), 2, (0, 1)) / 2, np.zeros(3, np.float32))
    elif style < 0.36:
        thinner = cv2.erode(alpha, brush)
        alpha = thinner if thinner.sum() > 0.45 * alpha.sum() else alpha
    elif style < 0.46:
        holes = (alpha > 0.5).astype(np.uint8)
        outlines = cv2.findContours(holes, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)[0]
        _paint(canvas, cv2.fillPoly(holes, outlines, 1), _colour(unlike=ink, by=40))
    if _chance(0.15):
        ramp = np.linspace(0, random.uniform(0.3, 0.7), CANVAS, dtype=np.float32)
        ink = ink + (_colour() - ink) * ramp[:, None, None]
    _paint(canvas, alpha, ink)


def _clutter(canvas: np.ndarray, ink: np.ndarray) -> None:
    if _chance(0.1):
        centre, radius = (random.randint(68, 80), random.randint(14, 26)), random.randint(8, 17)
        cv2.circle(canvas, centre, radius, _colour().tolist(), -1)
        if radius > 11:
            origin, digit = (centre[0] - 7, centre[1] + 7), random.choice(string.digits)
            count = cv2.putText(np.zeros((CANVAS, CANVAS), np.uint8), digit, origin, 0, 0.7, 255, 2)
            _paint(canvas, count / 255, _colour())
    if _chance(0.06):
        edge = np.rot90(canvas, random.randrange(4))
        edge[: random.randint(1, 5), random.randint(0, 40) :] = ink


def _worn(canvas: np.ndarray) -> np.ndarray:
    image = canvas.clip(0, 255).astype(np.uint8)
    if _chance(0.25):
        top, left, bottom, right = np.random.randint(0, 12, 4)
        image = image[top : CANVAS - bottom, left : CANVAS - right]
    side = random.choice([20, 26, 32, 40, 48, 56, 64, 80])
    image = cv2.resize(image, (side, side), interpolation=cv2.INTER_AREA)
    if _chance(0.25):
        jpeg = cv2.imencode(".jpg", image, [cv2.IMWRITE_JPEG_QUALITY, random.randint(40, 90)])[1]
        image = cv2.imdecode(jpeg, cv2.IMREAD_COLOR)
    return cv2.resize(image, (56, 56)) if side < 40 and _chance(0.5) else image
