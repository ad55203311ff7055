"""Builds that are killed, run out of disk, or run at once."""

import os
import shutil
import subprocess
import sys

import pytest

from tests.support import PROGRAM, START, build, level, make_site, snapshot, write

CACHE = "PUZZLEPRESS_CACHE"
BUILD = ["build", "--today", START, "--update-lock"]

# Runs a build that meets its fate at the nth change that it makes to the site's folder.
DOOMED = """
import errno, os, sys
from puzzlepress.__main__ import main
fate, left = sys.argv.pop(1), int(sys.argv.pop(1))
if sys.argv.pop(1) == "False":
    from puzzlepress.write import swap
    swap._swap_at_once = lambda *folders: False
def watch(event, args):
    global left
    writes = event == "open" and args[2] & (os.O_WRONLY | os.O_RDWR) and os.getcwd() in str(args[0])
    if writes or event in ("os.rename", "ctypes.dlopen") or (event, fate) == ("os.rmdir", "kill"):
        left -= 1
        if left == 0 and fate == "kill":
            os._exit(9)
        if left == 0:
            raise OSError(errno.ENOSPC, "No space left on device")
sys.addaudithook(watch)
main()
"""


def state(folder):
    return snapshot(folder / "dist"), (folder / "content/schedule.lock").read_bytes()


@pytest.fixture(scope="module")
def versions(tmp_path_factory):
    """A built site with an edit waiting, and its state before and after the next build."""
    folder = tmp_path_factory.mktemp("edited") / "site"
    content = make_site(folder)
    write(build(content) / "CNAME", "games.example")
    write(content / "levels/new.yaml", level(7))
    finished = shutil.copytree(folder, folder.with_name("finished"))
    build(finished / "content")
    return folder, state(folder), state(finished)


@pytest.mark.parametrize(("fate", "at_once"), [("kill", True), ("full", True), ("full", False)])
def test_site_and_lock_are_whole_wherever_a_build_stops(tmp_path, versions, fate, at_once):
    source, old, new = versions
    stops = [1, 5, *range(len(new[0]) - 1, len(new[0]) + 7)]
    outcomes = set()
    for stop in stops:
        folder = shutil.copytree(source, tmp_path / str(stop))
        doomed = [sys.executable, "-c", DOOMED, fate, str(stop), str(at_once), *BUILD]
        result = subprocess.run(doomed, cwd=folder, capture_output=True, encoding="utf-8")
        assert "Traceback" not in result.stderr
        if not (folder / "dist").exists():
            assert os.name == "nt", "only Windows has a moment between two renames"
        elif fate == "full":
            assert state(folder) == (old if result.returncode else new)
            assert ("make room on the disk" in result.stderr) == bool(result.returncode)
        else:
            site, lock = state(folder)
            assert site in (old[0], new[0])
            assert lock in (old[1], new[1])
            outcomes.add(site == new[0])
        if fate == "kill":
            build(folder / "content")
            assert snapshot(folder) == snapshot(source.with_name("finished"))
    assert fate == "full" or outcomes == {True, False}


def test_the_next_build_starts_from_the_lock_of_the_site_that_is_live(tmp_path, versions):
    source, old, new = versions
    folder = shutil.copytree(source, tmp_path / "site")
    killed = "import os; os.replace = lambda *_: os._exit(9)\n" + DOOMED
    subprocess.run([sys.executable, "-c", killed, "kill", "0", "True", *BUILD], cwd=folder)
    assert state(folder) == (new[0], old[1])
    write(folder / "content/levels/new.yaml", "not a level")
    assert subprocess.run([*PROGRAM, *BUILD], cwd=folder, capture_output=True).returncode == 1
    assert state(folder) == new


def test_builds_at_once_take_turns(tmp_path, versions):
    source, _, new = versions
    folder = shutil.copytree(source, tmp_path / "site")
    # Where a folder can be locked, builds need not even share a cache.
    caches = [tmp_path / str(0 if os.name == "nt" else number) for number in range(4)]
    builds = [
        subprocess.Popen([*PROGRAM, *BUILD], cwd=folder, env=os.environ | {CACHE: str(cache)})
        for cache in caches
    ]
    assert [process.wait() for process in builds] == [0] * 4
    assert state(folder) == new
