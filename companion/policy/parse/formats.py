"""Recognising a file's format by its content, since names and servers often mislead."""

import email
import email.policy
import re

from companion.core.policy import Source
from companion.core.text import decode
from companion.policy.parse.html import html_page
from companion.policy.parse.passage import Page
from companion.policy.parse.refusal import Refusal
from companion.policy.parse.text import text_passages

_HTML_START = re.compile(r"\s*<(?:!doctype html|html|head|body|\?xml)", re.IGNORECASE)
_HTML_TAG = re.compile(r"<(?:html|body|div|p|br|h[1-6]|li|table|script)[\s>/]", re.IGNORECASE)
_MHTML = re.compile(rb"^content-type:\s*multipart/related", re.IGNORECASE | re.MULTILINE)
_MARKDOWN = re.compile(r"^#{1,6} \w|\]\(http|\*\*\w[^*\n]{1,80}\*\*", re.MULTILINE)
_MARKDOWN_NOISE = re.compile(
    r"\A---\r?\n.{0,2000}?\n---\r?\n|\{:[^}\n]{0,200}\}|\{#[\w-]+\}", re.DOTALL
)
_OTHER_FORMATS = (
    b"PK\x03\x04",
    b"\xd0\xcf\x11\xe0",
    b"{\\rtf",
    b"bplist",
    b"\x89PNG",
    b"\xff\xd8\xff",
    b"\x1f\x8b",
)
MAX_CHARACTERS = 2_000_000


def read_page(source: Source) -> Page:
    if source.data[:1024].lstrip().startswith(b"%PDF-"):
        from companion.policy.parse.pdf import pdf_page

        return pdf_page(source.data)
    text = source_text(source)
    is_markdown = source.media_type == "text/markdown"
    if _HTML_START.match(text) or (
        not is_markdown and (source.media_type == "text/html" or _HTML_TAG.search(text, 0, 20_000))
    ):
        return html_page(text)
    check_length(len(text))
    if is_markdown or len(_MARKDOWN.findall(text)) >= 2:
        from markdown_it import MarkdownIt

        markdown = MarkdownIt("commonmark").enable(["table", "strikethrough"])
        return html_page(markdown.render(_MARKDOWN_NOISE.sub("", text.replace("\xa0", " "))))
    return Page(text_passages(text))


def source_text(source: Source) -> str:
    """The decoded file, or the page inside a browser's single-file archive."""
    data = source.data
    if _MHTML.search(data, 0, 2000):
        parts = email.message_from_bytes(data, policy=email.policy.compat32).walk()
        pages = (
            part.get_payload(decode=True)
            for part in parts
            if part.get_content_type() == "text/html"
        )
        page = next(pages, b"")
        data = page if isinstance(page, bytes) else b""
    text = "" if data.startswith(_OTHER_FORMATS) else decode(data, html=True)
    if (data and not text) or text.count("\0", 0, 4000) > 3:
        raise Refusal(
            "is not HTML, MHTML, PDF, Markdown or text", "Save the policy in one of those formats."
        )
    return text


def check_length(characters: int) -> None:
    if characters > MAX_CHARACTERS:
        raise Refusal(
            f"has over {MAX_CHARACTERS:,} characters of text", "Save just the privacy policy."
        )
