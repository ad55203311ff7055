"""A game's plan, read by date."""

from datetime import date, timedelta
from functools import cached_property
from typing import NamedTuple

from puzzlepress.model import Game, Level
from puzzlepress.phrases import count
from puzzlepress.record import Record
from puzzlepress.schedule.lock import Entry


def published_days(start: date, today: date) -> int:
    """How many days are settled: all up to tomorrow in UTC, which may be today somewhere."""
    return max((today - start).days + 2, 0)


class Day(NamedTuple):
    date: date
    number: int
    id: str  # a level's id, or the word of a daily Word Guess
    level: Level | None  # None for a word, and for a level that has been withdrawn
    published: bool
    pinned: bool
    repeat: bool


class Calendar(Record, dict=True):
    game: Game
    entry: Entry
    levels: dict[str, Level]  # all that can ship
    today: date
    published: int  # how many days are settled
    afresh: bool  # whether this is a new schedule

    def index(self, day: date) -> int:
        return (day - self.entry.start).days

    def date_of(self, index: int) -> date:
        return self.entry.start + timedelta(index)

    @cached_property
    def premieres(self) -> dict[str, int]:
        """The first day of each puzzle."""
        return self.entry.plan.first_days()

    @cached_property
    def unplayed(self) -> list[int]:
        """The days after today that bring a new puzzle."""
        today = self.index(self.today)
        return sorted(index for index in self.premieres.values() if index > today)

    @property
    def noun(self) -> str:
        """What editors call this game's puzzles."""
        return "word" if self.game.pool else "level"

    @property
    def supply(self) -> str:
        """Such as "7 unplayed levels"."""
        return count(len(self.unplayed), f"unplayed {self.noun}")

    def days(self, first: date, number: int) -> list[Day]:
        """The puzzles of so many days from `first`, or from the start if that is later."""
        start = max(self.index(first), 0)
        return [
            Day(
                on,
                index + 1,
                id,
                self.levels.get(id),
                published=index < self.published,
                pinned=self.entry.pins.get(on) == id,
                repeat=self.premieres[id] < index,
            )
            for index in range(start, start + number)
            for on, id in [(self.date_of(index), self.entry.plan.on(index))]
        ]
