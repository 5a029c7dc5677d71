"""Recent public reviews, asked for as Play's own web page asks. Play has no public interface."""

import json
from collections.abc import Iterator
from datetime import UTC, datetime
from typing import Any
from urllib.parse import urlencode

from requests.cookies import RequestsCookieJar

from companion.core.errors import CompanionError
from companion.core.review import Review
from companion.files.http import DownloadError, download

PLAY = "https://play.google.com"
PAGE_SIZE = 150

_PROCEDURE = "oCPfdb"
_NEWEST_FIRST = 2
_JSON_GUARD = b")]}'"
_SLOW_DOWN = b"com.google.play.gateway.proto.PlayGatewayError"
_TOO_MANY = "Google Play is limiting requests from this address. Try again in an hour."


def review_pages(package: str, count: int, country: str) -> Iterator[list[Review]]:
    """Newest first. A refusal ends it at once: asking again would earn a longer ban."""
    # Play honours a page's token only beside the cookie that came with it.
    cookies = RequestsCookieJar()
    token = None
    seen: set[str | None] = set()
    while len(seen) < count:
        asked = min(count - len(seen), PAGE_SIZE)
        page, token = _parse(_ask(package, asked, token, country, cookies))
        fresh = [review for review in page if review.store_id not in seen][: count - len(seen)]
        seen.update(review.store_id for review in fresh)
        yield fresh
        if not seen or len(seen) == count:
            return
        # The true end of the list is a page that has some reviews, room for more, and no token.
        if not fresh or (not token and len(page) >= asked):
            raise CompanionError(
                "It stopped giving pages, though it seems to have more reviews. Try again later, "
                "or import an export with `companion reviews add`."
            )
        if not token:
            return


def _ask(
    package: str, count: int, token: str | None, country: str, cookies: RequestsCookieJar
) -> bytes:
    page = [count, None, token] if token else [count]
    query = _compact([None, [2, _NEWEST_FIRST, page, None, [None] * 9], [package, 7]])
    url = f"{PLAY}/_/PlayStoreUi/data/batchexecute?{urlencode({'hl': 'en', 'gl': country})}"
    body = {"f.req": _compact([[[_PROCEDURE, query, None, "generic"]]])}
    try:
        return download(url, body=body, trusted=PLAY, cookies=cookies).data
    except DownloadError as error:
        advice = "Try again later, or import an export with `companion reviews add`."
        raise CompanionError(
            _TOO_MANY if error.is_rate_limit else f"Google Play {error.cause}. {advice}"
        ) from None


def _parse(answer: bytes) -> tuple[list[Review], str | None]:
    if _SLOW_DOWN in answer:
        raise CompanionError(_TOO_MANY)
    try:
        procedure, payload = json.loads(answer.removeprefix(_JSON_GUARD))[0][1:3]
        if procedure != _PROCEDURE:
            raise ValueError(procedure)
        page = json.loads(payload or "[]") or [None]
        token = page[-2][-1] if len(page) > 2 and page[-2] else None
        return [_review(item) for item in page[0] or ()], token if isinstance(token, str) else None
    except (ValueError, LookupError, TypeError, OverflowError, OSError, RecursionError):
        raise CompanionError(
            "Google Play's answer is not in the form that companion knows; it may have changed. "
            "Upgrade companion, or import an export with `companion reviews add`."
        ) from None


def _review(item: Any) -> Review:
    """Position 1 holds the reviewer's name and picture, and is never read."""
    store_id, rating, text = item[0], item[2], item[4] or ""
    if not isinstance(store_id, str) or not isinstance(text, str):
        raise TypeError(item)
    written_at = datetime.fromtimestamp(item[5][0], UTC).replace(tzinfo=None)
    version = item[10] if len(item) > 10 and isinstance(item[10], str) else None
    stars = rating if rating in range(1, 6) else None
    return Review(text.strip(), stars, written_at, store_id, version)


def _compact(value: object) -> str:
    return json.dumps(value, separators=(",", ":"))
