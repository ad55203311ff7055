"""Reads level files."""

from collections.abc import Iterable
from contextlib import suppress
from datetime import date
from pathlib import Path

from puzzlepress.diagnostics import Rule
from puzzlepress.document import Document, Place, Span
from puzzlepress.model import Level
from puzzlepress.read import schema
from puzzlepress.read.files import Reader, is_yaml
from puzzlepress.read.parse import read_yaml

UNREAD_FILE = Rule(
    "unread-file",
    "warning",
    "Only `.yaml` and `.yml` files in the levels folder are read. This one looks as if it holds "
    "levels, as when Notepad has saved it as `.yaml.txt`.",
)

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


def read_levels(reader: Reader, files: Iterable[Path]) -> tuple[list[Level], bool]:
    """The levels, and whether it is certain that there are no others."""
    levels, is_complete = [], True
    shape = schema.load("levels", "level", "complete")
    for file in files:
        root = read_yaml(reader, file)
        if root is None:
            is_complete = False
        elif root.value != "":
            for place in root.children() if type(root.value) is list else [root]:
                shape.fit(place, reader.report)
                level = _level(place) if place.value else None
                if level:
                    levels.append(level)
                is_complete &= level is not None and (level.id is not None or level.draft)
    return levels, is_complete


def _level(place: Place) -> Level:
    get = place.value.get
    entries = [entry or {} for entry in get("words") or ()]
    pin = get("date")
    return Level(
        place,
        get("id"),
        get("themeWord") or "",
        [entry.get("word") or "" for entry in entries],
        [entry.get("relation") or "" for entry in entries],
        date.fromisoformat(pin) if pin else None,
        bool(get("draft")),
        bool(get("retired")),
        get("ignore") or [],
    )
