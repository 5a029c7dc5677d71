"""An app's Play pages: its developer's policy link, and its Data safety section.

Play has no public interface for these. They are in JSON that the pages carry in their scripts.
"""

import json
import re
from datetime import UTC, datetime
from typing import Any, NamedTuple
from urllib.parse import parse_qs, urlsplit

from companion.core.data_safety import DataSafety, Declared
from companion.core.datatypes import DataType
from companion.core.text import decode, is_package
from companion.files.http import DownloadError, download
from companion.policy.parse.html import html_tree
from companion.policy.parse.passage import tidy
from companion.policy.parse.refusal import Refusal

PLAY = "https://play.google.com"

_DATA_BLOCK = re.compile(r"AF_initDataCallback\(\{key: *'ds:\d+',[^\[]{0,200}?data: *")
_CANONICAL = re.compile(rb'rel="canonical" href="https://play\.google\.com/store/apps/d')
_POLICY_PATHS = ((1, 2, 99, 0, 5, 2), (1, 2, 1, 100, 0, 5, 2))  # on the listing; on Data safety
_SAFETY_PATH = (1, 2, 1, 138)
_TYPES = {
    "Name": (DataType.NAME,),
    "Email address": (DataType.EMAIL,),
    "User IDs": (DataType.PROFILE,),
    "Address": (DataType.ADDRESS,),
    "Phone number": (DataType.PHONE,),
    "Approximate location": (DataType.LOCATION,),
    "Precise location": (DataType.LOCATION,),
    "Photos": (DataType.PHOTOS,),
    "Videos": (DataType.PHOTOS,),
    "Voice or sound recordings": (DataType.VOICES,),
    "Contacts": (DataType.CONTACTS,),
    "User payment info": (DataType.FINANCIAL,),
    "Purchase history": (DataType.FINANCIAL,),
    "Credit score": (DataType.FINANCIAL,),
    "Other financial info": (DataType.FINANCIAL,),
}


class Listing(NamedTuple):
    policy_url: str | None
    data_safety: DataSafety | None = None


def look_up(package: str) -> Listing:
    """The Data safety page has both facts, so most apps cost Play one request."""
    listing = _page("datasafety", package)
    if listing and listing.policy_url:
        return listing
    details = _page("details", package)
    if details is None:
        raise Refusal("is not on Google Play", "Check the name, or give its policy.", package)
    return Listing(details.policy_url, listing.data_safety if listing else None)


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
    links = (_at(block, *path) for block in blocks for path in _POLICY_PATHS)
    link = next((link for link in links if isinstance(link, str) and link), None)
    sections = (_data_safety(_at(block, *_SAFETY_PATH)) for block in blocks)
    return Listing(link or _visible_link(markup), next(filter(None, sections), None))


def _page(kind: str, package: str) -> Listing | None:
    url = f"{PLAY}/store/apps/{kind}?id={package}&hl=en&gl=us"
    try:
        return read_listing(download(url, trusted=PLAY).data)
    except DownloadError as error:
        if error.status == 404:
            return None
        step = "Try again in an hour." if error.is_rate_limit else "Check the connection."
        raise PlayUnavailable("Google Play", error.cause, step, error.status) from None


class PlayUnavailable(DownloadError):
    """Play is out of reach, or is turning us away."""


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


def _declared(categories: list[Any]) -> tuple[Declared, ...]:
    return tuple(
        Declared(
            _text_at(category, 0, 1),
            name,
            _TYPES.get(name, ()),
            _text_at(row, 2),
            bool(_at(row, 1)),
        )
        for category in categories
        for row in _list_at(category, 4)
        if (name := _text_at(row, 0))
    )
