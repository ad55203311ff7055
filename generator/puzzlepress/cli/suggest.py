import json
import shutil
import sys
from datetime import date
from pathlib import Path

import click

from puzzlepress.cli import options
from puzzlepress.cli.output import stop_on_errors
from puzzlepress.diagnostics import Report
from puzzlepress.model import Game
from puzzlepress.phrases import short
from puzzlepress.read.files import Reader
from puzzlepress.read.site import read_site
from puzzlepress.render import visible
from puzzlepress.suggest import DEFAULT_LIMIT, Suggestion, Use, as_json, suggest

_USES_SHOWN = 2


@click.command("suggest")
@click.argument("theme", nargs=-1, required=True, metavar="THEME")
@options.content
@options.game
@click.option(
    "--limit",
    type=click.IntRange(1),
    default=DEFAULT_LIMIT,
    show_default=True,
    metavar="N",
    help="The most words of each length.",
)
@options.formats("text", "json")
def command(
    theme: tuple[str, ...],
    content: Path,
    today: date,
    game: str | None,
    limit: int,
    format: str,
) -> None:
    """List fair answers of 4, 5 and 6 letters for THEME, best first.

    Outside a site, the words are those of built-in English.
    """
    found = suggest(" ".join(theme), _open(content, game), limit)
    if format == "json":
        click.echo(json.dumps(as_json(found)))
        return
    width = shutil.get_terminal_size().columns if sys.stdout.isatty() else sys.maxsize
    blocks = (
        [f"{length} letters", *([as_text(one, width) for one in listed] or ["  (none)"])]
        for length, listed in found.items()
    )
    click.echo("\n\n".join(map("\n".join, blocks)))


def _open(content: Path, name: str | None) -> Game | None:
    reader = Reader()
    if not (options.is_given("content") or name or reader.find_yaml(content, "site")):
        return None
    site = read_site(reader, content)
    games = site.games if site else []
    # A level that is half written is no reason to withhold help with it.
    levels = {game.levels_path for game in games}
    blocking = Report()
    for found in reader.report:
        path = found.span.document.path
        if levels.isdisjoint([path, *path.parents]):
            blocking.extend([found])
    stop_on_errors(blocking)
    assert site
    if not (name or any(game.kind == "theme-words" for game in games)):
        return games[0]
    game = options.theme_game(site, name)
    if not game.levels_complete:
        click.echo("Some levels could not be read, so uses may be missing: run `check`.", err=True)
    return game


def as_text(suggestion: Suggestion, width: int) -> str:
    start = f"  {suggestion.word:<6}  {suggestion.commonness:<11}  "
    used = f"  [used: {_uses(suggestion.used)}]" if suggestion.used else ""
    return start + short(suggestion.why, max(width - len(start + used), 30)) + used


def _uses(used: list[Use]) -> str:
    shown = [f"{use.id or 'draft'} {visible(short(use.theme, 20))}" for use in used[:_USES_SHOWN]]
    more = len(used) - len(shown)
    return ", ".join(shown) + (f" and {more} more" if more else "")
