"""Saved screenshots in, contexts and notes out."""

from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path

import msgspec

from companion.core.context import Context, Detection, ScreenState
from companion.core.errors import CompanionError
from companion.core.note import Note
from companion.core.overlay import Overlay
from companion.core.policy import Policy
from companion.core.screen import Screen
from companion.core.text import is_package
from companion.detect.detector import Detector
from companion.files.frames import frame_info, list_frames, load_screen
from companion.files.output import free_name, private_folder, whole_file
from companion.jobs.policies.current import current_text
from companion.notes.cards.notes import notes_for
from companion.notes.cards.wording import overlay_for
from companion.phone.owner import address_bar_host, is_guest, is_launcher
from companion.store.database import open_store
from companion.store.policies import PolicyStore
from companion.store.reviews.queries import ReviewStore


class Analysis(msgspec.Struct):
    image: str
    app: str | None
    state: ScreenState
    contexts: tuple[Context, ...]
    notes: list[Note]
    notices: tuple[str, ...]
    picture: str | None = None  # where --out drew it


class AnalysisFailure(msgspec.Struct):
    image: str
    error: str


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
    detector = None
    with open_store() as db:
        reviews = ReviewStore(db)

        @cache
        def policy_of(package: str) -> Policy | None:
            return text.policy if (text := current_text(db, package)) else None

        if app and not given:
            PolicyStore(db).required(app)
        for picture in _pictures(inputs):
            try:
                screen = load_screen(picture, tree=tree)
            except CompanionError as error:
                yield AnalysisFailure(str(picture), str(error))
                continue
            detection = Detection(ScreenState.SKIPPED)
            if not is_launcher(screen.app or ""):
                detector = detector or Detector(llm)  # a bad input should not wait for the models
                detection = detector.detect(screen)
            owner = app or _owner(picture, screen)
            policy = given or (policy_of(owner) if owner else None)
            notes = notes_for(detection.contexts, policy, reviews.opinions(owner) if owner else {})
            yield _result(picture, screen, owner, detection, notes, policy, out)


def _given_policy(source: str) -> Policy:
    from companion.jobs.policies.read import load_policy

    return load_policy(source)


def _pictures(inputs: Sequence[Path]) -> Iterator[Path]:
    for path in inputs:
        # An empty folder goes on to fail as a picture, so that it gets its own line.
        yield from (list_frames(path) if path.is_dir() else None) or [path]


def _owner(picture: Path, screen: Screen) -> str | None:
    owner = frame_info(picture).owner or screen.app
    return owner if owner and is_package(owner) and not is_guest(owner) else None


def _result(
    picture: Path,
    screen: Screen,
    owner: str | None,
    detection: Detection,
    notes: list[Note],
    policy: Policy | None,
    out: Path | None,
) -> Analysis:
    overlay = overlay_for(owner, detection, notes, policy, address_bar_host(screen.nodes))
    drawn = str(_draw(screen, overlay, out, picture.stem)) if out else None
    return Analysis(
        str(picture), owner, detection.state, detection.contexts, notes, overlay.notices, drawn
    )


def _draw(screen: Screen, overlay: Overlay, folder: Path, stem: str) -> Path:
    """Under a name that is free, so that no screenshot or earlier picture is overwritten."""
    from companion.render.png import draw

    target = free_name(private_folder(folder) / f"{stem}-marked.png")
    with whole_file(target) as file:
        draw(screen, overlay).save(file, "PNG")
    return target
