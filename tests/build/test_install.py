"""Installed outside the checkout, Puzzlepress builds a site with no Node and no network."""

import os
import shutil
import subprocess
import sys
import sysconfig

import pytest

from tests.support import ROOT, START, build, make_site, snapshot

OFFLINE = """
import sys
def refuse(event, args):
    assert not event.startswith(("socket.", "subprocess.")), event
sys.addaudithook(refuse)
import puzzlepress.__main__ as program
assert "installed" in program.__file__, program.__file__
program.main()
"""
GAMES = {
    "daily": {"kind": "theme-words", "words": "english"},
    "rain": {"kind": "word-rain", "words": "english"},
    "ord": {"kind": "word-guess", "words": "swedish"},
}


def call(*command, **options):
    subprocess.run(list(map(str, command)), check=True, **options)


@pytest.fixture(scope="module")
def clone(tmp_path_factory):
    """A repository of the files as they are now, committed or not."""
    folder = tmp_path_factory.mktemp("clone")
    for name in ("generator", "schemas", "site_template"):
        shutil.copytree(ROOT / name, folder / name, ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("pyproject.toml", "README.md", "LICENSE", ".gitignore", ".gitattributes"):
        shutil.copy(ROOT / name, folder)
    git = ("git", "-C", folder, "-c", "user.name=Test", "-c", "user.email=test@example.org")
    call(*git, "init", "--quiet")
    call(*git, "add", ".")
    call(*git, "commit", "--quiet", "--no-gpg-sign", "--message=All")
    return folder


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_an_installed_copy_builds_the_same_site(tmp_path, clone, source):
    pip = (sys.executable, "-m", "pip", "--quiet", "--disable-pip-version-check")
    local = ("--no-deps", "--no-build-isolation", "--no-index")
    package = f"git+{clone.as_uri()}"
    if source == "wheel":
        call(*pip, "wheel", *local, "--wheel-dir", tmp_path, clone)
        (package,) = tmp_path.glob("*.whl")
    call(*pip, "install", *local, "--no-compile", "--target", tmp_path / "installed", package)
    expected = snapshot(build(make_site(tmp_path / "expected", games=GAMES)))

    site = make_site(tmp_path / "min sajt å", games=GAMES).parent
    # Without `site`, Python does not see the checkout, only the libraries.
    libraries = os.pathsep.join([str(tmp_path / "installed"), sysconfig.get_path("purelib")])
    bare = os.environ | {"PATH": "", "PYTHONPATH": libraries}
    call(sys.executable, "-S", "-c", OFFLINE, "build", "--today", START, cwd=site, env=bare)
    assert snapshot(site / "dist") == expected
