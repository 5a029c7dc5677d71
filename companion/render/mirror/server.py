"""The mirror's HTTP side: loopback only, behind a token, and never cached.

A page asks for the view a few times a second. It holds no stream open, because a browser allows
six connections to one host, and a seventh tab would wait for ever."""

import secrets
from contextlib import suppress
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Protocol
from urllib.parse import parse_qs, urlsplit

import msgspec

from companion.core.action import Action
from companion.render.pages import render_page

_MAX_BODY_BYTES = 4096


class Dismissal(msgspec.Struct, frozen=True):
    notice: int


class Content(Protocol):
    def html_since(self, version: str) -> tuple[str, str] | None:
        """The current version and its HTML, or None if `version` is still current."""

    def act(self, action: Action) -> None: ...

    def dismiss(self, notice: int) -> None: ...


class MirrorServer(ThreadingHTTPServer):
    allow_reuse_address = False  # on Windows it would let another program share the port
    request_queue_size = 64  # many tabs may ask at once

    def __init__(self, content: Content) -> None:
        super().__init__(("127.0.0.1", 0), _Handler)
        self.content = content
        self.token = secrets.token_urlsafe(24)
        self.host = f"127.0.0.1:{self.server_port}"
        self.origin = f"http://{self.host}"


class _Handler(BaseHTTPRequestHandler):
    server: MirrorServer
    timeout = 10  # browsers open connections that they never use

    def handle(self) -> None:
        with suppress(ConnectionError):  # the tab was closed
            super().handle()

    def do_GET(self) -> None:
        if not self._admitted():
            return
        path = urlsplit(self.path).path
        if path == "/":
            nonce = secrets.token_urlsafe(16)
            page = render_page("mirror.html", nonce=nonce)
            self._answer(HTTPStatus.OK, page.encode(), "text/html; charset=utf-8", nonce)
        elif path != "/view":
            self.send_error(HTTPStatus.NOT_FOUND)
        elif newer := self.server.content.html_since(self._query("since")):
            body = msgspec.json.encode({"version": newer[0], "html": newer[1]})
            self._answer(HTTPStatus.OK, body)
        else:
            self._answer(HTTPStatus.NO_CONTENT)

    def do_POST(self) -> None:
        if not self._admitted():
            return
        path, content = urlsplit(self.path).path, self.server.content
        if path not in ("/action", "/dismiss"):
            self.send_error(HTTPStatus.NOT_FOUND)
            return
        try:
            if path == "/action":
                content.act(msgspec.json.decode(self._body(), type=Action))
            else:
                content.dismiss(msgspec.json.decode(self._body(), type=Dismissal).notice)
        except (ValueError, RecursionError, msgspec.DecodeError):
            self.send_error(HTTPStatus.BAD_REQUEST)
        else:
            self._answer(HTTPStatus.NO_CONTENT)

    def _admitted(self) -> bool:
        server, origin = self.server, self.headers.get("Origin")
        # The Host check stops a web page that points its own name at 127.0.0.1. Browsers name
        # the sending page in every POST, so another site cannot act even if it has the token.
        own_page = self.headers.get("Host") == server.host and (
            origin == server.origin or (origin is None and self.command == "GET")
        )
        if own_page and secrets.compare_digest(
            self._query("token").encode(), server.token.encode()
        ):
            return True
        self.send_error(HTTPStatus.FORBIDDEN, "Open the address that companion printed")
        return False

    def _query(self, name: str) -> str:
        return parse_qs(urlsplit(self.path).query).get(name, [""])[0]

    def _body(self) -> bytes:
        size = int(self.headers.get("Content-Length", ""))
        if not 0 <= size <= _MAX_BODY_BYTES:
            raise ValueError(size)
        return self.rfile.read(size)

    def _answer(
        self,
        status: HTTPStatus,
        body: bytes = b"",
        content_type: str = "application/json",
        nonce: str | None = None,
    ) -> None:
        scripts = f"'nonce-{nonce}'" if nonce else "'none'"
        self.send_response(status)
        self.send_header("Content-Type", content_type)
        self.send_header("Cache-Control", "no-store")
        self.send_header("X-Content-Type-Options", "nosniff")
        self.send_header("Cross-Origin-Resource-Policy", "same-origin")
        # Under no-referrer, a browser may send "Origin: null" from our own page.
        self.send_header("Referrer-Policy", "same-origin")
        self.send_header(
            "Content-Security-Policy",
            f"default-src 'none'; script-src {scripts}; style-src 'unsafe-inline'; "
            "img-src data:; connect-src 'self'; frame-ancestors 'none'",
        )
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, format: str, *args: object) -> None:
        """Requests carry the token, so they are not logged."""
