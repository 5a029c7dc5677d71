"""The live job on a thread, with a detector that needs no models and whose speed a test sets."""

import threading
from contextlib import contextmanager
from datetime import UTC, datetime

import msgspec
from PIL import Image

from companion.core.context import Context, Detection, ScreenState
from companion.core.datatypes import DataType
from companion.core.geometry import Box
from companion.core.policy import Block, PolicyReading, Quote, Source
from companion.core.screen import Node
from companion.files.tree_xml import write_tree
from companion.jobs.live.daemon import choose_route, run_live
from companion.jobs.live.watch import Watcher
from companion.jobs.policies.read import READER
from companion.phone.tree_reader import TreeReader
from companion.store.database import open_store, transaction
from companion.store.policies import Edition, Origin, PolicyStore
from tests.phones import eventually

SHOP = "com.example.shop"
WHOLE = Box(0, 0, 360, 720)
FIELD = Box(20, 200, 340, 260)
ICON = Box(300, 600, 340, 640)


def page(*hints, app=SHOP, owner=None, extra=()):
    """A frame with a field for each hint, which is a data type's name."""
    nodes = [Node(WHOLE, -1, "android.widget.FrameLayout", app)]
    for row, hint in enumerate(hints):
        box = FIELD._replace(top=FIELD.top + 90 * row, bottom=FIELD.bottom + 90 * row)
        nodes.append(Node(box, 0, "android.widget.EditText", app, hint=hint))
    return [*nodes, *extra], owner or app


def write_frames(folder, *pages):
    folder.mkdir(exist_ok=True)
    for number, (nodes, _) in enumerate(pages):
        Image.new("RGB", WHOLE[2:], (250, 250 - 10 * number, 250)).save(folder / f"{number}.png")
        (folder / f"{number}.xml").write_bytes(write_tree(nodes))
    owners = {str(number): owner for number, (_, owner) in enumerate(pages)}
    (folder / "tasks.json").write_bytes(msgspec.json.encode(owners))
    return folder


def store_policy(text="We use your email address for receipts.", package=SHOP):
    reading = PolicyReading("policy.txt", {DataType.EMAIL: [Quote(text)]})
    source = Source("policy.txt", text.encode(), "text/plain")
    edition = Edition(source, [Block("paragraph", text)], reading, READER)
    with open_store() as db, transaction(db):
        PolicyStore(db).set_origin(package, Origin("file", None, datetime.now(UTC)))
        PolicyStore(db).add(package, edition)


class FieldDetector:
    """Marks fields by their hints, and finds a camera icon in every picture that is not black."""

    def __init__(self):
        self.seen = []
        self.trees_go, self.pictures_go = threading.Event(), threading.Event()
        self.trees_go.set()
        self.pictures_go.set()

    def detect(self, screen):
        self.seen.append(screen)
        assert (self.trees_go if screen.image is None else self.pictures_go).wait(60)
        fields = [Context(DataType(n.hint), "text", n.box, n.hint) for n in screen.nodes if n.hint]
        if screen.image is not None and screen.image.any():
            return Detection(ScreenState.READ, (*fields, Context(DataType.PHOTOS, "icon", ICON)))
        state = ScreenState.READ if screen.image is None else ScreenState.PARTIAL
        return Detection(state if fields else ScreenState.UNREADABLE, tuple(fields))

    def glance(self, screen):
        return self.detect(screen)

    def pictures(self):
        return [screen for screen in self.seen if screen.image is not None]


class Live(Watcher):
    def __init__(self, sim, detector):
        self.phone, self.service, self.detector = sim.phone, sim.phone.service, detector
        self.updates, self.notices = [], []

    def update(self, update):
        self.updates.append(update)

    def notice(self, message):
        self.notices.append(message)

    def marks(self):
        """The types that are marked on the phone now."""
        overlay = self.service.overlay
        return {mark.data_type for mark in overlay.marks} if overlay else set()

    def finished(self):
        """The last update of the phone's current screen, once the phone has it too."""

        def last():
            screen, update = self.service.screen, self.updates and self.updates[-1]
            if screen and update and update.complete and update.result.seq == screen.seq:
                drawn = None if update.result.skipped else update.overlay
                return self.service.overlay == drawn and update
            return None

        return eventually(last)

    def told(self, words):
        return eventually(lambda: [notice for notice in self.notices if words in notice])


@contextmanager
def living(sim, detector=None, phone=None, reader=TreeReader.OVERLAY, also=(), **options):
    live, stop, failures = Live(sim, detector or FieldDetector()), threading.Event(), []
    route = choose_route(phone or sim.connect(), reader, lambda _: True, live.notice)

    def work():
        try:
            run_live(route, live.detector, [*also, live], stop=stop, **options)
        except BaseException as error:
            failures.append(error)

    thread = threading.Thread(target=work, daemon=True)
    thread.start()
    try:
        yield live
    finally:
        stop.set()
        live.detector.trees_go.set()
        live.detector.pictures_go.set()
        thread.join(60)
        route.phone.close()
        if failures:
            raise failures[0]
    assert not thread.is_alive()
