"""An app's Play pages: its developer's policy link, and its Data safety section.

Play has no public interface for these. They are in JSON that the pages carry in their scripts.
"""

import json
import re
from datetime import UTC, datetime
from typing import Any, NamedTuple
from urllib.parse import parse_qs, urlsplit

from companion.core.data_safety import PLAY_ITEMS, DataSafety, DataSafetyEntry
from companion.core.text import decode, is_package
from companion.files.http import Download, DownloadError, download
from companion.policy.parse.html import html_tree
from companion.policy.parse.passage import tidy
from companion.policy.parse.refusal import Refusal

PLAY = "https://play.google.com"
DEFAULT_COUNTRY = "us"

_BLOCK_PAGE = re.compile(
    r"consent\.google\.|before you continue|unusual traffic|captcha|/sorry/", re.IGNORECASE
)
_DATA_BLOCK = re.compile(r"AF_initDataCallback\(\{key: *'ds:\d+',[^\[]{0,200}?data: *")
_CANONICAL = re.compile(rb'rel="canonical" href="https://play\.google\.com/store/apps/d')
_POLICY_PATHS = ((1, 2, 99, 0, 5, 2), (1, 2, 1, 100, 0, 5, 2))  # on the listing; on Data safety
_SAFETY_PATH = (1, 2, 1, 138)


class Listing(NamedTuple):
    policy_url: str | None
    data_safety: DataSafety | None = None


class PlayUnavailable(DownloadError):
    """Play is out of reach, or is turning us away."""

    is_block = False


class PlayBlocked(PlayUnavailable):
    """A rate limit, a consent page or a captcha. Asking again soon makes the ban longer."""

    is_block = True

    def __init__(self, how: str) -> None:
        super().__init__("Google Play", f"blocked the look-up {how}", "Try again in an hour.")


def look_up(package: str, country: str | None = None) -> Listing:
    """The Data safety page has both facts, so most apps cost Play one request.

    An app that `country` does not sell is asked for again with none, and Play then chooses.
    """
    for place in (f"&gl={country or DEFAULT_COUNTRY}", ""):
        listing = _page("datasafety", package, place)
        if listing and listing.policy_url:
            return listing
        if details := _page("details", package, place):
            return Listing(details.policy_url, listing.data_safety if listing else None)
    step = "Check the name, give --country if it is only sold abroad, or give its policy."
    raise Refusal("is not on Google Play", step, package)


def country_in(url: str) -> str | None:
    """The country that a Play address asks for."""
    found = re.search(r"[?&]gl=([A-Za-z]{2})\b", url)
    return found[1].lower() if found else None


def package_in(url: str) -> str | None:
    """The app that a Play address is about."""
    parts = urlsplit(url)
    package = parse_qs(parts.query).get("id", [""])[0]
    is_listing = parts.hostname == "play.google.com" and parts.path.startswith("/store/apps/")
    return package if is_listing and is_package(package) else None


def is_play_page(data: bytes) -> bool:
    return _CANONICAL.search(data) is not None


def read_listing(data: bytes) -> Listing:
    markup = decode(data, html=True)
    blocks = _data_blocks(markup)
    sections = (_data_safety(_at(block, *_SAFETY_PATH)) for block in blocks)
    return Listing(_json_link(blocks) or _visible_link(markup), next(filter(None, sections), None))


def in_english(form: DataSafety, name: str) -> DataSafety:
    """A saved page names its items in its own language, and we would miss every one."""
    english = {item.name for items in PLAY_ITEMS.values() for item in items}
    names = [entry.name for entry in (*form.collected, *form.shared)]
    if sum(each not in english for each in names) > len(names) / 2:
        step = "Add &hl=en to its address and save it again, or give Play Console's export."
        raise Refusal("is not Play's English page", step, name)
    return form


def _page(kind: str, package: str, place: str) -> Listing | None:
    """None where Play has no such page."""
    url = f"{PLAY}/store/apps/{kind}?id={package}&hl=en{place}"
    try:
        page = download(url, trusted=PLAY)
    except DownloadError as error:
        if error.status == 404:
            return None
        if error.is_rate_limit or error.status == 403:
            raise PlayBlocked(f"(HTTP {error.status})") from None
        step = "Try again later." if error.status else "Check the connection."
        raise PlayUnavailable("Google Play", error.cause, step, error.status) from None
    _check_is_listing(page, package)
    return read_listing(page.data)


def _check_is_listing(page: Download, package: str) -> None:
    """Another page's silence must not be taken for "this app has no policy"."""
    if is_play_page(page.data):
        return
    markup = decode(page.data, html=True)
    blocks = _data_blocks(markup)
    if _json_link(blocks) or f'"{package}"' in json.dumps(blocks):
        return
    if not page.url.startswith(f"{PLAY}/store/apps/") or _BLOCK_PAGE.search(markup):
        raise PlayBlocked("with a consent page or a check for robots")
    if not blocks and not _visible_link(markup):
        cause = "answered with a page that is no app's listing"
        raise PlayUnavailable("Google Play", cause, "Try again later, or upgrade companion.")


def _json_link(blocks: list[Any]) -> str | None:
    links = (_at(block, *path) for block in blocks for path in _POLICY_PATHS)
    return next((link for link in links if isinstance(link, str) and link), None)


def _data_blocks(markup: str) -> list[Any]:
    blocks = []
    for start in list(_DATA_BLOCK.finditer(markup))[:50]:
        try:
            blocks.append(json.JSONDecoder().raw_decode(markup, start.end())[0])
        except (ValueError, RecursionError):
            continue
    return blocks


def _at(value: Any, *path: int) -> Any:
    """Play writes a sparse list as an object with numbers for keys."""
    for step in path:
        if isinstance(value, dict):
            value = value.get(str(step))
        else:
            value = value[step] if isinstance(value, list) and step < len(value) else None
    return value


def _list_at(value: Any, *path: int) -> list[Any]:
    found = _at(value, *path)
    return found if isinstance(found, list) else []


def _text_at(value: Any, *path: int) -> str:
    found = _at(value, *path)
    return tidy(found[:300]) if isinstance(found, str) else ""


def _visible_link(markup: str) -> str | None:
    """For when the JSON moves. The links in the page's header and footer are Play's own."""
    for link in html_tree(markup).xpath("//a[@href][not(ancestor::footer or ancestor::header)]"):
        is_own = link.get("href").startswith(("https://policies.google.com/privacy", "/"))
        if "privacy policy" in link.text_content().lower() and not is_own:
            return str(link.get("href"))
    return None


def _data_safety(section: Any) -> DataSafety | None:
    # "No data collected" has a title and no list; an app that declares nothing has neither.
    if not _text_at(section, 4, 1, 1):
        return None
    practices = (_text_at(practice, 1) for practice in _list_at(section, 9, 2))
    return DataSafety(
        datetime.now(UTC),
        collected=_declared(_list_at(section, 4, 1, 0)),
        shared=_declared(_list_at(section, 4, 0, 0)),
        practices=tuple(filter(None, practices)),
    )


def _declared(categories: list[Any]) -> tuple[DataSafetyEntry, ...]:
    return tuple(
        DataSafetyEntry(
            _text_at(category, 0, 1),
            name,
            purposes=_text_at(row, 2),
            optional=bool(_at(row, 1)),
        )
        for category in categories
        for row in _list_at(category, 4)
        if (name := _text_at(row, 0))
    )
