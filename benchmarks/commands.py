"""Every other command that an editor waits for."""

import random
import shutil
import sys
from collections.abc import Callable, Iterator, Sequence
from itertools import count
from pathlib import Path

from benchmarks.content import ROOT, TODAY, make_levels, make_site
from benchmarks.timing import PUZZLEPRESS, Job, emptying, measure, print_table
from puzzlepress.lexicon import builtin

CUSTOM_WORDS = 300_000

Jobs = Iterator[tuple[str, Job]]


def run(work: Path, sizes: Sequence[int], seed: int) -> None:
    columns = [dict(_by_size(work / str(size), size, seed)) for size in sizes]
    rows = (
        [name, *(measure(jobs[name], runs=5, patience=4)[0] for jobs in columns)]
        for name in columns[0]
    )
    print_table("Commands, by number of levels", ["", *(f"{size:,}" for size in sizes)], rows)
    rows = ([name, *measure(job, runs=5, patience=4)] for name, job in _others(work, seed))
    print_table("Other commands", ["", "Time, peak memory"], rows)


def _job(
    folder: Path, command: str, before: Callable[[], object] = lambda: None, status: int = 0
) -> Job:
    return Job([PUZZLEPRESS, *command.split(), f"--today={TODAY}"], folder, before, status)


def _by_size(work: Path, size: int, seed: int) -> Jobs:
    levels, spoilt = make_levels(size + 1, seed), make_levels(size, seed, mistakes=True)
    clean, bad, scratch = work / "clean", work / "bad", work / "scratch"
    make_site(clean, levels[:-1])
    make_site(bad, spoilt)
    scratch.mkdir()
    _job(clean, "build --update-lock").run()

    def edited() -> None:
        shutil.rmtree(scratch / "content", ignore_errors=True)
        shutil.copytree(clean / "content", scratch / "content")
        (scratch / "content/levels/new.yaml").write_text(levels[-1], "utf-8")

    def one_mistake() -> None:
        slip = levels[0].replace("relation: ", "relation: Mind this: ", 1)
        make_site(scratch, [slip, *levels[1:-1]])

    yield "`check`", _job(clean, "check")
    yield "`check`, one mistake", _job(scratch, "check", one_mistake, 1)
    yield "`check --fix`, the same", _job(scratch, "check --fix", one_mistake)
    yield "`check`, a mistake in every level", _job(bad, "check", status=1)
    yield (
        "`check --fix`, all of those",
        _job(scratch, "check --fix", lambda: make_site(scratch, spoilt), 1),
    )
    first = _job(clean, "build", emptying(clean / "dist", work / "no cache"))
    first.environment = {"XDG_CACHE_HOME": str(work / "no cache")}
    yield "`build`, first ever", first
    yield "`build`, into an empty folder", _job(clean, "build", emptying(clean / "dist"))
    yield "`build`, after one new level", _job(scratch, "build --update-lock", edited)
    yield "`schedule`", _job(clean, "schedule")
    yield "`suggest`", _job(clean, "suggest harbour")
    yield "`new`", _job(scratch, "new harbour", edited)
    for ending in ("csv", "xlsx"):
        table = f"../clean/levels.{ending}"
        yield f"`export`, {ending}", _job(clean, f"export {table}")
        yield (
            f"`import`, {ending}",
            _job(scratch, f"import {table}", lambda: make_site(scratch, [])),
        )


def _others(work: Path, seed: int) -> Jobs:
    yield "Python doing nothing", Job([sys.executable, "-c", "pass"], work)
    yield "`--help`", Job([PUZZLEPRESS, "--help"], work)
    yield "`init`", Job([PUZZLEPRESS, "init", "new"], work, emptying(work / "new"))
    shipped = shutil.copytree(ROOT / "content", work / "shipped/content").parent
    yield "`check`, the shipped site", _job(shipped, "check")
    yield "`build`, the shipped site", _job(shipped, "build", emptying(shipped / "dist"))
    yield "`words`, one word", _job(shipped, "words english tinder")
    yield "`words`, the whole list", _job(shipped, "words english")

    custom = shutil.copytree(ROOT / "content", work / "custom/content").parent
    words = {word for length in builtin.lengths("en") for word in builtin.words("en", length)}
    stems = random.Random(seed).sample(sorted(words), CUSTOM_WORDS - len(words))
    listed = "\n".join([*sorted(words), *(f"Z{stem}" for stem in stems)]).lower()
    source = custom / "content/wordlists/own.txt"
    source.write_text(listed, "utf-8")
    source.with_name("english.yaml").write_text("language: en\nsources: [own.txt]\n", "utf-8")
    edits = count()

    def edit_list() -> None:
        source.write_text(f"{listed}\nqqq{chr(ord('a') + next(edits))}", "utf-8")

    label = f"with a list of {CUSTOM_WORDS:,} words"
    yield f"`check`, {label}", _job(custom, "check")
    yield f"`build`, {label}, newly edited", _job(custom, "build", edit_list)
    yield f"`build`, {label}, unchanged", _job(custom, "build", emptying(custom / "dist"))
