import json
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer
from urllib.parse import parse_qs

import pytest

from companion.files import http
from companion.jobs.reviews.add import fetch_reviews
from companion.reviews import play
from companion.store.database import open_store
from companion.store.reviews.queries import ReviewStore

APP = "com.example.torch"


def page(texts, token=None):
    items = [
        [
            f"id-of-{text}",
            ["Reviewer Name", None],
            1,
            None,
            text,
            [1709544600, 0],
            0,
            None,
            None,
            None,
            "5.1",
        ]
        for text in texts
    ]
    payload = json.dumps([items, [None, token] if token else None, []])
    return 200, ")]}'\n\n" + json.dumps([["wrb.fr", "oCPfdb", payload, None, None, "generic"]])


@pytest.fixture
def store_front(monkeypatch):
    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            form = parse_qs(self.rfile.read(int(self.headers["Content-Length"])).decode())
            server.requests.append((self.path, form["f.req"][0]))
            status, body = server.answers.pop(0)
            server.cookies.append(self.headers["Cookie"])
            self.send_response(status)
            self.send_header("Set-Cookie", f"NID={len(server.requests)}; Path=/")
            self.end_headers()
            self.wfile.write(body.encode())

        def log_message(self, *_):
            pass

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        server.requests, server.answers, server.cookies = [], [], []
        monkeypatch.setattr(play, "PLAY", f"http://127.0.0.1:{server.server_port}")
        monkeypatch.setattr(http, "PAUSE_SECONDS", 0)
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.shutdown()


def fetch(count=200):
    with open_store() as db:
        return fetch_reviews(db, APP, count, "gb")


def test_pages_are_followed_and_names_are_dropped(store_front):
    question = "Why does a torch need access to my location?"
    store_front.answers = [page([question, "Good"], "next"), page(["Bright"])] * 2
    first, again = fetch(), fetch()
    assert (first.added, first.about_privacy, first.error) == (3, 1, None)
    assert (again.added, again.known) == (0, 3)
    assert store_front.cookies == [None, "NID=1", None, "NID=3"]
    assert first.remarks[0].startswith(
        "Only 3 of the 200 reviews asked for came. Play lists no more"
    )
    path, request = store_front.requests[1]
    assert path == "/_/PlayStoreUi/data/batchexecute?hl=en&gl=gb"
    assert request == (
        r'[[["oCPfdb","[null,[2,2,[150,null,\"next\"],null,'
        r'[null,null,null,null,null,null,null,null,null]],[\"com.example.torch\",7]]",'
        r'null,"generic"]]]'
    )
    with open_store() as db:
        assert [(one.text, one.version) for one in ReviewStore(db).privacy_reviews(APP)] == [
            (question, "5.1")
        ]
        assert "Reviewer Name" not in "".join(db.iterdump())


def test_it_stops_at_the_count(store_front):
    store_front.answers = [page(["a", "b", "c"], "next")]
    result = fetch(count=2)
    assert (result.added, result.remarks, result.error) == (2, (), None)


def test_a_full_page_with_no_token_is_not_taken_for_the_end(store_front):
    store_front.answers = [page(map(str, range(play.PAGE_SIZE)))]
    result = fetch()
    assert (result.added, "stopped giving pages" in result.error) == (150, True)


@pytest.mark.parametrize(
    ("answer", "cause"),
    [
        ((429, ""), "limiting requests"),
        ((200, "com.google.play.gateway.proto.PlayGatewayError"), "limiting requests"),
        (page([]), "stopped giving pages"),
        (page(["Good"], "next"), "stopped giving pages"),
        ((500, ""), "HTTP 500"),
        ((200, "<html>Sign in</html>"), "may have changed"),
        ((200, '[["wrb.fr","oCPfdb","[[[1]]]"]]'), "may have changed"),
    ],
)
def test_a_failure_is_not_retried_and_earlier_pages_are_kept(store_front, answer, cause):
    store_front.answers = [page(["Good"], "next"), answer]
    result = fetch()
    assert cause in result.error
    assert result.remarks == ("Only 1 of the 200 reviews asked for came.",)
    assert (result.added, len(store_front.requests)) == (1, 2)


def test_an_unlisted_app(store_front):
    store_front.answers = [(200, ')]}\'\n\n[["wrb.fr","oCPfdb",null]]')]
    assert "no reviews of com.example.torch" in fetch().error
