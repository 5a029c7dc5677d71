import hashlib
import json
import shutil

import msgspec
import pytest
from PIL import Image

from companion.core.errors import CompanionError
from companion.jobs.audit.accept_file import read_accepted
from companion.jobs.audit.app_files import AppFiles
from companion.jobs.audit.from_files import audit_files
from companion.jobs.audit.results import judge
from companion.jobs.capture.report import build_report
from companion.simulator.frames import SAMPLE_APP
from tests.apks import ADJUST, OBFUSCATED, UIAUTOMATOR, manifest
from tests.command import run
from tests.sessions import write_session
from tests.web import play_page

BASKET, POLICY = "com.example.basket", str(SAMPLE_APP / "policy.html")
FORM = """\
Question ID (machine readable),Response ID (machine readable),Response value
PSL_DATA_TYPES_PERSONAL,PSL_NAME,true
PSL_DATA_TYPES_APP_PERFORMANCE,PSL_CRASH_LOGS,true
"""
ACCEPTED = """\
[[accept]]
kind = "tracker_not_named"
tracker = "adjust"
reason = "In the <b>next</b> policy"

[[accept]]
kind = "denied"
type = "Voice"
reason = "Voice search runs on the phone"
"""


def written(path, text):
    path.write_text(text, encoding="utf-8")
    return path


def reasons(results, accepted=()):
    return " ".join(judge(results, accepted, fail_on_gap=True).reasons)


def test_every_input_with_no_phone_and_no_store(tmp_path, home):
    shots = tmp_path / "shots"
    (shots / "en/first").mkdir(parents=True)
    for suffix in ("png", "xml"):
        shutil.copy(SAMPLE_APP / f"01-sign-up.{suffix}", shots / "en/first")
    written(shots / "broken.png", "no picture")
    form, known = written(tmp_path / "form.csv", FORM), written(tmp_path / "known.toml", ACCEPTED)
    files = AppFiles(shots, [ADJUST], None, form, POLICY, known)
    results = audit_files(BASKET, files, tmp_path / "out").results
    audit, broken = json.loads(msgspec.json.encode(results))
    assert judge(results, fail_on_gap=False).failed and "broken.png" in broken["error"]
    assert list(home.iterdir()) == []
    assert audit["checked"] == ["screens", "permissions", "trackers", "data_safety", "policy"]
    gaps = {gap["type"]: gap["kind"] for gap in audit["gaps"]}
    assert gaps.items() >= {
        *{"voices": "denied", "birthday": "not_in_policy", "calendar": "not_in_policy"}.items(),
        *{"contacts": "contradiction", "email": "not_declared"}.items(),
    }
    [tracker] = audit["trackers"]
    assert [tracker[key] for key in ("name", "kinds", "named_in_policy")] == [
        *("Adjust", ["attribution"], False)
    ]
    assert [each["text"] for each in audit["untyped"]] == [
        *("Notifications: requested. (POST_NOTIFICATIONS)", "Collects “Crash logs”")
    ]
    report = json.loads((tmp_path / "out/report.json").read_bytes())
    page = (tmp_path / "out/report.html").read_text(encoding="utf-8")
    assert report["audits"] == [audit]
    for path in (ADJUST, SAMPLE_APP / "policy.html", shots / "en/first/01-sign-up.png"):
        assert hashlib.sha256(path.read_bytes()).hexdigest() in page
    assert f"<b>{len(gaps) + 1}</b> gaps" in page and "Present is not active" in page
    assert "1 screen that could not be read" in page
    assert "In the &lt;b&gt;next" in page and str(tmp_path) not in page


def test_the_command(tmp_path):
    form = written(tmp_path / "form.csv", FORM)
    done = run("audit", BASKET, "--apk", ADJUST, "--data-safety", form, "--fail-on-gap")
    assert done.returncode == 1 and "no policy" in done.stderr
    for words in ("Contains Adjust (attribution).", "Present is not active", "Crash logs"):
        assert words in done.stdout


def test_only_a_new_gap_fails(tmp_path):
    known = written(tmp_path / "known.toml", ACCEPTED)
    files = AppFiles(apks=[ADJUST], policy=POLICY, accept=known)
    [audit] = results = audit_files(BASKET, files).results
    new = [gap for gap in audit.gaps if not gap.accepted]
    assert f"{len(new)} new gaps" in reasons(results) and len(audit.every_gap) == len(new) + 2
    entries = (f'[[accept]]\nkind="{gap.kind}"\ntype="{gap.type}"\nreason="Known"\n' for gap in new)
    stale = '[[accept]]\nkind="denied"\ntype="health"\nreason="Gone"\n'
    written(known, "".join([ACCEPTED, *entries, stale]))
    verdict = judge(audit_files(BASKET, files).results, read_accepted(known), fail_on_gap=True)
    assert not verdict.failed and [entry.reason for entry in verdict.unused] == ["Gone"]


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("Voice search runs on the phone", " ", "entry 2 has no reason"),
        ('"Voice"', '"shoe"', "entry 2: .*Types: name"),
        ("tracker = ", "type = 'name'\n#", "entry 1: tracker_not_named takes a tracker"),
        ('"denied"', '"weak_sign"', "is no gap"),
        ('"denied"', "denied", "line 7"),
    ],
)
def test_a_bad_accept_file(tmp_path, old, new, cause):
    with pytest.raises(CompanionError, match=cause):
        read_accepted(written(tmp_path / "known.toml", ACCEPTED.replace(old, new)))


def test_an_audit_that_could_not_look_fails(tmp_path):
    assert "nothing was compared" in reasons(audit_files(BASKET, AppFiles(policy=POLICY)).results)
    assert "no policy" in reasons(audit_files(BASKET, AppFiles(apks=[ADJUST])).results)
    other = audit_files(BASKET, AppFiles(apks=[UIAUTOMATOR])).results
    assert "is of com.github.uiautomator" in reasons(other)
    Image.new("RGB", (108, 234)).save(tmp_path / "secure.png")
    dark = audit_files(BASKET, AppFiles(screens=tmp_path, policy=POLICY), tmp_path / "out")
    assert "no screen of com.example.basket could be read" in reasons(dark.results)
    assert "Nothing was compared" in dark.report.read_text(encoding="utf-8")


def test_out_replaces_an_earlier_audit_and_never_a_capture(tmp_path):
    out = tmp_path / "out"
    audit_files(BASKET, AppFiles(apks=[ADJUST], policy=POLICY), out)
    with pytest.raises(CompanionError, match="no APK"):
        audit_files(BASKET, AppFiles(apks=[SAMPLE_APP / "policy.html"]), out)
    assert "Contains Adjust" in build_report(out).page.read_text(encoding="utf-8")
    page = audit_files(BASKET, AppFiles(apks=[OBFUSCATED]), out).report.read_text(encoding="utf-8")
    assert "could not tell whether it contains trackers" in page and "Contains Adjust" not in page
    capture = write_session(tmp_path / "walk")
    with pytest.raises(CompanionError, match="holds a capture"):
        audit_files(BASKET, AppFiles(apks=[ADJUST]), capture)
    assert len(list((capture / "frames").glob("*.png"))) == 3


def test_a_manifest_and_a_saved_play_page(tmp_path):
    def audit(*rows):
        page = written(tmp_path / "play.html", play_page(collected={"Any": list(rows)}))
        return audit_files(BASKET, AppFiles(manifest=source, data_safety=page)).results[0]

    line = '<uses-permission android:name="android.permission.READ_SMS"/>'
    source = written(tmp_path / "AndroidManifest.xml", manifest(line))
    found = audit(["SMS or MMS", 0, "Analytics"])
    [row] = [row for row in found.types if row.permissions]
    assert (row.type, row.data_safety) == ("messages", ("collected",))
    assert (row.permissions[0].granted, found.checked) == (None, ("permissions", "data_safety"))
    with pytest.raises(CompanionError, match="English page"):
        audit(["SMS oder MMS", 0, "Analyse"])
