"""Saved screens. Beside `x.png`, `x.xml` is its tree and `x.json` says where it came from."""

import re
from collections import Counter
from collections.abc import Sequence
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

import msgspec

from companion.core.errors import CompanionError
from companion.core.geometry import Box
from companion.core.screen import Node, Screen
from companion.core.system_windows import SYSTEM_UI, is_keyboard
from companion.core.text import decode
from companion.files.images import read_image
from companion.files.tree_xml import MAX_TREE_BYTES, Tree, parse_tree

IMAGE_SUFFIXES = (".png", ".jpg", ".jpeg", ".webp")
_DISPLAY_WIDTHS = (720, 1080, 1440)


class FrameInfo(msgspec.Struct, frozen=True):
    app: str | None = None  # the package that drew the window
    owner: str | None = None  # the app whose task holds the window
    app_version: str | None = None
    taken_at: datetime | None = None


class SavedScreen(NamedTuple):
    screen: Screen
    tree_error: str | None  # why the tree beside the picture was left out


def list_frames(folder: Path) -> list[Path]:
    """The pictures of a folder, or of a capture session, with 2 before 10."""
    if (folder / "frames").is_dir():
        folder = folder / "frames"
    pictures = [
        path
        for path in folder.iterdir()
        if path.suffix.lower() in IMAGE_SUFFIXES and not path.name.startswith(".")
    ]
    return sorted(pictures, key=lambda path: re.sub(r"\d+", lambda n: n[0].zfill(20), path.name))


def frame_info(picture: Path) -> FrameInfo:
    """From the picture's own `.json`, or else its folder's `tasks.json` (file stem to owner)."""
    own, tasks = picture.with_suffix(".json"), picture.with_name("tasks.json")
    try:
        if own.is_file():
            return msgspec.json.decode(decode(own.read_bytes()), type=FrameInfo)
        if tasks.is_file():
            owners = msgspec.json.decode(decode(tasks.read_bytes()), type=dict[str, str])
            return FrameInfo(owner=owners.get(picture.stem))
    except msgspec.DecodeError:
        pass  # another program's file of the same name
    return FrameInfo()


def load_screen(picture: Path | str, *, tree: bool = True) -> Screen:
    """A saved screen, in its picture's pixels. A broken or foreign tree counts as none."""
    return load_saved(Path(picture), tree=tree).screen


def load_saved(picture: Path, *, tree: bool = True) -> SavedScreen:
    image = read_image(picture, str(picture))
    height, width = image.shape[:2]
    nodes: tuple[Node, ...] = ()
    rotation, tree_error, path = 0, None, picture.with_suffix(".xml")
    app = frame_info(picture).app
    if tree and path.exists():
        try:
            dumped, rotation = _read_tree(path)
            nodes = _fitted(dumped, width, height)
        except CompanionError as error:
            tree_error = f"{path.name} was left out, so only the picture was read. {error}"
    screen = Screen(width, height, app or main_package(nodes), rotation, nodes, image)
    return SavedScreen(screen, tree_error)


def main_package(nodes: Sequence[Node]) -> str | None:
    """The package with the most views, leaving out the system bars and the keyboard."""
    counts = Counter(node.package for node in nodes if node.package)
    apps = [name for name, _ in counts.most_common() if name != SYSTEM_UI and not is_keyboard(name)]
    return next(iter(apps or counts), None)


def _read_tree(path: Path) -> Tree:
    try:
        with path.open("rb") as file:
            return parse_tree(file.read(MAX_TREE_BYTES + 1))
    except OSError as error:
        raise CompanionError(f"It cannot be opened ({error.strerror}). Copy it again.") from None


def _fitted(nodes: tuple[Node, ...], width: int, height: int) -> tuple[Node, ...]:
    """The tree at the picture's scale. One that cannot be this picture's tree is an error."""
    roots = [node.box for node in nodes if node.parent < 0 and node.box.area]
    if not roots:
        raise CompanionError("The view tree holds no views. Dump it again.")
    factor = _scale(max(roots, key=lambda box: box.area), width, height)
    if max(box.bottom for box in roots) * factor > height * 1.05:
        raise CompanionError(
            "The view tree is of a taller screen than the picture. Take both again, uncropped."
        )
    return tuple(msgspec.structs.replace(node, box=node.box.scaled(factor)) for node in nodes)


def _scale(window: Box, width: int, height: int) -> float:
    """Trees do not state the display's size, so it is judged from their largest window."""
    # A window fills the display or is centred on it, so its two edges add up to the width.
    display = window.left + window.right
    # In landscape a cutout or the navigation bar takes up to a tenth of the width.
    if abs(display - width) <= width * (0.1 if width > height else 0.02) or display <= 0:
        return 1
    is_menu = window.left > 0 and window.right <= width and display not in _DISPLAY_WIDTHS
    return 1 if is_menu else width / display
