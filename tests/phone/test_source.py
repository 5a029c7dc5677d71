import numpy as np
import pytest

from companion.core.errors import CompanionError
from companion.phone import polling
from companion.phone.adb.connect import connect
from companion.phone.adb.device import PhoneLost
from companion.phone.source import open_source
from companion.phone.tree_reader import TreeReader
from tests.jobs.live.living import SHOP, living, page, write_frames
from tests.phones import simulated_phone

DIALOG = "com.google.android.permissioncontroller"
ROUTES = ["apk", "declined", "direct", "uiautomator2"]


@pytest.fixture
def frames(tmp_path, monkeypatch):
    monkeypatch.setattr(polling, "POLL_SECONDS", 0.05)
    return write_frames(tmp_path, page("email"), page("photos", "name", app=DIALOG, owner=SHOP))


def source_for(sim, route, **options):
    return open_source(
        connect(direct=sim.address if route == "direct" else None),
        agree=lambda _: route == "apk",
        notice=print,
        reader=TreeReader.UIAUTOMATOR2 if route == "uiautomator2" else TreeReader.OVERLAY,
        **options,
    )


@pytest.mark.parametrize("route", ROUTES)
def test_each_route_gives_each_new_screen_with_its_tree_and_owner(frames, route):
    with simulated_phone(frames, sdk=33) as sim, source_for(sim, route) as source:
        for window in (SHOP, DIALOG):
            assert source.wait(60)
            screen, owner, withheld = source.grab()
            assert (screen.app, owner.app, withheld) == (window, SHOP, None)
            assert screen.nodes == sim.phone.frame.screen.nodes
            assert np.array_equal(screen.image, sim.phone.frame.screen.image)
            assert not source.wait(0.1)
            sim.phone.advance()


@pytest.mark.parametrize("route", ["apk", "direct"])
def test_an_ignored_app_and_its_dialog_are_withheld(frames, route):
    with simulated_phone(frames) as sim, source_for(sim, route, ignored=[SHOP]) as source:
        for _ in range(2):
            screen, _, withheld = source.grab()
            assert (withheld, screen.nodes, screen.image) == ("ignored", (), None)
            sim.phone.advance()


def test_the_picture_has_no_overlay_while_live_runs(frames):
    with simulated_phone(frames) as sim, living(sim) as live, source_for(sim, "apk") as source:
        live.finished()
        clean = sim.phone.frame.screen.image
        assert not np.array_equal(sim.phone.read_pixels(), clean)
        assert np.array_equal(source.grab().screen.image, clean)
        assert not np.array_equal(sim.phone.read_pixels(), clean)


def test_no_dump_runs_while_our_service_is_bound(frames):
    with simulated_phone(frames, installed=True) as sim, source_for(sim, "direct") as source:
        screen = source.grab().screen
    assert (screen.nodes, screen.image.shape) == ((), (720, 360, 3))
    assert not any("uiautomator" in command for command in sim.phone.commands)


@pytest.mark.parametrize("moves", [1, 100])
def test_a_screen_that_moves_under_the_picture_is_taken_again(frames, moves, monkeypatch):
    with simulated_phone(frames, sdk=33) as sim, source_for(sim, "apk") as source:
        read, left = sim.phone.read_pixels, iter(range(moves))

        def read_then_move():
            pixels = read()
            if next(left, None) is not None:
                sim.phone.show(1 - sim.phone.index)
            return pixels

        monkeypatch.setattr(sim.phone, "read_pixels", read_then_move)
        screen, _, withheld = source.grab()
    if moves == 1:
        assert screen.app == DIALOG
        assert np.array_equal(screen.image, sim.phone.frame.screen.image)
    else:
        assert (withheld, screen.image) == ("moving", None)


def test_a_lost_source_can_be_opened_again(frames):
    with simulated_phone(frames) as sim, source_for(sim, "apk") as source:
        sim.phone.unplug()
        with pytest.raises(PhoneLost):
            source.grab()
        sim.phone.plug_in()
        source.reopen()
        assert source.grab().owner.app == SHOP


def test_uiautomator2_says_when_another_tool_holds_the_phone(frames):
    held = pytest.raises(CompanionError, match="already holds this phone")
    with (
        simulated_phone(frames, automation_held=True) as sim,
        held,
        source_for(sim, "uiautomator2"),
    ):
        pass
    assert not sim.phone.files
