"""One page of screens, each beside its cards."""

from collections.abc import Iterable
from pathlib import Path

from companion.core.overlay import Overlay
from companion.core.screen import Screen
from companion.files.output import write_whole
from companion.render.pages import picture_url, render_page


def write_gallery(path: Path, screens: Iterable[tuple[str, Screen, Overlay]]) -> None:
    shown = [
        (name, None if screen.image is None else picture_url(screen.image), screen, overlay)
        for name, screen, overlay in screens
    ]
    write_whole(path, render_page("gallery.html", screens=shown))
