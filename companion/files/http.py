"""Polite, bounded downloads from the public web."""

import socket
import threading
import time
from collections.abc import Mapping
from http import HTTPStatus
from importlib.metadata import version
from typing import Any, NamedTuple
from urllib.parse import urljoin, urlsplit

import requests
import urllib3
from requests.adapters import HTTPAdapter
from requests.cookies import RequestsCookieJar

from companion.core.errors import CompanionError
from companion.files.addresses import Dialer, PrivateAddress
from companion.files.tokens import shown

MAX_BYTES = 20_000_000  # after decompression
MAX_SECONDS = 30.0  # in all, with redirects
MAX_REDIRECTS = 10
PAUSE_SECONDS = 1.5  # between downloads from one host

_HEADERS = {
    "User-Agent": f"Mozilla/5.0 (compatible; companion/{version('companion')})",
    "Accept-Language": "en",
    "Accept-Encoding": "gzip, deflate",
}
_next_turn: dict[str, float] = {}
_turns = threading.Lock()


class Download(NamedTuple):
    url: str  # after redirects
    data: bytes
    content_type: str


class DownloadError(CompanionError):
    """`cause` follows the address: "took over 30 seconds". `status` is the server's, if any."""

    def __init__(self, url: str, cause: str, next_step: str, status: int | None = None) -> None:
        super().__init__(f"{shown(url)[:200]} {cause}. {next_step}")
        self.cause, self.status = cause, status

    @property
    def is_rate_limit(self) -> bool:
        return self.status in (HTTPStatus.TOO_MANY_REQUESTS, HTTPStatus.SERVICE_UNAVAILABLE)


def download(
    url: str,
    *,
    body: bytes | Mapping[str, str] | None = None,
    headers: Mapping[str, str] | None = None,
    trusted: str | None = None,
    paced: bool = True,
    seconds: float | None = None,
    cookies: RequestsCookieJar | None = None,
) -> Download:
    """A GET, or with `body` a POST. Only the host of the `trusted` address may be private.

    Cookies last for one download, or for all that are given the same `cookies`.
    """
    seconds = seconds or MAX_SECONDS
    too_slow = DownloadError(url, f"took over {seconds:g} seconds", "Try again later.")
    try:
        if paced:
            _wait_for_turn(urlsplit(url).netloc)
        with Dialer(seconds, trusted) as dialer, _HttpSession(dialer) as session:
            if cookies is not None:
                session.cookies = cookies
            try:
                result = _follow(session, url, body, headers)
            except (OSError, urllib3.exceptions.HTTPError) as error:
                raise too_slow if dialer.seconds_left <= 0 else _failure(url, error) from None
            if dialer.seconds_left <= 0:  # a cut connection can look like a finished one
                raise too_slow
            return result
    except PrivateAddress as private:
        cause = f"leads to {private}, which is not a public address"
        raise DownloadError(url, cause, "If you trust it, give that address yourself.") from None
    except ValueError:
        raise _not_a_web_address(url) from None


def _wait_for_turn(host: str) -> None:
    with _turns:
        turn = max(time.monotonic(), _next_turn.get(host, 0))
        _next_turn[host] = turn + PAUSE_SECONDS
    time.sleep(max(0, turn - time.monotonic()))


def _follow(
    session: "_HttpSession",
    first: str,
    body: bytes | Mapping[str, str] | None,
    headers: Mapping[str, str] | None,
) -> Download:
    url = first
    for _ in range(MAX_REDIRECTS + 1):
        if urlsplit(url).scheme not in ("http", "https"):
            raise _not_a_web_address(url)
        method = "GET" if body is None else "POST"
        options: dict[str, Any] = {"stream": True, "timeout": session.seconds}
        with session.request(method, url, data=body, headers=headers, **options) as response:
            target = requests.Session.get_redirect_target(session, response)
            if target is None:
                _check_status(first, response.status_code)
                return Download(
                    url, _read(first, response), response.headers.get("Content-Type", "")
                )
            url = urljoin(url, target)
            if response.status_code < HTTPStatus.TEMPORARY_REDIRECT:
                body = headers = None
    raise DownloadError(first, f"redirects over {MAX_REDIRECTS} times", "Try it in a browser.")


def _read(url: str, response: requests.Response) -> bytes:
    data = bytearray()
    for chunk in response.iter_content(1 << 16):
        data += chunk
        if len(data) > MAX_BYTES:
            cause = f"is over {MAX_BYTES // 1_000_000} MB"
            raise DownloadError(url, cause, "Check that it is the right address.")
    return bytes(data)


def _check_status(url: str, status: int) -> None:
    if status < 300:
        return
    if status in (404, 410):
        cause, step = "was not found", "Check the address."
    elif status in (401, 403):
        cause, step = "needs a login, or turns programs away", "Try it in a browser."
    else:
        cause, step = "answered with an error", "Try again later."
    raise DownloadError(url, f"{cause} (HTTP {status})", step, status)


def _not_a_web_address(url: str) -> DownloadError:
    return DownloadError(url, "is not a valid http or https address", "Check the address.")


def _failure(url: str, error: Exception) -> DownloadError:
    if isinstance(error, ValueError):
        return _not_a_web_address(url)
    if isinstance(error, requests.exceptions.SSLError):
        return DownloadError(url, "has no valid secure connection", "Try it in a browser.")
    if isinstance(error, requests.ConnectionError | socket.gaierror):
        return DownloadError(url, "could not be reached", "Check the address and the connection.")
    return DownloadError(url, "arrived damaged or cut short", "Try again later.")


class _HttpSession(requests.Session):
    def __init__(self, dialer: Dialer) -> None:
        super().__init__()
        self.seconds = dialer.seconds_left
        self.headers.update(_HEADERS)
        self.auth = lambda request: request  # or else ~/.netrc's passwords go to strangers
        for scheme in ("http://", "https://"):
            self.mount(scheme, _Adapter(dialer))

    def get_redirect_target(self, resp: requests.Response) -> None:
        """`_follow` does this: requests would read a redirect's body with no limit."""


class _Adapter(HTTPAdapter):
    def __init__(self, dialer: Dialer) -> None:
        super().__init__()
        self._dialer = dialer

    def get_connection_with_tls_context(
        self, request: Any, verify: Any, proxies: Any = None, cert: Any = None
    ) -> Any:
        dialer, target = self._dialer, urlsplit(request.url)
        proxy = requests.utils.select_proxy(request.url, proxies)
        if proxy and proxy.lower().startswith("socks"):
            raise DownloadError(request.url, "would go through a SOCKS proxy", "Use an HTTP one.")
        if proxy and not dialer.trusts(target.hostname, target.port or 443):
            # The proxy makes the last connection, so the name is all that we can check.
            dialer.resolve(target.hostname, target.port or 443)
        pool: Any = super().get_connection_with_tls_context(request, verify, proxies, cert)

        def open_socket(connection: Any) -> socket.socket:
            opened = dialer.connect(connection.host, connection.port, is_proxy=bool(proxy))
            opened.settimeout(max(dialer.seconds_left, 0.01))
            return opened

        pool.ConnectionCls = type("Dialed", (type(pool).ConnectionCls,), {"_new_conn": open_socket})
        return pool
