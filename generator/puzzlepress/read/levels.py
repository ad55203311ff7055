"""Reads level files."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from puzzlepress.diagnostics import Rule
from puzzlepress.document import Document, Span
from puzzlepress.model import Level
from puzzlepress.read.files import Reader, is_yaml
from puzzlepress.read.survey import Survey
from puzzlepress.wordlist import WordList

UNREAD_FILE = Rule(
    "unread-file",
    "warning",
    "Only `.yaml` and `.yml` files in the levels folder are read. This one looks as if it holds "
    "levels, as when Notepad has saved it as `.yaml.txt`.",
)

_LEVEL_LIKE = (".yaml.txt", ".yml.txt", ".yam", ".ymal", ".json", ".csv", ".tsv", ".xlsx", ".ts")


def level_files(reader: Reader, path: Path) -> list[str]:
    names = [str(path)] if path.is_file() else reader.walk(path)
    wanted = []
    for name in names:
        if is_yaml(name):
            wanted.append(name)
            continue
        file = Path(name)
        if file.name.lower().endswith(_LEVEL_LIKE) or (_is_text(file) and _holds_levels(file)):
            help = "give it the ending .yaml, or `import` it and then move it out of this folder"
            reader.report.add(UNREAD_FILE, Span(Document(file)), "this file is not read", help)
    return wanted


def report_strays(reader: Reader, folder: Path) -> None:
    """Level files that were saved beside site.yaml, where no game has read them."""
    for file in filter(is_yaml, sorted(folder.glob("[!.]*"))):
        if _holds_levels(file) and file not in map(Path, reader.opened):
            help = "move it into the folder of the game's levels"
            reader.report.add(UNREAD_FILE, Span(Document(file)), "this file is not read", help)


def _is_text(file: Path) -> bool:
    """Whether a text editor has given the file its own ending, or none."""
    return file.name.lower().endswith((".txt", ".rtf")) or "." not in file.name


def _holds_levels(file: Path) -> bool:
    with suppress(OSError), file.open("rb") as stream:
        return b"themeWord:" in stream.read(10_000)
    return False


def read_levels(
    reader: Reader, names: Sequence[str | Path], words: WordList
) -> tuple[list[Level], bool]:
    """The levels, and whether it is certain that there are no others."""
    found = Survey(reader, words).of(names)
    levels = [*filter(None, found)]
    have_ids = all(level.draft for level in levels if level.id is None)
    return levels, have_ids and len(levels) == len(found)
