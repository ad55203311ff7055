"""Lays a calendar's puzzles out as bundles."""

from itertools import repeat

from msgspec.json import encode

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

    if game.kind == "word-guess":
        puzzles = {word: encode({"word": word}) for word in {*ids, *current}}
    else:
        # Levels lie in memory in the files' order, and are slower to encode in the schedule's.
        puzzles = {id: _puzzle(level) for id, level in calendar.levels.items()}

    def on(days: list[str]) -> list[bytes]:
        return [*map(puzzles.get, days, repeat(b"null"))]

    return _days(on(ids), cycle, first, on(current))


def compile_one(level: Level) -> Days:
    """A calendar on which every day has this level, for play-testing."""
    return _days([_puzzle(level)], 1, 0, [_puzzle(level)])


def _puzzle(level: Level) -> bytes:
    return encode((level.id, level.theme, level.words, level.relations))


def _days(puzzles: list[bytes], cycle: int, current_day: int, current: list[bytes]) -> Days:
    length = len(puzzles)
    bundles = [_bundle(puzzles[first : first + PER_FILE]) for first in range(0, length, PER_FILE)]
    # One hash for all, so that the page need not list the files.
    folder = f"days/{digest(*bundles)}"
    files = {f"{folder}/{number}.bin": bundle for number, bundle in enumerate(bundles)}
    return Days(folder, length, cycle, PER_FILE, files, current_day, _bundle(current))


def _bundle(puzzles: list[bytes]) -> bytes:
    return scramble(b"[%b]" % b",".join(puzzles))
