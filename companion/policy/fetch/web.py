"""A policy from its address."""

import re
from contextlib import suppress
from urllib.parse import urljoin, urlsplit

import msgspec

from companion.core.policy import Source
from companion.core.text import decode
from companion.files.http import Download, DownloadError, download
from companion.files.tokens import shareable, shown
from companion.policy.fetch.browser import NoBrowser, rendered
from companion.policy.parse import parse_source
from companion.policy.parse.html import html_tree
from companion.policy.parse.html.embeds import embedded_addresses
from companion.policy.parse.links import absolute
from companion.policy.parse.refusal import SAVE_IT, HasScripts, NeedsBrowser, Refusal

# Viewers that small developers link to, and where each keeps the document itself.
_VIEWERS = {
    r"https://docs\.google\.com/document/(?:u/\d+/)?d/([\w-]{20,})(?:/(?:edit|view|preview).*)?": (
        r"https://docs.google.com/document/d/\1/export?format=html"
    ),
    r"https://drive\.google\.com/file/d/([\w-]{20,})(?:/.*)?": (
        r"https://drive.google.com/uc?export=download&id=\1"
    ),
    r"https://github\.com/([\w.-]+/[\w.-]+)/blob/([^?#]+).*": (
        r"https://raw.githubusercontent.com/\1/\2"
    ),
}
_MAX_FORWARDS = 3
_MAX_FRAMES = 3
_SMALL_PAGE = 20_000


def fetch_source(url: str, *, typed: bool) -> Source:
    """Only an address that the user `typed` may be on a private network."""
    trusted = url if typed else None
    try:
        page = download(_document_address(url), trusted=trusted)
        for _ in range(_MAX_FORWARDS):
            if target := _forward(page):
                page = download(target, trusted=trusted)
    except DownloadError as error:
        if error.status in (401, 403):
            raise Refusal(error.cause, SAVE_IT, shown(url)) from None
        raise
    name = shown(url)
    try:
        return _parsed(name, page)
    except HasScripts as refusal:
        reason: Refusal = refusal
    try:
        return _parsed(
            name, Download(page.url, rendered(page, trusted), "text/html; charset=utf-8")
        )
    except NeedsBrowser:
        reason = Refusal("shows no policy text, even after its scripts have run", SAVE_IT)
    except NoBrowser as failure:
        reason = failure if isinstance(reason, NeedsBrowser) else reason
    except Refusal as refusal:
        reason = refusal
    # A frame's own address needs no browser, and may hold a PDF, which a browser does not show.
    for address in _frame_addresses(page)[:_MAX_FRAMES]:
        with suppress(DownloadError, Refusal):
            return _parsed(name, download(_document_address(address), trusted=trusted))
    raise Refusal(reason.cause, reason.next_step, name)


def _parsed(name: str, page: Download) -> Source:
    source = Source(name, page.data, _media_type(page), location=shareable(page.url))
    return msgspec.structs.replace(source, document=parse_source(source))


def _frame_addresses(page: Download) -> list[str]:
    written = embedded_addresses(html_tree(decode(page.data, html=True)))
    addresses = (absolute(address, shown(page.url)) for address in written)
    return [address for address in addresses if address and address.startswith("http")]


def _document_address(url: str) -> str:
    for viewer, document in _VIEWERS.items():
        if found := re.fullmatch(viewer, url):
            return found.expand(document)
    return url


def _forward(page: Download) -> str | None:
    """Where a page that is only a <meta> redirect leads."""
    is_html = (_media_type(page) or "").startswith("text/html")
    if len(page.data) > _SMALL_PAGE or not is_html or b"refresh" not in page.data.lower():
        return None
    root = html_tree(decode(page.data, html=True))
    for meta in root.xpath("//meta[@http-equiv][not(ancestor::noscript)]"):
        target = re.match(r"\s*\d\s*;\s*url\s*=\s*['\"]?([^'\"]+)", meta.get("content", ""), re.I)
        if target and meta.get("http-equiv").lower() == "refresh":
            try:
                return urljoin(page.url, target[1].strip())
            except ValueError:
                return None
    return None


def _media_type(page: Download) -> str | None:
    declared = page.content_type.strip().lower()
    if urlsplit(page.url).path.lower().endswith(".md"):
        declared = declared.replace("text/plain", "text/markdown")
    return declared or None
