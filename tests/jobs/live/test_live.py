"""The live loop: order of passes, owners, mutes, and what the cards carry."""

import socket
import threading

import pytest

from companion.core.context import ScreenState
from companion.core.geometry import Box
from companion.core.screen import Node
from companion.jobs.live import daemon as live_job
from companion.jobs.live import loop as live_session
from companion.phone.overlay.protocol import UserAction
from companion.simulator.sockets import serve_on_thread
from companion.store.database import open_store
from companion.store.mutes import Mute, MuteKind, MuteStore
from tests.jobs.live.living import (
    FIELD,
    SHOP,
    FieldDetector,
    Live,
    living,
    page,
    store_policy,
    write_frames,
)
from tests.phones import eventually, simulated_phone

DIALOG = "com.google.android.permissioncontroller"
PICKER = "com.google.android.providers.media.module"
CHROME = "com.android.chrome"


@pytest.fixture(autouse=True)
def quick(monkeypatch):
    monkeypatch.setattr(live_session, "_TICK_SECONDS", 0.02)
    monkeypatch.setattr(live_session, "RETRY_SECONDS", 0.05)
    monkeypatch.setattr(live_session, "LOOK_AGAIN_SECONDS", 3600)


@pytest.fixture
def shop(tmp_path):
    store_policy()
    frames = write_frames(tmp_path, page("email"), page("phone"), page("name"), page("address"))
    with simulated_phone(frames) as sim:
        yield sim


def mutes():
    with open_store() as db:
        return MuteStore(db).all()


def test_the_tree_is_marked_first_and_the_picture_adds_to_it(shop):
    with living(shop) as live:
        live.finished()
    first, second = (drawn.overlay for drawn in live.service.drawn)
    assert [mark.box for mark in first.marks] == [FIELD]
    assert [mark.data_type for mark in second.marks] == ["email", "photos"]
    assert second.cards[0].quotes[0].runs[0].text == "We use your email address for receipts."
    assert [update.result.stage for update in live.updates] == ["tree", "picture"]
    eventually(lambda: live.service.overlay is None)


def test_a_slow_picture_holds_up_no_tree_and_is_never_shown_on_a_later_screen(shop):
    detector = FieldDetector()
    detector.pictures_go.clear()
    with living(shop, detector) as live:
        eventually(detector.pictures)
        for marked in ("phone", "name", "address"):
            shop.phone.advance()
            eventually(lambda marked=marked: live.marks() == {marked})
        detector.pictures_go.set()
        live.finished()
    assert [screen.nodes[1].hint for screen in detector.pictures()] == ["email", "address"]
    assert [u.result.stage for u in live.updates] == ["tree"] * 4 + ["picture"]


def test_screens_that_passed_during_a_tree_pass_are_not_read(shop):
    detector = FieldDetector()
    detector.trees_go.clear()
    with living(shop, detector) as live:
        eventually(lambda: detector.seen)
        while shop.phone.advance():
            pass
        threading.Timer(0.3, detector.trees_go.set).start()
        live.finished()
    assert {screen.nodes[1].hint for screen in detector.seen} == {"email", "address"}
    assert {drawn.frame for drawn in live.service.drawn} == {3}


def test_our_own_marks_come_masked_and_do_not_blink_on_a_still_screen(shop):
    with living(shop) as live:
        live.finished()
        shop.phone.service.close_sheet()  # the same screen again, with our marks on it
        live.finished()
    clean, painted = live.detector.pictures()
    assert not clean.masks
    assert Box(20, 200, 340, 202) in painted.masks
    assert abs(painted.image.astype(int) - clean.image)[200, 100].max() > 50
    assert all(len(drawn.overlay.marks) == 2 for drawn in list(live.service.drawn)[1:])


def test_typed_values_reach_neither_the_detector_nor_the_disk(tmp_path, home):
    typed = Node(FIELD, 0, "android.widget.EditText", SHOP, "", "a@b.example", "email", filled=True)
    with simulated_phone(write_frames(tmp_path, page(extra=[typed]))) as sim, living(sim) as live:
        update = live.finished()
    assert "a@b.example" not in repr([screen.nodes for screen in live.detector.seen])
    assert abs(int(update.screen.image[230, 180, 0]) - 128) < 8
    assert {file.name.partition(".db")[0] for file in home.iterdir()} == {"companion"}


@pytest.mark.parametrize("sdk", [30, 33, 34])
def test_a_dialog_picker_or_tab_shows_the_policy_of_the_app_that_opened_it(tmp_path, sdk):
    store_policy()
    bar = Node(Box(0, 0, 360, 50), 0, "", CHROME, f"{CHROME}:id/url_bar", "pay.example.org/x")
    guests = [page("email", app=app, owner=SHOP) for app in (DIALOG, PICKER)]
    frames = write_frames(tmp_path, *guests, page("email", app=CHROME, owner=SHOP, extra=[bar]))
    with simulated_phone(frames, sdk=sdk) as sim, living(sim) as live:
        for host in (None, None, "pay.example.org"):
            update = live.finished()
            assert (update.overlay.app, update.result.host) == (SHOP, host)
            assert update.overlay.has_policy
            sim.phone.advance()
    assert "pay.example.org" in update.overlay.notices[0]


def test_a_dialog_of_no_known_app_gets_no_policy(tmp_path):
    store_policy()
    frames = write_frames(tmp_path, page("email"), page("email", app=DIALOG))
    with simulated_phone(frames, sdk=33) as sim, living(sim) as live:
        live.finished()
        sim.phone.advance()
        overlay = live.finished().overlay
    assert (overlay.app, overlay.cards[0].status) == (None, "no_policy")


def test_the_launcher_keyboard_settings_and_lock_screen_show_nothing(tmp_path):
    frames = write_frames(
        tmp_path,
        page("email", app="com.google.android.apps.nexuslauncher"),
        page("email", app="com.google.android.inputmethod.latin", owner=SHOP),
        page("email", app="com.android.settings", owner=SHOP),
        page("email", app=DIALOG, owner="com.android.settings"),
        page("email", app="com.android.systemui"),
    )
    with simulated_phone(frames) as sim, living(sim) as live:
        assert live.finished().result.skipped == "system"
        while sim.phone.advance():
            assert live.finished().result.state is ScreenState.SKIPPED
        sim.phone.set_locked(True)
        assert live.finished().result.skipped == "locked"
    assert not (live.detector.seen or live.service.drawn or live.service.pictures_sent)


def test_a_hidden_type_stays_hidden_until_it_is_undone(shop):
    with living(shop) as live:
        live.finished()
        live.service.tap(UserAction("hide_type", SHOP, "email"))
        eventually(lambda: live.marks() == {"photos"})
    with living(shop) as live:
        assert [context.type for context in live.finished().result.contexts] == ["photos"]
        with open_store() as db:
            MuteStore(db).undo(app=SHOP)
        eventually(lambda: live.marks() == {"email", "photos"})


def test_a_hidden_type_is_named_and_the_sheet_brings_it_back(tmp_path):
    with open_store() as db:
        for hidden in ("photos", "email"):
            MuteStore(db).add(Mute(MuteKind.HIDDEN, SHOP, hidden))
    with simulated_phone(write_frames(tmp_path, page())) as sim, living(sim) as live:
        update = live.finished()
        assert [each.title for each in update.overlay.hidden] == ["Photos"]
        assert update.without_values.hidden == ("photos",)
        assert "Photos is hidden in this app" in update.summary
        assert f"mutes undo {SHOP} --kind hidden" in update.summary
        assert "no marks" not in update.summary
        live.service.tap(UserAction("show_type", SHOP, "photos"))
        eventually(lambda: live.marks() == {"photos"})
    assert mutes() == [Mute(MuteKind.HIDDEN, SHOP, "email")]


def test_nothing_is_read_from_an_ignored_app_or_from_its_dialog(tmp_path):
    frames = write_frames(tmp_path, page("email"), page("location", app=DIALOG, owner=SHOP))
    with simulated_phone(frames) as sim, living(sim) as live:
        live.finished()
        live.service.tap(UserAction("ignore_app", SHOP))
        eventually(lambda: live.updates[-1].result.skipped == "ignored")
        assert not live.service.screen.nodes
        reads, pictures = len(live.detector.seen), live.service.pictures_sent
        sim.phone.advance()
        assert live.finished().result.skipped == "ignored"
    assert (len(live.detector.seen), live.service.pictures_sent) == (reads, pictures)
    assert mutes() == [Mute(MuteKind.IGNORED, SHOP)]


def test_the_advice_names_the_ignored_app_and_not_the_one_above_it(tmp_path):
    with open_store() as db:
        MuteStore(db).add(Mute(MuteKind.IGNORED, SHOP))
    frames = write_frames(tmp_path, page("email", app="com.example.pay", owner=SHOP))
    with simulated_phone(frames) as sim, living(sim) as live:
        assert f"mutes undo {SHOP} --kind ignored" in live.finished().summary


def test_a_pause_is_remembered_until_the_user_resumes(shop):
    with living(shop) as live:
        live.finished()
        live.service.tap(UserAction("pause"))
        eventually(mutes)
    with living(shop) as live:
        assert live.finished().result.skipped == "paused"
        assert not live.detector.seen
        live.service.tap(UserAction("resume"))
        eventually(live.marks)
    assert not mutes()


def test_a_read_card_folds_until_the_policy_changes(shop):
    def folded():
        return {mark.data_type for mark in shop.phone.service.overlay.marks if mark.folded}

    with living(shop) as live:
        live.finished()
        live.service.tap(UserAction("read", SHOP, "email"))
        eventually(lambda: folded() == {"email"})
        store_policy("We sell your email address.")
        eventually(lambda: not folded())


def test_an_action_that_names_no_package_is_not_stored(shop):
    with living(shop) as live:
        live.finished()
        live.service.tap(UserAction("ignore_app", "x; rm"))
        live.service.tap(UserAction("hide_type", None, "email"))
        shop.phone.advance()
        live.finished()
    assert not mutes()


def test_cards_carry_the_permission_and_the_reviewers_opinions(tmp_path):
    frames = write_frames(tmp_path, page("email"))
    (frames / "dumpsys-package.txt").write_text(
        f"Packages:\n  Package [{SHOP}] (b7f31c0):\n    requested permissions:\n"
        "      android.permission.CAMERA\n    User 0: installed=true\n      runtime permissions:\n"
        "        android.permission.CAMERA: granted=true\n"
    )
    with open_store() as db:
        db.execute("INSERT INTO review_apps VALUES (1, ?)", [SHOP])
        db.execute("INSERT INTO review_opinions VALUES (1, 'photos', 41, 0, NULL)")
    with simulated_phone(frames) as sim, living(sim) as live:
        live.finished()
        eventually(lambda: len(live.service.overlay.cards[1].facts) == 2)
        permission, opinions = live.service.overlay.cards[1].facts
    assert "Camera: allowed" in permission.text
    assert "41 reviews" in opinions.text


def test_the_loop_runs_on_any_connected_socket(shop, monkeypatch):
    monkeypatch.setattr(live_job, "ready_detector", FieldDetector)
    live, (ours, theirs) = Live(shop, None), socket.socketpair()
    loop = threading.Thread(target=live_job.run_on_socket, args=[ours, None, [live]], daemon=True)
    loop.start()
    serve_on_thread(live.service.serve, theirs)
    assert live.finished().overlay.has_policy
    live.service.drop_clients()
    loop.join(60)
    assert not loop.is_alive()
