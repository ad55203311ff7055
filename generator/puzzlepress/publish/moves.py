"""Which dates a change moves, as Markdown for a pull request."""

import re
from datetime import date, timedelta

from puzzlepress.phrases import count
from puzzlepress.render import visible
from puzzlepress.schedule import Schedule
from puzzlepress.schedule.calendar import Calendar
from puzzlepress.schedule.lock import Entry, Lock

_MOST_ROWS = 100


def summarise(deployed: Lock, schedule: Schedule) -> str:
    lines = ["## Dates that this change moves", ""]
    for name, calendar in schedule.calendars.items():
        lines += [f"### {_text(calendar.game.title)}", ""]
        if old := deployed.get(name):
            lines += _moves(old, calendar)
        else:
            lines.append(f"A new schedule starts on {calendar.entry.start}.")
        lines += ["", f"{calendar.supply} left after today.", ""]
    return "\n".join(lines)


def _moves(old: Entry, calendar: Calendar) -> list[str]:
    new = calendar.entry
    before, after = _premieres(old), _premieres(new)
    settled = calendar.date_of(calendar.published)
    # Two plans that agree for both their cycles agree for ever.
    last = max(settled, *(e.start + timedelta(len(e.plan.days)) for e in (old, new)))
    first = min(old.start, new.start)
    span = (last - first).days + old.plan.cycle + new.plan.cycle
    dates = (first + timedelta(day) for day in range(span))
    moved = [day for day in dates if _on(old, day) != _on(new, day)]
    if not moved:
        return ["No date moves."]
    # One new level shifts every repeat, which would bury what matters.
    notable = {*before, *after, *old.pins, *new.pins, *calendar.game.replace}
    listed = [day for day in moved if day < settled or day in notable]
    published = sum(day < settled for day in listed)
    lines = [
        f"**This changes {count(published, 'published date')}.**"
        if published
        else "No published date changes."
    ]
    if listed:
        lines += ["", "| Date | Deployed | With this change |", "|---|---|---|"]
    for day in listed[:_MOST_ROWS]:
        was = _puzzle(calendar, _on(old, day), day not in before)
        now = _puzzle(calendar, _on(new, day), day not in after)
        lines.append(f"| {day}{' **published**' if day < settled else ''} | {was} | {now} |")
    if len(listed) > _MOST_ROWS:
        lines += ["", f"And {count(len(listed) - _MOST_ROWS, 'more date')}, up to {listed[-1]}."]
    if repeats := set(moved).difference(listed):
        lines += ["", f"Repeats move too, from {min(repeats)} on."]
    return lines


def _on(entry: Entry, day: date) -> str | None:
    return entry.plan.on((day - entry.start).days) if day >= entry.start else None


def _premieres(entry: Entry) -> set[date]:
    return {entry.start + timedelta(day) for day in entry.plan.first_days().values()}


def _puzzle(calendar: Calendar, id: str | None, repeat: bool) -> str:
    if id is None:
        return "nothing"
    if calendar.game.pool:
        name = _text(id)
    else:
        level = calendar.levels.get(id)
        name = f"{_text(level.theme)} (level {id})" if level else f"level {id}"
    return f"a repeat of {name}" if repeat else name


def _text(text: str) -> str:
    """Entities are never markup, and GitHub makes no links, mentions or emoji inside code."""
    plain = re.sub(r"[^\w ]|_", lambda found: f"&#{ord(found[0])};", visible(text))
    return f"<code>{plain}</code>"
