"""Lays a calendar's puzzles out as bundles."""

from collections.abc import Iterable, Iterator
from itertools import islice

from msgspec import Struct, json

from puzzlepress.compile.bundles import Days, digest
from puzzlepress.lexicon.scramble import scramble
from puzzlepress.model import Level
from puzzlepress.schedule.calendar import Calendar
from puzzlepress.schedule.update import LIVE_DAYS

# About 2 kB a file, and a century in under 5,000 files.
PER_FILE = 8


def compile_days(calendar: Calendar) -> Days:
    plan, game = calendar.entry.plan, calendar.game
    today = calendar.index(calendar.today)
    ids, cycle = plan.days, plan.cycle
    if game.embargo is not None:
        ids, cycle = plan.first(max(today + game.embargo + 1, 0)), 0
    first = max(today - 1, 0)
    current = [plan.on(day) for day in range(first, first + LIVE_DAYS) if cycle or day < len(ids)]

    def puzzles(ids: list[str]) -> Iterator[object]:
        if game.kind == "word-guess":
            return ({"word": id} for id in ids)
        return map(_level, map(calendar.levels.get, ids))

    return _days(puzzles(ids), len(ids), cycle, first, puzzles(current))


def compile_one(level: Level) -> Days:
    """A calendar on which every day has this level, for play-testing."""
    return _days(iter([_level(level)]), 1, 1, 0, [_level(level)])


def _days(
    puzzles: Iterator[object], length: int, cycle: int, current_day: int, current: Iterable[object]
) -> Days:
    bundles = [_bundle(islice(puzzles, PER_FILE)) for _ in range(0, length, PER_FILE)]
    # One hash for all, so that the page need not list the files.
    folder = f"days/{digest(*bundles)}"
    files = {f"{folder}/{number}.bin": bundle for number, bundle in enumerate(bundles)}
    return Days(folder, length, cycle, PER_FILE, files, current_day, _bundle(current))


def _bundle(puzzles: Iterable[object]) -> bytes:
    return scramble(json.encode(list(puzzles)))


class _Puzzle(Struct):
    id: int
    theme: str
    words: tuple[tuple[str, str], ...]


def _level(level: Level | None) -> _Puzzle | None:
    if level is None:
        return None
    (four, five, six), (first, second, third) = level.words, level.relations
    return _Puzzle(level.id or 0, level.theme, ((four, first), (five, second), (six, third)))
