import re
import sys
from datetime import date
from pathlib import Path
from typing import TextIO

import click

from puzzlepress import render
from puzzlepress.cli import options
from puzzlepress.cli.output import print_report
from puzzlepress.dates import utc_today
from puzzlepress.phrases import count
from puzzlepress.publish import steps
from puzzlepress.publish.branch import BRANCH

# There is no --today: what is published on a false date could change true ones.
_content = click.option(
    "--content",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    default="content",
    show_default=True,
    metavar="DIR",
    help="The folder with site.yaml.",
)


def _address(ctx: click.Context, param: click.Parameter, url: str) -> str:
    if url and not re.fullmatch(r'https?://[^\s/?#"<>@]+(/[^\s?#"<>]*)?', url):
        raise click.BadParameter("give the whole address, such as https://example.org/games/")
    return url and url.rstrip("/") + "/"


@click.group("publish")
def command() -> None:
    """The steps of daily publishing, which the workflows from `init` run.

    They keep the deployed lock on the branch puzzlepress-lock of `origin`. `review` and `prepare`
    put it in the place of the lock in the content folder.
    """


@command.command()
@options.content
@options.formats("text", "github")
@click.option(
    "--summary",
    type=click.File("a", encoding="utf-8"),
    default="-",
    metavar="FILE",
    help="Add the Markdown to this file instead of printing it.",
)
def review(content: Path, today: date, format: str, summary: TextIO) -> None:
    """Check a change against the deployed lock, and list the dates that it moves."""
    checked, moves = steps.review(content, today)
    print_report(checked.report, format)
    click.echo(render.summary(checked.report))
    click.echo(moves, summary)
    sys.exit(checked.report.fails())


@command.command()
@_content
@options.out
@options.formats("text", "github")
@click.option(
    "--url",
    default="",
    callback=_address,
    metavar="URL",
    help="Where the site is deployed, if site.yaml does not say.",
)
@click.option("--new-schedule", is_flag=True, help="Plan afresh. This changes published dates.")
def prepare(content: Path, out: Path, format: str, url: str, new_schedule: bool) -> None:
    """Build from the deployed lock, and save the new one. Deploy only if this succeeds."""
    built = steps.prepare(content, out, utc_today(), url, afresh=new_schedule)
    print_report(built.checked.report, format)
    if not built.files:
        click.echo(f"{render.summary(built.checked.report)} Nothing was built.")
        sys.exit(1)
    for name, calendar in built.checked.schedule.calendars.items():
        plan = f"a new schedule from {calendar.entry.start}, " if calendar.afresh else ""
        click.echo(f"{name}: {plan}{count(len(calendar.unplayed), 'unplayed puzzle')} left.")
    click.echo(f"Built {count(len(built.files), 'file')} in {out.as_posix()}, and saved the lock.")


@command.command()
@_content
@options.out
def confirm(content: Path, out: Path) -> None:
    """Record that the prepared site is live, and copy its lock to the default branch."""
    refusal = steps.confirm(content, out)
    click.echo(f"The deployed lock is on the branch {BRANCH}.")
    if refusal:
        click.echo(
            f"The default branch took no copy, which does no harm: {render.visible(refusal)}"
        )


@command.command()
@click.option("--copy", is_flag=True, help="Keep a copy of Puzzlepress in the repository.")
def pin(copy: bool) -> None:
    """Make the workflows of the site in this folder install this very Puzzlepress."""
    from puzzlepress.starter import repin

    click.echo(repin(Path(), copy=copy))
