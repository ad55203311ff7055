"""The least that a build of ours can do. It runs as a script, in a site's folder.

It has only the steps that every level needs, each in bulk and on every core where it can be: load
it, sift it, hold it to the lock, encode it and write it. It judges no doubt, amends no plan, reads
no settings and renders no page.
"""

import gc
import os
import sys
from importlib import import_module
from itertools import chain
from operator import itemgetter
from pathlib import Path

from msgspec.json import encode

from puzzlepress import parallel
from puzzlepress.check.sieve import doubtful
from puzzlepress.compile.bundles import digest
from puzzlepress.lexicon.scramble import scramble
from puzzlepress.read import schema
from puzzlepress.read.files import Reader
from puzzlepress.read.level_file import find_edges
from puzzlepress.read.skim import skim
from puzzlepress.schedule.advice import REPEAT_DAYS
from puzzlepress.schedule.lock import read_lock
from puzzlepress.schedule.update import answers_checksum
from puzzlepress.wordlist import WordList
from puzzlepress.write.output import create

PIECES_A_JOB, FILES_A_JOB, SMALL = 7, 100, 4096


def read(name: str) -> str:
    """With the fewest system calls that a small file can take."""
    handle = os.open(f"content/{name}", os.O_RDONLY)
    raw = os.read(handle, SMALL)
    if len(raw) == SMALL:
        raw = os.pread(handle, os.fstat(handle).st_size, 0)
    os.close(handle)
    return raw.decode()


def main(per_file: int) -> None:
    import_module("click")
    parallel.allow()
    parallel.import_meanwhile("jinja2")
    lock = parallel.meanwhile(lambda: read_lock(Reader(), Path("content")) or {})
    shape, words = schema.load("levels", "level", "complete"), WordList.built_in("en")
    names = os.listdir("content/levels")  # noqa: PTH208 (a Path each is slow)
    text = read(f"levels/{names[0]}")
    edges = find_edges(text)
    is_one = len(names) == 1
    count, size = (len(edges) - 1, PIECES_A_JOB) if is_one else (len(names), FILES_A_JOB)

    def work(first: int) -> list[tuple[str, str, str, str, bytes]]:
        pieces = [
            (text[edges[at] : edges[at + 1]] if is_one else read(f"levels/{names[at]}"), False)
            for at in range(first, min(first + size, count))
        ]
        levels = [*chain.from_iterable(skim(pieces, shape) or ())]
        doubtful(levels, words)
        return [
            (str(id), answers_checksum(answers), theme, " ".join(answers), encode(level[:4]))
            for level in levels
            for id, theme, answers in [level[:3]]
        ]

    found = [*chain.from_iterable(parallel.spread(work, range(0, count, size)))]
    levels = {level[0]: level for level in found}
    assert len({level[2] for level in found}) == len(levels) == len(found)
    entry = lock()["theme-words"]
    assert entry.levels == {level[0]: level[1] for level in found}
    days = [*map(levels.__getitem__, entry.plan.days)]
    for first in range(0, len(days), REPEAT_DAYS):
        answers = " ".join(map(itemgetter(3), days[first : first + 2 * REPEAT_DAYS])).split()
        assert len(set(answers)) == len(answers)
    import_module("jinja2")
    Path("floor").mkdir()
    bundles = [
        scramble(b",".join(map(itemgetter(4), days[first : first + per_file])))
        for first in range(0, len(days), per_file)
    ]
    digest(*bundles)
    parallel.in_two_threads(lambda n: create(f"floor/{n}", bundles[n]), range(len(bundles)))
    os._exit(0)


if __name__ == "__main__":
    gc.disable()
    main(int(sys.argv[1]))
