"""Trackers in an installed app, and where they are shown."""

import os

import pytest

from companion.core.context import Detection, ScreenState
from companion.core.datatypes import DataType
from companion.core.geometry import Box
from companion.jobs.audit.apps import audit_apps
from companion.jobs.live.cards import CardComposer
from companion.jobs.live.watch import Watcher
from companion.jobs.policies.compare import compare_policies, write_comparison
from companion.phone.adb.connect import connect
from companion.phone.owner import Owner
from companion.store.database import open_store
from tests import readings
from tests.apks import ADJUST, OBFUSCATED, entry, split_of, zipped
from tests.phones import simulated_phone
from tests.sessions import field

BASKET = "com.example.basket"
FOLDER = f"/data/app/{BASKET}-c2ltdWxhdGVk=="


@pytest.fixture
def sim():
    with open_store() as db:
        for app in (BASKET, "com.example.other"):
            readings.store(db, app, readings.PLACE)
    code = {name: entry(OBFUSCATED, name) for name in ("AndroidManifest.xml", "classes.dex")}
    with simulated_phone() as rig:
        phone = rig.phone
        phone.files[f"{FOLDER}/base.apk"] = zipped({**code, "assets/film": os.urandom(5 << 20)})
        phone.files[f"{FOLDER}/split_feature.apk"] = split_of(ADJUST)
        yield phone


def trackers(notices=None):
    with connect(None, None) as phone:
        [audit] = audit_apps(
            [BASKET], phone, notice=(notices if notices is not None else []).append
        )
    return [tracker.name for tracker in audit.trackers] if "trackers" in audit.checked else None


def blocks_copied(sim):
    return sum(command.startswith("dd ") for command in sim.commands)


def test_only_the_code_is_copied_and_only_once_for_each_update(sim):
    assert trackers() == ["Adjust"]
    copied = blocks_copied(sim)
    assert copied <= 4 and trackers() == ["Adjust"] and blocks_copied(sim) == copied
    del sim.files[f"{FOLDER}/split_feature.apk"]
    assert trackers() == []


def test_code_that_cannot_be_read_is_not_checked(sim):
    sim.files[f"{FOLDER}/split_feature.apk"], notices = b"damaged", []
    assert trackers(notices) is None and "without the trackers" in notices[0]


def test_the_sheet_and_a_comparison_show_what_an_audit_found(sim, tmp_path):
    def glance():
        found = Detection(ScreenState.READ, (field(DataType.LOCATION),))
        composer.store_changed()
        return composer.compose(Owner(BASKET), found, Box(0, 0, 108, 234))[1].glance[-1].text

    with open_store() as db:
        composer = CardComposer(db, None, lambda app, lacks_policy: None, Watcher())
        assert "tracker" not in glance()
        trackers()
        assert "1 tracker. Not named in the policy: Adjust (attribution). Present is" in glance()
        page, answers, _ = write_comparison(compare_policies(db).comparison, tmp_path)
        for text in (page.read_text(encoding="utf-8"), answers.read_text(encoding="utf-8")):
            assert glance() in text and "Not checked" in text
