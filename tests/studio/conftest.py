import os

import pytest

from tests.browser.conftest import browser, new_context  # noqa: F401
from tests.support import write


@pytest.fixture
def page(new_context):  # noqa: F811
    return new_context(viewport={"width": 1366, "height": 768}).new_page()


@pytest.fixture
def own_git(tmp_path, monkeypatch):
    """Git with none of this computer's settings. Gives the file that has its own."""
    for name in [name for name in os.environ if name.startswith("GIT_")]:
        monkeypatch.delenv(name)
    settings = "[user]\nname = Editor\nemail = editor@example.test\n[core]\nquotePath = false\n"
    file = write(tmp_path / "gitconfig", settings)
    monkeypatch.setenv("GIT_CONFIG_GLOBAL", str(file))
    monkeypatch.setenv("GIT_CONFIG_NOSYSTEM", "1")
    monkeypatch.setenv("GIT_CEILING_DIRECTORIES", str(tmp_path.parent))
    return file
