import textwrap

import pytest

from companion.policy.parse import Source, parse_source

FIRST = (
    "We collect your email address when you sign up, so that Basket Ltd can send you receipts. "
    "It’s kept in Ireland by Amazon Web Services for as long as your account is open."
)
SECOND = "We collect your location only while the map is open, and we do not keep a history of it."
GERMAN = "Wir erheben Ihre Daten nur dann, wenn Sie sich bei uns anmelden und dem auch zustimmen."
KOREAN = "회사는 서비스 제공을 위해 이메일 주소를 수집합니다."


def blocks(text, encoding="utf-8"):
    return parse_source(Source("policy.txt", text.encode(encoding))).blocks


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("gap", ["\n", "\n\n", "\r\n\r\n", "\r"])
def test_encodings_and_line_ends(encoding, gap):
    found = blocks(gap.join(["Your data", FIRST, SECOND]), encoding)
    assert [(b.text, b.heading) for b in found[1:]] == [(FIRST, "Your data"), (SECOND, "Your data")]


@pytest.mark.parametrize("margin", [60, 72, 80])
def test_wrapped_lines_are_joined(margin):
    text = "Privacy\n=======\n" + "\n\n".join(textwrap.fill(p, margin) for p in (FIRST, SECOND))
    assert [block.text for block in blocks(text)] == ["Privacy", FIRST, SECOND]


@pytest.mark.parametrize(
    "items",
    [
        "\n- your name\n- your age",
        "\n\n• your name\n\n• your age",
        "\n(a) your name\n(b) your age",
        "\n1. your name\n2. your age",
        "\nyour name\nyour age",
        " - your name - your age",
    ],
)
def test_typed_lists(items):
    found = blocks(f"We do not collect:{items}\n\n{SECOND}")
    assert [(block.kind, block.text, block.lead) for block in found[1:]] == [
        ("item", "your name", "We do not collect:"),
        ("item", "your age", "We do not collect:"),
        ("paragraph", SECOND, None),
    ]


def test_nested_lists_and_numbered_sections():
    found = blocks(f"1. Data\nWe collect:\n* Media:\n  * photos\n* Age\n2. Maps\n{SECOND}")
    assert [block.lead for block in found[2:5]] == ["We collect:", "Media:", "We collect:"]
    assert found[-1].heading == "2. Maps"


def test_a_one_line_policy_is_a_policy():
    assert len(blocks("This app collects no data.")) == 1


@pytest.mark.parametrize("foreign", [GERMAN, KOREAN])
def test_the_english_part_of_a_bilingual_text_is_kept(foreign):
    text = "\n\n".join(
        ["DATENSCHUTZ", foreign, "Berlin", foreign, "PRIVACY", FIRST, "Acme, AdMob."]
    )
    assert [block.text for block in blocks(text)][-2:] == [FIRST, "Acme, AdMob."]
    assert foreign not in [block.text for block in blocks(text)]
