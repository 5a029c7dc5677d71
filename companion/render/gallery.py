"""One page of screens, each beside its cards."""

from collections.abc import Iterable
from pathlib import Path

from companion.core.overlay import Overlay
from companion.core.screen import Screen
from companion.render.pages import picture_url, render_page


def write_gallery(path: Path, screens: Iterable[tuple[str, Screen, Overlay]]) -> None:
    shown = [
        (name, None if screen.image is None else picture_url(screen.image), screen, overlay)
        for name, screen, overlay in screens
    ]
    path.write_text(render_page("gallery.html", screens=shown), encoding="utf-8")
