"""The least that a build of ours can do. It runs as a script, in a site's folder.

It has only the steps that every level needs, each in bulk and on every core where it can be: load,
sift, encode, write. It judges no doubt, plans no schedule, reads no settings and renders no page.
"""

import gc
import os
import sys
from importlib import import_module
from itertools import chain
from operator import itemgetter
from pathlib import Path
from zlib import crc32

from msgspec.json import encode

from puzzlepress import parallel
from puzzlepress.check.sieve import doubtful
from puzzlepress.compile.bundles import digest
from puzzlepress.lexicon.scramble import scramble
from puzzlepress.read import schema
from puzzlepress.read.skim import skim
from puzzlepress.wordlist import WordList
from puzzlepress.write.output import _create

PIECE, PIECES_A_JOB, FILES_A_JOB, SMALL = 6000, 7, 100, 4096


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
    shape, words = schema.load("levels", "level", "complete"), WordList.built_in("en")
    names = os.listdir("content/levels")  # noqa: PTH208 (a Path each is slow)
    text, edges = read(f"levels/{names[0]}"), [0]
    while dash := text.find("\n- ", edges[-1] + PIECE) + 1:
        edges.append(dash)
    edges.append(len(text))
    is_one = len(names) == 1
    count, size = (len(edges) - 1, PIECES_A_JOB) if is_one else (len(names), FILES_A_JOB)

    def work(first: int) -> list[tuple[str, int, bytes]]:
        pieces = [
            (text[edges[at] : edges[at + 1]] if is_one else read(f"levels/{names[at]}"), False)
            for at in range(first, min(first + size, count))
        ]
        levels = [*chain.from_iterable(skim(pieces, shape) or ())]
        doubtful(levels, words)
        # The lock has a checksum of each level's answers.
        return [(str(one[0]), crc32(" ".join(one[2]).encode()), encode(one[:4])) for one in levels]

    found = chain.from_iterable(parallel.spread(work, range(0, count, size)))
    levels = {level[0]: level for level in found}
    ids = read("schedule.lock").partition("\ncycle ")[2].partition("\nlevel ")[0].split()[2::2]
    days = [*map(levels.__getitem__, ids)]
    import_module("jinja2")
    Path("floor").mkdir()
    bundles = [
        scramble(b",".join(map(itemgetter(2), days[first : first + per_file])))
        for first in range(0, len(days), per_file)
    ]
    digest(*bundles)
    parallel.in_two_threads(lambda n: _create(f"floor/{n}", bundles[n]), range(len(bundles)))
    os._exit(0)


if __name__ == "__main__":
    gc.disable()
    main(int(sys.argv[1]))
