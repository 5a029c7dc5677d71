"""Saved screenshots in, contexts and notes out."""

from collections import deque
from collections.abc import Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from functools import cache
from itertools import islice
from pathlib import Path
from typing import NamedTuple

import msgspec

from companion.core.context import Context, Detection, ScreenState
from companion.core.errors import CompanionError
from companion.core.note import Note
from companion.core.overlay import Overlay
from companion.core.policy import Policy
from companion.core.screen import Screen
from companion.detect.detector import Detector
from companion.files.frames import SavedScreen, frame_info, list_frames, load_saved
from companion.files.output import free_name, private_folder, whole_file
from companion.inference.sessions import thread_count
from companion.jobs.policies.current import current_text
from companion.notes.cards.notes import notes_for
from companion.notes.cards.wording import overlay_for
from companion.phone.owner import address_bar_host, is_launcher, owner_of
from companion.store.database import open_store
from companion.store.policies import PolicyStore
from companion.store.reviews.queries import ReviewStore

_SCREENS_AT_ONCE = 2  # one screen's OCR keeps the cores busy during the other's serial steps


class Analysis(msgspec.Struct):
    image: str
    app: str | None
    state: ScreenState
    contexts: tuple[Context, ...]
    notes: list[Note]
    notices: tuple[str, ...]
    picture: str | None = None  # where --out drew it
    tree_error: str | None = None  # why the picture's tree was left out; also a notice


class AnalysisFailure(msgspec.Struct):
    image: str
    error: str


class _Detected(NamedTuple):
    picture: Path
    saved: SavedScreen
    detection: Detection


def analyze(
    inputs: Sequence[Path],
    *,
    policy_source: str | None = None,
    app: str | None = None,
    tree: bool = True,
    out: Path | None = None,
    llm: Path | None = None,
) -> Iterator[Analysis | AnalysisFailure]:
    given = _given_policy(policy_source) if policy_source else None
    with open_store() as db:
        reviews = ReviewStore(db)

        @cache
        def policy_of(package: str) -> Policy | None:
            return text.policy if (text := current_text(db, package)) else None

        if app and not given:
            PolicyStore(db).required(app)
        for found in _detected(inputs, tree, llm):
            if isinstance(found, AnalysisFailure):
                yield found
                continue
            owner = app or _owner(found.picture, found.saved.screen)
            policy = given or (policy_of(owner) if owner else None)
            opinions = reviews.opinions(owner) if owner else {}
            notes = notes_for(found.detection.contexts, policy, opinions)
            yield _result(found, owner, notes, policy, out)


def _detected(
    inputs: Sequence[Path], tree: bool, llm: Path | None
) -> Iterator[_Detected | AnalysisFailure]:
    """In the order given. The next file is decoded while the models work on those before it."""
    detector = cache(lambda: Detector(llm))  # a bad input should not wait for the models
    workers = min(_SCREENS_AT_ONCE, thread_count())
    pool = ThreadPoolExecutor(workers, "screen")

    def started(picture: Path) -> Future[_Detected] | _Detected | AnalysisFailure:
        try:
            saved = load_saved(picture, tree=tree)
        except CompanionError as error:
            return AnalysisFailure(str(picture), str(error))
        if is_launcher(saved.screen.app or ""):
            return _Detected(picture, saved, Detection(ScreenState.SKIPPED))
        detect = detector().detect
        return pool.submit(lambda: _Detected(picture, saved, detect(saved.screen)))

    upcoming = map(started, _pictures(inputs))
    try:
        waiting = deque(islice(upcoming, workers))
        while waiting:
            waiting.extend(islice(upcoming, 1))
            first = waiting.popleft()
            yield first.result() if isinstance(first, Future) else first
    finally:
        pool.shutdown(cancel_futures=True)


def _given_policy(source: str) -> Policy:
    from companion.jobs.policies.read import load_policy

    return load_policy(source)


def _pictures(inputs: Sequence[Path]) -> Iterator[Path]:
    for path in inputs:
        # An empty folder goes on to fail as a picture, so that it gets its own line.
        yield from (list_frames(path) if path.is_dir() else None) or [path]


def _owner(picture: Path, screen: Screen) -> str | None:
    recorded = frame_info(picture).owner
    if not (window := screen.app or recorded):
        return None
    return owner_of(window, [recorded] if recorded else [], address_bar_host(screen.nodes))


def _result(
    found: _Detected, owner: str | None, notes: list[Note], policy: Policy | None, out: Path | None
) -> Analysis:
    picture, (screen, tree_error), detection = found
    overlay = overlay_for(owner, detection, notes, policy, address_bar_host(screen.nodes))
    if tree_error:
        overlay = msgspec.structs.replace(overlay, notices=(tree_error, *overlay.notices))
    drawn = str(_draw(screen, overlay, out, picture.stem)) if out else None
    state, contexts = detection.state, detection.contexts
    return Analysis(str(picture), owner, state, contexts, notes, overlay.notices, drawn, tree_error)


def _draw(screen: Screen, overlay: Overlay, folder: Path, stem: str) -> Path:
    """Under a name that is free, so that no screenshot or earlier picture is overwritten."""
    from companion.render.png import draw

    target = free_name(private_folder(folder) / f"{stem}-marked.png")
    with whole_file(target) as file:
        draw(screen, overlay).save(file, "PNG")
    return target
