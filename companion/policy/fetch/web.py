"""A policy from its address."""

import re
from urllib.parse import urljoin, urlsplit

from companion.core.policy import Source
from companion.core.text import decode
from companion.files.http import Download, DownloadError, download
from companion.files.tokens import shown
from companion.policy.fetch.browser import rendered
from companion.policy.parse import parse_source
from companion.policy.parse.html import html_tree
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
    source = Source(shown(url), page.data, _media_type(page))
    try:
        parse_source(source)
    except HasScripts as refusal:
        try:
            return Source(source.name, rendered(page, trusted), "text/html")
        except Refusal as failure:
            reason = failure if isinstance(refusal, NeedsBrowser) else refusal
            raise Refusal(reason.cause, reason.next_step, source.name) from None
    return source


def _document_address(url: str) -> str:
    for viewer, document in _VIEWERS.items():
        if found := re.fullmatch(viewer, url):
            return found.expand(document)
    return url


def _forward(page: Download) -> str | None:
    """Where a page that is only a <meta> redirect leads."""
    if len(page.data) > _SMALL_PAGE or _media_type(page) != "text/html":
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
    declared = page.content_type.partition(";")[0].strip().lower()
    if declared == "text/plain" and urlsplit(page.url).path.lower().endswith(".md"):
        return "text/markdown"
    return declared or None
