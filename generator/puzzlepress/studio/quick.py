"""Checks the site with one level changed, reading only that level again.

This is done as the editor types; a save goes through the whole pipeline.
"""

from pathlib import Path

from msgspec.structs import replace

from puzzlepress.check import check_site
from puzzlepress.diagnostics import RefusalError
from puzzlepress.edit.fields import LevelFields
from puzzlepress.edit.levels import change_levels, format_levels
from puzzlepress.model import Game, Level
from puzzlepress.pipeline import Checked
from puzzlepress.read.files import Reader
from puzzlepress.read.levels import read_levels
from puzzlepress.schedule import plan_site
from puzzlepress.schedule.lock import read_lock


def recheck(
    checked: Checked, game: Game, path: Path, old: Level | None, fields: LevelFields
) -> tuple[Checked, Level] | None:
    """The report lacks what reading found in other levels. None if the level cannot be read apart
    from its file, as when it uses an alias."""
    try:
        text = change_levels(_own_lines(old), {0: fields}) if old else format_levels([fields])
    except RefusalError:
        return None
    reader = Reader(unsaved={path: text})
    read, _ = read_levels(reader, [path], game.words)
    if len(read) != 1 or not checked.site:
        return None
    levels = [read[0] if level is old else level for level in game.levels] + ([] if old else read)
    games = [replace(game, levels=levels) if each is game else each for each in checked.site.games]
    site = replace(checked.site, games=games)
    check_site(site, reader.report)
    schedule = plan_site(site, read_lock(reader, site.folder), checked.today, reader.report)
    return replace(checked, site=site, schedule=schedule, report=reader.report), read[0]


def _own_lines(level: Level) -> str:
    """The level's part of its file, with empty lines above so that line numbers hold."""
    document, parent, position = level.place
    if parent is document.top:
        return document.text
    places = map(level.file.place, range(len(parent))[position : position + 2])
    first, *following = (document.position(place.span.start)[0] for place in places)
    end = document.line_span(following[0]).start if following else None
    text = document.text[document.line_span(first).start : end]
    if not text.lstrip().startswith("-"):
        raise RefusalError("this level does not begin a line")
    return "\n" * (first - 1) + text
