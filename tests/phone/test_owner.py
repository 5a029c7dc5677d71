import pytest

from companion.core.geometry import Box
from companion.core.screen import Node, Screen
from companion.jobs import analyze
from companion.phone.owner import Owner, OwnerFinder
from companion.phone.source import open_source
from tests.jobs.live.living import SHOP, FieldDetector, living, page, write_frames
from tests.phones import simulated_phone

PAY = "com.example.pay"
PROMPT = "com.google.android.permissioncontroller"
PICKER = "com.google.android.providers.media.module"
CONTACTS = "com.google.android.contacts"
CHROME = "com.android.chrome"


class PhoneWithTask:
    def __init__(self, *packages, focus=None):
        records = [f"ActivityRecord{{5c u0 {name}/.Main t7}}" for name in packages]
        history = "".join(f"  * Hist  #0: {record}\n" for record in records)
        window = f"Window{{7d u0 {focus or packages[0]}/.Main}}"
        self._answers = {
            "activities": f"{history}  ResumedActivity: {records[0]}\n",
            "displays": f"Display: mDisplayId=0\n  mCurrentFocus={window}\n",
        }

    def shell(self, words):
        return self._answers.get(words[-1], "")


@pytest.mark.parametrize(
    ("task", "owner"),
    [
        ((PAY, SHOP), PAY),
        ((PAY, "com.android.settings"), PAY),
        ((SHOP, CHROME), SHOP),
        ((PROMPT, PAY, SHOP), PAY),
        ((PROMPT, CHROME, SHOP), CHROME),
        ((PROMPT, PROMPT), None),
        ((PICKER, "android", PAY, SHOP), PAY),
        ((PICKER, CHROME, SHOP), SHOP),
        ((PICKER, CHROME), CHROME),
        ((CHROME, PAY, SHOP), PAY),
        ((CHROME, CHROME), CHROME),
        ((CONTACTS, SHOP), SHOP),
        ((CONTACTS,), CONTACTS),
    ],
)
@pytest.mark.parametrize("named", [True, False])
def test_only_a_dialog_picker_or_tab_borrows_and_from_the_nearest_app(task, owner, named):
    found = OwnerFinder(PhoneWithTask(*task)).of(Screen(9, 9, task[0] if named else None))
    assert (found.app, found.skipped) == (owner, False)


def test_an_unlisted_browser_is_known_by_its_address_bar():
    bar = Node(Box(0, 0, 9, 9), resource_id="org.example.web:id/url_bar", text="a.example")
    owners = OwnerFinder(PhoneWithTask("org.example.web", SHOP))
    assert owners.of(Screen(9, 9, "org.example.web", nodes=(bar,))) == Owner(SHOP, "a.example")


def test_an_ignored_app_may_show_through_any_window_of_its_task():
    owners = OwnerFinder(PhoneWithTask(PAY, SHOP))
    assert all(owners.of(Screen(9, 9, PAY)).shows_any([SHOP]) for _ in range(2))


@pytest.mark.parametrize(("focus", "prompt"), [(PROMPT, PROMPT), (SHOP, None)])
def test_a_nameless_window_is_a_prompt_only_once_the_prompt_has_the_focus(focus, prompt):
    assert OwnerFinder(PhoneWithTask(PROMPT, SHOP, focus=focus)).of(Screen(9, 9)).prompt == prompt


def test_live_capture_and_analyze_agree(tmp_path, monkeypatch):
    monkeypatch.setattr(analyze, "Detector", lambda *_, **__: FieldDetector())
    owners = {PAY: PAY, PROMPT: SHOP, PICKER: SHOP, CHROME: SHOP}
    frames = write_frames(tmp_path, *(page("email", app=app, owner=SHOP) for app in owners))
    assert [result.app for result in analyze.analyze([frames])] == list(owners.values())
    with (
        simulated_phone(frames) as sim,
        living(sim) as live,
        open_source(sim.connect(), agree=bool, notice=print) as source,
    ):
        for owner in owners.values():
            assert live.finished().result.app == source.grab().owner.app == owner
            sim.phone.advance()
