"""Records a live run: each message, each detection and each overlay, as counts and times."""

import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from statistics import median

import msgspec

from companion.core.context import Detection, ScreenState
from companion.core.screen import Screen
from companion.jobs.bug_report.faults import describe
from companion.jobs.live.passes import ScreenDetector
from companion.jobs.live.watch import Update, Watcher
from companion.phone.advice import faults_named_in
from companion.phone.overlay import protocol
from companion.phone.overlay.link import PhoneLink
from companion.phone.routes import Notice, Route

MAX_EVENTS = 5000
_FIXED_WORDS = ("withheld", "error", "action")  # the decoder allows these only a few values


class Timeline(Watcher):
    """Notices go on to the user whole, and are recorded only by the name of their advice."""

    def __init__(self, tell_user: Notice) -> None:
        self._tell_user = tell_user
        self._start = time.monotonic()
        self._events: list[str] = []
        self._left_out = 0
        self._latencies: defaultdict[str, list[float]] = defaultdict(list)

    def add(self, source: str, event: str) -> None:
        if len(self._events) < MAX_EVENTS:
            self._events.append(f"{time.monotonic() - self._start:8.3f}  {source:<8}  {event}")
        else:
            self._left_out += 1

    def measure(self, step: str, milliseconds: float) -> None:
        self._latencies[step].append(milliseconds)

    @contextmanager
    def timing(self, step: str) -> Iterator[None]:
        """Records how long the block takes, or how it fails."""
        start = time.perf_counter()
        try:
            yield
        except Exception as error:
            self.add("failed", f"{step}: {describe(error)}")
            raise
        elapsed = (time.perf_counter() - start) * 1000
        self.measure(step, elapsed)
        self.add("computer", f"{step}: {elapsed:.0f} ms")

    def update(self, update: Update) -> None:
        result = update.result
        if result.skipped:
            self.add("result", f"seq={result.seq} skipped={result.skipped}")
            return
        if result.stage == "tree":
            self.measure("first marks", result.latency_ms)
        owner = "own" if result.app == update.screen.app else "other"
        self.add(
            "result",
            f"seq={result.seq} stage={result.stage} state={result.state} "
            f"app={owner if result.app else 'unknown'} policy={update.overlay.has_policy} "
            f"marks={len(update.overlay.marks)} first_marks_ms={result.latency_ms:.0f}",
        )

    def notice(self, message: str) -> None:
        if faults := faults_named_in(message):
            self.add("notice", ", ".join(faults))
        self._tell_user(message)

    def events(self) -> list[str]:
        more = [f"and {self._left_out:,} more events"] if self._left_out else []
        return [*self._events, *more]

    def latencies(self) -> Iterator[tuple[str, str]]:
        for step, times in self._latencies.items():
            yield step, f"median {median(times):.0f} ms, longest {max(times):.0f}, of {len(times)}"


class RecordedRoute(Route):
    def __init__(self, route: Route, timeline: Timeline) -> None:
        super().__init__(route.phone)
        self.draws = route.draws
        self._route, self._timeline = route, timeline

    def open(self) -> PhoneLink:
        with self._timeline.timing("connecting"):
            return _RecordedLink(self._route.open(), self._timeline)

    def reopen(self) -> PhoneLink:
        with self._timeline.timing("reconnecting"):
            return _RecordedLink(self._route.reopen(), self._timeline)

    def close(self) -> None:
        self._route.close()


class _RecordedLink:
    def __init__(self, link: PhoneLink, timeline: Timeline) -> None:
        self._link, self._timeline = link, timeline
        self._picture_asked: dict[int, float] = {}
        self._closed = False

    def send(self, message: protocol.FromDesktop) -> None:
        if isinstance(message, protocol.WantPicture):
            self._picture_asked[message.seq] = time.perf_counter()
        self._timeline.add("computer", _outline(message))
        self._link.send(message)

    def receive(self) -> tuple[protocol.FromPhone, bytes]:
        try:
            message, blob = self._link.receive()
        except Exception as error:
            if not self._closed:
                self._timeline.add("failed", f"link: {describe(error)}")
            raise
        event = _outline(message)
        if isinstance(message, protocol.Picture) and blob and message.seq in self._picture_asked:
            waited = (time.perf_counter() - self._picture_asked.pop(message.seq)) * 1000
            self._timeline.measure("getting a picture", waited)
            event += f" kB={len(blob) // 1000} after_ms={waited:.0f}"
        self._timeline.add("phone", event)
        return message, blob

    def close(self) -> None:
        self._closed = True
        self._link.close()


class RecordedDetector:
    """With no detector every screen is unreadable, but the phone's side is still recorded."""

    def __init__(self, detector: ScreenDetector | None, timeline: Timeline) -> None:
        self._detector, self._timeline = detector, timeline

    def glance(self, screen: Screen) -> Detection:
        return self._read("reading a tree", lambda detector: detector.glance(screen))

    def detect(self, screen: Screen) -> Detection:
        step = "reading a tree in full" if screen.image is None else "reading a picture"
        return self._read(step, lambda detector: detector.detect(screen))

    def _read(self, step: str, read: Callable[[ScreenDetector], Detection]) -> Detection:
        if not self._detector:
            return Detection(ScreenState.UNREADABLE)
        with self._timeline.timing(step):
            return read(self._detector)


def _outline(message: protocol.Message) -> str:
    """The message's numbers and the lengths of its lists. Any text in it is left out."""
    parts = [str(message.__struct_config__.tag)]
    for name, value in msgspec.structs.asdict(message).items():
        if name == "keyboard" and value:
            parts.append("keyboard=True")
        elif isinstance(value, tuple) and value:
            parts.append(f"{name}={len(value)}")
        elif value and (isinstance(value, int) or name in _FIXED_WORDS):
            parts.append(f"{name}={value}")
    return " ".join(parts)
