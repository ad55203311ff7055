"""The service worker, with what it must know of one release. See site_template/src/worker."""

from collections.abc import Mapping
from urllib.parse import quote

from puzzlepress.compile.brand import MANIFEST, Brand
from puzzlepress.compile.bundles import Bundles, Files, digest
from puzzlepress.compile.templates import compiled, script_json
from puzzlepress.model import Site

WORKER = "sw.js"
# The offline page is shown at any depth, so the worker puts the site's address in place of this.
HOME = "puzzlepress:home/"
# What browsers leave as it is in a path, and so in the addresses that the worker is asked for.
_PLAIN = "/!$&'()*+,;=:@[]"
# A larger one is kept only by the players who have loaded it.
_LARGEST_ASSET = 1_000_000


def with_worker(
    files: Files, offline: bytes, site: Site, brand: Brand, bundles: Mapping[str, Bundles]
) -> Files:
    """The files, with a stamp on each page, and the worker that keeps them.

    A worker knows a page by its stamp, since some hosts add to the pages that they serve.
    """
    stamps = {name: digest(files[name]) for name in files if _is_page(name, brand)}
    stamped = {name: files[name] + f"<!--{stamp}-->".encode() for name, stamp in stamps.items()}
    calendars = [
        {
            "folder": f"{game.name}/{days.folder}",
            "start": game.start.isoformat(),
            "length": days.length,
            "cycle": days.cycle,
            "perFile": days.per_file,
        }
        for game in site.games
        if (days := bundles[game.name].days)
    ]
    release = {
        "pages": {name.removesuffix("index.html"): stamp for name, stamp in stamps.items()},
        "files": [quote(name, _PLAIN) for name in _needed(files, site, brand)],
        "calendars": calendars,
        "offline": {"page": offline.decode(), "home": HOME},
    }
    script = compiled("worker/sw.js")
    version = digest(script.encode(), script_json(release).encode(), files[MANIFEST])
    worker = f"(built=>{{{script}}})({script_json(release | {'version': version})})"
    return files | stamped | {WORKER: worker.encode()}


def _is_page(name: str, brand: Brand) -> bool:
    return name.rpartition("/")[2] == "index.html" and name not in brand.files


def _needed(files: Files, site: Site, brand: Brand) -> list[str]:
    """Every player fetches these, so they leave out licences, large icons and unused assets."""
    folders = tuple(f"{game.name}/" for game in site.games)
    needed = {name for name in files if name.startswith(folders) and not _is_page(name, brand)}
    needed |= {MANIFEST, brand.favicon, brand.icons["icon-192.png"]}
    needed |= {logo.path for logo in brand.logos}
    if brand.own:
        text = b"".join(files[name] for name in files if name.endswith((".html", ".css", ".js")))
        for path in brand.own.values():
            name = path.rpartition("/")[2]
            # The worker would take a publisher's page for a host's way of saying "not found".
            is_fit = "htm" not in name.rpartition(".")[2] and len(files[path]) <= _LARGEST_ASSET
            if is_fit and (name.encode() in text or quote(name).encode() in text):
                needed.add(path)
    return sorted(needed)
