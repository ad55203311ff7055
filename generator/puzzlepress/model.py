"""A site's content, as plain values."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from datetime import date
from functools import cached_property
from itertools import chain
from pathlib import Path
from typing import Literal

from puzzlepress.document import Place
from puzzlepress.look import Look
from puzzlepress.wordlist import WordList

Kind = Literal["theme-words", "word-rain", "word-guess"]

ANSWER_LENGTHS = (4, 5, 6)
RAIN_LENGTHS = range(2, 8)


@dataclass(slots=True)
class Level:
    """One Theme Words puzzle. A part that is missing or malformed is empty."""

    place: Place
    id: int | None
    theme: str
    words: list[str]
    relations: list[str]
    pin: date | None
    draft: bool
    retired: bool
    ignore: list[str]

    @property
    def in_rotation(self) -> bool:
        return not (self.draft or self.retired or self.pin)


def all_answers(levels: Iterable[Level]) -> set[str]:
    return set(chain.from_iterable(level.words for level in levels)) - {""}


@dataclass
class Game:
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
    replace: dict[date, str] = field(default_factory=dict)
    # Theme Words
    levels_path: Path | None = None
    levels: list[Level] = field(default_factory=list)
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


@dataclass
class Site:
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
