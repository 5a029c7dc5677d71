"""Running a page's scripts in the user's Chrome or Chromium.

The browser gets no network of its own. Each request that it makes is answered by `download`,
so the same limits and the same check for public addresses hold.
"""

import asyncio
import os
import shutil
import time
from contextlib import suppress
from pathlib import Path
from typing import Any

from companion.files import http
from companion.policy.parse.refusal import SAVE_IT, Refusal

MAX_SECONDS = 45.0
MAX_REQUESTS = 150
MAX_BYTES = 50_000_000

_NAMES = ("google-chrome", "google-chrome-stable", "chromium", "chromium-browser", "chrome")
_WANTED = ("document", "script", "xhr", "fetch")
_FLAGS = (
    # What interception does not see (WebSockets, workers, WebRTC) meets a proxy that is not there.
    "--proxy-server=http://offline.invalid",
    "--proxy-bypass-list=<-loopback>",
    "--host-resolver-rules=MAP * ~NOTFOUND",
    "--force-webrtc-ip-handling-policy=disable_non_proxied_udp",
    "--webrtc-ip-handling-policy=disable_non_proxied_udp",
    "--disable-quic",
)
_UNSENT_HEADERS = ("host", "accept-encoding", "content-length", "cookie")
_POLL_SECONDS = 0.25
_PATIENCE_SECONDS = 4  # for a page that has gone quiet with little text
_ENOUGH_TEXT = 1500
_TEXT_LENGTH = "window.companionPage ? companionPage.textLength() : 0"
_PAGE_SCRIPT = Path(__file__).with_name("page.js")


class NoBrowser(Refusal):
    """The page's scripts could not be run."""


def rendered(page: http.Download, trusted: str | None) -> bytes:
    """The page's markup once it has settled, with its frames and shadow roots written in."""
    try:
        from playwright.async_api import Error
    except ImportError:
        step = f"Install Playwright (pip install playwright) to use your Chrome. Or: {SAVE_IT}"
        raise _needs_browser("has no policy until its scripts run", step) from None
    try:
        return asyncio.run(_render(page, trusted)).encode(errors="replace")
    except TimeoutError:
        raise _needs_browser(f"took over {MAX_SECONDS:g} seconds in one") from None
    except Error:
        raise _needs_browser("failed to load in yours") from None


def _needs_browser(cause: str, next_step: str = SAVE_IT) -> Refusal:
    return NoBrowser(f"needs a browser, and {cause}", next_step)


async def _render(page: http.Download, trusted: str | None) -> str:
    from playwright.async_api import Error, async_playwright

    program = os.environ.get("COMPANION_BROWSER") or next(
        filter(None, map(shutil.which, _NAMES)), None
    )
    is_root = hasattr(os, "geteuid") and os.geteuid() == 0  # Chromium has no sandbox for root
    async with async_playwright() as playwright:
        try:
            browser = await playwright.chromium.launch(
                executable_path=program,
                channel=None if program else "chrome",  # its usual place on Windows and macOS
                args=list(_FLAGS),
                chromium_sandbox=not is_root,
            )
        except Error:
            step = f"Install one, or name it in COMPANION_BROWSER. Or: {SAVE_IT}"
            raise _needs_browser("no Chrome or Chromium would start", step) from None
        async with browser, asyncio.timeout(MAX_SECONDS):
            context = await browser.new_context(
                locale="en-US", service_workers="block", accept_downloads=False
            )
            network = _Network(page, trusted)
            await context.route("**/*", network.answer)
            await context.add_init_script(path=_PAGE_SCRIPT)
            tab = await context.new_page()
            await tab.goto(page.url, wait_until="commit")
            await _settle(tab, network)
            return await _markup(tab.main_frame)


async def _markup(frame: Any) -> str:
    from playwright.async_api import Error

    for child in frame.child_frames:
        with suppress(Error):  # the frame has gone
            is_loaded = not child.is_detached() and child.url.startswith(("http", "about:"))
            if is_loaded and await child.evaluate(_TEXT_LENGTH):
                element, markup = await child.frame_element(), await _markup(child)
                await element.evaluate("(frame, markup) => frame.companionMarkup = markup", markup)
    return str(await frame.evaluate("companionPage.markup()"))


async def _settle(tab: Any, network: "_Network") -> None:
    from playwright.async_api import Error

    lengths: list[int] = []
    changed_at = time.monotonic()
    while True:
        await asyncio.sleep(_POLL_SECONDS)
        before, frames = lengths, tab.frames
        try:
            lengths = [await frame.evaluate(_TEXT_LENGTH) for frame in frames]
        except Error:  # the page is navigating
            if tab.is_closed():
                raise
            continue
        if lengths != before or (network.waiting and max(lengths) < _ENOUGH_TEXT):
            changed_at = time.monotonic()
        is_done = max(lengths) >= _ENOUGH_TEXT and not network.waiting
        if time.monotonic() - changed_at > (2 * _POLL_SECONDS if is_done else _PATIENCE_SECONDS):
            return


class _Network:
    def __init__(self, first: http.Download, trusted: str | None) -> None:
        self.waiting = 0
        self._first: http.Download | None = first
        self._trusted = trusted
        self._requests = self._bytes = 0
        self._deadline = time.monotonic() + MAX_SECONDS
        self._lanes = asyncio.Semaphore(4)

    async def answer(self, route: Any) -> None:
        from playwright.async_api import Error

        self.waiting += 1
        async with self._lanes:
            got = await self._get(route.request)
        self.waiting -= 1
        with suppress(Error):  # the page has moved on
            if got is None:
                await route.abort()
            else:
                await route.fulfill(body=got.data, content_type=got.content_type or "text/html")

    async def _get(self, request: Any) -> http.Download | None:
        if self._first:
            first, self._first = self._first, None
            return first
        if request.resource_type not in _WANTED or request.method not in ("GET", "POST"):
            return None
        self._requests += 1
        seconds = min(self._deadline - time.monotonic(), http.MAX_SECONDS / 3)
        if self._requests > MAX_REQUESTS or self._bytes > MAX_BYTES or seconds <= 0:
            return None
        try:
            got = await asyncio.to_thread(
                http.download,
                request.url,
                body=(request.post_data_buffer or b"") if request.method == "POST" else None,
                headers={k: v for k, v in request.headers.items() if k not in _UNSENT_HEADERS},
                trusted=self._trusted,
                paced=False,
                seconds=seconds,
            )
        except http.DownloadError:
            return None
        self._bytes += len(got.data)
        return got
