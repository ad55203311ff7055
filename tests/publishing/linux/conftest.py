import pytest

from tests.publishing.linux.github import GitHub
from tests.support import build, make_site, serve_folder


@pytest.fixture
def hub(tmp_path):
    """A repository whose six levels start on day 0, pushed but not yet published."""
    with serve_folder(tmp_path / "live") as url:
        hub = GitHub(tmp_path, url)
        build(make_site(hub.editor))
        hub.push()
        yield hub
