"""Where a site's workflows get Puzzlepress. None means from a copy in the repository."""

import pytest

from puzzlepress.starter import source
from tests.publishing.tools import commit, git
from tests.support import run, write

HOME = "https://example.org/owner/puzzlepress.git"
WHEEL = "https://example.org/puzzlepress-1.0.0-py3-none-any.whl"
GIT = {"vcs_info": {"vcs": "git", "commit_id": "abc123", "requested_revision": "main"}}
ARCHIVE = {"archive_info": {"hashes": {"sha256": "f00d"}}}


@pytest.mark.parametrize(
    ("origin", "address"),
    [
        ({"url": HOME, **GIT}, f"git+{HOME}@abc123"),
        ({"url": WHEEL, **ARCHIVE}, f"{WHEEL}#sha256=f00d"),
        ({"url": WHEEL, "archive_info": {}}, None),
        ({"url": f"{WHEEL}?token=secret", **ARCHIVE}, None),
        ({"url": HOME.replace("//", "//user:secret@"), **GIT}, None),
        ({"url": "ssh://git@example.org/owner/puzzlepress.git", **GIT}, None),
        ({"url": "file:///home/puzzlepress", **GIT}, None),
        ({"url": "file:///home/puzzlepress.whl", **ARCHIVE}, None),
        ({"url": "file:///no/such/clone", "dir_info": {}}, None),
        ({}, None),
    ],
)
def test_only_an_open_address_of_this_very_code_is_used(origin, address):
    assert source.address_of(origin) == address


def test_a_clone_gives_its_remote_only_if_that_has_the_running_code(tmp_path, monkeypatch):
    clone, running = tmp_path / "my clöne", write(tmp_path / "installed.py", "one")
    monkeypatch.setattr(source, "package_files", lambda: {"model.py": running})
    code = write(clone / "generator/puzzlepress/model.py", "one")

    def address():
        return source.address_of({"url": clone.as_uri(), "dir_info": {}})

    git(clone, "init", "--quiet")
    commit(clone)
    assert address() is None, "it has no remote"
    git(clone, "remote", "add", "origin", HOME)
    assert address() is None, "the commit is not pushed"
    git(clone, "update-ref", "refs/remotes/origin/main", "HEAD")
    write(clone / "content/site.yaml", "an edit that is no part of the program")
    assert address() == f"git+{HOME}@{git(clone, 'rev-parse', 'HEAD')}"
    git(clone, "remote", "set-url", "origin", HOME.replace("//", "//secret@"))
    assert address() is None, "the address is secret"
    git(clone, "remote", "set-url", "origin", HOME)
    write(running, "two")
    assert address() is None, "other code is running"
    write(code, "two")
    assert address() is None, "the code is not committed"


def test_pin_replaces_the_old_program_and_schemas(tmp_path):
    assert "run this in the folder" in run("publish", "pin", cwd=tmp_path, check=1).stderr
    pins = write(tmp_path / ".github/puzzlepress.txt", "old")
    write(tmp_path / ".github/puzzlepress-0.1-py3-none-any.whl", "old")
    schema = write(tmp_path / ".vscode/schemas/site.schema.json", "old")
    run("publish", "pin", "--copy", cwd=tmp_path, check=0)
    (wheel,) = tmp_path.glob(".github/*.whl")
    _, program, *libraries = pins.read_text("utf-8").splitlines()
    assert program == f"./.github/{wheel.name}"
    assert {"click", "markupsafe"} <= {line.partition("==")[0] for line in libraries}
    assert "games" in schema.read_text("utf-8")
