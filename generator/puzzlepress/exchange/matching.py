"""Tells which imported rows are new, which the site has, and which differ from its levels."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping
from itertools import combinations, count, zip_longest
from typing import Any

from msgspec import Struct

from puzzlepress import progress
from puzzlepress.diagnostics import Rule
from puzzlepress.edit.fields import Entry, LevelFields
from puzzlepress.exchange.cells import OPTIONAL, tidy_entry
from puzzlepress.exchange.source import Row, Source
from puzzlepress.exchange.table import PAIRS
from puzzlepress.model import Level
from puzzlepress.read.words import tidy
from puzzlepress.schedule.update import answers_checksum

CONFLICT = Rule(
    "import-conflict",
    "error",
    "`import` overwrites nothing unless `--update` is given, so it stops at a row that differs "
    "from the level with its id. A row without an id is known by its theme and words.",
)


class Outcome(Struct):
    added: list[LevelFields] = []
    updated: list[tuple[Level, LevelFields]] = []
    unchanged: int = 0


@progress.step("Comparing the levels")
def match(
    source: Source, levels: list[Level], locked: Mapping[str, str], next_id: int, *, update: bool
) -> Outcome:
    """`locked` has the ids in the schedule lock. Conflicts go into the source's report."""
    rows = list(_distinct(source))
    own = [_tidied(LevelFields.of(level), source.language) for level in levels]
    pairs = _pair(rows, own)
    ids = count(max([next_id, *(row.level.id + 1 for row in rows if row.level.id is not None)]))
    outcome = Outcome(unchanged=len(source.rows) - len(rows))
    for index, row in enumerate(rows):
        if index not in pairs:
            _refuse_if_locked(source, row, locked)
            new = row.level
            outcome.added.append(new._replace(id=next(ids)) if new.id is None else new)
            continue
        level, old = levels[pairs[index]], own[pairs[index]]
        changes = _changes(old, row)
        if not changes:
            outcome.unchanged += 1
        elif update:
            outcome.updated.append((level, LevelFields.of(level)._replace(**changes)))
        else:
            _refuse_difference(source, row, level, _describe(old, old._replace(**changes)))
    return outcome


def _tidied(level: LevelFields, language: str) -> LevelFields:
    """A level as import would read it."""
    words = tuple([tidy_entry(word, relation, language) for word, relation in level.words])
    return level._replace(theme=tidy(level.theme, language), words=words)


def _distinct(source: Source) -> Iterator[Row]:
    """A row that the file repeats counts once."""
    first: dict[Hashable, Row] = {}
    for row in source.rows:
        other = first.setdefault(row.level if row.level.id is None else row.level.id, row)
        if other is row:
            yield row
        elif other.level != row.level:
            message = f"id {row.level.id} is also that of {other.origin.name}"
            source.say(CONFLICT, row.origin, message, "give one of them another id, or none")


def _filled(words: Iterable[Entry]) -> tuple[Entry, ...]:
    return tuple(sorted(filter(any, words)))


def _by_id(level: LevelFields) -> list[Hashable]:
    return [] if level.id is None else [level.id]


def _by_all(level: LevelFields) -> list[Hashable]:
    return [(level.theme, _filled(level.words), level.pin, level.draft, level.retired)]


def _by_text(level: LevelFields) -> list[Hashable]:
    return [(level.theme, _filled(level.words[: len(PAIRS)]))]


def _by_words(level: LevelFields) -> list[Hashable]:
    return [(level.theme, frozenset(entry.word for entry in level.words if entry.word))]


def _by_most(level: LevelFields) -> list[Hashable]:
    """For a level in which one word has been mended, on either side."""
    entries = _filled(level.words[: len(PAIRS)])
    return [(level.theme, two) for two in combinations(entries, 2)]


def _by_draft_theme(level: LevelFields) -> list[Hashable]:
    return [level.theme] if level.draft and level.theme else []


def _pair(rows: list[Row], levels: list[LevelFields]) -> dict[int, int]:
    """For each row that stands for a level, which. The surest likeness goes first."""
    pairs: dict[int, int] = {}
    waiting = list(range(len(rows)))
    keys_of: Callable[[LevelFields], list[Hashable]]
    for keys_of in (_by_id, _by_all, _by_text, _by_words, _by_most, _by_draft_theme):
        taken = set(pairs.values())
        free: dict[Hashable, list[int]] = {}
        for index in reversed(range(len(levels) if waiting else 0)):
            for key in keys_of(levels[index]) if index not in taken else ():
                free.setdefault(key, []).append(index)
        for index in waiting if free else ():
            for key in keys_of(rows[index].level):
                candidates = free.get(key, [])
                while candidates and index not in pairs:
                    if (candidate := candidates.pop()) not in taken:
                        pairs[index] = candidate
                        taken.add(candidate)
        waiting = [i for i in waiting if i not in pairs and rows[i].level.id is None]
    return pairs


def _changes(old: LevelFields, row: Row) -> dict[str, Any]:
    new = row.level
    changes: dict[str, Any] = {
        name: getattr(new, name)
        for name in ("theme", *row.stated)
        if getattr(new, name) != getattr(old, name)
    }
    # A table has no room for the spare words of a draft.
    spare = old.words[len(PAIRS) :] if old.draft and len(new.words) == len(PAIRS) else ()
    if old.words != new.words and _filled(old.words) != _filled(new.words + spare):
        changes["words"] = new.words + (spare if changes.get("draft", True) else ())
    return changes


def _describe(old: LevelFields, new: LevelFields) -> str:
    named: list[tuple[str, object, object]] = [("theme", old.theme, new.theme)]
    for index, (was, now) in enumerate(zip_longest(old.words, new.words, fillvalue=Entry())):
        word, relation = zip(
            PAIRS[index] if index < len(PAIRS) else Entry._fields, was, now, strict=True
        )
        # Another word has another relation, and showing both would bury the difference.
        named.append(word if was.word != now.word else relation)
    named += [(column, getattr(old, name), getattr(new, name)) for column, name in OPTIONAL.items()]
    return "; ".join(
        f"{column} is {_shown(now)} here and {_shown(was)} there"
        for column, was, now in named
        if was != now
    )


def _shown(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    text = ", ".join(value) if isinstance(value, tuple) else value
    return f"'{text}'" if text else "empty"


def _refuse_difference(source: Source, row: Row, level: Level, difference: str) -> None:
    message = f"id {level.id} is taken by a different level"
    if row.level.id is None:
        message = f"this looks like another version of level {level.id}"
    help = "to overwrite that level, import with --update; for a new one, give the row a new id"
    source.say(CONFLICT, row.origin, f"{message} ({level.place.span}): {difference}", help)


def _refuse_if_locked(source: Source, row: Row, locked: Mapping[str, str]) -> None:
    """A deleted level may come back, but its id goes to no other."""
    known = locked.get(str(row.level.id))
    if known and not known.endswith(answers_checksum(entry.word for entry in row.level.words)):
        message = f"id {row.level.id} is in the schedule lock, for a deleted level with other words"
        help = "give this row a new id, or none; or delete schedule.lock, if no site is online yet"
        source.say(CONFLICT, row.origin, message, help)
