"""Small policies, read with the real reader."""

from companion.core.policy import Document, Source
from companion.policy.parse import parse_source
from companion.policy.views.reading import read

OPENING = "<h1>Privacy policy</h1><p>This privacy policy explains what we collect.</p>"


def blocks(html):
    return parse_source(Source("policy.html", f"<html>{OPENING}{html}".encode())).blocks


def reading(html):
    return read(Document(None, blocks(html)), "policy.html")


def read_sentences(*sentences):
    return reading("".join(f"<p>{sentence}</p>" for sentence in sentences))
