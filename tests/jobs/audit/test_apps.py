import pytest

from companion.core.datatypes import DataType
from companion.jobs.audit.session import audit_session
from companion.jobs.policies.read import add_policy
from companion.simulator.frames import SAMPLE_APP
from companion.store.database import open_store
from companion.store.sessions.writer import open_session
from tests.command import json_lines, run
from tests.phones import simulated_phone
from tests.sessions import SCREEN, field, frame, write_session

BASKET = "com.example.basket"


def store_policy(*apps):
    with open_store() as db:
        for app in apps:
            add_policy(db, app, str(SAMPLE_APP / "policy.html"))


def test_the_phones_apps_with_their_permissions_and_reviews():
    store_policy(BASKET)
    with open_store() as db:
        db.execute("INSERT INTO review_apps VALUES (1, ?)", (BASKET,))
        db.execute("INSERT INTO review_opinions VALUES (1, 'location', 41, 0, 'Tracking')")
    with simulated_phone():
        done = run("audit", "--json")
    first = json_lines(done)[0]
    assert (done.returncode, first["app"]) == (0, BASKET)
    assert first["gaps"][0]["text"].startswith("Used the microphone 2 hours ago")
    assert first["types"][7]["reviews"]["concerns"] == 41


def test_with_no_phone_it_ranks_the_stored_apps_but_a_ci_check_does_not_pass():
    store_policy("com.example.a", "com.example.b")
    with simulated_phone() as sim:
        sim.phones.clear()
        ranking, check = run("audit"), run("audit", "com.example.a", "--fail-on-gap")
    assert ranking.returncode == 0 and "without permissions" in ranking.stderr
    assert ranking.stdout.count("both denies and describes") == 2 and "not read" in ranking.stdout
    assert check.returncode == 1 and "--no-phone" in check.stderr


def test_a_bad_name_gets_its_own_line():
    store_policy(BASKET)
    done = run("audit", "$(x)", BASKET, "com.example.unknown", "--no-phone", "--json")
    assert done.returncode == 1
    assert ["error" in line for line in json_lines(done)] == [True, False, True]


def test_fail_on_gap_follows_the_policy(tmp_path):
    folder = write_session(tmp_path / "session", text="[red]\x1b[2J")
    failing = run("audit", "--session", folder, "--fail-on-gap")
    assert failing.returncode == 1 and "2 gaps" in failing.stderr
    fixed = tmp_path / "draft.html"
    text = (SAMPLE_APP / "policy.html").read_text(encoding="utf-8")
    text = text.replace("We do not collect", "We collect your date of birth, and we collect")
    fixed.write_text(text, encoding="utf-8")
    assert run("audit", "--session", folder, "--fail-on-gap", "--policy", fixed).returncode == 0


def test_fail_on_gap_fails_with_no_policy(tmp_path):
    with open_session(tmp_path) as session:
        session.add_frame(frame(field(DataType.NAME)), SCREEN)
    done = run("audit", "--session", tmp_path, "--fail-on-gap")
    assert done.returncode == 1 and "no policy for" in done.stderr


@pytest.mark.parametrize(
    ("window", "is_gap"),
    [
        ({"app": "com.google.android.permissioncontroller"}, True),
        ({"host": "login.example.org"}, False),
        ({"app": "com.android.chrome"}, False),
    ],
)
def test_a_dialog_speaks_for_the_app_and_a_web_page_does_not(tmp_path, window, is_gap):
    with open_session(write_session(tmp_path)) as session:
        session.add_frame(frame(field(DataType.LOCATION), **window), SCREEN)
    [audit] = audit_session(tmp_path, [])
    assert DataType.LOCATION in [found.type for found in (audit.gaps if is_gap else audit.unclear)]
