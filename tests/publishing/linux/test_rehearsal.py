"""400 days of publishing, in which everything goes wrong and no published date changes."""

from itertools import count, cycle
from random import Random

from tests.publishing.linux.github import BRANCH, LOCK, on
from tests.support import build, level, write

DAYS = 400
EVENTS = (
    "quiet",
    "new levels",
    "deploy fails",
    "stale lock",
    "runner dies",
    "editor races",
    "lock cannot be saved",
    "retired and pinned",
    "deploy fails",
    "runner dies",
    "conflict in the lock",
)
PROTECTED = range(150, 300)


def test_no_published_date_changes(hub):
    random, ids, events = Random(7), count(7), cycle(EVENTS)
    levels = hub.editor / "content/levels"
    played, added, locks, happened = [], [], [], set()

    def add_levels(**more):
        id = next(ids)
        write(levels / f"{id}.yaml", [level(id, **more), level(next(ids)), level(next(ids))])
        added.append(id)

    assert hub.publish(0).passed
    day = 0
    while day < DAYS:
        # The days between runs are the missed ones, on which the site goes on by itself.
        day += random.choice((1, 2, 5, 12, 20, 30))
        before = hub.served(day + 2)
        assert before[: len(played)] == played
        played, event, options = before, next(events), {}
        hub.protect("main", day in PROTECTED)
        hub.protect(BRANCH, event == "lock cannot be saved")

        if event == "retired and pinned":
            id = added[-1]
            write(levels / f"{id}.yaml", [level(id + n, retired=n == 0) for n in range(3)])
            add_levels(date=on(day + 60))
        elif event != "quiet":
            add_levels()
        hub.pull()
        if event == "stale lock":
            # Built three runs ago, and merged only now.
            then, lock = locks[-3]
            write(hub.editor / LOCK, lock)
            build(hub.editor / "content", str(on(then)))
        elif event == "conflict in the lock":
            write(hub.editor / LOCK, "<<<<<<< ours\n=======\n>>>>>>> theirs\n")
        hub.push()
        if event == "editor races":
            add_levels()
            hub.pull()
            options["race"] = "main", f"git -C '{hub.editor}' push --quiet origin main"
        elif event in ("deploy fails", "runner dies"):
            options["mishap"] = event

        run = hub.publish(day, **options)

        fails = event in ("deploy fails", "lock cannot be saved")
        assert run.deployed != fails, (day, event, run.log)
        assert run.passed == (not fails and event != "runner dies"), (day, event, run.log)
        assert hub.served(day + 2) == played, (day, event)
        if run.passed and day not in PROTECTED:
            assert hub.show("main") == hub.show(BRANCH), (day, event)
        locks.append((day, hub.show(BRANCH)))
        happened.add((event, day in PROTECTED))

    assert {event for event, protected in happened if not protected} == set(EVENTS)
    assert sum(protected for _, protected in happened) > 5
    assert len({lock for _, lock in locks}) > 15
    assert len(set(played)) > 60
