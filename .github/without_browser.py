"""A pytest plugin for the Windows and macOS jobs: it leaves out every test that needs a browser."""

import pytest


def pytest_collection_modifyitems(items: list[pytest.Function]) -> None:
    items[:] = [item for item in items if "browser" not in item.fixturenames]
