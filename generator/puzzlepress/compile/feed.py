"""The Atom feed and the sitemap: the days that have come, and never an answer."""

import re
from collections.abc import Iterable, Mapping
from datetime import date, timedelta
from urllib.parse import quote
from uuid import NAMESPACE_URL, uuid5

from markupsafe import escape

from puzzlepress.compile.bundles import Files
from puzzlepress.compile.templates import translator
from puzzlepress.model import Game, Site
from puzzlepress.schedule.calendar import Calendar, Day

FEED = "feed.xml"
FEED_DAYS = 30
_SITEMAP_LIMIT = 50_000  # the protocol's
_DECLARATION = '<?xml version="1.0" encoding="utf-8"?>'
_NOT_XML = "[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]"


def compile_feed(site: Site, calendars: Mapping[str, Calendar], today: date) -> Files:
    """Without the site's address the links are relative, which Atom allows."""
    if not calendars:
        return {}
    days = _latest(calendars.values(), FEED_DAYS)
    home = _text(site.url or "./")
    lines = [
        f'<feed xmlns="http://www.w3.org/2005/Atom" xml:lang="{site.language}">',
        f"<id>{_id(site.games[0], 'feed')}</id>",
        f"<title>{_text(site.title)}</title>",
        f"<subtitle>{_text(site.description or site.texts['home.tagline'])}</subtitle>",
        f"<author><name>{_text(site.title)}</name></author>",
        f"<updated>{today}T00:00:00Z</updated>",
        f'<link href="{home}"/>',
        f'<link rel="self" type="application/atom+xml" href="{home}{FEED}"/>',
        *(_entry(site, game, day) for game, day in days),
        "</feed>",
    ]
    return {FEED: _document(lines)}


def compile_sitemap(site: Site, calendars: Mapping[str, Calendar], files: Files) -> Files:
    """A sitemap's addresses must be whole, so a site without `url` has none."""
    if not site.url:
        return {}
    pages = sorted(name.removesuffix("index.html") for name in files if name.endswith("index.html"))
    room = (_SITEMAP_LIMIT - len(pages)) // max(len(calendars), 1)
    addresses = [site.url + quote(page) for page in pages]
    addresses += (_address(site, game, day) for game, day in _latest(calendars.values(), room))
    lines = [
        '<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">',
        *(f"<url><loc>{_text(address)}</loc></url>" for address in addresses),
        "</urlset>",
    ]
    return {"sitemap.xml": _document(lines)}


def _latest(calendars: Iterable[Calendar], number: int) -> list[tuple[Game, Day]]:
    """Up to so many days of each game, from today backwards, less the withdrawn ones."""
    found = []
    for calendar in calendars:
        game, reach = calendar.game, min(number, calendar.index(calendar.today) + 1)
        days = calendar.days(calendar.today - timedelta(reach - 1), reach)
        found += [(game, day) for day in days if day.level or game.pool]
    return sorted(found, key=lambda pair: pair[1].date, reverse=True)


def _entry(site: Site, game: Game, day: Day) -> str:
    puzzle = f"{game.title}, {translator(game.texts)('day.number', number=day.number)}"
    title = f"{puzzle}: {day.level.theme}" if day.level else puzzle
    return (
        f'<entry xml:lang="{game.language}"><id>{_id(game, day.date.isoformat())}</id>'
        f"<title>{_text(title)}</title><updated>{day.date}T00:00:00Z</updated>"
        f'<link href="{_text(_address(site, game, day))}"/></entry>'
    )


def _address(site: Site, game: Game, day: Day) -> str:
    return f"{site.url}{quote(game.name)}/?day={day.date}"


def _id(game: Game, name: str) -> str:
    """Not made from the address, so that readers show nothing twice when the site moves."""
    return uuid5(NAMESPACE_URL, f"{game.storage}/{game.start}/{name}").urn


def _text(text: str) -> str:
    return str(escape(re.sub(_NOT_XML, "", text)))


def _document(lines: list[str]) -> bytes:
    return "\n".join([_DECLARATION, *lines, ""]).encode()
