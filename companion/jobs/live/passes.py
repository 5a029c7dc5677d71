"""The two passes over a live screen: its tree at once, and its picture on another thread."""

import io
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import replace
from typing import Protocol

from companion.core.context import Detection, ScreenState
from companion.core.errors import CompanionError
from companion.core.geometry import Box
from companion.core.screen import Screen
from companion.files.images import read_image
from companion.jobs.live.changes import looks_different


class ScreenDetector(Protocol):
    def detect(self, screen: Screen) -> Detection: ...

    def glance(self, screen: Screen) -> Detection: ...


class DetectionPasses:
    def __init__(self, detector: ScreenDetector, notice: Callable[[str], None]) -> None:
        self._detector, self._notice = detector, notice
        self._worker = ThreadPoolExecutor(1, "picture")
        self._waiting: Future[None] | None = None

    def tree(self, screen: Screen) -> Detection:
        return self._guarded(self._detector.glance, screen) or Detection(ScreenState.UNREADABLE)

    def tree_alone(self, screen: Screen) -> Detection:
        """The final result for a screen whose picture could not be taken or read."""
        found = self._guarded(self._detector.detect, replace(screen, image=None))
        return found.with_no_picture() if found else Detection(ScreenState.UNREADABLE)

    def picture(
        self,
        screen: Screen,
        jpeg: bytes,
        masks: tuple[Box, ...],
        done: Callable[[Screen, Detection | None], None],
        *,
        only_if_different: bool,
    ) -> None:
        """Replaces any picture that is still waiting. `done` gets None if it is unreadable, or
        if it had to differ from the one that `screen` has, and does not."""

        def work() -> None:
            try:
                image = read_image(io.BytesIO(jpeg), "The picture")
            except CompanionError:
                done(screen, None)
                return
            seen = replace(screen, image=image, masks=masks)
            if only_if_different and not looks_different(screen, seen):
                done(screen, None)
            else:
                done(seen, self._guarded(self._detector.detect, seen))

        self.drop_waiting()
        self._waiting = self._worker.submit(work)

    def drop_waiting(self) -> None:
        if self._waiting:
            self._waiting.cancel()

    def close(self) -> None:
        self._worker.shutdown(cancel_futures=True)

    def _guarded(self, read: Callable[[Screen], Detection], screen: Screen) -> Detection | None:
        try:
            return read(screen)
        except CompanionError as error:
            self._notice(str(error))
        except Exception as error:  # one odd screen must not end the daemon
            # The error's own words might quote the screen.
            self._notice(f"A fault in companion ({type(error).__name__}) left a screen unread.")
        return None
