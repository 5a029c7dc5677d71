"""The scoring in eval/ can fail, and its labels fit their cases."""

import pytest

from companion.api import DataType
from eval import __main__ as command
from eval import floors
from eval.cases import CASES, load
from eval.checks import Check
from eval.suites import policies, screens


@pytest.fixture
def floors_file(tmp_path, monkeypatch):
    """The floors of a lone suite, which gets three of four right."""
    checks = [Check("right", number != 2, f"case {number}") for number in range(4)]
    monkeypatch.setattr(command, "SUITES", {"toy": lambda scratch: checks})
    monkeypatch.setattr(floors, "FLOORS", tmp_path / "floors.yaml")
    return floors.FLOORS


@pytest.mark.parametrize(
    ("written", "status", "says"),
    [
        ("toy: {right: 0.75}", 0, "Every floor holds"),
        ("toy: {right: 0.76}", 1, "is under its floor\n      case 2\n"),
        ("{}", 1, "has no floor"),
        ("toy: {right: 0.5, never_checked: 0.5}", 1, "is under its floor"),
    ],
)
def test_the_status_says_whether_every_floor_holds(floors_file, capsys, written, status, says):
    floors_file.write_text(written)
    assert command.main([]) == status
    assert says in capsys.readouterr().out


@pytest.mark.parametrize(("before", "after"), [(0.5, 0.74), (0.9, 0.9)])
def test_floors_are_raised_and_never_lowered(floors_file, before, after):
    floors_file.write_text(f"toy: {{right: {before}}}")
    command.main(["--raise-floors"])
    assert floors.load_floors() == {"toy": {"right": after}}


def outcomes(checks):
    return sorted((check.figure, check.passed) for check in checks)


def test_a_mark_needs_the_right_type_place_and_size():
    labels = [screens.Label("email", "Email", (0, 0, 100, 20))]

    def judged(data_type, box):
        marks = [{"type": data_type, "box": box}]
        return [check.passed for check in screens.judge_marks("form", marks, labels, 5000)]

    assert judged("email", (5, 5, 30, 15)) == [True, True]
    assert judged("phone", (5, 5, 30, 15)) == [False, False]
    assert judged("email", (0, 30, 100, 50)) == [False, False]
    assert judged("email", (0, 0, 100, 200)) == [False, False]


def test_cards_are_judged_on_stance_and_first_quote():
    labels = policies.Labels(
        on_device={"photos": ["never leave"]}, disclosed={"email": ["we store"]}, unsure={"name"}
    )
    types = {
        "photos": [{"text": "Photos never leave it.", "stance": "practice", "on_device": True}],
        "email": [{"text": "We do not sell your email.", "stance": "denial"}],
        "name": [{"text": "We ask for a nickname.", "stance": "practice"}],
    }
    assert outcomes(policies.judge_cards("policy", types, labels)) == [
        ("denied_precision", False),
        ("disclosed_precision", True),
        ("disclosed_recall", False),
        ("disclosed_recall", True),
        ("first_quote", False),
        ("first_quote", True),
        ("on_device_precision", True),
        ("on_device_recall", True),
    ]


def test_a_reversed_fact_is_both_wrong_and_missed():
    labels = policies.Labels(facts_yes={"sells": ["for payment"], "can_delete": ["may erase"]})
    facts = {
        "sells": {"answer": "no", "quotes": [{"text": "We do not sell health data."}]},
        "can_delete": {"answer": "yes", "quotes": [{"text": "You may erase it."}]},
    }
    assert outcomes(policies.judge_facts("policy", facts, labels)) == [
        ("fact_evidence", True),
        ("fact_no_precision", False),
        ("fact_yes_precision", True),
        ("fact_yes_recall", False),
        ("fact_yes_recall", True),
    ]


def test_every_labelled_phrase_is_in_its_policy():
    for file, labels in policies.labelled_policies().items():
        text = policies.letters(file.read_text(encoding="utf-8"))
        groups = [labels.disclosed, labels.on_device, labels.denied]
        groups += [labels.facts_yes, labels.facts_no, labels.questions]
        phrases = [phrase for group in groups for each in group.values() for phrase in each]
        assert [phrase for phrase in phrases if policies.letters(phrase) not in text] == []


def test_labels_name_only_known_types():
    named = {name for key in load("screen_texts.yaml", dict) for name in key.split()}
    named |= {name for group in load("policy_sentences.yaml", dict).values() for name in group}
    named |= {each["type"] for one in load("screens/labels.yaml", dict).values() for each in one}
    for labels in policies.labelled_policies().values():
        named |= {*labels.disclosed, *labels.on_device, *labels.denied}
    assert named - {"none", "unsure"} <= set(DataType)


@pytest.mark.parametrize("folder", ["policies", "policy_traps", "screens"])
def test_every_case_has_labels(folder):
    files = {file.name for file in (CASES / folder).iterdir() if file.suffix != ".xml"}
    assert files - {"labels.yaml"} == load(f"{folder}/labels.yaml", dict).keys()
