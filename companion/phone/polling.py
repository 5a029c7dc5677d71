"""A link for the routes with no APK of ours: it looks at the phone now and then, and speaks the
overlay protocol about what it saw, so that one loop serves every route."""

import queue
import time
from collections import deque
from collections.abc import Callable

from msgspec.structs import replace

from companion.core.system_windows import keyboard_box
from companion.files.frames import main_package
from companion.files.tree_xml import Tree
from companion.phone.adb.device import Phone
from companion.phone.adb.screencap import Camera
from companion.phone.dumps import dumpsys
from companion.phone.overlay import protocol
from companion.phone.overlay.protocol import FromDesktop, FromPhone, ScreenSettled
from companion.phone.owner import is_prompt, is_system_surface
from companion.phone.prompt_picture import prompt_alone
from companion.phone.typed_values import covered_jpeg, without_typed_values

POLL_SECONDS = 1.0
TRANSITION_SECONDS = 0.6  # for this long, the display also shows the window that is leaving
_SYSTEM_WINDOWS = ("NotificationShade", "StatusBar")
# A tree with fewer texts, such as a game's, stays the same while the screen changes.
_INFORMATIVE_TEXTS = 3


class PolledLink:
    def __init__(self, phone: Phone, camera: Camera, read_tree: Callable[[], Tree | None]) -> None:
        self._phone, self._camera, self._read_tree = phone, camera, read_tree
        self._requests: queue.SimpleQueue[FromDesktop | None] = queue.SimpleQueue()
        self._answers: deque[tuple[FromPhone, bytes]] = deque()
        self._settings: protocol.Settings | None = None
        self._screen: ScreenSettled | None = None
        # Of the pictures that this screen has had. A blinking cursor gives it two.
        self._fingerprints: deque[bytes] = deque(maxlen=8)
        self._seq = 0
        self._pictured_seq = 0
        self._focus: tuple[str | None, float] = None, 0.0  # its window, and when we first saw it

    def send(self, message: FromDesktop) -> None:
        self._requests.put(message)

    def close(self) -> None:
        self._requests.put(None)

    def receive(self) -> tuple[FromPhone, bytes]:
        while not self._answers:
            try:
                request = self._requests.get(timeout=POLL_SECONDS)
            except queue.Empty:
                self._look()
            else:
                self._serve(request)
        return self._answers.popleft()

    def _serve(self, request: FromDesktop | None) -> None:
        match request:
            case None:
                raise self._phone.lost("the link was closed")
            case protocol.Settings():
                self._settings = request
                self._look(afresh=True)
            case protocol.WantScreen():
                self._look(afresh=True)
            case protocol.WantPicture():
                if request.seq == self._pictured_seq:
                    self._look()  # the user may have typed since the tree was read
                self._pictured_seq = request.seq
                self._answers.append(self._picture(request))
            case protocol.Conceal(hidden=True):
                self._wait_out_transition()
                self._answers.append((protocol.Concealed(), b""))
            case protocol.Ping():  # as with the APK, any change is reported before the pong
                self._look()
                self._answers.append((protocol.Pong(), b""))

    def _look(self, *, afresh: bool = False) -> None:
        """A new screen needs no `gone` before it: by the time we see it, it has settled."""
        if self._settings is None:
            return
        last = None if afresh else self._screen
        screen = self._window(self._settings)
        if screen.withheld:
            if screen != last:
                self._announce(screen)
            return
        fingerprint = self._camera.fingerprint()
        moved = fingerprint not in self._fingerprints
        # A secure window's pixels never change, so only its tree can show a change.
        if last and last.app == screen.app and not moved and not self._camera.refused:
            return
        screen = self._with_tree(screen, self._settings)
        few_texts = sum(bool(node.text) for node in screen.nodes) < _INFORMATIVE_TEXTS
        # A client that asks for pictures compares them itself, and can tell a cursor from a change.
        if screen != last or (moved and few_texts and self._pictured_seq != self._seq):
            self._announce(screen)
            self._fingerprints.append(fingerprint)
        elif moved and self._camera.fingerprint() == fingerprint:
            # Asked twice, or else the fingerprint of a screen that passed could pose as this one.
            self._fingerprints.append(fingerprint)

    def _announce(self, screen: ScreenSettled) -> None:
        self._screen, self._seq = screen, self._seq + 1
        self._fingerprints.clear()
        self._answers.append((replace(screen, seq=self._seq), b""))

    def _window(self, settings: protocol.Settings) -> ScreenSettled:
        """What is in front, and whether it may be read."""
        nothing = ScreenSettled(0, None, 0, 0, 0)
        if settings.paused:
            return replace(nothing, withheld="paused")
        displays = self._phone.shell(["dumpsys", "window", "displays"])
        title, size = dumpsys.focused_window(displays), dumpsys.display_size(displays)
        if title != self._focus[0]:
            self._focus = title, time.monotonic()
        if not title or not size:
            return replace(nothing, withheld="locked")
        app = title.partition("/")[0] if "/" in title else None
        if not app and not title.startswith(_SYSTEM_WINDOWS):  # a pop-up's title names no package
            task = dumpsys.top_task(self._phone.shell(["dumpsys", "activity", "activities"]))
            app = task.packages[0] if task else None
        return _unless_withheld(ScreenSettled(0, app, *size, 0), settings)

    def _wait_out_transition(self) -> None:
        time.sleep(max(0, self._focus[1] + TRANSITION_SECONDS - time.monotonic()))

    def _with_tree(self, screen: ScreenSettled, settings: protocol.Settings) -> ScreenSettled:
        tree = self._read_tree()
        if not tree or not tree.nodes:
            return screen
        # A dump takes a while, and the user may have changed app since we looked.
        if all(node.package != screen.app for node in tree.nodes):
            screen = _unless_withheld(replace(screen, app=main_package(tree.nodes)), settings)
            if screen.withheld:
                return screen
        nodes = without_typed_values(tree.nodes)
        return replace(screen, nodes=nodes, rotation=tree.rotation, keyboard=keyboard_box(nodes))

    def _picture(self, request: protocol.WantPicture) -> tuple[FromPhone, bytes]:
        screen, stale = self._screen, (protocol.Picture(request.seq, error="stale"), b"")
        if not screen or screen.withheld or request.seq != self._seq or not self._settings:
            return stale
        self._wait_out_transition()
        pixels = self._camera.take()
        if self._window(self._settings).app != screen.app:
            return stale
        if pixels is not None and is_prompt(screen.app or ""):
            pixels = prompt_alone(pixels)
        if pixels is None:
            return protocol.Picture(request.seq, error="secure"), b""
        jpeg = covered_jpeg(pixels, screen.width, screen.nodes, request.short_side)
        return protocol.Picture(request.seq), jpeg


def _unless_withheld(screen: ScreenSettled, settings: protocol.Settings) -> ScreenSettled:
    if screen.app in settings.ignored:
        return replace(screen, withheld="ignored")
    if not screen.app or is_system_surface(screen.app):
        return replace(screen, withheld="system")
    return screen
