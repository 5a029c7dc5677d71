import pytest

from companion.apk.kits import kits_among
from companion.core.policy import Block
from companion.core.trackers import KitScan, ScanReach
from companion.notes.audit.trackers import scan_note, tracker_answer, trackers_in

ADJUST, ADMOB = "com.adjust.sdk.Adjust", "com.google.android.gms.ads.AdActivity"
FIREBASE = "com.google.android.gms.measurement.AppMeasurementService"


def scan(*classes, reach=ScanReach.PLAIN_CODE):
    return KitScan(kits_among(classes), 93, reach, "2.4")


def tracker(found, text, lead=None):
    blocks = [Block("heading", "Privacy"), Block("paragraph", text, lead=lead)]
    [only] = trackers_in(scan(found), blocks)
    return only


def test_the_words():
    assert tracker(ADJUST, "We care.").text == (
        "Contains Adjust (attribution); the policy does not name it."
    )
    denied = tracker(ADMOB, "It is free. There are no adverts in the app. Enjoy it.")
    assert denied.text == "Contains AdMob (advertising); the policy says that there are no adverts."
    assert [(e.block, e.text) for e in denied.evidence] == [(1, "There are no adverts in the app.")]
    assert tracker(ADMOB, "Google Play bills you.").text.endswith("only its maker, Google.")


@pytest.mark.parametrize(
    ("found", "text"),
    [
        (ADJUST, "We use Adjust to measure campaigns."),
        (ADJUST, "Adjust GmbH, Berlin"),
        (ADJUST, "Adjust"),
        (ADJUST, "Adjust receives your advertising ID."),
        (ADJUST, "See https://www.adjust.com/terms for more."),
        (ADMOB, "Adverts come from Admob. There are no ads for subscribers."),
        (FIREBASE, "We use Google Analytics for Firebase."),
        (FIREBASE, "We do not sell data, and we use Firebase."),
        (FIREBASE, "We use, without limitation, Google Analytics."),
    ],
)
def test_named(found, text):
    assert (tracker(found, text).named_in_policy, tracker(found, text).gap) == (True, None)


@pytest.mark.parametrize(
    ("found", "text"),
    [
        (ADJUST, "You can adjust this. Adjust your settings at any time."),
        (ADJUST, "How to Adjust Your Preferences"),
        (ADJUST, "Adjust notifications in Settings."),
        ("io.branch.referral.Branch", "Write to our Branch Office in Oslo."),
        (FIREBASE, "Sign-in is by Firebase Authentication."),
        (ADMOB, "We do not show personalised ads."),
        (ADMOB, "Premium members see no ads."),
        (ADMOB, "We do not use your data for advertising."),
        (ADMOB, "We do not use the advertising ID."),
        (ADMOB, "We have no control over ads on other services."),
        (ADMOB, "We do not show ads that make sound."),
    ],
)
def test_neither_named_nor_denied(found, text):
    assert (tracker(found, text).named_in_policy, tracker(found, text).gap) == (
        *(False, "tracker_not_named"),
    )


@pytest.mark.parametrize(
    ("found", "text", "lead"),
    [
        (ADMOB, "The app is completely ad-free.", None),
        (ADMOB, "We don’t use analytics, crash reporting or advertising SDKs.", None),
        (ADMOB, "Show ads", "This app does not:"),
        (ADJUST, "No third-party trackers.", None),
        (FIREBASE, "We do not use Google Analytics.", None),
        (FIREBASE, "Firebase is not used.", None),
    ],
)
def test_denied(found, text, lead):
    denied = tracker(found, text, lead)
    assert (denied.named_in_policy, denied.gap) == (False, "tracker_denied")


def test_no_policy_is_not_silence():
    [found] = trackers_in(scan(ADJUST), None)
    assert (found.named_in_policy, found.gap) == (None, None)


@pytest.mark.parametrize("reach", ScanReach)
def test_no_match_never_reassures_and_a_match_never_accuses(reach):
    none, some = scan(reach=reach), scan(ADJUST, reach=reach)
    assert ("may still track" if reach == "plain_code" else "could not tell") in scan_note(none)
    assert tracker_answer(none, ()).tone == "unknown"
    assert "Present is not active" in tracker_answer(some, trackers_in(some, [])).text
