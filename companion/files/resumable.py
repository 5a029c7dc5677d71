"""Downloading a large file, so that a cut connection or Ctrl-C loses nothing."""

from collections.abc import Callable
from http import HTTPStatus
from pathlib import Path

import requests

_CHUNK_BYTES = 1 << 16
_CONNECT_SECONDS = 10
_MAX_TRIES = 20


def resume(url: str, part: Path, size: int, seconds: float, told: Callable[[int], None]) -> None:
    """Fills `part` up to `size` bytes, trying again as long as each try gets further.

    `seconds` is how long the server may stay silent, and `told` hears the bytes so far.
    A failure is an OSError. The caller checks the content.
    """
    with _Anonymous() as session:
        for _ in range(_MAX_TRIES):
            if (before := _size(part)) >= size:
                return
            try:
                _append(session, url, part, size, seconds, told)
            except requests.RequestException:
                if _size(part) <= before:
                    raise
            if _size(part) <= before:
                break
    if _size(part) < size:
        raise requests.ConnectionError("the download was cut short")


def _append(
    session: requests.Session,
    url: str,
    part: Path,
    size: int,
    seconds: float,
    told: Callable[[int], None],
) -> None:
    headers = {"Range": f"bytes={start}-"} if (start := _size(part)) else {}
    timeout = _CONNECT_SECONDS, seconds
    with session.get(url, headers=headers, stream=True, timeout=timeout) as response:
        response.raise_for_status()
        # A server that knows no ranges sends the whole file.
        with part.open(
            "ab" if response.status_code == HTTPStatus.PARTIAL_CONTENT else "wb"
        ) as file:
            for chunk in response.iter_content(_CHUNK_BYTES):
                file.write(chunk)
                told(file.tell())
                if file.tell() > size:
                    return


def _size(path: Path) -> int:
    return path.stat().st_size if path.exists() else 0


class _Anonymous(requests.Session):
    """Says nothing of the user or the machine, and sends no password from ~/.netrc."""

    def __init__(self) -> None:
        super().__init__()
        self.headers.update({"User-Agent": "companion", "Accept-Encoding": "identity"})
        self.auth = lambda request: request

    def rebuild_auth(self, prepared_request: object, response: object) -> None:
        """After a redirect, requests would look in ~/.netrc again."""
