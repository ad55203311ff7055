"""Everything in a built site but its puzzles: pages, scripts, dictionaries and icons."""

from collections.abc import Callable, Mapping
from datetime import date
from functools import partial

from puzzlepress.compile.bundles import Bundles, Files, digest
from puzzlepress.compile.game_pages import describe, game_files
from puzzlepress.compile.layout import Layout
from puzzlepress.compile.templates import compiled, translator
from puzzlepress.compile.worker import HOME, with_worker
from puzzlepress.model import Game, Site

_OFFLINE = "offline.html"


def render_pages(site: Site, bundles: Mapping[str, Bundles], today: date) -> Files:
    layout = Layout(site)
    files = dict(layout.brand.files)
    for job in page_jobs(layout, bundles, today):
        files |= job()
    offline = files.pop(_OFFLINE)
    return with_worker(files, offline, site, layout.brand, bundles)


def render_game(
    site: Site, game: Game, bundles: Bundles, today: date, *, playtest: bool = False
) -> Files:
    """One game with all that it needs, by their paths in the site."""
    layout = Layout(site)
    return layout.brand.files | game_files(layout, game, bundles, today, playtest=playtest)


def page_jobs(
    layout: Layout, bundles: Mapping[str, Bundles], today: date
) -> list[Callable[[], Files]]:
    """Apart from each other, so that a fault in one page's template does not hide another's."""
    return [
        *(partial(page, layout) for page in (_home, _credits, _not_found, _offline)),
        *(partial(game_files, layout, g, bundles[g.name], today) for g in layout.site.games),
    ]


def _home(layout: Layout) -> Files:
    site = layout.site
    cards = [
        {"game": game, "description": describe(game), "t": translator(game.texts)}
        for game in site.games
    ]
    description = site.description or site.texts["home.tagline"]
    page = _page(layout, "home.html", home="./", url=site.url, description=description, cards=cards)
    return {"index.html": page}


def _credits(layout: Layout) -> Files:
    """Licences are files of their own, which keeps the page light."""
    site = layout.site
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
        layout,
        "credits.html",
        title=f"{site.texts['credits.title']}: {site.title}",
        home="../",
        url=site.url and f"{site.url}credits/",
        credits=credits,
    )
    return files


def _not_found(layout: Layout) -> Files:
    """This page is served at any depth. Without the site's address, a script finds the way home.

    Until then it reads no settings, since those at "/" may be another site's.
    """
    site = layout.site
    page = _page(
        layout,
        "404.html",
        None if site.url else "shell/find-home.js",
        title=f"{site.texts['missing.title']}: {site.title}",
        home=site.url or "/",
        remembers=bool(site.url),
    )
    return {"404.html": page}


def _offline(layout: Layout) -> Files:
    title = f"{layout.site.texts['offline.title']}: {layout.site.title}"
    return {_OFFLINE: _page(layout, _OFFLINE, None, title=title, home=HOME)}


def _page(
    layout: Layout, template: str, script: str | None = "shell/page.js", /, **values: object
) -> bytes:
    site = layout.site
    defaults = {
        "game": None,
        "t": translator(site.texts),
        "language": site.language,
        "title": site.title,
        "description": site.description,
        "url": "",
        "remembers": True,
    }
    code = compiled(script) if script else None
    return layout.page(template, compiled("shell/page.css"), code, "", **(defaults | values))
