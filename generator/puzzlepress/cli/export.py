from datetime import date
from pathlib import Path

import click

from puzzlepress.cli import options
from puzzlepress.cli.levels import open_game
from puzzlepress.cli.output import stop_on_errors
from puzzlepress.exchange.exporting import SUFFIXES, export
from puzzlepress.exchange.table import PAIRS
from puzzlepress.phrases import count, listing


@click.command("export")
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path))
@options.content
@options.game
def command(file: Path, content: Path, today: date, game: str | None) -> None:
    """Write every level to FILE, with the date on which it next plays.

    FILE ends in .csv, .tsv, .xlsx or .json.
    """
    if file.suffix.lower() not in SUFFIXES:
        raise click.BadParameter(f"give it the ending {listing(SUFFIXES, 'or')}", param_hint="FILE")
    checked, chosen = open_game(content, today, game)
    stop_on_errors(checked.report)
    export(checked.schedule.calendars[chosen.name], file)
    click.echo(f"Wrote {count(len(chosen.levels), 'level')} to {file.as_posix()}.")
    longer = [level.theme for level in chosen.levels if len(level.words) > len(PAIRS)]
    if longer and file.suffix.lower() != ".json":
        click.echo(
            f"A row has room for three words, so the rest of {listing(longer)} are left out."
        )
