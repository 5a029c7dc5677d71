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


class DemoChange(NamedTuple):
    """An answer that differs between the two versions of the policy."""

    subject: str
    before: Sequence[Answer]
    after: Sequence[Answer]


def write_demo_page(
    path: Path, screens: Sequence[DemoScreen], changes: Sequence[DemoChange], comparison: str
) -> None:
    """`comparison` is the name of the comparison's page, which lies beside this one."""
    pictures = [None if s.screen.image is None else picture_url(s.screen.image) for s in screens]
    page = render_page(
        "demo.html",
        screens=zip(screens, pictures, strict=True),
        about=next(each.overlay for each in screens if each.overlay.cards),
        changes=changes,
        comparison=comparison,
    )
    write_whole(path, page)
