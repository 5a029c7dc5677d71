"""The service is on while a command needs it, and off afterwards."""

import os
import signal
import time
from types import SimpleNamespace

import pytest

from companion.cli.live.terminal import TerminalUser
from companion.cli.stopping import until_interrupted
from companion.core.errors import CompanionError
from companion.jobs.live import daemon, loop, run
from companion.phone.overlay import install, link, protocol, resting, service
from companion.phone.overlay.protocol import REST_SECONDS, SERVICE
from companion.phone.source import open_source
from companion.phone.tree_reader import TreeReader
from tests.jobs.live.living import SHOP, FieldDetector, living, page, write_frames
from tests.phones import eventually, simulated_phone

OTHERS = ["com.example.reader/.Talk", "com.example.keys/com.example.keys.Fill$Service"]


@pytest.fixture
def sim(tmp_path, monkeypatch):
    monkeypatch.setattr(loop, "_TICK_SECONDS", 0.02)
    monkeypatch.setattr(daemon, "FIRST_RETRY_SECONDS", 0.02)
    monkeypatch.setattr(daemon, "LONGEST_RETRY_SECONDS", 0.05)
    monkeypatch.setattr(resting, "_PAUSE_SECONDS", 0.03)
    with simulated_phone(write_frames(tmp_path, page("email")), other_services=OTHERS) as rig:
        yield rig


def capturing(sim, notice=print, agree=lambda _: True):
    return open_source(sim.connect(), agree=agree, notice=notice)


def never_asked(question):
    pytest.fail(question)


def await_retries(sim):
    sim.phone.commands.clear()
    eventually(lambda: list(sim.phone.commands).count("true") >= 3)


def test_each_run_switches_it_on_without_asking_and_leaves_the_list_as_it_was(sim):
    before = sim.phone.enabled_services
    with living(sim) as live:
        live.finished()
    assert sim.phone.enabled_services == before
    assert "off until the next run" in live.notices[-1]
    with capturing(sim, agree=never_asked) as source:
        assert source.grab().owner.app == SHOP
        sim.phone.set_enabled(":".join([*sim.phone.enabled[1:], "com.example.new/.On"]))
    assert sim.phone.enabled == [OTHERS[1], "com.example.new/.On"]


@pytest.mark.skipif(os.name == "nt", reason="Windows ends a process that signals itself")
@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM"])
@pytest.mark.parametrize("moment", ["binding", "loading", "running"])
def test_a_signal_at_any_moment_switches_it_off(sim, name, moment, monkeypatch):
    def stop(*_, **__):
        assert SERVICE in sim.phone.enabled
        signal.raise_signal(signal.Signals[name])

    monkeypatch.setattr(run, "ready_detector", lambda _: FieldDetector())
    monkeypatch.setattr(run, "offer_sync", lambda *_: None)
    target = {
        "binding": (service, "_await_binding"),
        "loading": (run, "ready_detector"),
        "running": (FieldDetector, "glance"),
    }[moment]
    monkeypatch.setattr(*target, stop)
    handlers = {each: signal.getsignal(each) for each in (signal.SIGTERM, signal.SIGHUP)}
    handlers[signal.SIGINT] = signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        with until_interrupted() as request:
            run.follow_phone(
                run.LiveOptions(seconds=60), TerminalUser(open_browser=False, yes=True)
            )
    finally:
        for each, handler in handlers.items():
            signal.signal(each, handler)
    assert request.requested()
    assert sim.phone.enabled == OTHERS


def test_a_start_that_fails_leaves_it_off(sim, monkeypatch):
    monkeypatch.setattr(service, "BIND_SECONDS", 0)
    sim.phone.quirks.automation_held = True
    with pytest.raises(CompanionError, match="Appium"):
        install.set_up(sim.connect(), lambda _: True)
    assert sim.phone.enabled == OTHERS


def test_a_service_that_hangs_is_switched_off_too(sim, monkeypatch):
    with capturing(sim):
        monkeypatch.setattr(protocol, "PING_SECONDS", 0.1)
        sim.phone.service.silent = True
    assert sim.phone.enabled == OTHERS


def test_it_stays_on_where_only_the_user_can_switch_it_on(sim):
    sim.phone.preinstall(install.APK.read_bytes())
    sim.phone.quirks.settings_denied = sim.phone.service.may_rest = True
    with living(sim) as live:
        live.finished()
    sim.phone.pass_time(2 * REST_SECONDS)
    assert sim.phone.enabled == [*OTHERS, SERVICE]
    assert "stays on, as this phone" in live.notices[-1]


def test_with_the_cable_out_it_rests_after_ten_minutes_and_still_recovers(sim):
    with living(sim) as live:
        live.finished()
        sim.phone.pass_time(2 * REST_SECONDS)
        sim.phone.unplug()
        live.told("is not attached")
        sim.phone.pass_time(REST_SECONDS - 60)
        assert SERVICE in sim.phone.enabled
        sim.phone.pass_time(60)
        assert sim.phone.enabled == OTHERS
        sim.phone.plug_in()
        live.told("Connected again")
        eventually(live.marks)


def test_a_command_that_ends_with_the_cable_out_leaves_it_to_the_phone(sim):
    notices = []
    with capturing(sim, notices.append):
        sim.phone.unplug()
    assert "after ten minutes" in notices[-1]
    sim.phone.pass_time(REST_SECONDS)
    assert sim.phone.enabled == OTHERS


def test_a_computer_that_slept_wakes_it_again(sim, monkeypatch):
    with capturing(sim) as source:
        source.grab()
        sim.phone.service.drop_clients()
        sim.phone.pass_time(REST_SECONDS)
        assert sim.phone.enabled == OTHERS
        monkeypatch.setattr(link, "time", SimpleNamespace(time=lambda: time.time() + REST_SECONDS))
        source.reopen()
        assert source.grab().owner.app == SHOP


def test_what_the_user_switched_off_stays_off_even_after_a_pulled_cable(sim):
    with living(sim) as live:
        live.finished()
        sim.phone.unplug()
        live.told("is not attached")
        sim.phone.plug_in()
        live.told("Connected again")
        sim.phone.switch_service_off()
        live.told("was switched off on the phone")
        sim.phone.unplug()
        eventually(lambda: sum("not attached" in notice for notice in live.notices) == 2)
        sim.phone.pass_time(REST_SECONDS)
        sim.phone.plug_in()
        await_retries(sim)
        assert sim.phone.enabled == OTHERS


def test_ending_one_of_two_commands_leaves_the_other_its_link(sim):
    notices = []
    with living(sim) as live:
        live.finished()
        with capturing(sim, notices.append) as source:
            source.grab()
        sim.phone.pass_time(2 * REST_SECONDS)
        assert "another command" in notices[-1]
        assert (live.notices, SERVICE in sim.phone.bound) == ([], True)
    assert sim.phone.enabled == OTHERS


def test_a_command_that_was_still_loading_when_the_other_ended_starts_all_the_same(sim):
    with capturing(sim):
        route = daemon.choose_route(sim.connect(), TreeReader.OVERLAY, never_asked, print)
    assert sim.phone.enabled == OTHERS
    route.open().close()
    assert SERVICE in sim.phone.bound
