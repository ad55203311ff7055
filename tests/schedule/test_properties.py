"""The schedule's promises, over years of random edits and builds."""

import json
import random
from datetime import date, timedelta
from itertools import pairwise

import pytest

from puzzlepress import pipeline
from puzzlepress.compile.days import compile_days
from puzzlepress.schedule.lock import format_lock
from tests.support import START, level, make_site, served, write

FIRST = date.fromisoformat(START)
AHEAD = 150
EDITS = ["nothing", "add pinned", "pin", "unpin", "retire", "delete", "draft", "restore", "replace"]
EDITS += ["add"] * 3


class Editor:
    """Edits a site at random, and builds its schedule as `build` does."""

    def __init__(self, folder, seed):
        self.random = random.Random(seed)
        self.levels = {n: level(n) for n in range(1, self.random.choice([2, 5, 30]))}
        self.next_id = len(self.levels) + 1
        self.replace = {}
        self.today = FIRST
        self.content = make_site(folder, levels=[])

    @property
    def rotation(self):
        return {
            id for id, lv in self.levels.items() if not lv.keys() & {"draft", "retired", "date"}
        }

    def build(self):
        levels = list(self.levels.values())
        self.random.shuffle(levels)
        write(self.content / "levels/all.yaml", json.dumps(levels))
        game = {"kind": "theme-words", "words": "english", "replace": self.replace}
        site = {"title": "Test", "start": START, "games": {"daily": game}}
        write(self.content / "site.yaml", json.dumps(site))
        checked = pipeline.check(self.content, self.today, publishing=True)
        assert [found.message for found in checked.report if found.severity == "error"] == []
        self.changed = checked.schedule.changed
        write(self.content / "schedule.lock", format_lock(checked.schedule.lock))
        return checked.schedule.calendars["daily"]

    def free_date(self):
        taken = {lv.get("date") for lv in self.levels.values()} | set(self.replace)
        dates = (str(self.today + timedelta(n)) for n in range(2, 90))
        return self.random.choice([day for day in dates if day not in taken])

    def edit(self):
        """Makes one edit, and gives its kind and the level that it concerns."""
        kind = self.random.choice(EDITS)
        id = self.random.choice(sorted(self.rotation))
        can_spare = len(self.rotation) > 1 and id not in self.replace.values()
        if kind.startswith("add"):
            id, self.next_id = self.next_id, self.next_id + 1
            self.levels[id] = level(id, **({"date": self.free_date()} if "pinned" in kind else {}))
        elif kind == "replace":
            day = self.today + timedelta(self.random.choice([-20, -1, 0, 1, 5]))
            if day < FIRST or any(lv.get("date") == str(day) for lv in self.levels.values()):
                return "nothing", None
            self.replace[str(day)] = id
        elif kind in ("unpin", "restore"):
            keys = {"date"} if kind == "unpin" else {"draft", "retired"}
            out = [id for id, lv in self.levels.items() if lv.keys() & keys]
            if not out:
                return "nothing", None
            id = self.random.choice(out)
            self.levels[id] = level(id)
        elif kind == "nothing" or not can_spare:
            return "nothing", None
        elif kind == "delete":
            del self.levels[id]
        else:
            change = {"pin": {"date": self.free_date()}, "retire": {"retired": True}}
            self.levels[id] |= change.get(kind, {"draft": True})
        return kind, id


def ids(calendar, number):
    return [int(id) for id in calendar.entry.plan.first(number)]


@pytest.mark.parametrize("seed", range(5))
def test_promises_hold_over_years_of_edits(tmp_path, seed):
    editor = Editor(tmp_path, seed)
    calendar = editor.build()
    for _ in range(160):
        editor.today += timedelta(editor.random.choice([0, 0, 0, 1, 1, 1, 2, 3, 9, 60]))
        kind, id = editor.edit()
        published = (editor.today - FIRST).days + 2
        horizon = published + AHEAD
        before, calendar = ids(calendar, horizon), editor.build()
        after = ids(calendar, horizon)
        shipped = {id for id, lv in editor.levels.items() if "draft" not in lv}
        replaced = {(date.fromisoformat(d) - FIRST).days: id for d, id in editor.replace.items()}
        pins = {
            (date.fromisoformat(lv["date"]) - FIRST).days: id
            for id, lv in editor.levels.items()
            if "date" in lv
        }

        if kind == "nothing":
            assert not editor.changed
        for day in range(published):
            is_live = day >= published - 3
            if day in replaced:
                assert after[day] == replaced[day]
            elif is_live and before[day] not in shipped:
                assert after[day] in shipped
            else:
                assert after[day] == before[day], "a published date has changed"
        for day, pinned in (pins | replaced).items():
            assert after[day] == pinned
        assert_fair(after, published, editor.rotation, pins | replaced)
        assert_few_moves(before, after, published, editor.rotation, replaced, kind, id)
        if editor.random.random() < 0.1:
            assert_served(calendar, shipped, horizon)
    assert editor.today.year >= 2029


def assert_fair(days, published, rotation, fixed):
    """Each free day has an unplayed level if there is one, else the one played longest ago."""
    last = {id: day for day, id in enumerate(days[:published])}
    for day in range(published, len(days)):
        if day not in fixed:
            free = rotation - {id for on, id in fixed.items() if on > day}
            assert days[day] in (free or rotation)
            if free:
                assert last.get(days[day], -1) == min(last.get(id, -1) for id in free)
        last[days[day]] = day


def assert_few_moves(before, after, published, rotation, fixed, kind, id):
    unplayed = rotation - set(before[:published]) - {id}
    moved = [
        other
        for other in unplayed
        if other in before and before.index(other) != [*after, other].index(other)
    ]
    allowed = {"nothing": 0, "add": 0, "delete": 3, "draft": 3, "replace": 2}.get(kind, 1)
    assert len(moved) <= allowed, f"{kind} moved {moved}"
    if kind == "add":
        assert not (unplayed - set(fixed.values())) & set(after[after.index(id) :]) - set(
            after[: after.index(id)]
        ), "a new level has jumped the queue"


def assert_served(calendar, shipped, horizon):
    """A page that follows the bundles' layout agrees with the plan, long after the build."""
    days = compile_days(calendar)
    for day in (*range(0, horizon, 7), 5000, 50_000):
        planned = int(calendar.entry.plan.on(day))
        puzzle = served(days.files, days.folder, days.length, days.cycle, days.per_file, day)
        assert (puzzle and puzzle[0]) == (planned if planned in shipped else None)


def test_repeats_are_a_whole_cycle_apart(tmp_path):
    content = make_site(tmp_path, levels=[level(n) for n in range(1, 13)])
    days = ids(pipeline.check(content, FIRST).schedule.calendars["theme-words"], 100)
    for id in range(1, 13):
        plays = [day for day, played in enumerate(days) if played == id]
        assert {b - a for a, b in pairwise(plays)} == {12}
