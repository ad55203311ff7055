import json
from datetime import date
from pathlib import Path

import click

from puzzlepress import pipeline
from puzzlepress.cli import options
from puzzlepress.cli.output import keep_until_exit, print_report, stop_on_errors
from puzzlepress.diagnostics import Report
from puzzlepress.schedule.calendar import Calendar, Day
from puzzlepress.schedule.lock import LOCK


@click.command("schedule")
@options.content
@options.game
@click.option("--from", "first", type=options.DATE, help="The first date.  [default: today]")
@click.option("--days", type=click.IntRange(1, 100_000), default=14, show_default=True, metavar="N")
@options.formats("text", "json")
def command(
    content: Path, today: date, game: str | None, first: date | None, days: int, format: str
) -> None:
    """Show the calendar as the next build will have it, and how many levels are left."""
    checked = keep_until_exit(pipeline.check(content, today))
    stop_on_errors(checked.report)
    assert checked.site
    chosen = options.daily_game(checked.site, game)
    calendar = checked.schedule.calendars[chosen.name]
    print_report(Report(found for found in checked.report if found.rule == LOCK.name), err=True)
    shown = calendar.days(first or today, days)
    if format == "json":
        click.echo(json.dumps([_as_json(day, calendar) for day in shown]))
        return
    click.echo(f"{'Date':<14} {'Puzzle':>6}  {'Word' if chosen.pool else '   Id  Theme'}")
    click.echo("\n".join(_as_text(day, calendar) for day in shown))
    last = f", the last on {calendar.date_of(calendar.unplayed[-1])}" if calendar.unplayed else ""
    click.echo(f"\n{calendar.supply} left after today{last}.")


def _as_json(day: Day, calendar: Calendar) -> dict[str, object]:
    row = {"date": day.date.isoformat(), "number": day.number}
    if calendar.game.pool:
        return row | {"id": day.id, "themeWord": None, "word": day.id}
    return row | {"id": int(day.id), "themeWord": day.level and day.level.theme}


def _as_text(day: Day, calendar: Calendar) -> str:
    theme = day.level.theme if day.level else "(withdrawn)"
    puzzle = f"{day.id:<12}" if calendar.game.pool else f"{day.id:>5}  {theme:<14}"
    notes = {
        "today": day.date == calendar.today,
        "published": day.published,
        "pinned": day.pinned,
        "repeat": day.repeat,
    }
    said = ", ".join(note for note, holds in notes.items() if holds)
    return f"{day.date} {day.date:%a} {day.number:>6}  {puzzle}  {said}".rstrip()
