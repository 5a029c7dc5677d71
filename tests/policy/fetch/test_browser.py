import shutil
import socket
import sys

import pytest

from companion.core.errors import CompanionError
from companion.policy.fetch import browser
from companion.policy.load import load_source
from companion.policy.parse import Source, parse_source
from tests.web import redirect, reply

needs_browser = pytest.mark.skipif(
    not any(map(shutil.which, browser._NAMES)), reason="no Chrome or Chromium is installed"
)

SENTENCE = "We collect your email address, and we keep this information for a year."
POLICY = f"<p>{SENTENCE}</p>" * 25
SHELL = "<html><body><script src=/app.js></script>"
SHOW = "fetch('/text').then(r => r.text()).then(t => document.body.innerHTML = t)"


def script(text):
    return reply(text, Content_Type="text/javascript")


@needs_browser
def test_scripts_run_but_reach_nothing_private(site, private_site):
    private = private_site.url
    site.put("/text", POLICY)
    site.put("/hop", redirect(private))
    site.put("/worker.js", script(f"fetch('{private}'); new WebSocket('ws{private[4:]}')"))
    with socket.socket(type=socket.SOCK_DGRAM) as udp:
        udp.bind(("127.0.0.1", 0))
        udp.setblocking(False)
        attempts = f"""
            fetch('{private}').catch(() => 0); fetch('/hop').catch(() => 0);
            new Image().src = '{private}'; navigator.sendBeacon('{private}', 'x');
            new WebSocket('ws{private[4:]}'); new Worker('/worker.js'); window.open('{private}');
            document.body.insertAdjacentHTML('beforeend',
                '<iframe src={private}></iframe><link rel=preconnect href={private}>');
            const call = new RTCPeerConnection({{iceServers: [
                {{urls: 'stun:127.0.0.1:{udp.getsockname()[1]}'}},
                {{urls: 'turn:{private[7:]}?transport=tcp', username: 'a', credential: 'b'}}]}});
            call.createDataChannel('x'); call.setLocalDescription();
            setTimeout(() => {SHOW}, 1000);"""
        site.put("/app.js", script(attempts))
        document = parse_source(load_source(site.put("/", SHELL)))
        with pytest.raises(BlockingIOError):
            udp.recv(100)
    assert document.blocks[0].text == SENTENCE
    assert {"/hop", "/worker.js"} <= {request.path for request in site.requests}
    assert private_site.connections == 0


@needs_browser
def test_a_policy_in_a_frame(site):
    site.put("/inner", POLICY)
    source = load_source(site.put("/", "<html><h1>Legal</h1><iframe src=/inner></iframe>"))
    assert [block.text for block in parse_source(source).blocks[:2]] == ["Legal", SENTENCE]


@needs_browser
def test_a_page_that_never_stops_is_given_up(site, monkeypatch):
    monkeypatch.setattr(browser, "MAX_SECONDS", 2)
    with pytest.raises(CompanionError, match="took over 2 seconds"):
        load_source(site.put("/", "<html><script>while (true) {}</script>"))


def test_with_no_browser_the_refusal_says_what_to_do(site, monkeypatch, tmp_path):
    monkeypatch.setenv("COMPANION_BROWSER", str(tmp_path / "missing"))
    with pytest.raises(CompanionError, match=r"no Chrome or Chromium would start.*save the page"):
        load_source(site.put("/", SHELL))


def test_with_no_playwright_the_refusal_says_what_to_do(site, monkeypatch):
    monkeypatch.setitem(sys.modules, "playwright.async_api", None)
    with pytest.raises(CompanionError, match=r"needs a browser.*pip install playwright"):
        load_source(site.put("/", SHELL))


OPENING = "<html><h1>Privacy</h1><p>This policy explains what information we collect.</p>"


@needs_browser
def test_an_opening_is_followed_into_scripts_and_shadow_roots(site):
    fill = f"notice.attachShadow({{mode: 'closed'}}).innerHTML = '{POLICY}<a href=/out>Opt out</a>'"
    source = load_source(site.put("/", f"{OPENING}<div id=notice></div><script>{fill}</script>"))
    stored = Source(source.name, source.data, source.media_type)
    assert [block.text for block in parse_source(stored).blocks].count(SENTENCE) == 25


@needs_browser
def test_an_embed_that_stays_empty_is_refused(site, monkeypatch):
    monkeypatch.setattr(browser, "_PATIENCE_SECONDS", 0.3)
    with pytest.raises(CompanionError, match="even after its scripts have run"):
        load_source(site.put("/", f"{OPENING}<script src=/gone.js></script>"))


def test_with_no_browser_a_frame_is_still_followed(site, monkeypatch):
    monkeypatch.setitem(sys.modules, "playwright.async_api", None)
    site.put("/inner", POLICY)
    source = load_source(site.put("/", f"{OPENING}<iframe src=inner></iframe>"))
    assert parse_source(source).blocks[0].text == SENTENCE


def test_a_fetched_page_is_parsed_once_with_links_from_where_it_ended(site):
    site.put("/legal/privacy", f"<p>{SENTENCE} <a href=choices>Opt out</a>.</p>")
    source = load_source(site.put("/old", redirect("/legal/privacy")))
    assert parse_source(source) is source.document
    assert source.document.blocks[0].links[0].url.endswith("/legal/choices")
