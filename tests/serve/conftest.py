from tests.browser.conftest import browser, new_context, page  # noqa: F401
