"""A block's links, as addresses that are safe to open from a card or a report."""

import re
from collections.abc import Iterable, Iterator
from urllib.parse import quote, urljoin, urlsplit

from companion.core.policy import Link

EMAIL = re.compile(r"(?<![\w.+-])\w[\w.+-]{0,63}@(?:[A-Za-z0-9-]{1,63}\.){1,5}[A-Za-z]{2,24}\b")
_WEB_ADDRESS = re.compile(r"(?<![\w@./])(?:https?://|www\.)[^\s<>\"“”()\[\]]*[\w/=]")
_MAX_ADDRESS = 2000


def absolute(href: str, base: str | None) -> str | None:
    """None for anything but an http, https or mailto address."""
    href = re.sub(r"[\t\r\n]", "", href).strip()
    try:
        address = urljoin(base or "", href)
        parts = urlsplit(address)
    except ValueError:
        return None
    is_web = parts.scheme in ("http", "https") and parts.hostname and "@" not in parts.netloc
    is_mail = parts.scheme == "mailto" and "@" in parts.path
    if not href or len(address) > _MAX_ADDRESS or not (is_web or is_mail):
        return None
    address = parts.scheme + address[len(parts.scheme) :]
    return quote(address, safe="%/:?#[]@!$&'()*+,;=~", errors="replace")


def resolved(links: Iterable[Link], base: str | None) -> tuple[Link, ...]:
    return tuple(
        Link(link.start, link.end, url) for link in links if (url := absolute(link.url, base))
    )


def with_written_addresses(text: str, links: tuple[Link, ...]) -> tuple[Link, ...]:
    """Adds the addresses that the text spells out without linking them."""
    written = resolved(_written(text), None)
    if not written:
        return links
    taken = {at for link in links for at in range(link.start, link.end)}
    found = list(links)
    for link in written:
        if taken.isdisjoint(span := range(link.start, link.end)):
            taken.update(span)
            found.append(link)
    return tuple(sorted(found, key=lambda link: link.start))


def _written(text: str) -> Iterator[Link]:
    if "://" in text or "www." in text:
        for found in _WEB_ADDRESS.finditer(text):
            yield Link(*found.span(), re.sub(r"^www\.", "https://www.", found[0]))
    if "@" in text:
        for found in EMAIL.finditer(text):
            yield Link(*found.span(), f"mailto:{found[0]}")
