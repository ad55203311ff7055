"""A calendar of puzzles, and how an edit amends it. Days are counted from 0 at the start."""

from collections import deque
from collections.abc import Collection, Iterable, Iterator, Mapping
from hashlib import blake2b
from itertools import count, cycle, filterfalse, islice, takewhile
from operator import eq
from typing import NamedTuple


class Plan(NamedTuple):
    """A puzzle's id for each day. The last `cycle` days then repeat for ever."""

    days: list[str]
    cycle: int

    def on(self, day: int) -> str:
        length = len(self.days)
        return self.days[day if day < length else length - self.cycle + (day - length) % self.cycle]

    def first(self, number: int) -> list[str]:
        repeats = cycle(self.days[len(self.days) - self.cycle :])
        return self.days[:number] + list(islice(repeats, max(number - len(self.days), 0)))

    def whole_turn(self, start: int) -> list[str]:
        """The first days, so many that those from `start` on hold all that is yet to play."""
        return self.first(max(len(self.days), start + self.cycle))

    def first_days(self, start: int = 0) -> dict[str, int]:
        """The first day from `start` on which each puzzle plays."""
        days = self.whole_turn(start)
        return dict(zip(reversed(days), reversed(range(start, len(days))), strict=False))


NO_PLAN = Plan([], 0)


def amend(
    old: Plan,
    *,
    published: int,
    rotation: Collection[str],
    fixed: Mapping[int, str],
    vacant: Collection[int] = (),
    salt: str = "",
) -> Plan:
    """The plan nearest to `old` that plays `rotation`, which must not be empty.

    The first `published` days stay, unless they are `fixed` to a puzzle or `vacant`. Amending
    the result again, on any later day, changes nothing.
    """
    days = old.first(published)
    for day, puzzle in fixed.items():
        if day < published:
            days[day] = puzzle
    ahead = {day: puzzle for day, puzzle in fixed.items() if day >= published}

    planned = old.whole_turn(published)[published:]
    members = set(rotation)
    unplayed = members.difference(days, ahead.values())
    waiting = deque(_taken(planned, unplayed))
    waiting += _shuffled(unplayed, salt)
    for day in sorted(vacant):
        # The last in line is the one whose move disturbs no other date.
        days[day] = waiting.pop() if waiting else _longest_ago(days, day, rotation)

    # Up to the first gap there is nothing to work out, and that is most of a plan.
    for day, puzzle in enumerate(planned, published):
        if day not in ahead and not (waiting and waiting[0] == puzzle):
            break
        days.append(ahead.pop(day) if day in ahead else waiting.popleft())
    if waiting:
        ahead |= _seat(waiting, old.first_days(published), len(days), ahead)
    return _with_repeats(days, ahead, members)


def _taken(days: Iterable[str], puzzles: set[str]) -> Iterator[str]:
    """Takes each puzzle out of the set on the first of the days that has it."""
    for puzzle in filter(puzzles.__contains__, days):
        puzzles.remove(puzzle)
        yield puzzle


def _shuffled(puzzles: Iterable[str], salt: str) -> list[str]:
    return sorted(puzzles, key=lambda puzzle: blake2b(f"{salt}/{puzzle}".encode()).digest())


def _longest_ago(days: list[str], day: int, rotation: Collection[str]) -> str:
    last = {puzzle: index for index, puzzle in enumerate(days)}
    return min(rotation, key=lambda puzzle: (last.get(puzzle, day), puzzle))


def _seat(
    waiting: Collection[str], planned: Mapping[str, int], start: int, taken: Collection[int]
) -> dict[int, str]:
    """The first free days for the unplayed puzzles. Each keeps its own day if that is one."""
    free = set(islice(filterfalse(taken.__contains__, count(start)), len(waiting)))
    seated = {day: puzzle for puzzle in waiting if (day := planned.get(puzzle, -1)) in free}
    moving = (puzzle for puzzle in waiting if planned.get(puzzle) not in free)
    return seated | dict(zip(sorted(free - seated.keys()), moving, strict=True))


def _with_repeats(days: list[str], ahead: Mapping[int, str], members: set[str]) -> Plan:
    """Fill every other day with the puzzle that was played longest ago."""
    last_fixed = {ahead[day]: day for day in sorted(ahead)}
    dayless = members.difference(last_fixed)
    line = deque[str]()
    line.extendleft(_taken(reversed(days), dayless))
    for day in range(len(days), max(ahead, default=-1) + 1):
        if day in ahead:
            puzzle = ahead[day]
            if puzzle in members and last_fixed[puzzle] == day:
                line.append(puzzle)
        elif line:
            puzzle = line[0]
            line.rotate(-1)
        else:
            # Every puzzle has a day of its own still to come, and this day needs one too.
            puzzle = min(members)
        days.append(puzzle)
    # A puzzle whose only day went to another, in a rotation too small to spare it.
    line.extendleft(sorted(dayless))
    days += line
    # The shortest form, so that the same calendar is always the same plan.
    repeated = sum(takewhile(bool, map(eq, reversed(days), reversed(days[: -len(line)]))))
    return Plan(days[: len(days) - repeated], len(line))
