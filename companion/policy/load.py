"""A policy's bytes, from a file or an address."""

import re
from pathlib import Path

from companion.core.errors import CompanionError
from companion.core.policy import Source
from companion.core.text import printable
from companion.files.http import MAX_BYTES
from companion.policy.fetch import play
from companion.policy.fetch.web import fetch_source
from companion.policy.parse.refusal import Refusal

_MEDIA_TYPES = {
    ".html": "text/html",
    ".htm": "text/html",
    ".md": "text/markdown",
    ".markdown": "text/markdown",
}


def is_address(file_or_url: str | Path) -> bool:
    return isinstance(file_or_url, str) and bool(re.match(r"[A-Za-z]{2,}://", file_or_url))


def load_source(file_or_url: str | Path) -> Source:
    """An app's Play address gives its developer's policy. A file never leads to the network."""
    if not is_address(file_or_url):
        return _read_file(Path(file_or_url))
    if package := play.package_in(str(file_or_url)):
        listing = play.look_up(package, play.country_in(str(file_or_url)))
        return fetch_source(policy_link(package, listing), typed=False)
    return fetch_source(str(file_or_url), typed=True)


def policy_link(package: str, listing: play.Listing) -> str:
    if listing.policy_url is None:
        step = "Look for one in the app or on its website."
        raise Refusal("has no privacy policy on its Play page", step, package)
    return listing.policy_url


def _read_file(path: Path) -> Source:
    if path.is_dir():
        raise CompanionError(f"{path} is a folder. Give the policy's file.")
    try:
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except FileNotFoundError:
        step = "Check the path; a web address starts with https://"
        raise CompanionError(f"{path} does not exist. {step}") from None
    except OSError as error:
        raise CompanionError(f"{path} cannot be read ({error.strerror}). Check the path.") from None
    name = printable(path.name)
    if len(data) > MAX_BYTES:
        raise Refusal(f"is over {MAX_BYTES // 1_000_000} MB", "Save just the policy's text.", name)
    if play.is_play_page(data):
        link = play.read_listing(data).policy_url
        step = f"Its developer's policy is at {link}" if link else "It links to none."
        raise Refusal("is an app's Play page, not a policy", step, name)
    return Source(name, data, _MEDIA_TYPES.get(path.suffix.lower()))
