import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from companion.render.mirror.page import Mirror


@pytest.fixture(scope="module")
def shared_tab():
    program = shutil.which("chromium") or pytest.skip("needs Chromium")
    expect.set_options(timeout=30_000)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program).new_context().new_page()
    expect.set_options(timeout=None)


@pytest.fixture
def mirror():
    with Mirror() as running:
        yield running


@pytest.fixture
def tab(shared_tab, mirror):
    shared_tab.set_viewport_size({"width": 1000, "height": 600})
    shared_tab.goto(mirror.url)
    yield shared_tab
    assert not shared_tab.page_errors()
