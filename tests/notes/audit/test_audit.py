from datetime import timedelta

import msgspec
import pytest
from msgspec.structs import replace

from companion.core.audit import AuditInputs, ScreenCoverage, Sighting
from companion.core.data_safety import DataSafety, DataSafetyEntry
from companion.core.datatypes import DataType
from companion.core.note import Opinions, PermissionLine
from companion.core.permission import AppPermissions, Permission
from companion.core.policy import Action, Quote
from companion.notes.audit.compare import audit_app, ranked
from companion.notes.audit.permissions import ago, permission_lines
from companion.notes.audit.table import not_checked, table_rows
from tests.sessions import APP, EMAIL, MICROPHONE, NO_AUDIO, NOW, field, policy

BIRTHDAY = Sighting(1, field(DataType.BIRTHDAY, "Date of birth"))
RECORDS = Quote("We record your audio.", bold=((15, 20),), actions=(Action.COLLECTED,))


def holding(*permissions):
    return AppPermissions(NOW, "1.0", permissions)


def audit(policy, *sightings, **facts):
    return audit_app(AuditInputs(APP, policy, sightings=sightings, **facts))


def test_asked_for_but_not_in_the_policy():
    [gap] = audit(policy(), BIRTHDAY).gaps
    assert gap.text == "Asks for your birthday; we found nothing on it in the policy."
    assert [(e.screen, e.text) for e in gap.evidence] == [(1, "“Date of birth”")]


def test_used_but_denied():
    [gap] = audit(policy(voices=[NO_AUDIO]), permissions=holding(MICROPHONE)).gaps
    assert gap.text == (
        "Used the microphone 2 hours ago; the policy says that it does not collect audio."
    )
    assert [e.source for e in gap.evidence] == ["permission", "policy"]


@pytest.mark.parametrize(("granted", "start"), [(True, "Has the"), (False, "Requests the")])
def test_a_grant_is_not_called_a_use(granted, start):
    unused = replace(MICROPHONE, granted=granted, last_used=None)
    assert audit(policy(), permissions=holding(unused)).gaps[0].text.startswith(start)


def test_both_denied_and_described():
    [gap] = audit(policy(voices=[RECORDS, replace(NO_AUDIO, bold=((18, 23),))])).gaps
    assert "both denies and describes" in gap.text
    assert [e.text for e in gap.evidence] == [NO_AUDIO.text, RECORDS.text]


def test_what_is_described_or_never_touched_is_no_finding():
    for_children = replace(NO_AUDIO, limited_to="children")
    result = audit(
        policy(email=[EMAIL], voices=[RECORDS, for_children], location=[NO_AUDIO]),
        Sighting(1, field(DataType.EMAIL)),
        permissions=holding(MICROPHONE),
    )
    assert (result.gaps, result.unclear) == ((), ())


@pytest.mark.parametrize(
    ("kind", "stated", "sighting"),
    [
        ("limited_denial", policy(birthday=[replace(NO_AUDIO, limited_to="children")]), BIRTHDAY),
        ("wider_term", policy({DataType.BIRTHDAY: [Quote("We keep your details.")]}), BIRTHDAY),
        ("other_party", policy(), replace(BIRTHDAY, elsewhere="a page on example.org")),
        ("weak_sign", policy(), Sighting(1, replace(BIRTHDAY.context, asks=False))),
        ("weak_sign", policy(), Sighting(1, replace(BIRTHDAY.context, kind="icon", asks=False))),
    ],
)
def test_unclear_is_not_a_gap(kind, stated, sighting):
    result = audit(stated, sighting)
    assert not result.gaps and [found.kind for found in result.unclear] == [kind]
    if kind == "weak_sign":
        assert "asks for" not in repr((result, table_rows(result))).lower()


def test_storage_is_not_taken_for_photos():
    storage = Permission(DataType.PHOTOS, "storage", ("a.READ",), True, NOW, broad=True)
    assert not audit(policy(), permissions=holding(storage)).gaps


def test_data_safety_both_ways():
    location = DataSafetyEntry("Location", "Precise location", (DataType.LOCATION,), "Analytics")
    result = audit(
        policy(email=[EMAIL], birthday=[EMAIL], voices=[RECORDS]),
        Sighting(1, field(DataType.EMAIL)),
        BIRTHDAY,  # Play has no entry for it
        permissions=holding(MICROPHONE),  # audio may stay on the phone
        data_safety=DataSafety(NOW, shared=(location,)),
    )
    assert [(gap.type, gap.kind) for gap in result.gaps] == [
        ("location", "not_in_policy"),
        ("email", "not_declared"),
    ]
    assert "shares “Precise location”" in result.gaps[0].text


def test_no_policy_is_not_nothing_found():
    result = audit(None, BIRTHDAY)
    assert not result.gaps and {row.policy for row in result.types} == {"no_policy"}
    assert "the policy (none stored or given)" in not_checked(result)


def current(stated):
    return replace(stated, reading=replace(stated.reading, has_claims=True))


def test_types_that_nothing_could_have_shown_are_not_checked():
    assert [row.type for row in table_rows(audit(current(policy())))] == list(DataType)
    assert audit(current(policy())).types_not_checked == ()
    old_screens = audit(current(policy()), coverage=ScreenCoverage(1, all_types=False))
    old_reading = audit(policy(), Sighting(1, field(DataType.HEALTH)))
    for result in (old_screens, old_reading):
        assert "Health" in not_checked(result) and not result.gaps
    permissions_alone = audit_app(AuditInputs(APP, current(policy()), holding()))
    assert DataType.NAME in permissions_alone.types_not_checked
    assert DataType.CALENDAR not in permissions_alone.types_not_checked


def test_a_form_stored_before_a_category_had_a_type_gains_it():
    stored = b'{"category": "Calendar", "name": "Calendar events", "types": []}'
    form = DataSafety(NOW, (msgspec.json.decode(stored, type=DataSafetyEntry),))
    assert [gap.type for gap in audit(current(policy()), data_safety=form).gaps] == ["calendar"]


def test_opinions_are_shown_apart_and_make_no_gap():
    result = audit(policy(), opinions={DataType.NAME: Opinions(41, 1)})
    assert table_rows(result)[0].reviews == "41 reviews with concerns; 1 review with praise"
    assert not result.gaps


def test_ranking():
    used = holding(MICROPHONE)
    stated = {"a.none": None, "b.fine": policy(voices=[RECORDS]), "c.silent": policy()}
    stated["d.denied"] = policy(voices=[NO_AUDIO])
    order = ranked(audit_app(AuditInputs(app, each, used)) for app, each in stated.items())
    assert [each.app for each in order] == ["d.denied", "c.silent", "b.fine", "a.none"]


def test_a_cards_permission_line():
    camera = Permission(DataType.PHOTOS, "camera", (), False)
    assert permission_lines(holding(MICROPHONE, camera)) == {
        DataType.PHOTOS: PermissionLine("Camera: requested, not allowed.", False),
        DataType.VOICES: PermissionLine("Microphone: allowed; last used 2 hours ago.", True),
    }
    ages = [ago(NOW - timedelta(seconds=s), NOW) for s in (59, 60, 86_400 * 3)]
    assert ages == ["moments ago", "1 minute ago", "3 days ago"]
