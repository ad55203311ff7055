"""Finds files, and reads them as text."""

import json
import os
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache
from pathlib import Path

from msgspec import field

from puzzlepress.diagnostics import Report, Rule
from puzzlepress.document import Document, Span
from puzzlepress.model import Written
from puzzlepress.record import Record
from puzzlepress.wordlist import WordList

MAX_FILE_BYTES = 32 * 1024 * 1024
YAML_SUFFIXES = (".yaml", ".yml")
_READING = os.O_RDONLY | getattr(os, "O_BINARY", 0)
_encoding_of = cache(json.detect_encoding)  # it takes longer than decoding a small file

FILE = Rule(
    "file",
    "error",
    "A file that the site needs is missing or cannot be opened, or it exists twice, "
    "as both `.yaml` and `.yml`.",
)
ENCODING = Rule(
    "encoding",
    "error",
    "Files are read as UTF-8, or as UTF-16 when they are saved so. An older code page cannot be "
    "told from another, so such a file has to be saved again as UTF-8.",
)
LIMIT = Rule(
    "limit",
    "error",
    "A file may be at most 32 MB and nest 32 deep, and its aliases (`*name`) may stand for "
    "200,000 values in all. A level file of that size holds a century of puzzles.",
)


class Reader(Record):
    """Opens the files of one run."""

    report: Report = field(default_factory=Report)
    # Text to read in place of what is on the disk, for changes that are not saved yet.
    unsaved: Mapping[Path, str] = {}
    opened: list[str] = []
    # Tried on levels as they are skimmed, when every core is at work: see `check.failing`.
    failing: Callable[[Sequence[Written], WordList], Sequence[Written]] | None = None

    def open(self, path: str | Path) -> Document | None:
        text = self.text_of(path)
        return None if text is None else Document(path, text)

    def text_of(self, path: str | Path) -> str | None:
        self.opened.append(str(path))
        if self.unsaved and Path(path) in self.unsaved:
            return self.unsaved[Path(path)]
        try:
            raw = _read(path)
        except OSError as error:
            self.unreadable(path, error)
            return None
        if len(raw) > MAX_FILE_BYTES:
            message = f"this file is larger than the limit of {MAX_FILE_BYTES >> 20} MB"
            self.report.add(LIMIT, Span(Document(path)), message, "split it into smaller files")
            return None
        encoding = _encoding_of(bytes(raw[:4]))
        try:
            return raw.decode(encoding)
        except UnicodeDecodeError as error:
            text = raw.decode(encoding, "replace")
            at = text.find("\ufffd")
            self.report.add(
                ENCODING,
                Span(Document(path, text), at, at + 1),
                f"this file is not UTF-8 text: it has the byte 0x{error.object[error.start]:02X}",
                "open it in your editor, choose Save As, and save as UTF-8",
            )
            return None

    def unreadable(self, path: str | Path, error: OSError) -> None:
        message = f"this cannot be opened: {error.strerror}"
        self.report.add(FILE, Span(Document(path)), message, "see that it exists and is readable")

    def find_yaml(self, folder: Path, name: str) -> Path | None:
        found = [
            path for suffix in YAML_SUFFIXES if os.path.lexists(path := folder / f"{name}{suffix}")
        ]
        if len(found) > 1:
            message = f"both {found[0].name} and {found[1].name} exist"
            self.report.add(FILE, Span(Document(found[1])), message, "keep only one of them")
        return found[0] if found else None

    def walk(self, folder: Path) -> list[str]:
        """Every file below a folder, except the hidden ones that editors and systems leave."""
        found = self._walk(folder) if os.path.lexists(folder) or not self.unsaved else ()
        new = [path for path in self.unsaved if path.is_relative_to(folder) and not path.exists()]
        return [*found, *map(str, new)]

    def _walk(self, folder: Path) -> Iterator[str]:
        def refuse(error: OSError) -> None:
            self.unreadable(error.filename, error)

        seen = set()
        for name, folders, files in os.walk(folder, onerror=refuse, followlinks=True):
            parent = Path(name)
            if parent.resolve() in seen:
                folders.clear()
                continue
            seen.add(parent.resolve())
            folders[:] = sorted(child for child in folders if not child.startswith("."))
            above = str(parent / "_")[:-1]  # as a Path would spell it
            yield from [above + file for file in sorted(files) if not file.startswith((".", "~$"))]


def _read(path: str | Path) -> bytearray:
    """Up to just past the limit. A file object makes more system calls, and is slower."""
    handle, raw = os.open(path, _READING), bytearray()
    try:
        while len(raw) <= MAX_FILE_BYTES and (part := os.read(handle, 65536)):
            raw += part
    finally:
        os.close(handle)
    return raw


def named_in(folder: Path, name: str) -> Path:
    """A path that an editor has typed, which must mean the same on every system."""
    return folder / name.replace("\\", "/").replace("\0", "")


def is_yaml(path: str | Path) -> bool:
    return str(path).lower().endswith(YAML_SUFFIXES)
