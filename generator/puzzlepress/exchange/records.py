"""Levels as the objects of JSON or of a script."""

import json
from collections.abc import Iterable
from datetime import date

from puzzlepress.edit.fields import LEVEL_KEYS, LevelFields
from puzzlepress.exchange import table
from puzzlepress.exchange.cells import OPTIONAL, read_level
from puzzlepress.exchange.literal import Data, Record, read_literal
from puzzlepress.exchange.source import Origin, Row, Source, UnreadableError
from puzzlepress.phrases import short

_SHAPE = 'write {"themeWord": "FIRE", "words": [{"word": "COAL", "relation": "..."}, ...]}'


def read_records(source: Source) -> None:
    levels = []
    seen: set[str] = set()
    unknown: set[str] = set()
    for number, record in enumerate(_unwrap(read_literal(source.document)), 1):
        if not isinstance(record, Record):
            raise UnreadableError(f"item {number:,} of the list is not a level", _SHAPE)
        origin = Origin(source.document.position(record.start)[0], f"item {number}")
        try:
            cells, words = _cells(source, origin, record, unknown)
            levels.append((origin, read_level(cells, words, source.language)))
            seen.update(cells)
        except UnreadableError as error:
            source.refuse(error, origin)
    # A key that one level has, the others leave out on purpose. So do the levels of an export.
    stated = frozenset(field for key, field in OPTIONAL.items() if seen & {key, "scheduled"})
    source.rows += [Row(origin, level, stated) for origin, level in levels]


def _unwrap(data: Data) -> list[Data]:
    """The list itself, the one in {"levels": [...]}, or a single level."""
    if isinstance(data, Record):
        named = [value for key, value in data.items() if key.lower() == "levels"]
        data = named[0] if len(named) == 1 else data
    return data if isinstance(data, list) else [data]


def _cells(
    source: Source, origin: Origin, record: Record, unknown: set[str]
) -> tuple[dict[str, str], list[tuple[str, str]]]:
    def leave_out(key: str, known: Iterable[str], within: Record) -> None:
        if key not in unknown and len(unknown) < 100:
            absent = [name for name in known if name not in within]
            table.leave_out(source, origin, f"the key `{short(key)}`", key, absent)
            unknown.add(key)

    cells: dict[str, str] = {}
    words = None
    for key, value in record.items():
        column = table.column_named(key)
        if column in cells:
            raise UnreadableError(f"two keys both mean `{column}`", "delete one of them")
        if column == "ignore" and isinstance(value, list):
            cells[column] = ",".join(_text(key, item) for item in value)
        elif column:
            cells[column] = _text(key, value)
        elif key.strip().lower() == "words":
            words = value or []
        else:
            leave_out(key, LEVEL_KEYS, record)
    if words is None:
        if cells.keys().isdisjoint(table.REQUIRED[1:]) and "draft" not in cells:
            raise UnreadableError("this has no `words`", _SHAPE)
        return cells, [(cells.get(word, ""), cells.get(said, "")) for word, said in table.PAIRS]
    if not isinstance(words, list):
        raise UnreadableError("`words` is not a list", _SHAPE)
    pairs = []
    for entry in words:
        if not isinstance(entry, Record):
            pairs.append((_text("word", entry), ""))
            continue
        parts = {"word": "", "relation": ""}
        for key, value in entry.items():
            if (name := key.strip().lower()) in parts:
                parts[name] = _text(key, value)
            else:
                leave_out(key, parts, entry)
        pairs.append((parts["word"], parts["relation"]))
    return cells, pairs


def _text(key: str, value: Data) -> str:
    if not isinstance(value, str):
        raise UnreadableError(f"`{short(key)}` holds a list or an object, not one value", _SHAPE)
    return value


def write_records(levels: Iterable[tuple[LevelFields, date | None]]) -> bytes:
    """With the keys of a level file, and a level on each line."""
    lines = []
    for level, scheduled in levels:
        record: dict[str, object] = dict(level.as_data())
        typed = {"id": level.id, "draft": True, "retired": True}
        record |= {key: value for key, value in typed.items() if key in record}
        record["scheduled"] = scheduled and scheduled.isoformat()
        lines.append(f"  {json.dumps(record, ensure_ascii=False)}")
    return "\n".join(["[", ",\n".join(lines), "]\n"]).encode()
