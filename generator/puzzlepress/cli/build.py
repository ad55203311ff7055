import sys
from datetime import date
from pathlib import Path

import click

from puzzlepress import pipeline, render
from puzzlepress.cli import options
from puzzlepress.cli.output import as_argument, keep_until_exit, print_report, program_name
from puzzlepress.phrases import count
from puzzlepress.schedule.calendar import Calendar
from puzzlepress.schedule.lock import LOCK_NAME


@click.command("build")
@options.content
@options.out
@options.strict
@click.option("--update-lock", is_flag=True, help="Write the lock even though --today is given.")
@click.option("--new-schedule", is_flag=True, help="Plan afresh. This changes published dates.")
@click.option("--game", metavar="NAME", help="With --new-schedule: only this game.")
def command(
    content: Path,
    today: date,
    out: Path,
    strict: bool,
    update_lock: bool,
    new_schedule: bool,
    game: str | None,
) -> None:
    """Check the content, update the schedule lock, and write the site.

    With --today the build is a preview of that date, and leaves the lock alone.
    """
    if game and (site := pipeline.check(content, today).site):
        options.daily_game(site, game)
    built = pipeline.build(
        content,
        out,
        today,
        strict=strict,
        update_lock=update_lock or not options.is_given("today"),
        restart=([game] if game else []) if new_schedule else None,
    )
    keep_until_exit(built)
    report, schedule = built.checked.report, built.checked.schedule
    print_report(report)
    if not built.files:
        click.echo(f"{render.summary(report)} Nothing was built.")
        sys.exit(1)
    for calendar in schedule.calendars.values():
        if calendar.afresh:
            click.echo(_new_schedule(calendar))
    if built.lock_written:
        click.echo(f"Updated {(content / LOCK_NAME).as_posix()}: keep it with your content.")
    elif schedule.changed:
        click.echo("This is a preview, so the lock was not updated (see --update-lock).")
    where = "" if out == Path("dist") else f" --out {as_argument(out)}"
    click.echo(f"Built {count(len(built.files), 'file')} in {out.as_posix()}.")
    click.echo(f"To open the site, run: {program_name()} preview{where}")


def _new_schedule(calendar: Calendar) -> str:
    text = f"New schedule for {calendar.game.name}, from {calendar.entry.start}."
    past = calendar.entry.plan.first(max(calendar.index(calendar.today), 0))
    if past:
        used = count(len(set(past)), calendar.noun)
        text += f" The past days use up {used}; {len(calendar.unplayed):,} come after today."
    return text
