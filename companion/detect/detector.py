"""Finds a screen's contexts: from the tree first, then from pixels for what the tree lacks."""

import hashlib
from collections.abc import Hashable
from pathlib import Path
from threading import Lock

import numpy as np
from cachetools import LRUCache, cachedmethod

from companion.core.context import Detection, ScreenState
from companion.core.geometry import Box
from companion.core.screen import Line, Screen
from companion.detect.classifying import Typer, with_types
from companion.detect.clues import Clue
from companion.detect.icons.weighing import icon_clues, off_the_keypad
from companion.detect.language import LEGIBLE, screen_language
from companion.detect.layout import Layout
from companion.detect.merging import contexts_from
from companion.detect.pixels.clues import PixelReader, PixelReading
from companion.detect.pixels.outlines import find_outlines
from companion.detect.pixels.passages import sentence_clues
from companion.detect.pixels.picture import ScaledPicture
from companion.detect.shortcuts import without_shortcuts
from companion.detect.text.typer import TextTyper
from companion.detect.tree.clues import read_tree
from companion.detect.tree.visibility import covered_boxes

REMEMBERED_SCREENS = 256


class Detector:
    """Safe to call from several threads; a pass over the tree never waits for OCR.

    `llm` is a GGUF model to use in place of ours. The other arguments swap stages out, to measure
    what each adds.
    """

    def __init__(
        self,
        llm: Path | None = None,
        *,
        typer: Typer | None = None,
        pixels: PixelReader | None = None,
        icons: bool = True,
    ) -> None:
        self._typer = typer or TextTyper(llm)
        self._pixels = pixels or PixelReader()
        self._icons = icons
        self._seen: LRUCache[Hashable, Detection] = LRUCache(REMEMBERED_SCREENS)
        self._seen_lock = Lock()

    @cachedmethod(
        lambda self: self._seen,
        key=lambda _, screen: _fingerprint(screen),
        lock=lambda self: self._seen_lock,
    )
    def detect(self, screen: Screen) -> Detection:
        return self._detect(screen)

    def glance(self, screen: Screen) -> Detection:
        """A quick result for live use. Texts that need the LLM may stay untyped until `detect`."""
        return self._detect(screen, hurry=True)

    def lines(self, screen: Screen) -> list[Line]:
        """Every line of text in the picture, whatever the tree says, top to bottom."""
        if screen.image is None or not screen.image.size or not screen.box.area:
            return []
        return self._pixels.every_line(ScaledPicture(screen.image, screen.box))

    def frames(self, screen: Screen) -> list[Box]:
        """The outlines in the picture that have the size of a field or a button."""
        if screen.image is None or not screen.image.size or not screen.box.area:
            return []
        picture = ScaledPicture(screen.image, screen.box)
        return [frame.scaled(1 / picture.scale) for frame in find_outlines(picture).frames]

    def warm_up(self) -> None:
        """Runs the models once, as their first run is slow."""
        noise = np.random.default_rng(0).integers(0, 256, (320, 180, 3), dtype=np.uint8)
        self.lines(Screen(180, 320, image=noise))
        self._typer.warm_up()

    def _detect(self, screen: Screen, *, hurry: bool = False) -> Detection:
        tree, picture = read_tree(screen), _picture(screen)
        if not picture and not tree.texts and not any(c.text or c.fallback for c in tree.clues):
            return Detection(ScreenState.UNREADABLE)
        state = ScreenState.READ if picture or screen.image is None else ScreenState.PARTIAL
        clues, pixels = tree.clues, PixelReading()
        if picture:
            pixels = self._pixels.read(picture, tree.explained, screen.app)
            clues = [clue for clue in clues if _is_drawn(clue, picture)]
            clues += sentence_clues([line for line in pixels.lines if line.confidence >= LEGIBLE])
        language = screen_language(tree.texts, pixels.lines)
        if not language.supported:
            state = ScreenState.UNSUPPORTED_LANGUAGE
        layout = Layout(screen.box, tree.controls, pixels.outlines)
        clues = with_types(clues, self._typer, language.for_the_gate, hurry)
        clues = without_shortcuts(clues, layout)
        if self._icons:
            icons = off_the_keypad(pixels.icons, [*screen.nodes, *pixels.lines])
            clues += icon_clues(icons, clues, layout)
        return Detection(state, contexts_from(clues, layout))


def _picture(screen: Screen) -> ScaledPicture | None:
    if screen.image is None or not screen.image.size or not screen.box.area:
        return None
    picture = ScaledPicture(screen.image, screen.box, [*screen.masks, *covered_boxes(screen)])
    return None if picture.is_black() else picture


def _is_drawn(clue: Clue, picture: ScaledPicture) -> bool:
    """False for a view that the tree lists, but that is covered or behind a dialog's shade."""
    box = clue.box.scaled(picture.scale)
    masked = any(box.share_inside(hidden) > 0.5 for hidden in picture.hidden)
    return clue.role == "field" or masked or not (picture.is_blank(box) or picture.is_dimmed(box))


def _fingerprint(screen: Screen) -> Hashable:
    pixels = None
    if screen.image is not None:
        # Every third row is enough: no letter fits between two of them.
        rows = np.ascontiguousarray(screen.image[::3])
        pixels = screen.image.shape, hashlib.sha256(rows.data).digest()
    hidden = screen.keyboard, screen.masks, screen.covers
    return screen.box, screen.app, hash(screen.nodes), hidden, pixels
