import sys
from datetime import date
from pathlib import Path

import click

from puzzlepress import pipeline, render
from puzzlepress.cli import options
from puzzlepress.cli.output import print_report
from puzzlepress.dates import utc_today
from puzzlepress.selection import check_files


@click.command("check")
@click.argument("files", nargs=-1, type=click.Path(exists=True, path_type=Path))
@options.content
@options.strict
@options.formats("text", "json", "github")
def command(
    files: tuple[Path, ...], content: Path, today: date | None, strict: bool, format: str
) -> None:
    """Report every problem in the content, or in FILES only.

    A level file outside any site is checked against built-in English.
    """
    today = today or utc_today()
    report = check_files(files, content, today) if files else pipeline.check(content, today).report
    print_report(report, format)
    if format != "json":
        click.echo(render.summary(report))
    sys.exit(report.fails(strict=strict))
