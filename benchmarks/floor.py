"""The least that a build on our libraries can do. It runs as a script, in a site's folder.

It makes only the library calls that no build can skip, and reads on every core. Of the rules it has
the schema and the search for slurs. It plans no schedule and renders no page.
"""

import gc
import json
import os
import sys
from hashlib import sha256
from importlib import import_module
from pathlib import Path
from typing import Any
from zlib import crc32

import msgspec
import ryaml

from puzzlepress import parallel
from puzzlepress.lexicon.offensive import slurs
from puzzlepress.read.acceptor import acceptor

PIECE, FILES_A_JOB, SMALL = 6000, 16, 4096


def read(name: str) -> str:
    """With the fewest system calls that a small file can take."""
    handle = os.open(f"content/{name}", os.O_RDONLY)
    raw = os.read(handle, SMALL)
    if len(raw) == SMALL:
        raw = os.pread(handle, os.fstat(handle).st_size, 0)
    os.close(handle)
    return raw.decode()


def main(schema: str, per_file: int) -> None:
    import_module("click")
    parallel.allow()
    parallel.import_meanwhile("jinja2")
    validate = acceptor(json.loads(schema))
    watched = {word.encode() for word in slurs("en")}
    names = os.listdir("content/levels")  # noqa: PTH208 (a Path each is slow)
    text, edges = read(f"levels/{names[0]}"), [0]
    while dash := text.find("\n- ", edges[-1] + PIECE) + 1:
        edges.append(dash)
    edges.append(len(text))

    def work(job: int) -> list[tuple[Any, ...]]:
        own = names[job * FILES_A_JOB : (job + 1) * FILES_A_JOB]
        texts = (
            (read(f"levels/{n}") for n in own) if names[1:] else [text[edges[job] : edges[job + 1]]]
        )
        levels = [level for piece in texts for level in ryaml.loads(piece) if validate(level)]
        said = " ".join(word["relation"] for level in levels for word in level["words"])
        assert watched.isdisjoint(said.encode().upper().split())
        return [
            (level["id"], level["themeWord"], [[*word.values()] for word in level["words"]])
            for level in levels
        ]

    jobs = range(-(-len(names) // FILES_A_JOB) if names[1:] else len(edges) - 1)
    levels = {str(level[0]): level for part in parallel.spread(work, jobs) for level in part}
    for _, _, words in levels.values():  # the lock has a checksum of each level's answers
        crc32(" ".join([word for word, _ in words]).encode())
    days = [*map(levels.get, read("schedule.lock").partition("\ncycle ")[2].split()[2::2])]
    import_module("jinja2")
    Path("floor").mkdir()
    for first in range(0, len(levels), per_file):
        data = msgspec.json.encode(days[first : first + per_file])
        sha256(data)
        handle = os.open(f"floor/{first}", os.O_WRONLY | os.O_CREAT, 0o644)
        os.write(handle, data)
        os.close(handle)
    os._exit(0)


if __name__ == "__main__":
    gc.disable()
    main(sys.argv[1], int(sys.argv[2]))
