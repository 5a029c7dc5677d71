"""A local page that follows the phone: loopback only, behind a token, and never cached."""

import contextlib
import json
import secrets
import threading
from collections.abc import Iterator
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import NamedTuple, Self
from urllib.parse import parse_qs, urlsplit

from companion.core.overlay import Overlay
from companion.core.screen import Screen
from companion.render.pages import picture_url, render_page, template


class _Shown(NamedTuple):
    status: str
    shown: tuple[Screen, Overlay] | None = None


class Mirror:
    """Serves the page. `show` is cheap: drawing happens on the thread of each open page."""

    def __init__(self) -> None:
        self._view: _Shown | None = _Shown("Waiting for the phone…")  # None once closed
        self._changed = threading.Condition()
        self._server = _Server(self)
        self.url = f"http://{self._server.host}/?token={self._server.token}"

    def __enter__(self) -> Self:
        threading.Thread(target=self._server.serve_forever, daemon=True).start()
        return self

    def __exit__(self, *_: object) -> None:
        self._set(None)
        self._server.shutdown()
        self._server.server_close()

    def show(self, screen: Screen, overlay: Overlay, status: str) -> None:
        self._set(_Shown(status, (screen, overlay)))

    def clear(self, status: str) -> None:
        self._set(_Shown(status))

    def _set(self, view: _Shown | None) -> None:
        with self._changed:
            self._view = view
            self._changed.notify_all()

    def updates(self) -> Iterator[dict[str, str]]:
        """The newest view, each time that it changes."""
        sent = None
        while True:
            with self._changed:
                while self._view is sent and sent is not None:
                    self._changed.wait()
                sent = self._view
            if sent is None:
                return
            yield {"status": sent.status, "html": _pair(*sent.shown) if sent.shown else ""}


def _pair(screen: Screen, overlay: Overlay) -> str:
    picture = None if screen.image is None else picture_url(screen.image)
    pair = vars(template("cards.html").module)["pair"]
    return str(pair(picture, screen.width, screen.height, overlay, "live"))


class _Server(ThreadingHTTPServer):
    allow_reuse_address = False  # on Windows it would let another program share the port

    def __init__(self, mirror: Mirror) -> None:
        super().__init__(("127.0.0.1", 0), _Handler)
        self.mirror = mirror
        self.token = secrets.token_urlsafe(24)
        self.host = f"127.0.0.1:{self.server_port}"


class _Handler(BaseHTTPRequestHandler):
    server: _Server

    def do_GET(self) -> None:
        address = urlsplit(self.path)
        token = parse_qs(address.query).get("token", [""])[0]
        # The Host check stops a web page that points its own name at 127.0.0.1.
        right_host = self.headers.get("Host") == self.server.host
        if not right_host or not secrets.compare_digest(token.encode(), self.server.token.encode()):
            self.send_error(HTTPStatus.FORBIDDEN, "Open the address that companion printed")
        elif address.path == "/":
            nonce = secrets.token_urlsafe(16)
            self._begin("text/html; charset=utf-8", nonce)
            self.wfile.write(render_page("mirror.html", nonce=nonce).encode())
        elif address.path == "/events":
            self._begin("text/event-stream")
            with contextlib.suppress(ConnectionError):  # the page was closed
                for update in self.server.mirror.updates():
                    self.wfile.write(f"data: {json.dumps(update)}\n\n".encode())
        else:
            self.send_error(HTTPStatus.NOT_FOUND)

    def _begin(self, content_type: str, nonce: str | None = None) -> None:
        scripts = f"'nonce-{nonce}'" if nonce else "'none'"
        self.send_response(HTTPStatus.OK)
        self.send_header("Content-Type", content_type)
        self.send_header("Cache-Control", "no-store")
        self.send_header("Referrer-Policy", "no-referrer")
        self.send_header(
            "Content-Security-Policy",
            f"default-src 'none'; script-src {scripts}; style-src 'unsafe-inline'; "
            "img-src data:; connect-src 'self'; frame-ancestors 'none'",
        )
        self.end_headers()

    def log_message(self, format: str, *args: object) -> None:
        """Requests carry the token, so they are not logged."""
