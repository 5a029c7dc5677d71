"""Recognising a file's format by its content, since names and servers often mislead."""

import email
import email.policy
import re
from email.message import Message

from companion.core.policy import Source
from companion.core.text import decode
from companion.files.formats import binary_format
from companion.policy.parse.html import html_page
from companion.policy.parse.passage import Page
from companion.policy.parse.refusal import Refusal
from companion.policy.parse.text import text_passages

_HTML_START = re.compile(r"\s*<(?:!doctype html|html|head|body|\?xml)", re.IGNORECASE)
_HTML_TAG = re.compile(r"<(?:html|body|div|p|br|h[1-6]|li|table|script)[\s>/]", re.IGNORECASE)
_MHTML = re.compile(rb"^content-type:\s*multipart/related", re.IGNORECASE | re.MULTILINE)
_MARKDOWN = re.compile(r"^#{1,6} \w|\]\(http|\*\*\w[^*\n]{1,80}\*\*", re.MULTILINE)
_MARKDOWN_HEADING = re.compile(r"^#{1,6} \w", re.MULTILINE)
_MARKDOWN_TABLE = re.compile(r"^\|? ?:?-+:? ?\| ?:?-+[-:| ]*\r?$", re.MULTILINE)
_MARKDOWN_NOISE = re.compile(
    r"\A---\r?\n.{0,2000}?\n---\r?\n|\{:[^}\n]{0,200}\}|\{#[\w-]+\}", re.DOTALL
)
MAX_CHARACTERS = 2_000_000


def read_page(source: Source) -> Page:
    if binary_format(source.data[:1024].lstrip()) == "pdf":
        from companion.policy.parse.pdf import pdf_page

        return pdf_page(source.data)
    text = source_text(source)
    media_type = _header(source).get_content_type()
    marks = len(_MARKDOWN.findall(text, 0, 200_000))
    # Markdown may hold HTML, so a few tags among more of its own marks do not make it a web page.
    tags = len(_HTML_TAG.findall(text, 0, 20_000))
    is_markdown = media_type == "text/markdown" or (
        len(_MARKDOWN_HEADING.findall(text)) >= 2
        or (media_type != "text/html" and marks >= max(2, tags))
        or (not tags and _MARKDOWN_TABLE.search(text) is not None)
    )
    if _HTML_START.match(text) or (not is_markdown and (media_type == "text/html" or tags)):
        return html_page(text)
    check_length(len(text))
    if is_markdown:
        from markdown_it import MarkdownIt

        markdown = MarkdownIt("commonmark").enable(["table", "strikethrough"])
        return html_page(markdown.render(_MARKDOWN_NOISE.sub("", text.replace("\xa0", " "))))
    return Page(text_passages(text))


def source_text(source: Source) -> str:
    """The decoded file, or the page inside a browser's single-file archive."""
    data, charset = source.data, _header(source).get_content_charset()
    if _MHTML.search(data, 0, 2000):
        parts = email.message_from_bytes(data, policy=email.policy.compat32).walk()
        page = next((part for part in parts if part.get_content_type() == "text/html"), Message())
        payload, charset = page.get_payload(decode=True), page.get_content_charset()
        data = payload if isinstance(payload, bytes) else b""
    text = "" if binary_format(data) else decode(data, html=True, charset=charset)
    if (data and not text) or text.count("\0", 0, 4000) > 3:
        raise Refusal(
            "is not HTML, MHTML, PDF, Markdown or text", "Save the policy in one of those formats."
        )
    return text


def _header(source: Source) -> Message:
    header = Message()
    header["Content-Type"] = source.media_type or "text/plain"
    return header


def check_length(characters: int) -> None:
    if characters > MAX_CHARACTERS:
        raise Refusal(
            f"has over {MAX_CHARACTERS:,} characters of text", "Save just the privacy policy."
        )
