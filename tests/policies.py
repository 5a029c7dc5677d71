"""Small policies, read with the real reader."""

from companion.policy.reading.reader import read_blocks

from companion.core.policy import Source
from companion.policy.parse import parse_source

OPENING = "<h1>Privacy policy</h1><p>This privacy policy explains what we collect.</p>"


def blocks(html):
    return parse_source(Source("policy.html", f"<html>{OPENING}{html}".encode())).blocks


def reading(html):
    return read_blocks(blocks(html), "policy.html")


def read_sentences(*sentences):
    return reading("".join(f"<p>{sentence}</p>" for sentence in sentences))
