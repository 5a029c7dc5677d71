"""Which denials make a gap. The words in asterisks are the quote's bold ones."""

import pytest
from msgspec.structs import replace

from companion.core.audit import AuditInputs, Sighting
from companion.core.datatypes import DataType
from companion.core.permission import AppPermissions, grouped
from companion.core.policy import Action, Fact, FactAnswer, Quote, Stance
from companion.notes.audit.compare import audit_app
from tests.sessions import APP, NOW, field, policy


def quote(text, **more):
    before, bold, after = text.split("*")
    return Quote(before + bold + after, bold=((len(before), len(before + bold)),), **more)


def denial(text, **more):
    return quote(text, stance=Stance.DENIAL, **more)


def kinds(data_type, *quotes, asks=None, permissions="", facts=None):
    stated = policy(**{data_type: list(quotes)})
    stated = replace(stated, reading=replace(stated.reading, has_claims=True, facts=facts or {}))
    seen = (Sighting(1, field(DataType(data_type), asks)),) if asks else None
    names = [f"android.permission.{name}" for name in permissions.split()]
    held = AppPermissions(NOW, None, tuple(grouped(names)))
    audit = audit_app(AuditInputs(APP, stated, held, sightings=seen))
    return [finding.kind for finding in (*audit.gaps, *audit.unclear)]


@pytest.mark.parametrize(
    ("text", "kind"),
    [
        ("We never collect your *email*.", "denied"),
        ("Acme does not request or store your *email*.", "denied"),
        ("We do not collect your *email* unless you send it to us.", "limited_denial"),
        ("We do not ask for an *email* to register.", "limited_denial"),
        ("We do not collect your *email* when you browse.", "limited_denial"),
        ("We never store your *email*.", "limited_denial"),
        ("Please do not send us an *email address*.", "limited_denial"),
        ("These cookies do not collect your *email*.", "limited_denial"),
    ],
)
def test_a_denial_must_be_the_apps_own_and_whole(text, kind):
    assert kinds("email", denial(text), asks="Email") == [kind]


def test_a_denial_of_one_part_covers_only_that_part():
    religion = denial("We do not collect your *religion*.")
    assert kinds("demographics", religion, asks="Gender") == ["limited_denial"]
    assert kinds("demographics", religion, asks="Religion") == ["denied"]
    billing = denial("We do not collect your billing *address*.")
    assert kinds("address", billing, asks="Home address") == ["limited_denial"]
    assert kinds("address", billing, asks="Billing address") == ["denied"]
    precise = denial("We do not collect *precise location*.", limited_to="precise location")
    assert kinds("location", precise, permissions="ACCESS_COARSE_LOCATION") == ["limited_denial"]
    assert kinds("location", precise, permissions="ACCESS_FINE_LOCATION") == ["denied"]


@pytest.mark.parametrize(
    ("text", "more", "found"),
    [
        ("When you invite friends, we upload your *photos*.", {}, ["contradiction"]),
        ("You can choose to add a *photo*.", {}, ["limited_denial"]),
        ("We use the *camera* to scan codes.", {}, ["limited_denial"]),
        ("We collect encrypted *photos*.", {}, ["limited_denial"]),
        ("Our other app takes *photos*.", {"limited_to": "another product"}, ["limited_denial"]),
        ("Your *photos* stay on the phone.", {"on_device": True}, []),
    ],
)
def test_a_contradiction_needs_both_sentences_to_be_of_the_same_thing(text, more, found):
    practice = quote(text, actions=(Action.COLLECTED,), **more)
    assert kinds("photos", practice, denial("We do not collect *photos*.")) == found


@pytest.mark.parametrize(
    ("answer", "text", "found"),
    [
        ("yes", "We collect it in the background.", []),
        ("no", "We never collect it in the background.", ["denied"]),
        ("no", "We do not use background location for marketing.", ["limited_denial"]),
        (None, "", ["not_in_policy"]),
    ],
)
def test_background_location_needs_words_of_its_own(answer, text, found):
    facts = {Fact.BACKGROUND_LOCATION: FactAnswer(answer, [Quote(text)])} if answer else {}
    described = quote("We collect your *location*.")
    held = "ACCESS_FINE_LOCATION ACCESS_BACKGROUND_LOCATION"
    assert kinds("location", described, permissions=held, facts=facts) == found
