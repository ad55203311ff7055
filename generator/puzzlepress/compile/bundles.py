"""What the pages are told about a game's bundles."""

from hashlib import sha256
from typing import NamedTuple

Files = dict[str, bytes]


def digest(*parts: bytes) -> str:
    """The part of a file's name that changes with its content."""
    total = sha256()
    for part in parts:
        total.update(part)
    return total.hexdigest()[:10]


class Days(NamedTuple):
    """A daily game's puzzles, laid out by day number, where day 0 is the game's start.

    Day d is in slot d while d < length, and after that in slot
    length - cycle + (d - length) % cycle. A cycle of 0 means that nothing past
    `length` is published. Slot s is item s % per_file of the scrambled JSON array in
    `{folder}/{s // per_file}.bin`. An item is null for a withdrawn puzzle,
    [id, theme, words, relations] for Theme Words, or {"word"}.
    """

    folder: str  # relative to the game's page
    length: int
    cycle: int
    per_file: int
    files: Files  # relative to the game's page
    current_day: int  # the first day in `current`
    current: bytes  # a scrambled array of the days that are today somewhere, for the page


class Bundles(NamedTuple):
    dictionary: bytes
    days: Days | None
