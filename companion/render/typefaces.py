"""Which font draws a character: our Roboto, or else one that this computer has."""

import re
import unicodedata
from collections.abc import Iterator
from functools import cache, lru_cache
from pathlib import Path

from PIL.ImageFont import FreeTypeFont, truetype

from companion.core.text import counted

# Fonts for signs, Chinese, Japanese and Korean on Linux, Windows and macOS. Pillow looks for each
# name in the system's font folders.
_SYSTEM_FONTS = (
    *("DejaVuSans.ttf", "NotoSansCJK-Regular.ttc", "NotoSansCJK-VF.ttc", "wqy-microhei.ttc"),
    *("wqy-zenhei.ttc", "DroidSansFallbackFull.ttf"),
    *("msyh.ttc", "YuGothR.ttc", "malgun.ttf", "seguisym.ttf"),
    *("Arial Unicode.ttf", "Hiragino Sans GB.ttc", "AppleSDGothicNeo.ttc", "Apple Symbols.ttf"),
)
_ROBOTO = {
    bold: str(Path(__file__).with_name("fonts") / name)
    for bold, name in ((False, "Roboto-Regular.ttf"), (True, "Roboto-Bold.ttf"))
}
# Policies give paths through menus with arrows, and lists with all kinds of bullet.
_STAND_INS = {
    sign: plain
    for signs, plain in (
        ("→⇒⇨⟶➔➜➝➞➡➢➤▶▸►❯", "->"),
        ("←⇐⇦⟵⬅◀◂◄❮", "<-"),
        ("↔⇔⟷", "<->"),
        ("●○■□▪▫◦◆◇‣∙", "•"),
        ("\u2010\u2011\u2012\u2043", "-"),
    )
    for sign in signs
}


def font(size: int, bold: bool = False) -> FreeTypeFont:
    return _sized(_ROBOTO[bold], size)


def font_for(character: str, size: int, bold: bool = False) -> FreeTypeFont:
    """For a character of a text that `drawable` gave."""
    file = _file_with(character)
    return font(size, bold) if file in (None, _ROBOTO[False]) else _sized(file, size)


def drawable(text: str) -> str:
    """The text with nothing that would be drawn as an empty box. What no font has is spelt more
    plainly, or else counted, so that a quote never loses words unseen."""
    plain = "".join(map(_plainer, unicodedata.normalize("NFC", text)))
    missing = "".join(each for each in set(plain) if not each.isspace() and not _file_with(each))
    if not missing:
        return plain
    letter = f"[{re.escape(missing)}]"
    return re.sub(
        rf"{letter}(?:[ ,]*{letter})*",
        lambda run: f"[{counted(len(run[0]), 'character')} not shown]",
        plain,
    )


def _plainer(character: str) -> str:
    if unicodedata.category(character) == "Cf" or "\ufe00" <= character <= "\ufe0f":
        return ""  # joiners, soft hyphens and emoji selectors have no shape of their own
    if character.isspace() or _file_with(character):
        return character
    return _STAND_INS.get(character) or unicodedata.normalize("NFKC", character)


@lru_cache(4096)
def _file_with(character: str) -> str | None:
    if unicodedata.bidirectional(character) in ("R", "AL"):
        return None  # we set text from left to right, which would reverse Arabic and Hebrew
    return next((file for file in _files() if _has(_sized(file, 16), character)), None)


def _files() -> Iterator[str]:
    yield _ROBOTO[False]
    yield from filter(None, map(_installed, _SYSTEM_FONTS))


@cache
def _installed(name: str) -> str | None:
    try:
        return str(truetype(name).path)
    except OSError:
        return None


def _has(face: FreeTypeFont, character: str) -> bool:
    """Pillow cannot list a font's characters, but draws every missing one alike."""
    drawn, missing = (face.getmask(each) for each in (character, "\U0010ffff"))
    return (drawn.size, bytes(drawn)) != (missing.size, bytes(missing))


@cache
def _sized(file: str, size: int) -> FreeTypeFont:
    return truetype(file, size)
