from datetime import timedelta
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from companion.core.errors import CompanionError
from companion.core.permission import grouped
from companion.phone.dumps.permissions import parse_appops, parse_package
from companion.phone.permissions import read_permissions

APP = "com.example.shop"
SAMPLES = {
    int(path.stem[-2:]): path.read_text(encoding="utf-8")
    for path in sorted(Path(__file__).with_name("permission_samples").glob("*.txt"))
}
LINES = sorted({line for sample in SAMPLES.values() for line in sample.splitlines()})


class Canned:
    def __init__(self, sample, user="0"):
        package, _, appops = sample.partition("=== appops ===")
        self.answers = {"dumpsys": package, "appops": appops, "am": user}

    def shell(self, args):
        return self.answers[args[0]]


def summary(phone):
    found = read_permissions(phone, APP)
    return found.app_version, {
        p.name: (
            p.granted,
            p.last_used and round((found.read_at - p.last_used) / timedelta(minutes=1)),
        )
        for p in found.requested
    }


@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
@pytest.mark.parametrize(
    ("android", "version", "granted_and_minutes_ago"),
    [
        (
            11,
            "5.1 beta",
            {"camera": (True, 3074), "microphone": (False, None), "storage": (False, None)},
        ),
        (12, "7", {"location": (True, 20)}),
        (13, "9.0", {"photos": (True, None), "microphone": (True, 0)}),
        (14, "14.0", {"contacts": (True, None)}),
        (15, "0.3", {"photos": (True, None), "phone number": (False, 400 * 24 * 60)}),
    ],
)
def test_each_android_version(android, version, granted_and_minutes_ago, line_end):
    phone = Canned(SAMPLES[android].replace("\n", line_end))
    assert summary(phone) == (version, granted_and_minutes_ago)


def installed_with(*names, ops=""):
    full = [name if "." in name else f"android.permission.{name}" for name in names]
    lines = [
        *("Packages:", f"  Package [{APP}] (1):", "    requested permissions:"),
        *(f"      {name}" for name in full),
        *("    User 0: installed=true", "      runtime permissions:"),
        *(f"        {name}: granted={str('MANAGE' not in name).lower()}" for name in full),
    ]
    return read_permissions(Canned("\n".join([*lines, "=== appops ===", ops])), APP).requested


def test_the_further_types_and_what_has_none():
    used = ("READ_SMS", "READ_CALENDAR", "BODY_SENSORS", "MANAGE_EXTERNAL_STORAGE")
    found = installed_with(
        *used,
        *("ACCESS_BACKGROUND_LOCATION", "com.google.android.gms.permission.AD_ID"),
        *("android.permission.health.READ_STEPS", "BLUETOOTH_SCAN", "com.maker.READ_MOOD"),
        ops="\n".join(f"{op}: allow; time=+5s ago" for op in used),
    )
    assert all(permission.granted for permission in found)
    assert [(p.type, p.name, bool(p.last_used)) for p in found] == [
        ("location", "background location", False),
        ("health", "body sensors", True),
        ("health", "Health Connect", False),
        ("messages", "SMS", True),
        ("calendar", "calendar", True),
        ("files", "all files", True),
        ("device_id", "advertising ID", False),
        (None, "nearby devices", False),
        (None, "com.maker.READ_MOOD", False),
    ]


def test_every_dangerous_permission_of_android_17_is_in_a_group():
    dangerous = Path(__file__).with_name("dangerous-permissions.txt").read_text().split()
    assert {name for found in grouped(dangerous) for name in found.android_names} == set(dangerous)


def test_the_current_profile_decides():
    assert summary(Canned(SAMPLES[14], user="10\n"))[1] == {"contacts": (False, None)}
    dump = parse_package(SAMPLES[14], APP)
    assert [dump.granted("android.permission.INTERNET", user) for user in (0, 10)] == [True, False]


def test_an_app_that_is_not_installed():
    assert read_permissions(Canned(f"Unable to find package: {APP}"), APP) is None
    assert read_permissions(Canned(SAMPLES[11]), "com.example.sho") is None
    assert parse_appops(f"Error: No UID for {APP} in user 0") == {}


def test_only_a_package_name_reaches_the_shell():
    with pytest.raises(CompanionError, match="not an Android package name"):
        read_permissions(Canned(""), "a.b; echo hello")


@given(st.tuples(*(st.integers(0, most) for most in (999, 23, 59, 59, 999))), st.integers(0, 4))
def test_any_age_is_read_back(parts, skipped):
    parts = (0,) * skipped + parts[skipped:]
    written = [f"{n}{unit}" for n, unit in zip(parts, ("d", "h", "m", "s", "ms"), strict=True)]
    line = f"CAMERA: allow; time=+{''.join(written[skipped:])} ago; rejectTime=+1s ago"
    days, hours, minutes, seconds, milliseconds = parts
    expected = timedelta(days, seconds, 0, milliseconds, minutes, hours)
    assert parse_appops(line)["CAMERA"].used_ago == expected


@given(st.lists(st.sampled_from(LINES) | st.text(max_size=30), max_size=60))
def test_shuffled_lines_never_give_a_permission_that_is_not_there(lines):
    text = "\n".join(["Packages:", f"  Package [{APP}] (1):", *lines])
    found = read_permissions(Canned(text), APP)
    for permission in found.requested:
        assert all(name in text for name in permission.android_names)
        assert not permission.granted or "granted=true" in text
        assert permission.last_used is None or permission.last_used <= found.read_at
