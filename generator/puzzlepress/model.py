"""A site's content, as plain values."""

from collections.abc import Iterable, Mapping
from datetime import date
from functools import cached_property
from itertools import chain
from pathlib import Path
from typing import Any, Literal, Protocol

from msgspec import field

from puzzlepress.document import Document, Place
from puzzlepress.look import Look
from puzzlepress.record import Record
from puzzlepress.wordlist import WordList

Kind = Literal["theme-words", "word-rain", "word-guess"]

ANSWER_LENGTHS = (4, 5, 6)
RAIN_LENGTHS = range(2, 8)


# A level's id, theme word, words, relations, pin, draft, retired and ignore.
Written = tuple[
    int | None, str, tuple[str, ...], tuple[str, ...], date | None, bool, bool, tuple[str, ...]
]


def as_written(data: Mapping[str, Any]) -> Written:
    """From data that has been held to the schema. A part that is missing or malformed is empty."""
    get = data.get
    words, relations = [], []
    for entry in get("words") or ():
        words.append((entry and entry.get("word")) or "")
        relations.append((entry and entry.get("relation")) or "")
    return (
        get("id"),
        get("themeWord") or "",
        tuple(words),
        tuple(relations),
        date.fromisoformat(data["date"]) if get("date") else None,
        bool(get("draft")),
        bool(get("retired")),
        tuple([name or "" for name in data["ignore"]]) if get("ignore") else (),
    )


class LevelSource(Protocol):
    document: Document

    def place(self, position: int) -> Place: ...


class Level(Record):
    """One Theme Words puzzle. The checker tidies its parts, and empties those it cannot judge."""

    file: LevelSource
    position: int
    has_passed: bool  # the rules that judge a level on its own
    written: Written
    id: int | None
    theme: str
    words: tuple[str, ...]
    relations: tuple[str, ...]
    pin: date | None
    draft: bool
    retired: bool
    ignore: tuple[str, ...]

    @property
    def place(self) -> Place:
        """Finding this may take a parse, so ask only when there is something to point at."""
        return self.file.place(self.position)

    @property
    def in_rotation(self) -> bool:
        return not (self.draft or self.retired or self.pin)


def with_item(texts: tuple[str, ...], index: int, text: str) -> tuple[str, ...]:
    return (*texts[:index], text, *texts[index + 1 :])


def all_answers(levels: Iterable[Level]) -> set[str]:
    return set(chain.from_iterable(level.words for level in levels)) - {""}


class Game(Record, dict=True):
    place: Place
    name: str
    kind: Kind
    title: str
    description: str
    words: WordList
    storage: str
    start: date
    language: str  # of the page's texts
    texts: Mapping[str, str]
    daily: bool  # has a schedule
    embargo: int | None = None
    replace: dict[date, str] = {}
    # Theme Words
    levels_path: Path | None = None
    levels: list[Level] = []
    levels_complete: bool = True  # False when a file could not be read
    # Word Guess
    length: int = 5
    guesses: int | None = None
    absent_color: Literal["grey", "red"] = "grey"

    @property
    def lengths(self) -> range:
        """The lengths of the words that a player can enter."""
        if self.kind == "word-guess":
            return range(self.length, self.length + 1)
        if self.kind == "word-rain":
            return RAIN_LENGTHS
        return range(ANSWER_LENGTHS[0], ANSWER_LENGTHS[-1] + 1)

    @cached_property
    def pool(self) -> list[str]:
        """The secrets of a Word Guess game."""
        return self.words.pool(self.length) if self.kind == "word-guess" else []


class Site(Record):
    place: Place
    folder: Path
    title: str
    description: str
    language: str
    texts: Mapping[str, str]
    url: str  # the public address, ending in a slash; empty when not given
    games: list[Game]
    word_lists: dict[str, WordList]
    look: Look = field(default_factory=Look)

    @property
    def is_whole(self) -> bool:
        """Whether every game in site.yaml could be read."""
        return len(self.games) == len(self.place.value["games"])
