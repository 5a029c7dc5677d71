from urllib.parse import urlsplit

import pytest
import requests

from companion.core.action import Action

PAUSE = {"name": "pause"}


@pytest.fixture
def http():
    with requests.Session() as session:
        session.trust_env = False
        yield session


def test_reading_needs_the_token_and_its_own_host(mirror, http):
    address = urlsplit(mirror.url)
    assert address.hostname == "127.0.0.1"
    assert http.get(mirror.url).status_code == 200
    for path in ("/", "/view", "/?token=wrong", "/view?token=é"):
        assert http.get(f"http://{address.netloc}{path}").status_code == 403
    assert http.get(mirror.url, headers={"Host": "other.example"}).status_code == 403


def test_acting_needs_the_token_and_our_own_page(mirror, http):
    origin, token = mirror.url.split("/?")
    url, own = f"{origin}/action?{token}", {"Origin": origin}
    assert http.post(f"{origin}/action", json=PAUSE, headers=own).status_code == 403
    for headers in ({}, {"Origin": "null"}, {"Origin": "http://127.0.0.1"}, own | {"Host": "a.b"}):
        assert http.post(url, json=PAUSE, headers=headers).status_code == 403
    assert http.get(f"{url}&name=pause").status_code == 404
    for body in (b"", b"{", b"\xff", b'{"name": "erase"}', b'{"name": "read", "data_type": "x"}'):
        assert http.post(url, body, headers=own).status_code == 400
    assert not mirror.take_actions()
    assert http.post(url, json=PAUSE, headers=own).status_code == 204
    assert mirror.take_actions() == [Action("pause")]


def test_passing_notices_never_push_out_a_lasting_one(mirror):
    mirror.tell("Pictures only", lasting=True)
    for number in range(20):
        mirror.tell(f"Fetching app{number}.")
    _, html = mirror.html_since("")
    assert "Pictures only" in html and "app19." in html and "app0." not in html
