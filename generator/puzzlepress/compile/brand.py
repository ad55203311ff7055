"""A site's look, as files and styles for its pages."""

import json
from typing import NamedTuple
from urllib.parse import quote

from puzzlepress.compile.bundles import Files, digest
from puzzlepress.compile.colors import theme_css
from puzzlepress.compile.icons import FAVICON, make_icons, web_logo
from puzzlepress.compile.templates import compiled
from puzzlepress.look import ASSETS, STYLESHEET, Look, Picture
from puzzlepress.model import Site
from puzzlepress.palette import resolve

MANIFEST = "manifest.webmanifest"


class Logo(NamedTuple):
    path: str
    width: int  # at a height of 64
    theme: str  # empty if it is for both
    is_wide: bool


class Brand:
    """Paths are relative to the site's home. All but the manifest's change with the content."""

    def __init__(self, site: Site) -> None:
        look = site.look
        colors = {
            theme: {name: place.value for name, place in settings.items()}
            for theme, settings in look.colors.items()
        }
        self.files: Files = {}
        self.color = resolve("page", "dark", colors.get("dark", {}))[0]
        self.css = "".join(theme_css(theme, own) for theme, own in colors.items() if own)
        self.logos = self._logos(look)
        if self.logos or look.footer:
            self.css += compiled("shell/brand.css")
        icons = make_icons(look, self.color)
        self.icons = {name: self._add(name, data) for name, data in icons.items()}
        self.favicon = self.icons.get(FAVICON) or self.icons["icon-192.png"]
        self.own = self._own_files(look)
        self.stylesheet = quote(self.own.get(STYLESHEET, ""))
        self.files[MANIFEST] = self._manifest(site)

    def _add(self, name: str, data: bytes) -> str:
        stem, _, suffix = name.rpartition(".")
        self.files[path := f"{ASSETS}/{stem}.{digest(data)}.{suffix}"] = data
        return path

    def _logos(self, look: Look) -> list[Logo]:
        def logo(picture: Picture, theme: str) -> Logo:
            suffix, data = web_logo(picture)
            path = self._add(f"logo.{suffix}", data)
            return Logo(path, round(64 * picture.ratio), theme, not picture.is_compact)

        if look.logo and look.light_logo:
            return [logo(look.logo, "dark"), logo(look.light_logo, "light")]
        return [logo(picture, "") for picture in (look.logo, look.light_logo) if picture]

    def _own_files(self, look: Look) -> dict[str, str]:
        """They share a folder as they do in the content, so their addresses of each other hold."""
        own = dict(look.assets)
        if look.stylesheet:
            own[STYLESHEET] = look.stylesheet.text.replace("\r\n", "\n").encode()
        folder = digest(*(part for name in sorted(own) for part in (name.encode(), own[name])))
        paths = {name: f"{ASSETS}/{folder}/{name}" for name in own}
        self.files |= {paths[name]: data for name, data in own.items()}
        return paths

    def _manifest(self, site: Site) -> bytes:
        icons = [
            {"src": self.icons[name], "sizes": sizes, "type": "image/png", "purpose": purpose}
            for name, sizes, purpose in [
                ("icon-192.png", "192x192", "any"),
                ("icon-512.png", "512x512", "any"),
                ("icon-maskable.png", "512x512", "maskable"),
            ]
        ]
        # There is no `id`: it would be relative to the host, and `start_url` stands in for it.
        manifest = {
            "name": site.title,
            "description": site.description or site.texts["home.tagline"],
            "lang": site.language,
            "start_url": "./",
            "scope": "./",
            "display": "standalone",
            "background_color": self.color,
            "theme_color": self.color,
            "icons": icons,
            "shortcuts": [{"name": game.title, "url": f"{game.name}/"} for game in site.games],
        }
        return json.dumps(manifest, ensure_ascii=False, separators=(",", ":")).encode()
