"""A browser for the tests. Any script error or policy violation fails the test that caused it."""

import pytest
from playwright.sync_api import sync_playwright

from tests.browser.pages import PHONE
from tests.browser.theme_words import GAMES
from tests.support import build, level, make_site, serve_folder
from tools.programs import find_browser


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        launched = playwright.chromium.launch(executable_path=find_browser())
        yield launched
        launched.close()


@pytest.fixture
def new_context(browser):
    """Makes separate players. It takes Playwright's options for a context."""
    contexts = []
    faults = []

    def note_violation(message):
        if "Content Security Policy" in message.text:
            faults.append(message.text)

    def make(**options):
        defaults = {"viewport": PHONE, "timezone_id": "UTC", "reduced_motion": "reduce"}
        context = browser.new_context(**(defaults | options))
        context.set_default_timeout(15_000)
        context.on("weberror", lambda error: faults.append(str(error.error)))
        context.on("console", note_violation)
        contexts.append(context)
        return context

    yield make
    for context in contexts:
        context.close()
    assert not faults


@pytest.fixture
def page(new_context):
    return new_context().new_page()


@pytest.fixture(scope="session")
def fire_folder(tmp_path_factory):
    """A Theme Words site with one level, built on its first day."""
    return build(make_site(tmp_path_factory.mktemp("fire"), levels=[level(1)], games=GAMES))


@pytest.fixture(scope="session")
def fire(fire_folder):
    """That site's address."""
    with serve_folder(fire_folder) as address:
        yield address
