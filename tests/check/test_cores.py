"""Large sites are read on every core, which must not show in the result."""

import errno
import json
import random
import subprocess
import sys
import threading
import time
from datetime import date
from operator import attrgetter

import pytest

from benchmarks import content as large
from puzzlepress import parallel, pipeline
from puzzlepress.check import sieve
from puzzlepress.edit.fixes import mend_all
from puzzlepress.read import survey
from tests.check.test_mutations import mutate
from tests.support import START, build, problems, run, snapshot, write

TODAY = date.fromisoformat(START)
SIZE = 1200
CROWDED = """
if sys.platform == "linux":
    import resource
    resource.setrlimit(resource.RLIMIT_NOFILE, (1200, 1200))
    files = [os.dup(2) for _ in range(1100)]
"""


@pytest.fixture(scope="module")
def clean():
    return large.make_levels(SIZE, seed=3)


def checked_in_full(content, monkeypatch):
    """On one core, with no level spared a rule."""
    with monkeypatch.context() as patch:
        patch.setattr(pipeline, "failing", lambda levels, _: levels)
        patch.setattr(sieve, "doubtful", lambda levels, _: range(len(levels)))
        return pipeline.check(content, TODAY)


@pytest.mark.parametrize("one_file", [True, False])
def test_a_few_mistakes_among_many_levels(tmp_path, monkeypatch, clean, one_file):
    levels = list(clean)
    levels[0] = levels[0].replace("relation: ", "relation: Mind this. ", 1)
    levels[600] = levels[600].replace("themeWord", "themeword")
    levels[900] = levels[900].replace("relation: ", "relation: Oh shit, ", 1)
    levels[-1] = levels[-1].replace(f"id: {SIZE}", "id: 7")
    content = large.make_site(tmp_path, levels, one_file=one_file)
    found = problems("--content", content, "--today", START)
    assert {"one-sentence", "unknown-key", "vulgar", "duplicate-id"} <= {p["rule"] for p in found}
    assert found == [each.as_json() for each in checked_in_full(content, monkeypatch).report]


def test_many_files_are_read_as_a_few_are(tmp_path, monkeypatch, clean):
    content = large.make_site(tmp_path, clean[:800], one_file=False)
    odd = {
        1: clean[0].encode("utf-16"),
        2: clean[1].replace("\n", "\r\n").encode("utf-8-sig"),
        200: clean[199].replace("relation: ", "relation: Café ").encode("cp1252"),
        300: b"",
        301: clean[300].replace("  words:", "  themeWord: ICE\n  words:").encode(),
        400: (clean[399] + clean[0]).encode(),
        700: "".join([clean[699], *clean[800:]]).encode(),
    }
    for name, data in odd.items():
        write(content / f"levels/{name}.yaml", data)
    found = problems("--content", content, "--today", START)
    assert {"encoding", "duplicate-key", "duplicate-id"} <= {each["rule"] for each in found}
    by_file = pipeline.check(content, TODAY)
    monkeypatch.setattr(survey, "_MANY_FILES", SIZE)
    by_piece = checked_in_full(content, monkeypatch)
    assert found == [each.as_json() for each in by_piece.report]
    assert by_file.files == by_piece.files
    first, second = (
        [(lv.written, str(lv.place.span)) for lv in checked.site.games[0].levels]
        for checked in (by_file, by_piece)
    )
    assert first == second


def test_a_damaged_lock_is_reported_once_and_can_be_replaced(tmp_path, clean):
    content = large.make_site(tmp_path, clean)
    build(content)
    lock = content / "schedule.lock"
    whole = lock.read_bytes()
    lock.write_bytes(whole[:-20])
    assert [p["rule"] for p in problems("--content", content, "--today", START)] == ["lock"]
    build(content, START, "--new-schedule")
    assert lock.read_bytes() == whole


@pytest.mark.parametrize("size", [1, SIZE])
def test_a_fault_in_site_yaml_does_not_hide_a_damaged_lock(tmp_path, clean, size):
    content = large.make_site(tmp_path, clean[:size])
    write(content / "site.yaml", "games: [")
    write(content / "schedule.lock", "version")
    found = problems("--content", content, "--today", START)
    assert [each["rule"] for each in found] == ["lock", "syntax"]


def test_a_check_that_is_done_with_is_freed_without_the_collector(tmp_path):
    """The program turns the collector off, and `check --fix` checks several times."""
    content = large.make_site(tmp_path, large.make_levels(SIZE, seed=3, mistakes=True))
    script = f"""
import datetime, gc, pathlib, weakref
from puzzlepress import parallel, pipeline
gc.disable()
parallel.allow()
checked = pipeline.check(pathlib.Path({str(content)!r}), datetime.date(2027, 1, 1))
document = weakref.ref(checked.site.games[0].levels[0].file.document)
del checked
print(document())
"""
    assert subprocess.check_output([sys.executable, "-c", script]).strip() == b"None"


def test_many_fixes_are_those_that_one_core_makes(tmp_path):
    levels = large.make_levels(300, seed=3, mistakes=True)
    shared, alone = (large.make_site(tmp_path / name, levels) for name in ("shared", "alone"))
    run("check", "--fix", "--content", shared, "--today", START, check=1)
    mended, refused, _ = mend_all(lambda: pipeline.check(alone, TODAY).report, attrgetter("fix"))
    assert (len(mended) > 100, refused) == (True, {})
    assert snapshot(shared) == snapshot(alone)


def test_the_site_is_the_same(tmp_path, monkeypatch, clean):
    content = large.make_site(tmp_path, clean)
    expected = pipeline.compile_checked(checked_in_full(content, monkeypatch))
    built = snapshot(build(content))
    assert {name: built[name] for name in expected} == expected


def test_a_level_that_passes_the_trial_would_have_been_left_alone(tmp_path, monkeypatch, clean):
    def outcome(checked):
        levels = [(lv.theme, lv.words, lv.relations) for lv in checked.site.games[0].levels]
        return levels, [found.as_json() for found in checked.report]

    rng, passed = random.Random(2), set()
    for _ in range(200):
        content = large.make_site(tmp_path, [mutate(rng.choice(clean), rng)])
        checked = pipeline.check(content, TODAY)
        assert outcome(checked) == outcome(checked_in_full(content, monkeypatch))
        passed |= {level.has_passed for level in checked.site.games[0].levels}
    assert passed == {True, False}


@pytest.mark.parametrize(
    "mishap",
    [
        "work = lambda job: job * job if os.getpid() == me else os._exit(9)",
        "work = lambda job: job * job if os.getpid() == me or job < 50 else 1 / 0",
        "def refuse(): raise BlockingIOError\nos.fork = refuse",
        "os.sched_getaffinity = lambda _: range(4)",
        CROWDED,
    ],
    ids=[
        "a helper is killed",
        "a helper fails",
        "no helper can start",
        "three helpers",
        "many open files",
    ],
)
def test_the_work_is_done_whatever_becomes_of_a_helper(mishap):
    script = f"""
import json, os, sys, time
from puzzlepress import parallel
me, work = os.getpid(), lambda job: job * job
{mishap}
parallel.allow()
print(json.dumps([*parallel.spread(lambda job: time.sleep(0.001) or work(job), range(100))]))
"""
    result = subprocess.run([sys.executable, "-c", script], capture_output=True, check=True)
    assert (json.loads(result.stdout), result.stderr) == ([job * job for job in range(100)], b"")


@pytest.mark.parametrize("is_main", [True, False])
def test_a_fault_in_either_thread_is_raised_and_stops_both(is_main):
    begun = []

    def work(job):
        begun.append(job)
        time.sleep(0.001)
        if (threading.current_thread() is caller) == is_main:
            raise OSError(errno.ENOSPC, "No space left on device")

    caller = threading.current_thread()
    with pytest.raises(OSError, match="No space"):
        parallel.in_two_threads(work, range(100_000))
    assert len(begun) < 100_000
