import os

import pytest


@pytest.fixture(scope="session", autouse=True)
def own_cache(tmp_path_factory):
    """Tests neither read nor fill the user's cache."""
    os.environ["PUZZLEPRESS_CACHE"] = str(tmp_path_factory.mktemp("cache"))
