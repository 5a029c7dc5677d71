"""Reading and fetching beside the live loop."""

import os
import queue
import subprocess
import sys
from datetime import UTC, datetime

import psutil
import pytest

from companion.core.datatypes import DataType
from companion.jobs.live import policies, reader_process
from companion.jobs.live.policies import PolicyWorker, Retries
from companion.jobs.live.reader_process import Outcome, ReaderProcess, Task, perform
from companion.jobs.policies import read
from companion.jobs.policies.reader_id import reader_id
from companion.phone.overlay.protocol import UserAction
from companion.store.database import open_store, transaction
from companion.store.mutes import MuteStore
from companion.store.notices import ChangeNotice, NoticeStore
from companion.store.policies import PolicyStore
from tests.jobs.live.living import SHOP, living, page, store_policy, write_frames
from tests.phones import eventually, simulated_phone
from tests.web import list_app, reply

EMAIL = "We collect your email address to send you receipts for your orders."


def child(set_up):
    """The real child, after some lines that set it up for a test."""
    module = "from companion.jobs.live import reader_process as child"
    return [sys.executable, "-c", f"import os, time\n{module}\n{set_up}\nchild.serve()"]


def store_old(*packages):
    for package in packages:
        store_policy(EMAIL, package)
    with open_store() as db:
        db.execute("UPDATE policy_versions SET reader = 'older'")


@pytest.fixture
def process(monkeypatch):
    """Stands for the child: a test takes each task, and gives its outcome."""

    class Scripted(ReaderProcess):
        tasks, outcomes = queue.Queue(), queue.Queue()

        def run(self, task):
            self.tasks.put(task)
            return self.outcomes.get(timeout=60)

        def take(self):
            task = self.tasks.get(timeout=30)
            return task.action, task.package

    monkeypatch.setattr(policies, "ReaderProcess", Scripted)
    return Scripted()


def test_the_app_in_front_comes_first_and_a_failure_stops_nothing(process):
    store_old("a.one", "a.two", "a.three", "a.zed")
    notices = []
    worker = PolicyWorker(None, notices.append, fetch=True)
    order = [process.take()]
    worker.in_front("a.missing", True)
    worker.in_front("a.zed", False)
    for _ in range(4):
        process.outcomes.put(Outcome("failed", "It broke."))
        order.append(process.take())
    worker.close()
    process.outcomes.put(Outcome("done"))
    assert order == [
        *(("reread", "a.one"), ("reread", "a.zed"), ("fetch", "a.missing")),
        *(("reread", "a.three"), ("reread", "a.two")),
    ]
    assert notices.count("A stored policy keeps its earlier reading. It broke.") == 1


def test_the_old_reading_is_shown_meanwhile_and_nothing_is_fetched_unasked(process, tmp_path):
    store_old(SHOP)
    frames = write_frames(tmp_path, page("email"), page("email", app="a.missing"))
    with simulated_phone(frames) as sim, living(sim) as live:
        assert process.take() == ("reread", SHOP)
        assert live.finished().result.notes[0].quotes[0].text == EMAIL
        process.outcomes.put(Outcome("done"))
        sim.phone.advance()
        assert "companion policy add a.missing" in live.finished().overlay.notices[0]
    assert process.tasks.empty()


def test_a_real_child_reads_again_and_fetches_after_a_failure(play_site, tmp_path, monkeypatch):
    set_up = f"""
from companion.files import addresses, http
from companion.policy.fetch import play
play.PLAY, http.PAUSE_SECONDS, os.nice = "{play_site.url}", 0, int
addresses.is_public = lambda address: address == "127.0.0.1"
"""
    monkeypatch.setattr(reader_process, "COMMAND", child(set_up))
    monkeypatch.setattr(policies, "FIRST_RETRY_SECONDS", 0)
    store_old("a.old")
    list_app(play_site, SHOP, play_site.put("/privacy", reply(status=500)), place="&gl=de")
    frames = write_frames(tmp_path, page("email"), page("email", "phone"))
    with simulated_phone(frames) as sim, living(sim, fetch=True, country="de") as live:
        eventually(lambda: any("HTTP 500" in notice for notice in live.notices), 200)
        play_site.put("/privacy", f"<html><p>{EMAIL}")
        sim.phone.advance()
        eventually(lambda: (overlay := live.service.overlay) and overlay.has_policy, 200)
        with open_store() as db:
            eventually(lambda: PolicyStore(db).reader("a.old") == reader_id(), 200)


def test_retries_back_off_and_a_block_holds_every_app():
    now = 0
    retries = Retries(lambda: now)

    def pause_after(status, package="a.one"):
        nonlocal now
        retries.record("a.one", Outcome(status))
        start = now
        while not retries.is_due(package):
            now += 60
        return now - start

    assert [pause_after("failed") for _ in range(3)] == [60, 120, 240]
    assert (pause_after("done"), pause_after("failed", "a.two")) == (0, 0)
    assert (pause_after("refused"), pause_after("blocked", "a.two")) == (6 * 3600, 3600)


def test_each_kind_of_failure_is_an_outcome(play_site, monkeypatch):
    assert perform(Task("fetch", SHOP)).status == "refused"
    play_site.put(f"/store/apps/datasafety?id={SHOP}&hl=en&gl=us", reply(status=429))
    assert perform(Task("fetch", SHOP)).status == "blocked"
    monkeypatch.setattr(read, "link_on_play", lambda *_: 1 / 0)
    assert "ZeroDivisionError" in perform(Task("fetch", SHOP)).error
    store_policy()
    assert perform(Task("fetch", SHOP)) == Outcome("done")  # the user added it first


@pytest.mark.skipif(os.name != "posix", reason="Windows has no nice")
def test_the_child_has_low_priority_and_is_replaced_if_it_dies(monkeypatch):
    set_up = """
def perform(task):
    print("a library's chatter", flush=True)
    return os._exit(9) if task.package == "a.fatal" else child.Outcome("done", str(os.nice(0)))
child.perform = perform"""
    monkeypatch.setattr(reader_process, "COMMAND", child(set_up))
    process = ReaderProcess()
    assert "stopped unexpectedly" in process.run(Task("reread", "a.fatal")).error
    assert int(process.run(Task("reread", SHOP)).error) == min(os.nice(0) + 10, 19)
    process.close()


def test_a_killed_daemon_ends_its_child_in_mid_task(tmp_path):
    busy = tmp_path / "busy"
    set_up = f"child.perform = lambda task: (open({str(busy)!r}, 'w'), time.sleep(100))"
    program = f"""
from companion.jobs.live import reader_process as child
child.COMMAND = {child(set_up)!r}
child.ReaderProcess().run(child.Task("reread", "a.one"))"""
    with subprocess.Popen([sys.executable, "-c", program]) as daemon:
        eventually(busy.exists, 90)
        (reader,) = psutil.Process(daemon.pid).children()
        daemon.kill()

    def has_ended():
        try:
            return reader.status() == psutil.STATUS_ZOMBIE
        except psutil.NoSuchProcess:
            return True

    eventually(has_ended)


def test_a_tap_counts_at_once_while_another_command_holds_the_store(tmp_path):
    frames = write_frames(tmp_path, page("email"))
    with simulated_phone(frames) as sim, living(sim) as live, open_store() as db:
        live.finished()
        with transaction(db):
            live.service.tap(UserAction("hide_type", SHOP, "email"))
            eventually(lambda: live.marks() == {"photos"})
        eventually(lambda: MuteStore(db).hidden_types(SHOP) == {"email"})


def test_the_chip_tells_of_a_changed_policy_until_the_sheet_is_read(tmp_path):
    store_policy()
    with open_store() as db:
        NoticeStore(db).replace(SHOP, ChangeNotice(datetime.now(UTC), "It may now sell."))
    with simulated_phone(write_frames(tmp_path, page("email"))) as sim, living(sim) as live:
        overlay = live.finished().overlay
        assert (overlay.policy_changed, overlay.notices[-1]) == (True, "It may now sell.")
        live.service.tap(UserAction("read", SHOP, DataType.EMAIL))
        eventually(lambda: not live.service.overlay.policy_changed)
        assert live.service.overlay.notices == ()
    with open_store() as db:
        assert NoticeStore(db).waiting(SHOP) is None
