from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from companion.core.errors import CompanionError
from companion.core.text import printable
from companion.policy.parse import Source, parse_source

POLICY = "We collect your email address, and we keep this information for a year."
LINKS = "".join(f"<li><a href='/{n}'>Privacy notice for product {n}</a>" for n in range(12))
GERMAN = "<p>Wir erheben Ihre Daten nur dann, wenn Sie sich bei uns anmelden und zustimmen.</p>"
ADVERT = "<p>The fastest way to order groceries, with fresh offers on every day of the week.</p>"


@pytest.mark.parametrize(
    ("page", "cause"),
    [
        ("", "has no text"),
        ("<html><div id=app></div><script src=a.js></script>", "needs a browser"),
        ("<html><title>404</title><p>That page does not exist.", "is an error page"),
        (f"<html><h1>Page not found</h1><p>{POLICY}", "is an error page"),
        ("<html><title>Just a moment...</title><script></script>", "check for robots"),
        ("<html><p>Welcome back<form><input type=password></form>", "is a login page"),
        (f"<html><h1>Legal</h1><ul>{LINKS}</ul>", "is a page of links"),
        (f"<html>{GERMAN * 20}<p>We use cookies to collect data.", "is not in English"),
        (f"<html>{ADVERT * 20}<p>And your data is safe.", "is not a privacy policy"),
        ("PK\x03\x04 a word processor's file", "is not HTML, MHTML, PDF, Markdown or text"),
        ("<html>" + "<div>" * 5000 + POLICY, "nested too deeply"),
        ("<html>" + "<br>" * 700_000, "HTML tags"),
        (POLICY * 30_000, "over 2,000,000 characters"),
    ],
    ids=lambda value: value[:30],
)
def test_each_refusal_names_the_source_and_its_cause(page, cause):
    with pytest.raises(CompanionError, match=f"^saved.html .*{cause}"):
        parse_source(Source("saved.html", page.encode()))


def test_a_short_policy_may_mention_errors_and_logins():
    page = f"<html><h1>Privacy</h1><p>{POLICY} Log in to see it. We record each 404 error."
    assert len(parse_source(Source("p", page.encode())).blocks) == 2


TAGS = "p div ul li table tr td th h1 h3 b a nav pre br button header details summary noscript"
PIECES = [
    *(f"<{close}{tag}>" for tag in TAGS.split() for close in ("", "/")),
    *(
        "<td colspan=99999 rowspan=²>",
        "<a href='#x'>",
        "<div hidden>",
        "<html>",
        "&#0;",
        "&#xd800;",
    ),
    *(POLICY, "We collect:", "1. ", "- ", "• ", "(a) ", ": - ", "\n", "\n\n", "  ", "Title", "# "),
]


@given(st.lists(st.sampled_from(PIECES) | st.text(max_size=5), max_size=60))
def test_any_structure_gives_clean_blocks_or_a_refusal(pieces):
    with suppress(CompanionError):
        for block in parse_source(Source("p", "".join([*pieces, POLICY]).encode())).blocks:
            assert block.text
            assert block.text == printable(" ".join(block.text.split()))


@given(st.sampled_from([b"", b"%PDF-1.4\n", b"Content-Type: multipart/related\n"]), st.binary())
def test_any_bytes_are_refused_without_a_crash(opening, rest):
    with pytest.raises(CompanionError):
        parse_source(Source("p", opening + rest))
