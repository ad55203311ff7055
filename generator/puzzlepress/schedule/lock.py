"""`schedule.lock`: what the last build planned, as lines that a diff can show."""

import re
from datetime import date
from pathlib import Path

from msgspec import Struct, to_builtins

from puzzlepress.dates import parse_date
from puzzlepress.diagnostics import Rule
from puzzlepress.document import Document
from puzzlepress.read.files import Reader
from puzzlepress.schedule.plan import Plan

LOCK_NAME = "schedule.lock"
VERSION = 1

LOCK = Rule(
    "lock",
    "error",
    "`schedule.lock` is what keeps published dates from changing. `build` stops if it is "
    "unreadable, in conflict, or missing for a game that has started, and if such a game's "
    "`start` has changed. To the other commands, a missing lock is only a notice.",
)
RECOVERY = (
    "restore the schedule.lock of the last published build (for example with `git checkout main "
    "-- {path}`), or run `build --new-schedule` to plan afresh, which changes published dates"
)

_HEADER = f"""\
# Which puzzle plays on which day. `puzzlepress build` writes this file: keep it, but do not
# edit it. After a game's last day, its last `cycle` days repeat for ever.
version {VERSION}
"""
_GAME = re.compile(
    r"game (\S+)\nkind (theme-words|word-guess)\nstart (\S+)\nchanged (\S+)\ncycle ([0-9]{1,9})\n"
)
_DAYS = {
    "theme-words": re.compile(r"(?:[0-9]{4}-[0-9-]{5} [0-9]{1,9}\n)++"),
    "word-guess": re.compile(r"(?:[0-9]{4}-[0-9-]{5} [^\W\d_]+\n)++"),
}
_PINS = re.compile(r"(?:pin \S+ \S+\n)*+")
_LEVELS = re.compile(r"(?:level [0-9]{1,9} \S+\n)*+")
_FILLER = re.compile(r"(?:(?:#.*)?\n)*+")


class Entry(Struct):
    """One game's part of the lock."""

    kind: str
    start: date
    changed: date
    plan: Plan
    pins: dict[date, str] = {}
    # Every id that has been on the plan, with a checksum of its answers.
    levels: dict[str, str] = {}


Lock = dict[str, Entry]


class _DamageError(Exception):
    """At this offset."""


def read_lock(reader: Reader, folder: Path) -> Lock | None:
    """Empty if there is no lock, and None if it cannot be read."""
    path = folder / LOCK_NAME
    if not path.exists():
        return {}
    document = reader.open(path)
    if document is None:
        return None
    text = document.text.replace("\r\n", "\n").rstrip() + "\n"
    try:
        return _parse(text)
    except _DamageError as damage:
        message, help, at = "the lock is damaged here", RECOVERY, damage.args[0]
        if conflict := re.search("^<<<<<<< ", text, re.MULTILINE):
            message, at = "the lock holds a merge conflict", conflict.start()
        elif (version := re.match(r"version ([0-9]{1,9})\n", text[at:])) and int(
            version[1]
        ) > VERSION:
            message, help = "a newer Puzzlepress wrote this lock", "upgrade Puzzlepress"
        elif at >= len(text):
            message = "the lock is cut short"
        line = document.line_span(Document(path, text).position(at)[0])
        reader.report.add(LOCK, line, message, help.format(path=path.as_posix()))
        return None


def _parse(text: str) -> Lock:
    at = 0

    def take(pattern: re.Pattern[str]) -> re.Match[str]:
        nonlocal at
        match = pattern.match(text, at)
        if not match:
            raise _DamageError(at)
        at = match.end()
        return match

    def day(written: str, offset: int) -> date:
        if not (parsed := parse_date(written)):
            raise _DamageError(offset)
        return parsed

    lock: Lock = {}
    take(_FILLER)
    take(re.compile(f"version {VERSION}\n"))
    while take(_FILLER) and text[at:] != "end\n":
        head = take(_GAME)
        name, kind, first, changed, cycle = head.groups()
        days, pins, levels = take(_DAYS[kind]), take(_PINS), take(_LEVELS)
        start, words = day(first, head.start(3)), days[0].split()
        plan = Plan(words[1::2], int(cycle))
        for written, expected in zip(words[::2], _dates(start, plan), strict=False):
            if written != expected:
                raise _DamageError(text.find(written, days.start()))
        if name in lock or not 0 < plan.cycle <= len(plan.days):
            raise _DamageError(head.start())
        pinned, known = pins[0].split(), levels[0].split()
        lock[name] = Entry(
            kind,
            start,
            day(changed, head.start(4)),
            plan,
            {day(on, pins.start()): id for on, id in zip(pinned[1::3], pinned[2::3], strict=True)},
            dict(zip(known[1::3], known[2::3], strict=True)),
        )
    return lock


def format_lock(lock: Lock) -> bytes:
    lines = [_HEADER]
    for name, entry in sorted(lock.items()):
        plan = entry.plan
        lines += [f"game {name}", f"kind {entry.kind}", f"start {entry.start}"]
        lines += [f"changed {entry.changed}", f"cycle {plan.cycle}"]
        lines += map(" ".join, zip(_dates(entry.start, plan), plan.days, strict=False))
        lines += (f"pin {day} {id}" for day, id in sorted(entry.pins.items()))
        lines += (f"level {id} {entry.levels[id]}" for id in sorted(entry.levels, key=int))
        lines.append("")
    return "\n".join([*lines, "end\n"]).encode()


def _dates(start: date, plan: Plan) -> list[str]:
    """One for each day of the plan. msgspec writes them five times as quickly as `isoformat`."""
    days = range(start.toordinal(), date.max.toordinal())[: len(plan.days)]
    return list(to_builtins([*map(date.fromordinal, days)]))
