"""Web servers on this machine, among them one that plays Google Play."""

import json
import threading
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from companion.files import addresses, http
from companion.policy.fetch import play


class Site(ThreadingHTTPServer):
    """`pages` maps a path to its text, or to a function that answers through the handler."""

    daemon_threads = True

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.pages, self.requests, self.connections = {}, [], 0
        self.url = f"http://127.0.0.1:{self.server_port}"

    def verify_request(self, request, client_address):
        self.connections += 1
        return True

    def put(self, path, page):
        self.pages[path] = page
        return self.url + path


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.requests.append(self)
        self.body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        page = self.server.pages.get(self.path, reply(status=404))
        with suppress(ConnectionError):
            (page if callable(page) else reply(page))(self)

    def do_POST(self):
        self.do_GET()

    def log_message(self, *_):
        pass


def reply(body=b"", status=200, **headers):
    def answer(handler):
        handler.send_response(status)
        for name, value in ({"Content_Type": "text/html"} | headers).items():
            handler.send_header(name.replace("_", "-"), value)
        handler.end_headers()
        handler.wfile.write(body.encode() if isinstance(body, str) else body)

    return answer


def redirect(target, body=b""):
    return reply(body, 302, Location=target)


def _serve():
    with Site() as site:
        threading.Thread(target=site.serve_forever, args=(0.01,), daemon=True).start()
        yield site
        site.shutdown()


@pytest.fixture
def site(monkeypatch):
    monkeypatch.setattr(http, "PAUSE_SECONDS", 0)
    monkeypatch.setenv("no_proxy", "*")
    yield from _serve()


@pytest.fixture
def private_site():
    """Stands for a router or an intranet: nothing should ever connect to it."""
    yield from _serve()


@pytest.fixture
def play_site(site, monkeypatch):
    monkeypatch.setattr(play, "PLAY", site.url)
    return site


@pytest.fixture
def all_public(monkeypatch):
    """Lets links lead to this machine's test servers."""
    monkeypatch.setattr(addresses, "is_public", lambda address: address == "127.0.0.1")


def play_page(policy_url=None, collected=None, kind="datasafety"):
    """A page in Play's shape. `collected` maps a category to its rows of name, optional, uses."""
    link = [[None] * 5 + [[None, None, policy_url]]]
    categories = [
        [[None, name], None, None, None, rows] for name, rows in (collected or {}).items()
    ]
    section = {
        "4": [[None, "No data shared with third parties"], [categories, "Data collected"]],
        "9": [None, "Security practices", [[None, "Data is encrypted in transit"]]],
    }
    safety = {"100": link, "138": None if collected is None else section}
    data = [None, [None, None, [None, safety] if kind == "datasafety" else [None] * 99 + [link]]]
    return (
        f'<html><link rel="canonical" href="https://play.google.com/store/apps/{kind}?id=a.b">'
        '<footer><a href="https://policies.google.com/privacy">Privacy Policy</a></footer>'
        f"<script>AF_initDataCallback({{key: 'ds:5', hash: '7', data:{json.dumps(data)}, "
        "sideChannel: {}});</script>"
    )


def list_app(site, package, policy_url, collected=None, kind="datasafety", place="&gl=us"):
    site.put(
        f"/store/apps/{kind}?id={package}&hl=en{place}", play_page(policy_url, collected, kind)
    )
