"""Brings a game's entry in the lock up to date with its content."""

from collections.abc import Iterable
from datetime import date, timedelta
from itertools import compress, filterfalse
from operator import ne
from zlib import crc32

from msgspec.structs import replace

from puzzlepress.diagnostics import Report, Rule
from puzzlepress.lexicon.letters import upper
from puzzlepress.model import Game, Level
from puzzlepress.phrases import short
from puzzlepress.schedule.calendar import Calendar, published_days
from puzzlepress.schedule.lock import Entry
from puzzlepress.schedule.plan import NO_PLAN, Plan, amend

# Yesterday, today and tomorrow in UTC are each today somewhere.
LIVE_DAYS = 3
_PIN_HORIZON = timedelta(5 * 365 + 1)
_WITHDRAWN = "-"

PIN_DATE = Rule(
    "pin-date",
    "error",
    "A level can be pinned to any day from the day after tomorrow (in UTC) to five years ahead. "
    "Earlier days are published already. A pin that the schedule has honoured stays valid.",
    bad="date: 2099-01-01",
)
REPLACE = Rule(
    "replace",
    "error",
    "`replace` names a date on the game's calendar, and a finished level (for Word Guess, a "
    "possible answer) to play on it.",
    bad="games:\n  daily: {kind: theme-words, words: english, replace: {2027-03-11: 999}}",
    example_of="site",
)
PLAYED_LEVEL = Rule(
    "played-level",
    "warning",
    "A level that players have had is deleted or a draft again, or has other answers. Its dates "
    "in the archive are shown as withdrawn, or change with it. To stop a level from coming round "
    "again, mark it `retired: true` instead. The warning ends once a build has recorded it.",
)


def update(game: Game, old: Entry | None, today: date, report: Report) -> Calendar | None:
    """None if there is nothing to plan with."""
    levels = {str(lv.id): lv for lv in reversed(game.levels) if not lv.draft and lv.id is not None}
    rotation = game.pool or [id for id, level in levels.items() if level.in_rotation]
    if not rotation:
        return None
    start = game.start
    before = old or Entry(game.kind, start, today, NO_PLAN)
    # The lock has seen a later date, so the days up to that one may be published.
    now = max(today, before.changed)
    published = published_days(start, now) if old and old.start == start else 0
    history = before.plan.first(published)

    pins = _pins(game, levels, before, history, now, report)
    fixed = {(day - start).days: id for day, id in pins.items() if (day - start).days >= published}
    fixed |= _replacements(game, levels, fixed, history, now, report)
    live = range(max(published - LIVE_DAYS, 0), published) if levels else ()
    vacant = [day for day in live if fixed.get(day, history[day]) not in levels]
    plan = amend(
        before.plan,
        published=published,
        rotation=rotation,
        fixed=fixed,
        vacant=vacant,
        salt=_salt(game),
    )

    known = _checksums(game, levels, before, plan, history, report)
    entry = Entry(game.kind, start, before.changed, plan, pins, known)
    if entry != old:
        entry = replace(entry, changed=now)
    return Calendar(game, entry, levels, today, published_days(start, now), afresh=not old)


def _salt(game: Game) -> str:
    """Sites that share a pool of words should not share its order."""
    return game.storage if game.pool else ""


def _pins(
    game: Game, levels: dict[str, Level], old: Entry, history: list[str], now: date, report: Report
) -> dict[date, str]:
    """The pins that the lock has honoured, and those that it can."""
    pins = {day: id for day, id in old.pins.items() if 0 <= (day - game.start).days < len(history)}
    for id, level in levels.items():
        if not level.pin or level.retired or pins.get(level.pin) == id:
            continue
        day, place = (level.pin - game.start).days, level.place.at("date")
        if day < 0:
            message = f"{level.pin} is before the game's start, {game.start}"
            report.add(PIN_DATE, place, message, "choose a later date")
        elif day < len(history) and history[day] != id:
            help = (
                f"choose {game.start + timedelta(len(history))} or later; to pull that day's "
                f"puzzle, add `replace: {{{level.pin}: {id}}}` to the game in site.yaml instead"
            )
            report.add(PIN_DATE, place, f"the puzzle of {level.pin} is published already", help)
        elif level.pin > max(now, game.start) + _PIN_HORIZON and old.pins.get(level.pin) != id:
            message = f"{level.pin} is more than five years ahead"
            report.add(PIN_DATE, place, message, "see that the year is right")
        else:
            pins[level.pin] = id
    return pins


def _replacements(
    game: Game,
    levels: dict[str, Level],
    pins: dict[int, str],
    history: list[str],
    now: date,
    report: Report,
) -> dict[int, str]:
    fixed = {}
    for on, written in game.replace.items():
        day, place = (on - game.start).days, game.place.at("replace", on.isoformat())
        id = upper(written, game.words.language)
        is_honoured = 0 <= day < len(history) and history[day] == id
        is_word = len(id) == game.length and game.words.may_be_answer(id)
        if day < 0 or on > max(now, game.start) + _PIN_HORIZON:
            message = f"{on} is before the game's start, or over five years ahead"
            report.add(REPLACE, place.key_span, message, "see that the date is right")
        elif pins.get(day, id) != id:
            message = f"level {pins[day]} is pinned to {on}, which is not published yet"
            report.add(REPLACE, place.key_span, message, "change that level's `date` instead")
        elif is_word if game.pool else id in levels:
            fixed[day] = id
        elif not is_honoured:
            wanted = (
                f"a possible answer of {game.length} letters" if game.pool else "the id of a level"
            )
            help = f"give {wanted}" + ("" if game.pool else " that is not a draft")
            report.add(REPLACE, place, f"{short(written)} is not {wanted}", help)
    return fixed


def _checksums(
    game: Game, levels: dict[str, Level], old: Entry, plan: Plan, history: list[str], report: Report
) -> dict[str, str]:
    """The lock's record of the levels' answers, warning where a played one has changed."""
    known, changed = old.levels, dict[str, str]()
    sums = [answers_checksum(level.words) for level in levels.values()]
    is_different = [*map(ne, sums, map(known.get, levels))]
    played = {id: day for day, id in enumerate(history)}
    planned = set(plan.days if any(is_different) else ())
    for id, checksum in compress(zip(levels, sums, strict=True), is_different):
        level = levels[id]
        if "" in level.words or not (id in planned or id in known):
            continue
        if id in played and known.get(id, checksum).lstrip(_WITHDRAWN) != checksum:
            on = game.start + timedelta(played[id])
            message = f"level {id} was published for {on} with other answers"
            help = "that day's puzzle changes too; for a new puzzle, use a new id"
            report.add(PLAYED_LEVEL, level.place.at("id"), message, help)
        changed[id] = checksum
    for id in filterfalse(levels.__contains__, known):
        if known[id].startswith(_WITHDRAWN):
            continue
        changed[id] = _WITHDRAWN + known[id]
        if id in played:
            on = game.start + timedelta(played[id])
            message = f"level {id} was published for {on}, and is now deleted or a draft"
            help = "the archive will show it as withdrawn; to keep it there, use `retired: true`"
            report.add(PLAYED_LEVEL, game.place.key_span, message, help)
    return known | changed if changed else known


def answers_checksum(words: Iterable[str]) -> str:
    return crc32(" ".join(sorted(words)).encode()).to_bytes(4).hex()
