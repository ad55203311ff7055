"""What the studio's pages show of the content: its levels, its problems and its calendar."""

from calendar import monthrange
from datetime import date

from puzzlepress.model import Game
from puzzlepress.pipeline import Checked
from puzzlepress.schedule.calendar import Calendar
from puzzlepress.studio.forms import Json, as_form, keyed, read_date, theme_games
from puzzlepress.studio.levels import revision
from puzzlepress.studio.problems import Problems


def overview(checked: Checked, asked: Json) -> Json:
    site, games = checked.site, theme_games(checked)
    game = next((game for game in games if game.name == asked.get("game")), None)
    game = game or next(iter(games), None)
    return {
        "title": site.title if site else "",
        "today": checked.today.isoformat(),
        "games": [{"name": game.name, "title": game.title} for game in games],
        "wordLists": list(site.word_lists if site else ()),
        "game": game and _game(game, checked.schedule.calendars.get(game.name)),
        "problems": list(map(Problems(game).as_json, checked.report)),
    }


def month(checked: Checked, asked: Json) -> Json:
    """The days of a month, such as 2027-03, that have a puzzle."""
    first = read_date(f"{asked['month']}-01")
    calendar = checked.schedule.calendars.get(asked["game"])
    days = calendar.days(first, monthrange(first.year, first.month)[1]) if calendar else []
    return {
        day.date.isoformat(): {
            "number": day.number,
            "level": day.id,
            "published": day.published,
            "pinned": day.pinned,
            "repeat": day.repeat,
        }
        for day in days
        if day.date.replace(day=1) == first
    }


def _game(game: Game, calendar: Calendar | None) -> Json:
    documents = {level.file.document for level in game.levels}
    files = {
        document: (document.path.as_posix(), revision(document.text)) for document in documents
    }
    premieres = _premieres(calendar) if calendar else {}
    levels = [
        {
            "key": key,
            "file": files[level.file.document][0],
            "revision": files[level.file.document][1],
            "fields": as_form(level),
            "premiere": premieres.get(key),
        }
        for key, level in keyed(game).items()
    ]
    supply = calendar and {
        "start": calendar.entry.start.isoformat(),
        "left": len(calendar.unplayed),
        "runsOut": _runs_out(calendar).isoformat(),
    }
    return {
        "name": game.name,
        "wordList": game.words.name,
        "language": game.words.language,
        "levels": levels,
        "supply": supply,
    }


def _premieres(calendar: Calendar) -> dict[str, str]:
    return {id: calendar.date_of(day).isoformat() for id, day in calendar.premieres.items()}


def _runs_out(calendar: Calendar) -> date:
    """The first day after today with a repeat. A pin may still bring a new level after it."""
    day, new = max(calendar.index(calendar.today) + 1, 0), set(calendar.unplayed)
    while day in new:
        day += 1
    return calendar.date_of(day)
