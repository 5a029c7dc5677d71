"""The demo's page: what the product is for, the sample app's cards, and what to do next."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from companion.core.overlay import Answer, Overlay
from companion.core.screen import Screen
from companion.files.output import write_whole
from companion.render.pages import picture_url, render_page


class DemoScreen(NamedTuple):
    name: str  # its file's, such as "01-sign-up"
    screen: Screen
    overlay: Overlay

    @property
    def title(self) -> str:
        return self.name.partition("-")[2].capitalize()


def write_demo_page(
    path: Path, screens: Sequence[DemoScreen], changes: Sequence[tuple[Answer, Answer]]
) -> None:
    """`changes` are the facts that differ between two versions: the old answer, then the new."""
    pictures = [None if s.screen.image is None else picture_url(s.screen.image) for s in screens]
    about = next(each.overlay for each in screens if each.overlay.cards)
    page = render_page(
        "demo.html", screens=zip(screens, pictures, strict=True), about=about, changes=changes
    )
    write_whole(path, page)
