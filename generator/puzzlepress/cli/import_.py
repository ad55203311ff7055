import sys
from datetime import date
from pathlib import Path

import click

from puzzlepress import pipeline, render
from puzzlepress.cli import options
from puzzlepress.cli.check import summary_with_fixes
from puzzlepress.cli.levels import open_game
from puzzlepress.cli.output import print_report
from puzzlepress.diagnostics import Report
from puzzlepress.edit.files import file_named
from puzzlepress.exchange.importing import store
from puzzlepress.exchange.matching import match
from puzzlepress.exchange.reading import read_source
from puzzlepress.phrases import count
from puzzlepress.schedule.ids import locked_levels, next_id


@click.command("import")
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@options.content
@options.game
@click.option("--update", is_flag=True, help="Overwrite the levels that differ from their rows.")
def command(file: Path, content: Path, today: date, game: str | None, update: bool) -> None:
    """Add the levels of FILE, and then check the site.

    FILE is CSV, TSV, xlsx, JSON, or a script with LEVELS = [...], which is never run.
    """
    report = _import(file, content, today, game, update)
    if report is None:
        report = pipeline.check(content, today).report
    print_report(report)
    click.echo(summary_with_fixes(report))
    sys.exit(report.fails())


def _import(
    file: Path, content: Path, today: date, name: str | None, update: bool
) -> Report | None:
    """Gives the site's problems if nothing was written, so that they still hold."""
    checked, game = open_game(content, today, name)
    source = read_source(file, game.words.language)
    lock = checked.schedule.lock
    locked, first_id = locked_levels(game, lock), next_id(game, lock)
    outcome = match(source, game.levels, locked, first_id, update=update)
    print_report(source.report)
    if source.report.fails():
        click.echo(f"{render.summary(source.report)} Nothing was imported.")
        sys.exit(1)
    target = file_named(game, file.stem)
    store(outcome, target)
    where = f" to {render.visible(target.as_posix())}" if outcome.added else ""
    said = [f"Added {count(len(outcome.added), 'level')}{where}."]
    if outcome.updated:
        said.append(f"Updated {count(len(outcome.updated), 'level')}.")
    if outcome.unchanged:
        said.append(f"The site already had {count(outcome.unchanged, 'level')} of the file.")
    click.echo(" ".join(said) + "\n")
    return None if outcome.added or outcome.updated else checked.report
