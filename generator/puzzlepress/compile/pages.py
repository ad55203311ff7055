"""Everything in a built site but its puzzles: pages, scripts and dictionaries."""

from collections.abc import Mapping
from datetime import date

from markupsafe import Markup

from puzzlepress.compile.bundles import Bundles, Files, digest
from puzzlepress.compile.game_pages import describe, render_game
from puzzlepress.compile.templates import compiled, render_page, translator
from puzzlepress.model import Site

__all__ = ["render_game", "render_pages"]


def render_pages(site: Site, bundles: Mapping[str, Bundles], today: date) -> Files:
    files = _home(site) | _credits(site) | _not_found(site)
    for game in site.games:
        files |= render_game(site, game, bundles[game.name], today)
    return files


def _home(site: Site) -> Files:
    cards = [
        {"game": game, "description": describe(game), "t": translator(game.texts)}
        for game in site.games
    ]
    description = site.description or site.texts["home.tagline"]
    page = _page(site, "home.html", home="./", url=site.url, description=description, cards=cards)
    return {"index.html": page}


def _credits(site: Site) -> Files:
    """Licences are files of their own, which keeps the page light."""
    files: Files = {}
    credits = []
    for credit in dict.fromkeys(item for game in site.games for item in game.words.credits()):
        name = ""
        if credit.text:
            # The mark tells browsers the encoding, which hosts seldom do for plain text.
            text = credit.text.encode("utf-8-sig")
            name = f"licence.{digest(text)}.txt"
            files[f"credits/{name}"] = text
        credits.append((credit, name))
    files["credits/index.html"] = _page(
        site,
        "credits.html",
        title=f"{site.texts['credits.title']}: {site.title}",
        home="../",
        url=site.url and f"{site.url}credits/",
        credits=credits,
    )
    return files


def _not_found(site: Site) -> Files:
    """This page is served at any depth. Without the site's address, a script finds the way home."""
    page = _page(
        site,
        "404.html",
        None if site.url else compiled("shell/find-home.js"),
        title=f"{site.texts['missing.title']}: {site.title}",
        home=site.url or "/",
        url="",
    )
    return {"404.html": page}


def _page(site: Site, template: str, script: Markup | None = None, /, **values: object) -> bytes:
    defaults = {
        "site": site,
        "game": None,
        "t": translator(site.texts),
        "language": site.language,
        "title": site.title,
        "description": site.description,
        "remembers": True,
    }
    return render_page(template, compiled("shell/page.css"), script, "", **(defaults | values))
