"""Reads and saves the files that are edited, and chooses one for new levels."""

import codecs
import json
import os
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager
from pathlib import Path

from puzzlepress.atomic import replacing
from puzzlepress.diagnostics import RefusalError
from puzzlepress.model import Game
from puzzlepress.read.files import MAX_FILE_BYTES, Reader, is_yaml

_BYTE_ORDERS = {codecs.BOM_UTF16_BE: "utf-16-be", codecs.BOM_UTF32_BE: "utf-32-be"}


class ChangedError(RefusalError):
    """The file on the disk is no longer the one that was edited."""


def read_text(path: Path) -> str | None:
    """A file's text as the checker reads it, or None if there is no such file."""
    if not os.path.lexists(path):
        return None
    reader = Reader()
    if document := reader.open(path):
        return document.text
    (found,) = reader.report
    raise RefusalError(f"{found.file}:{found.line}: {found.message}", found.help)


def save(path: Path, old: str | None, new: str) -> None:
    """Put `new` in the place of `old`, which is None for a file that should not exist yet."""
    save_all({path: (old, new)})


def save_all(texts: Mapping[Path, tuple[str | None, str]]) -> None:
    """Save several files, each with its old and new text. A refusal leaves all as they were."""
    changed = {path: pair for path, pair in texts.items() if pair[0] != pair[1]}
    with ExitStack() as stack:
        for path, (_, new) in changed.items():
            path.parent.mkdir(parents=True, exist_ok=True)
            stack.enter_context(replacing(path, _encode(path, new)))
        # This comes last, so that a save from elsewhere has the least time to slip in.
        for path, (old, _) in changed.items():
            if read_text(path) != old:
                message = f"{path.as_posix()} has changed since it was read"
                raise ChangedError(message, "nothing was saved; try again")


def _encode(path: Path, text: str) -> bytes:
    """Text in the encoding that the file has now."""
    head = b""
    if path.exists():
        with path.open("r+b") as file:  # so that a read-only file is refused, not replaced
            head = file.read(4)
    order = next((name for mark, name in _BYTE_ORDERS.items() if head.startswith(mark)), None)
    data = f"\ufeff{text}".encode(order) if order else text.encode(json.detect_encoding(head))
    if len(data) > MAX_FILE_BYTES:
        message = f"{path.as_posix()} would grow past the limit of {MAX_FILE_BYTES >> 20} MB"
        raise RefusalError(message, "nothing was saved; split the levels over several files")
    return data


@contextmanager
def naming(path: Path) -> Iterator[None]:
    """Put the file's name on the refusal of an edit, which knows only the text."""
    try:
        yield
    except RefusalError as refusal:
        raise RefusalError(f"{path.as_posix()}: {refusal}", refusal.help) from None


def file_for_new_level(game: Game, level_id: int, theme: str) -> Path:
    """The game's only level file; a file of its own where each level has one; else `new.yaml`."""
    files = {level.file.document.path for level in game.levels}
    if len(game.levels) > 1 and len(files) == len(game.levels):
        return file_named(game, f"{level_id}-{theme}")
    return files.pop() if len(files) == 1 else file_named(game, "new")


def file_named(game: Game, name: str) -> Path:
    """The file of about that name among a game's levels, whether it exists or not."""
    folder = game.levels_path
    assert folder
    if folder.is_file() or (is_yaml(folder) and not folder.exists()):
        return folder
    words = "".join(c if c.isalnum() else " " for c in name.lower()).split()
    stem = "-".join(words)[:60] or "new"
    return Reader().find_yaml(folder, stem) or folder / f"{stem}.yaml"
