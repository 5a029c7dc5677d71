"""The frames that a simulated phone plays."""

from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from companion.core.errors import CompanionError
from companion.core.screen import Screen
from companion.files.frames import frame_info, list_frames, load_screen
from companion.files.images import read_image

SAMPLE_APP = Path(__file__).with_name("sample_app")
UNKNOWN_APP = "com.example.app"  # for a picture with no tree and no recorded owner


class LoadedFrame(NamedTuple):
    screen: Screen
    app: str  # the package that drew the window
    owner: str  # the package whose task holds it


class Frames:
    """A folder of pictures and trees, or a capture session. Frames load as they are shown."""

    def __init__(self, folder: Path, kept: int = 3) -> None:
        if not folder.is_dir():
            raise CompanionError(f"{folder} is not a folder. Give a folder of screenshots.")
        self.folder = folder
        self.paths = list_frames(folder)
        if not self.paths:
            raise CompanionError(
                f"{folder} has no PNG, JPEG or WebP pictures. Give a folder of screenshots, or a "
                "capture session."
            )
        self.load = lru_cache(kept)(self._load)

    def check(self) -> None:
        """Refuses a broken picture now, rather than in the middle of the play."""
        for path in self.paths:
            read_image(path, str(path))

    def owners(self) -> dict[str, str | None]:
        """Each app that the folder names, with its version if that is known."""
        infos = map(frame_info, self.paths)
        return {info.owner: info.app_version for info in infos if info.owner}

    def recorded(self, name: str) -> str:
        """A command's output that was saved beside the frames, or nothing."""
        file = self.folder / name
        return file.read_text(encoding="utf-8", errors="replace") if file.is_file() else ""

    def _load(self, index: int) -> LoadedFrame:
        screen, owner = load_screen(self.paths[index]), frame_info(self.paths[index]).owner
        app = screen.app or owner or UNKNOWN_APP
        return LoadedFrame(screen, app, owner or app)
