"""Gathers every file of the site, in memory."""

from collections.abc import Mapping
from datetime import date

from puzzlepress.compile.bundles import Bundles, Files
from puzzlepress.compile.days import compile_days
from puzzlepress.compile.dictionary import compile_dictionary
from puzzlepress.compile.feed import compile_feed, compile_sitemap
from puzzlepress.compile.headers import compile_headers
from puzzlepress.compile.pages import render_pages
from puzzlepress.model import Site
from puzzlepress.schedule.calendar import Calendar


def compile_site(site: Site, calendars: Mapping[str, Calendar], today: date) -> Files:
    bundles = {}
    files: Files = {}
    for game in site.games:
        days = compile_days(calendars[game.name]) if game.daily else None
        bundles[game.name] = Bundles(compile_dictionary(game), days)
        if days:
            files |= {f"{game.name}/{path}": data for path, data in days.files.items()}
    files |= render_pages(site, bundles, today)
    files |= compile_feed(site, calendars, today) | compile_sitemap(site, calendars, files)
    return files | compile_headers(files)
