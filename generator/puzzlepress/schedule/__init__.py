"""Gives every date its puzzle, and keeps the published ones as they are."""

from collections.abc import Collection
from datetime import date

from puzzlepress.diagnostics import Report
from puzzlepress.document import Place
from puzzlepress.model import Game, Site
from puzzlepress.read.site import UNKNOWN_START
from puzzlepress.record import Record
from puzzlepress.schedule import advice
from puzzlepress.schedule.calendar import Calendar, published_days
from puzzlepress.schedule.ids import offer_ids
from puzzlepress.schedule.lock import LOCK, LOCK_NAME, RECOVERY, Entry, Lock
from puzzlepress.schedule.update import update


class Schedule(Record):
    calendars: dict[str, Calendar] = {}
    # Games that have left site.yaml keep their entries, in case they come back.
    lock: Lock = {}
    changed: bool = False


def plan_site(
    site: Site,
    stored: Lock | None,
    today: date,
    report: Report,
    *,
    publishing: bool = False,
    restart: Collection[str] | None = None,
) -> Schedule:
    """`restart` names games to plan afresh. If empty, it means those that are stuck, else all."""
    for game in site.games:
        if game.levels:
            offer_ids(game, stored or {}, report)
    if stored is None and restart is None:
        return Schedule()
    stored = stored or {}
    daily = [game for game in site.games if game.daily and game.start != UNKNOWN_START]
    # A name that now stands for another kind of game has no schedule.
    own = {g.name: old for g in daily if (old := stored.get(g.name)) and old.kind == g.kind}
    stuck = [game.name for game in daily if _is_stuck(game, own.get(game.name), today)]
    afresh = [] if restart is None else restart or stuck or [game.name for game in daily]
    schedule = Schedule(lock=dict(stored))
    for game in daily:
        old = own.get(game.name)
        if game.name in stuck and game.name not in afresh:
            _explain_stuck(site, game, old, report, publishing)
            if old:
                continue
        if not (game.levels_complete and (game.words.usable or game.levels)):
            continue
        calendar = update(game, None if game.name in afresh else old, today, report)
        if calendar:
            if old and calendar.afresh:
                # Ids stay used, whatever becomes of the dates.
                calendar.entry.levels = old.levels | calendar.entry.levels
            advice.check_repeats(calendar, report)
            advice.check_supply(calendar, report)
            schedule.calendars[game.name] = calendar
            schedule.lock[game.name] = calendar.entry
    schedule.changed = schedule.lock != stored
    return schedule


def _is_stuck(game: Game, old: Entry | None, today: date) -> bool:
    if old is None:
        return game.start < today
    has_launched = published_days(old.start, max(today, old.changed)) > 0
    return old.start != game.start and (has_launched or game.start < today)


def _explain_stuck(
    site: Site, game: Game, old: Entry | None, report: Report, publishing: bool
) -> None:
    path = (site.folder / LOCK_NAME).as_posix()
    place: Place = (game.place if "start" in game.place.value else site.place).at("start")
    if old:
        message = f"{game.name} is scheduled from {old.start}, and its start is now {game.start}"
        help = (
            f"put back {old.start}, or run `build --new-schedule` to plan afresh, "
            "which changes published dates"
        )
        report.add(LOCK, place, message, help)
    else:
        message = f"{game.name} started on {game.start}, but has no schedule in {path}"
        help = f"if the game is new, give it a later `start`; if not, {RECOVERY.format(path=path)}"
        report.add(LOCK, place, message, help, severity="error" if publishing else "notice")
