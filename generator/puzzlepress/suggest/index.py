"""The ranked words of every known theme, in the SQLite file that `tools/suggest` makes."""

import sqlite3
import struct
from collections.abc import Iterable, Mapping, Sequence
from contextlib import closing
from pathlib import Path
from typing import NamedTuple
from unicodedata import normalize

DATA = Path(__file__).with_name("data")
_FILES = {"en": DATA / "en.bin"}
THEME = "{theme}"  # in a reason, so that many themes can share it

_TABLES = """
CREATE TABLE sense (id INTEGER PRIMARY KEY, word TEXT, why TEXT);
CREATE TABLE theme (key TEXT PRIMARY KEY, senses BLOB) WITHOUT ROWID;
"""


class Sense(NamedTuple):
    """A word, with a definition or a phrase that shows in which sense it is meant."""

    word: str
    why: str


def index_of(language: str) -> Path | None:
    return _FILES.get(language.partition("-")[0])


def key_of(theme: str) -> str:
    """The bare letters, so that CAFÉ is CAFE and ICE-CREAM is ICE CREAM."""
    return "".join(filter(str.isalnum, normalize("NFKD", theme))).upper()


def look_up(path: Path, theme: str) -> list[Sense]:
    """The theme's words of all lengths, best first. An unknown theme has none."""
    key = key_of(theme)
    with _open(path) as index:
        row = index.execute("SELECT senses FROM theme WHERE key = ?", [key]).fetchone()
        query = "SELECT word, replace(why, ?, ?) FROM sense WHERE id = ?"
        ids = struct.iter_unpack("<H", row[0] if row else b"")
        return [Sense(*index.execute(query, [THEME, key.lower(), *id]).fetchone()) for id in ids]


def themes_like(path: Path, theme: str) -> list[str]:
    """The known themes that begin with the same letter and are about as long."""
    key = key_of(theme)
    query = "SELECT key FROM theme WHERE key BETWEEN ? AND ? AND abs(length(key) - ?) < 2"
    with _open(path) as index:
        return [row[0] for row in index.execute(query, [key[:1], key[:1] + "~", len(key)])]


def write(path: Path, themes: Mapping[str, Sequence[Sense]]) -> None:
    senses = sorted({sense for listed in themes.values() for sense in listed})
    ids = {sense: id for id, sense in enumerate(senses)}

    def packed(listed: Iterable[Sense]) -> bytes:
        return b"".join(struct.pack("<H", ids[sense]) for sense in listed)

    path.unlink(missing_ok=True)
    with closing(sqlite3.connect(path)) as index:
        index.executescript(f"PRAGMA page_size = 16384; {_TABLES}")
        index.executemany("INSERT INTO sense VALUES (?, ?, ?)", ((ids[s], *s) for s in senses))
        rows = ((key, packed(themes[key])) for key in sorted(themes))
        index.executemany("INSERT INTO theme VALUES (?, ?)", rows)
        index.commit()
        index.execute("VACUUM")


def _open(path: Path) -> closing[sqlite3.Connection]:
    return closing(sqlite3.connect(f"{path.absolute().as_uri()}?immutable=1&mode=ro", uri=True))
