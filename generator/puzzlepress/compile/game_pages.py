"""A game's page, its rules page, and the files that they fetch."""

import re
from base64 import b64encode
from collections.abc import Mapping
from datetime import date
from urllib.parse import quote

from markupsafe import Markup

from puzzlepress.compile.bundles import Bundles, Days, Files, digest
from puzzlepress.compile.layout import Layout
from puzzlepress.compile.templates import compiled, render, script_json, translator
from puzzlepress.lexicon import offensive
from puzzlepress.lexicon.scramble import scramble
from puzzlepress.model import Game
from puzzlepress.paths import TEMPLATE

# A dictionary up to this size is quicker in the page than as a second request.
_EMBED_LIMIT = 16_000


def game_files(
    layout: Layout, game: Game, bundles: Bundles, today: date, *, playtest: bool = False
) -> Files:
    """The files of a game's folder, by their path in the site.

    A playtest plays day 0 whatever the date, and never uses storage.
    """
    url = layout.site.url and f"{layout.site.url}{quote(game.name)}/"
    common = {
        "game": game,
        "t": translator(game.texts),
        "language": game.language,
        "description": describe(game),
        "remembers": not playtest,
    }
    script = _script(game)
    extras_css = compiled(f"{game.kind}/extras.css")
    extras = _extras(layout, game, extras_css, url, common)
    extras_name = f"extras.{digest(extras)}.js"
    files = {extras_name: extras}

    config = _config(game, script) | {"extras": extras_name}
    if playtest:
        config |= {"playtest": True, "start": today.isoformat()}
    if bundles.days:
        config["days"] = _days(bundles.days)
    if len(bundles.dictionary) <= _EMBED_LIMIT:
        config["dictionary"] = b64encode(bundles.dictionary).decode()
    else:
        config["dictionaryFile"] = name = f"words.{digest(bundles.dictionary)}.bin"
        files[name] = bundles.dictionary

    files["index.html"] = layout.page(
        f"{game.kind}/game.html",
        compiled(f"{game.kind}/main.css"),
        script,
        extras_css,
        config=config,
        title=game.title,
        home="../",
        url=url,
        **common,
    )
    files["rules/index.html"] = layout.page(
        "rules.html",
        compiled("shell/page.css"),
        compiled("shell/page.js"),
        "",
        rules=layout.fragment(f"{game.kind}/rules.html", "../../", **common),
        title=f"{game.texts['help.title']}: {game.title}",
        home="../../",
        url=url and f"{url}rules/",
        **common,
    )
    return {f"{game.name}/{name}": data for name, data in files.items()}


def render_rules(game: Game) -> Markup:
    """The built-in rules, for RULES.md."""
    return render(f"{game.kind}/rules.html", game=game, t=translator(game.texts))


def describe(game: Game) -> str:
    return game.description or translator(game.texts)(f"{game.kind}.summary", length=game.length)


def _script(game: Game) -> Markup:
    """A kind may have a script apart for its daily mode, which its other pages need not carry."""
    daily = f"{game.kind}/daily.js"
    has_own = game.daily and (TEMPLATE / "compiled" / daily).exists()
    return compiled(daily if has_own else f"{game.kind}/main.js")


def _config(game: Game, script: str) -> dict[str, object]:
    """See `Config` in site_template/src/shell/config.ts."""
    config: dict[str, object] = {
        "title": game.title,
        "language": game.words.language,
        "alphabet": game.words.alphabet,
        "length": game.length,
        "guesses": game.guesses,
        "daily": game.daily,
        "start": game.start.isoformat(),
        "storage": game.storage,
        "texts": _texts_used(script, game.texts),
    }
    # Only a script that reads these carries their weight.
    if ".tiles" in script or "tiles:" in script:
        config["tiles"] = dict(game.words.tiles)
    if ".neverShown" in script:
        unfit = offensive.vulgar(game.words.language) | game.words.never_answer
        listed = script_json(sorted(word for word in unfit if len(word) in game.lengths))
        config["neverShown"] = b64encode(scramble(listed.encode())).decode()
    return config


def _days(days: Days) -> dict[str, object]:
    return {
        "folder": days.folder,
        "length": days.length,
        "cycle": days.cycle,
        "perFile": days.per_file,
        "currentDay": days.current_day,
        "current": b64encode(days.current).decode(),
    }


def _extras(layout: Layout, game: Game, css: str, url: str, values: Mapping[str, object]) -> bytes:
    def markup(template: str) -> str:
        return layout.fragment(template, "../", **values).strip()

    script = compiled(f"{game.kind}/extras.js")
    links = markup("links.html")
    built = {
        "css": css,
        "sharing": {"url": url, "absentColor": game.absent_color},
        "texts": _texts_used(script, game.texts),
        "help": markup(f"{game.kind}/rules.html"),
        "head": markup("icons.html"),
        "links": links and f'<p class="links">{links}</p>',
    }
    return f"(built=>{{{script}}})({script_json(built)})".encode()


def _texts_used(script: str, texts: Mapping[str, str]) -> dict[str, str]:
    """The texts whose keys a script spells out, and all that lie below such a key or prefix."""
    named = set(re.findall(r"""["'`]([a-z][\w-]*\.[\w.-]*)""", script))
    prefixes = tuple(name.rstrip(".") + "." for name in named)
    return {key: texts[key] for key in sorted(texts) if key in named or key.startswith(prefixes)}
