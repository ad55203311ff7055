"""A level as the studio's form has it, and the key by which the form finds it again."""

from collections import Counter
from collections.abc import Mapping
from datetime import date
from typing import Any

from puzzlepress.dates import DATE_HELP, parse_date
from puzzlepress.diagnostics import RefusalError
from puzzlepress.edit.fields import Entry, LevelFields, one_line
from puzzlepress.model import Game, Level
from puzzlepress.pipeline import Checked
from puzzlepress.read.words import tidy

Json = dict[str, Any]


def theme_games(checked: Checked) -> list[Game]:
    games = checked.site.games if checked.site else []
    return [game for game in games if game.kind == "theme-words"]


def find_game(checked: Checked, name: str) -> Game:
    for game in theme_games(checked):
        if game.name == name:
            return game
    raise RefusalError("That game cannot be read just now.", "See Problems.")


def keyed(game: Game) -> dict[str, Level]:
    """A key is the id, unless levels share one or have none."""
    seen: Counter[int | None] = Counter()
    levels = {}
    for level in game.levels:
        seen[level.id] += 1
        is_plain = level.id is not None and seen[level.id] == 1
        levels[str(level.id) if is_plain else f"{level.id or 0}-{seen[level.id]}"] = level
    return levels


def as_form(level: Level) -> Json:
    fields = LevelFields.of(level)
    return fields._asdict() | {
        "words": [entry._asdict() for entry in fields.words],
        "pin": fields.pin.isoformat() if fields.pin else "",
        "ignore": list(fields.ignore),
    }


def from_form(form: Mapping[str, Any], language: str) -> LevelFields:
    return LevelFields(
        None if form["id"] is None else int(form["id"]),
        tidy(form["theme"], language),
        tuple(Entry(tidy(e["word"], language), one_line(e["relation"])) for e in form["words"]),
        read_date(form["pin"]) if form["pin"] else None,
        bool(form["draft"]),
        bool(form["retired"]),
        tuple(map(one_line, form["ignore"])),
    )


def read_date(text: str) -> date:
    if not (day := parse_date(text)):
        raise RefusalError(f"{text} is not a date that can be used.", f"Please {DATE_HELP}.")
    return day
