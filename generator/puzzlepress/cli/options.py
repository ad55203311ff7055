"""The options that commands share."""

from collections.abc import Callable
from datetime import date
from pathlib import Path
from typing import Any, TypeVar

import click
from click.core import ParameterSource

from puzzlepress.dates import DATE_HELP, parse_date, utc_today
from puzzlepress.model import Game, Site
from puzzlepress.phrases import listing

Command = TypeVar("Command", bound=Callable[..., Any])


class _Date(click.ParamType[date]):
    name = "YYYY-MM-DD"

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> date:
        return parse_date(value) or self.fail(f"{value} cannot be used: {DATE_HELP}", param, ctx)


DATE = _Date()


def _folder(name: str, default: str, help: str) -> Callable[[Command], Command]:
    path = click.Path(path_type=Path)
    return click.option(
        name, type=path, default=default, show_default=True, metavar="DIR", help=help
    )


def today(help: str) -> Callable[[Command], Command]:
    help += "  [default: today in UTC]"
    return click.option("--today", type=DATE, default=lambda: utc_today().isoformat(), help=help)


def content(command: Command) -> Command:
    """Adds `content: Path` and `today: date`."""
    folder = _folder("--content", "content", "The folder with site.yaml.")
    return folder(today("Act as on this date.")(command))


def is_given(name: str) -> bool:
    return click.get_current_context().get_parameter_source(name) != ParameterSource.DEFAULT


def formats(*names: str) -> Callable[[Command], Command]:
    return click.option("--format", type=click.Choice(names), default=names[0], show_default=True)


out = _folder("--out", "dist", "The folder of the built site.")
strict = click.option("--strict", is_flag=True, help="Fail on warnings too.")
game = click.option("--game", metavar="NAME", help="Which game.  [default: the first that fits]")


def port(usual: int) -> Callable[[Command], Command]:
    help = f"[default: {usual}, or any free one if that is taken]"
    return click.option("--port", type=click.IntRange(0, 65535), metavar="N", help=help)


def daily_game(site: Site, name: str | None) -> Game:
    return _pick_game(site, name, "daily", lambda game: game.daily)


def theme_game(site: Site, name: str | None) -> Game:
    return _pick_game(site, name, "Theme Words", lambda game: game.kind == "theme-words")


def _pick_game(site: Site, name: str | None, what: str, fits: Callable[[Game], bool]) -> Game:
    """The game that --game names, or the first of those that are `what`."""
    games = {game.name: game for game in site.games if fits(game)}
    if not games:
        raise click.UsageError(f"this site has no {what} game")
    if name is not None and name not in games:
        message = f"{name} is not a {what} game of this site; choose {listing(games, 'or')}"
        raise click.BadParameter(message, param_hint="--game")
    return games[name or next(iter(games))]
