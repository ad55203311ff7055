"""Writes a game's levels to a file."""

from datetime import date
from pathlib import Path

from puzzlepress import progress
from puzzlepress.atomic import write_atomically
from puzzlepress.edit.fields import LevelFields
from puzzlepress.exchange.delimited import write_delimited
from puzzlepress.exchange.records import write_records
from puzzlepress.exchange.table import as_cells
from puzzlepress.schedule.calendar import Calendar

SUFFIXES = (".csv", ".tsv", ".xlsx", ".json")


@progress.step("Writing the file")
def export(calendar: Calendar, path: Path) -> None:
    dates = _next_dates(calendar)
    ordered = sorted(calendar.game.levels, key=lambda level: (level.id is None, level.id or 0))
    levels = [
        (LevelFields.of(level), None if level.draft else dates.get(str(level.id)))
        for level in ordered
    ]
    rows, suffix = (as_cells(*level) for level in levels), path.suffix.lower()
    if suffix == ".json":
        data = write_records(levels)
    elif suffix == ".xlsx":
        from puzzlepress.exchange.workbook import write_workbook

        data = write_workbook(rows)
    else:
        data = write_delimited(rows, "\t" if suffix == ".tsv" else ",")
    path.parent.mkdir(parents=True, exist_ok=True)
    write_atomically(path, data)


def _next_dates(calendar: Calendar) -> dict[str, date]:
    """The first day, from today on, on which each level plays."""
    first = calendar.entry.plan.first_days(max(calendar.index(calendar.today), 0))
    return {level: calendar.date_of(day) for level, day in first.items()}
