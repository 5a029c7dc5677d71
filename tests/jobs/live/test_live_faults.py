"""What real phones do to a link, and how the daemon answers."""

import struct

import pytest

from companion.core.geometry import Box
from companion.core.screen import MAX_NODES, Node
from companion.jobs.live import daemon as live_job
from companion.jobs.live import loop as live_session
from companion.phone import polling
from companion.phone.adb.connect import connect
from companion.phone.overlay import protocol
from companion.phone.overlay.protocol import SERVICE, ScreenSettled, encode
from companion.phone.tree_reader import TreeReader
from companion.store.database import open_store
from companion.store.mutes import Mute, MuteKind, MuteStore
from tests.jobs.live.living import SHOP, WHOLE, FieldDetector, living, page, write_frames
from tests.phones import eventually, real_adb, simulated_phone

TALKBACK = "com.google.android.marvin.talkback/.TalkBackService"


@pytest.fixture(autouse=True)
def quick(monkeypatch):
    monkeypatch.setattr(live_session, "_TICK_SECONDS", 0.02)
    monkeypatch.setattr(live_session, "RETRY_SECONDS", 0.05)
    monkeypatch.setattr(live_session, "LOOK_AGAIN_SECONDS", 3600)
    monkeypatch.setattr(live_job, "FIRST_RETRY_SECONDS", 0.02)
    monkeypatch.setattr(live_job, "LONGEST_RETRY_SECONDS", 0.1)
    monkeypatch.setattr(polling, "POLL_SECONDS", 0.05)


@pytest.fixture
def frames(tmp_path):
    return write_frames(tmp_path / "frames", page("email"), page("phone"), page("name"))


def recovers(live):
    live.told("Connected again")
    live.phone.show(2)
    eventually(
        lambda: live.updates[-1].complete and live.updates[-1].result.notes[0].type == "name"
    )


def test_the_cable_is_pulled_in_the_middle_of_a_picture(frames):
    with simulated_phone(frames) as sim, living(sim) as live:
        live.finished()
        live.service.cut_next_picture = True
        sim.phone.advance()
        live.told("is not attached")
        assert live.service.overlay is None
        sim.phone.plug_in()
        recovers(live)
    assert sum("is not attached" in notice for notice in live.notices) == 1


def test_the_real_adb_server_restarts_and_the_wireless_link_drops(frames, tmp_path):
    with (
        simulated_phone(frames) as sim,
        real_adb(tmp_path) as adb,
        living(sim, phone=connect(sim.address)) as live,
    ):
        live.finished()
        adb("kill-server")
        recovers(live)
        live.notices.clear()
        sim.phone.unplug()
        live.told("Reconnecting")
        sim.phone.plug_in()
        live.told("Connected again")
        eventually(live.marks)


@pytest.mark.parametrize("fault", ["kill_service", "force_stop"])
def test_a_killed_service_is_started_again(frames, fault):
    with simulated_phone(frames, other_services=(TALKBACK,)) as sim, living(sim) as live:
        live.finished()
        getattr(sim.phone, fault)()
        recovers(live)
        assert sim.phone.enabled == [TALKBACK, SERVICE]


def test_a_service_that_the_user_switched_off_stays_off(frames):
    with simulated_phone(frames) as sim, living(sim) as live:
        live.finished()
        sim.phone.switch_service_off()
        live.told("was switched off on the phone")
        assert not sim.phone.enabled
        sim.phone.set_enabled(SERVICE)
        recovers(live)


def test_a_silent_phone_is_given_up_and_tried_again(frames, monkeypatch):
    monkeypatch.setattr(protocol, "PING_SECONDS", 0.25)
    with simulated_phone(frames) as sim, living(sim) as live:
        live.finished()
        live.service.silent = True
        live.told("fell silent")
        live.service.silent = False
        recovers(live)


@pytest.mark.parametrize(
    "data",
    [
        struct.pack(">II", 1 << 31, 0),
        struct.pack(">II", 2, protocol.MAX_BLOB_BYTES + 1),
        struct.pack(">II", 5, 0) + b"{nope",
        struct.pack(">II", 15, 0) + b'{"type":"what"}',
        encode(ScreenSettled(99, SHOP, 10**9, 10**9, 0)),
        encode(ScreenSettled(99, SHOP, 360, 720, 0, (Node(WHOLE, parent=0),))),
        encode(ScreenSettled(99, SHOP, 360, 720, 0, (Node(WHOLE),) * (MAX_NODES + 1))),
    ],
    ids=["huge json", "huge blob", "broken", "unknown", "huge screen", "cycle", "many views"],
)
def test_a_bad_message_ends_the_link_and_not_the_daemon(frames, data):
    with simulated_phone(frames) as sim, living(sim) as live:
        live.finished()
        live.service.send_raw(data)
        recovers(live)
    assert all(screen.box == WHOLE and len(screen.nodes) == 2 for screen in live.detector.seen)


def test_endless_bounds_and_a_broken_picture_leave_the_tree_marked(frames):
    endless = Node(Box(0, 0, 2**31 - 1, 2**31 - 1), hint="email")
    with simulated_phone(frames) as sim, living(sim) as live:
        live.finished()
        live.service.silent = True  # or it would send a good picture first
        live.service.send_raw(encode(ScreenSettled(99, SHOP, 360, 720, 0, (endless,))))
        eventually(lambda: live.updates[-1].result.seq == 99)
        live.service.send_raw(encode(protocol.Picture(99), b"no JPEG"))
        eventually(lambda: live.updates[-1].complete)
    assert live.updates[-1].overlay.state == "partial"
    assert live.updates[-1].overlay.marks[0].box == Box(0, 0, 8192, 8192)


@pytest.mark.parametrize(
    ("quirks", "state", "marks"),
    [
        ({"secure": True, "sdk": 30}, "partial", {"email"}),
        ({"secure": True, "sdk": 34}, "partial", {"email"}),
        ({"hidden_tree": True}, "read", {"photos"}),
        ({"hidden_tree": True, "secure": True}, "unreadable", set()),
        ({"too_soon": 2}, "read", {"email", "photos"}),
        ({"too_soon": 50}, "partial", {"email"}),
    ],
)
def test_what_could_not_be_read_is_said(frames, quirks, state, marks):
    with simulated_phone(frames, **quirks) as sim, living(sim) as live:
        overlay = live.finished().overlay
        assert (overlay.state, live.marks()) == (state, marks)
    assert any("could" in notice.lower() for notice in overlay.notices) == (state != "read")
    assert live.updates[0].overlay.state == "read"  # no alarm while the picture is on its way


def test_the_screenshot_limit_delays_pictures_but_no_marks(frames):
    with simulated_phone(frames, sdk=30) as sim, living(sim) as live:
        live.finished()
        sim.phone.quirks.screenshot_gap = 3600
        sim.phone.advance()
        eventually(lambda: live.marks() == {"phone"})
        assert live.service.pictures_sent == 1
        sim.phone.quirks.screenshot_gap = 0.2
        sim.phone.advance()
        eventually(lambda: live.marks() == {"name", "photos"})


def test_no_picture_is_read_until_the_sheet_closes(frames):
    with simulated_phone(frames) as sim:
        sim.phone.service.sheet_open = True
        with living(sim) as live:
            eventually(live.marks)
            assert not live.detector.pictures()
            live.service.close_sheet()
            eventually(lambda: live.marks() == {"email", "photos"})


def test_an_empty_web_view_is_read_a_second_time(frames):
    with simulated_phone(frames, late_web_view=True) as sim, living(sim) as live:
        eventually(lambda: "email" in live.marks())
    assert "WebView" in live.detector.seen[0].nodes[0].class_name


def test_a_fault_in_detection_is_told_without_the_screens_words(frames):
    class Faulty(FieldDetector):
        def detect(self, screen):
            if screen.nodes[1].hint == "email":
                raise ValueError("secret words")
            return super().detect(screen)

    with simulated_phone(frames) as sim, living(sim, Faulty()) as live:
        assert live.finished().overlay.state == "unreadable"
        sim.phone.advance()
        assert live.finished().overlay.state == "read"
    assert "ValueError" in live.notices[0]
    assert "secret" not in " ".join(live.notices)


def shows(live, *types):
    def last_types():
        return live.updates and [note.type for note in live.updates[-1].result.notes]

    eventually(lambda: last_types() == list(types))


def test_direct_follows_the_phone_and_gets_it_back(frames):
    with (
        simulated_phone(frames, folded=True) as sim,
        living(sim, phone=connect(direct=sim.address)) as live,
    ):
        shows(live, "email", "photos")
        looks = sum("md5sum" in command for command in list(sim.phone.commands))
        eventually(lambda: sum("md5sum" in c for c in list(sim.phone.commands)) > looks + 3)
        assert sum("uiautomator" in command for command in list(sim.phone.commands)) == 1
        sim.phone.unplug()
        live.told("Reconnecting")
        sim.phone.plug_in()
        recovers(live)
    assert sim.phone.apk is None


@pytest.mark.parametrize(
    "quirks", [{"installed": True}, {"other_services": (TALKBACK,)}, {"never_idle": True}]
)
def test_direct_reads_pixels_alone_rather_than_unbind_a_service(frames, quirks):
    with (
        simulated_phone(frames, **quirks) as sim,
        living(sim, phone=connect(direct=sim.address)) as live,
    ):
        shows(live, "photos")
        assert live.updates[-1].result.app == SHOP
    dumped = any("uiautomator" in command for command in sim.phone.commands)
    assert dumped == ("never_idle" in quirks)
    assert ["no view tree" in notice for notice in live.notices] == [dumped]


def test_direct_reads_nothing_from_an_ignored_app(frames):
    with open_store() as db:
        MuteStore(db).add(Mute(MuteKind.IGNORED, SHOP))
    with simulated_phone(frames) as sim, living(sim, phone=connect(direct=sim.address)) as live:
        assert eventually(lambda: live.updates)[0].result.skipped == "ignored"
    assert not any("screencap" in line or "uiautomator" in line for line in sim.phone.commands)


def test_direct_follows_a_secure_app_by_its_tree(frames):
    with (
        simulated_phone(frames, secure=True, sdk=30) as sim,
        living(sim, phone=connect(direct=sim.address)) as live,
    ):
        shows(live, "email")
        sim.phone.advance()
        shows(live, "phone")


@pytest.mark.parametrize("leftover", [False, True])
def test_uiautomator2_is_stopped_afterwards_even_if_it_was_left_running(frames, leftover):
    with simulated_phone(frames, uiautomator2_lingers=True) as sim:
        sim.phone.set_uiautomator2(leftover)
        with living(sim, reader=TreeReader.UIAUTOMATOR2) as live:
            shows(live, "email", "photos")
            sim.phone.advance()
            shows(live, "phone", "photos")
            assert sim.phone.uiautomator2_running
        assert not (sim.phone.uiautomator2_running or sim.phone.files or sim.phone.apk)
    assert "port 9008" in live.notices[0]


def test_uiautomator2_is_stopped_when_the_job_fails(frames):
    class Failing(live_job.Watcher):
        def update(self, update):
            raise RuntimeError

    with simulated_phone(frames, uiautomator2_lingers=True) as sim:
        route = live_job.choose_route(sim.connect(), TreeReader.UIAUTOMATOR2, bool, print)
        with pytest.raises(RuntimeError):
            live_job.run_live(route, FieldDetector(), [Failing()], seconds=60)
        assert not sim.phone.uiautomator2_running
