from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from companion.core.geometry import Box
from companion.core.screen import Node, Screen
from companion.phone.dumps import dumpsys
from companion.phone.overlay.protocol import SERVICE
from companion.phone.owner import Owner, OwnerFinder, address_bar_host
from tests.phones import simulated_phone

ANDROID_11 = """\
Display #0 (activities from top to bottom):
  Stack #412: type=standard mode=fullscreen
    mResumedActivity: ActivityRecord{5c1e7a2 u0 com.android.chrome/org.chromium.Tab t412}
    * Task{8d5b1c #412 visible=true type=standard mode=fullscreen A=10234:com.example.shop sz=2}
      * Hist #1: ActivityRecord{5c1e7a2 u0 com.android.chrome/org.chromium.Tab t412}
      * Hist #0: ActivityRecord{77aa001 u0 com.example.shop/.Main$Alias t412}
  Stack #41: type=standard mode=fullscreen
      * Hist #0: ActivityRecord{77aa002 u0 com.example.other/.Main t41}
  ResumedActivity: ActivityRecord{5c1e7a2 u0 com.android.chrome/org.chromium.Tab t412}
"""
ANDROID_13 = """\
  * Task{8d5b1c #87 type=standard A=10234:com.example.shop U=0 visible=true sz=2}
    topResumedActivity=ActivityRecord{91b03fd u0 com.android.chrome/.Tab} t87}
    * Hist  #1: ActivityRecord{91b03fd u0 com.android.chrome/.Tab} t87}
    * Hist  #0: ActivityRecord{91b03fe u0 com.example.shop/.MainActivity} t87}
  * Task{8d5b1d #1 type=home U=0 visible=false sz=1}
"""
ANDROID_14_SPLIT = """\
  * Task{8d5b1c #92 type=standard A=10200:com.example.other U=0 mode=multi-window}
    topResumedActivity=ActivityRecord{2e6d409 u0 com.example.other/.Main t92}
    * Hist  #0: ActivityRecord{2e6d409 u0 com.example.other/.Main t92}
  * Task{8d5b1c #93 type=standard A=10234:com.example.shop U=10 mode=multi-window}
    topResumedActivity=ActivityRecord{2e6d410 u10 com.android.chrome/.Tab t93}
    * Hist  #1: ActivityRecord{2e6d410 u10 com.android.chrome/.Tab t93}
    * Hist  #0: ActivityRecord{2e6d411 u10 com.example.shop/com.example.ui.Cart t93}
  ResumedActivity: ActivityRecord{2e6d410 u10 com.android.chrome/.Tab t93}
"""
DISPLAYS = """\
  Display: mDisplayId=15
    init=800x600 160dpi cur=800x600 app=800x600
  mCurrentFocus=Window{1a u0 com.example.cast/.Main}
  Display: mDisplayId=0 (organized)
    init=1440x3120 560dpi base=1080x2340 420dpi cur=2340x1080 app=2214x1080
  mCurrentFocus=%s
"""
ACCESSIBILITY = """\
User state[
     attributes:{id=0, touchExplorationEnabled=true}
     Bound services:{Service[label=TalkBack, feedbackType[FEEDBACK_SPOKEN], capabilities=251],
                     Service[label=Keys, feedbackType[FEEDBACK_GENERIC], capabilities=1]}
     Enabled services:{{a.b/a.b.Talk}, {c.d/c.d.Keys$Inner}, {e.f/e.f.Dead}}
     Binding services:{}
     Crashed services:{{e.f/e.f.Dead}}
     Client list info:{
          Client list callbacks: {g.h/g.h.Other}
"""


@pytest.mark.parametrize("dump", [ANDROID_11, ANDROID_13, ANDROID_14_SPLIT])
def test_the_top_task_runs_from_the_front_to_its_opener(dump):
    assert dumpsys.top_task(dump) == (("com.android.chrome", "com.example.shop"), False)


def test_a_sleeping_phone_has_no_top_task_and_the_launchers_is_home():
    assert dumpsys.top_task(ANDROID_13.replace("topResumedActivity", "mLastPaused")) is None
    assert dumpsys.top_task(ANDROID_13.replace("type=standard", "type=home")).home


@pytest.mark.parametrize(
    ("focus", "title"),
    [
        ("Window{7d20b6e u0 com.example.shop/.Main}", "com.example.shop/.Main"),
        ("Window{c48a913 u0 NotificationShade}", "NotificationShade"),
        ("null", None),
    ],
)
def test_focus_and_size_are_the_main_displays(focus, title):
    assert dumpsys.focused_window(DISPLAYS % focus) == title
    assert dumpsys.display_size(DISPLAYS % focus) == (2340, 1080)


def test_accessibility_lists_are_told_apart():
    assert dumpsys.accessibility_services(ACCESSIBILITY) == (
        ("TalkBack", "Keys"),
        ("a.b/a.b.Talk", "c.d/c.d.Keys$Inner", "e.f/e.f.Dead"),
        (),
        ("e.f/e.f.Dead",),
    )


def test_samsungs_accessibility_lists_are_read_too():
    dump = Path(__file__).with_name("samsung-accessibility.txt").read_text(encoding="utf-8")
    assert dumpsys.accessibility_services(dump) == (("Companion",), (SERVICE,), (), ())
    starting = dump.replace("binding services: {", "binding services: {\n    0 : a.b/.Talk  (Tool)")
    assert dumpsys.accessibility_services(starting).binding == ("a.b/.Talk",)


def test_a_window_title_after_the_last_list_is_no_crashed_service():
    dump = "  Crashed services:{}]\nWindow[title=a.b/a.b.Main, id=4]\n"
    assert not dumpsys.accessibility_services(dump).crashed


@given(
    st.sampled_from([ANDROID_11, ANDROID_13, DISPLAYS, ACCESSIBILITY]),
    st.integers(0, 600),
    st.integers(0, 40),
    st.text(),
)
def test_damaged_output_never_gives_a_task_with_an_unsafe_name(dump, start, cut, inserted):
    text = dump[:start] + inserted + dump[start + cut :]
    dumpsys.accessibility_services(text)
    dumpsys.focused_window(text)
    assert min(dumpsys.display_size(text) or [1]) > 0
    if task := dumpsys.top_task(text):
        assert task.packages
        assert all(name.replace(".", "a").replace("_", "a").isalnum() for name in task.packages)


@pytest.mark.parametrize(
    ("resource_id", "text", "host"),
    [
        ("com.android.chrome:id/url_bar", "Sts.Example.com", "sts.example.com"),
        ("com.brave.browser:id/url_bar", "https://a.example:8443/p?mail=x@y.z", "a.example"),
        ("com.android.chrome:id/url_bar", "https://bank.example@evil.example/", "evil.example"),
        ("com.sec.android.app.sbrowser:id/location_bar_edit_text", "\u200ea.example", "a.example"),
        ("ADDRESSBAR_URL_BOX", "a.example/x", "a.example"),
        ("com.android.chrome:id/url_bar", "Search or type a web address", None),
        ("url_bar", "bank.example", None),  # an element of the page itself
    ],
)
def test_only_the_host_is_taken_from_an_address_bar(resource_id, text, host):
    assert address_bar_host([Node(Box(0, 0, 9, 9), resource_id=resource_id, text=text)]) == host


def test_the_task_is_asked_for_only_when_the_app_changes():
    with simulated_phone() as sim:
        owners, basket = OwnerFinder(sim.connect()), Screen(9, 9, "com.example.basket")
        assert owners.of(basket) == owners.of(basket) == Owner("com.example.basket")
        assert list(sim.phone.commands).count("dumpsys activity activities") == 1
        assert owners.of(Screen(9, 9, "com.example.floating")).app == "com.example.floating"
        assert owners.of(Screen(9, 9, "com.android.chrome")).app is None
