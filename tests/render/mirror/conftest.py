import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from companion.render.mirror.page import Mirror


@pytest.fixture(scope="module")
def browser():
    program = shutil.which("chromium") or pytest.skip("needs Chromium")
    expect.set_options(timeout=30_000)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program)
    expect.set_options(timeout=None)


@pytest.fixture
def mirror():
    with Mirror() as running:
        yield running


@pytest.fixture
def tab(browser, mirror):
    with browser.new_context(viewport={"width": 1000, "height": 600}) as context:
        page, errors = context.new_page(), []
        page.on("pageerror", lambda error: errors.append(error))
        page.goto(mirror.url)
        yield page
        assert not errors
