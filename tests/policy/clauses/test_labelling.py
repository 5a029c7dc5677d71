from companion.policy.clauses.labelling import label_clauses
from tests.policies import read_sentences

TOPICS = {
    "We share your personal data with our advertising partners.": "third_party_sharing",
    "We keep your records for as long as your account is open.": "data_retention",
    "We use encryption and firewalls to protect your data.": "data_security",
    "We will tell you when we change this policy.": "policy_change",
    "Our games are not meant for children under 13.": "specific_audiences",
}
WORDY = (
    "In addition, we may from time to time utilize your email address in order to send you "
    "notices (such as receipts, reminders, confirmations and other service announcements)."
)


def test_topics():
    for clause, topic in zip(label_clauses(list(TOPICS)), TOPICS.values(), strict=True):
        assert topic in clause.topics


def test_flags_tell_a_practice_from_a_greeting():
    greeting, health = label_clauses(
        [
            "Thank you for reading!",
            "We collect your fingerprint, health data, passport and bank account number.",
        ]
    )
    assert (greeting.important, greeting.risky, greeting.sensitive) == (False, False, False)
    assert (health.important, health.sensitive) == (True, True)


def test_a_plain_version_is_added_only_where_it_is_shorter_and_keeps_the_type():
    short = "We collect your phone number."
    types = read_sentences(WORDY, short).types
    assert types["phone"][0].plain is None
    assert types["email"][0].text == WORDY
    assert types["email"][0].plain == "We may use your email address to send you notices."


def test_a_cards_plain_version_keeps_the_stated_purpose():
    text = (
        "We ask for your phone number (such as a mobile, landline, home, office or other number "
        "at which you can be reached) so that we can verify your identity."
    )
    (quote,) = read_sentences(text).types["phone"]
    assert quote.plain == "We ask for your phone number so that we can verify your identity."


def test_odd_rows_get_a_label():
    assert [clause.plain for clause in label_clauses(["", "**", "x" * 5000])] == [
        "",
        "",
        "x" * 5000,
    ]
