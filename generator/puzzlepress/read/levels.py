"""Reads level files."""

from collections.abc import Iterable
from contextlib import suppress
from functools import partial
from itertools import chain, islice, pairwise
from pathlib import Path

from puzzlepress import parallel
from puzzlepress.diagnostics import Rule
from puzzlepress.document import Document, Span
from puzzlepress.model import Level
from puzzlepress.read import schema
from puzzlepress.read.files import Reader, is_yaml
from puzzlepress.read.level_file import LevelFile, Skimmed
from puzzlepress.read.skim import skim
from puzzlepress.wordlist import WordList

UNREAD_FILE = Rule(
    "unread-file",
    "warning",
    "Only `.yaml` and `.yml` files in the levels folder are read. This one looks as if it holds "
    "levels, as when Notepad has saved it as `.yaml.txt`.",
)

Job = list[tuple[LevelFile, int]]  # pieces, by their number in the file

_JOB = 40_000  # characters: about 100 levels
_LEVEL_LIKE = (".yaml.txt", ".yml.txt", ".yam", ".ymal", ".json", ".csv", ".tsv", ".xlsx", ".ts")


def level_files(reader: Reader, path: Path) -> list[Path]:
    wanted = []
    for file in [path] if path.is_file() else reader.walk(path):
        if is_yaml(file):
            wanted.append(file)
        elif file.name.lower().endswith(_LEVEL_LIKE) or (_is_text(file) and _holds_levels(file)):
            help = "give it the ending .yaml, or `import` it and then move it out of this folder"
            reader.report.add(UNREAD_FILE, Span(Document(file)), "this file is not read", help)
    return wanted


def report_strays(reader: Reader, folder: Path) -> None:
    """Level files that were saved beside site.yaml, where no game has read them."""
    for file in filter(is_yaml, sorted(folder.glob("[!.]*"))):
        if file not in reader.opened and _holds_levels(file):
            help = "move it into the folder of the game's levels"
            reader.report.add(UNREAD_FILE, Span(Document(file)), "this file is not read", help)


def _is_text(file: Path) -> bool:
    """Whether a text editor has given the file its own ending, or none."""
    return file.name.lower().endswith((".txt", ".rtf")) or "." not in file.name


def _holds_levels(file: Path) -> bool:
    with suppress(OSError), file.open("rb") as stream:
        return b"themeWord:" in stream.read(10_000)
    return False


def read_levels(reader: Reader, files: Iterable[Path], words: WordList) -> tuple[list[Level], bool]:
    """The levels, and whether it is certain that there are no others."""
    shape = schema.load("levels", "level", "complete")
    documents = list(map(reader.open, files))
    opened = [LevelFile(document, shape) for document in documents if document]
    done = parallel.spread(partial(_skim_and_try, reader, shape, words), _jobs(opened))
    skimmed = chain.from_iterable(done)
    levels, is_complete = [], len(opened) == len(documents)
    for file in opened:
        items = file.read([*islice(skimmed, len(file.edges) - 1)], reader.report)
        for position, written in enumerate([None] if items is None else items):
            if written:
                levels.append(Level(file, position, position not in file.places, written, *written))
            else:
                is_complete = False
    return levels, is_complete and all(level.id is not None or level.draft for level in levels)


def _jobs(files: list[LevelFile]) -> list[Job]:
    jobs: list[Job] = []
    room = 0
    for file in files:
        for number, (start, end) in enumerate(pairwise(file.edges)):
            if room <= 0:
                jobs.append([])
                room = _JOB
            jobs[-1].append((file, number))
            room -= end - start
    return jobs


def _skim_and_try(reader: Reader, shape: schema.Schema, words: WordList, job: Job) -> list[Skimmed]:
    """Each piece's levels, if there is nothing in them to point at."""
    pieces = [file.piece(number) for file, number in job]
    lists = skim(pieces, shape) or [(skim([piece], shape) or [[]])[0] for piece in pieces]
    failing = set(map(id, reader.failing([*chain.from_iterable(lists)], words)))
    return [own if own and not (failing and failing & {*map(id, own)}) else None for own in lists]
