"""Renders one site's pages, in its own look and under a strict policy."""

from base64 import b64encode
from collections.abc import Iterable
from hashlib import sha256
from typing import TYPE_CHECKING
from urllib.parse import quote

from markupsafe import Markup

from puzzlepress.compile.brand import Brand
from puzzlepress.compile.templates import compiled, render
from puzzlepress.look import ASSETS
from puzzlepress.model import Site
from puzzlepress.phrases import closest

if TYPE_CHECKING:
    from puzzlepress.compile.overrides import Overrides


class Layout:
    def __init__(self, site: Site) -> None:
        self.site = site
        self.brand = Brand(site)
        self.overrides: Overrides | None = None
        if site.look.templates:
            from puzzlepress.compile import overrides

            self.overrides = overrides.Overrides(site.look.templates)

    def fragment(self, template: str, home: str, **values: object) -> Markup:
        """`home` is the address of the site's home, from the page that will hold this."""

        def asset(name: str) -> str:
            path = f"{ASSETS}/{name.removeprefix(ASSETS + '/')}"
            if path not in self.brand.own:
                meant = closest(path, self.brand.own)
                raise ValueError(f"there is no {path}" + (f", but there is {meant}" * bool(meant)))
            return home + quote(self.brand.own[path])

        links = [
            (text, home + url if url.startswith(".") else url)
            for text, url in self.site.look.footer
        ]
        common = {"site": self.site, "brand": self.brand, "home": home, "asset": asset}
        draw = self.overrides.render if self.overrides else render
        return draw(template, **common, links=links, **values)

    def page(
        self, template: str, css: str, script: Markup | None, later_css: str = "", **values: object
    ) -> bytes:
        """A whole page. Its policy allows its own inline code, and `later_css` from its extras."""
        look, css = compiled("shell/look.js"), Markup(f"{css}{self.brand.css}")
        policy = Markup(
            "default-src 'self';img-src 'self' data:;base-uri 'none';form-action 'none';"
            f"object-src 'none';script-src 'self' {_hashes([look, script])};"
            f"style-src 'self' {_hashes([css, later_css])}"
        )
        home = str(values.pop("home"))
        page = self.fragment(
            template, home, css=css, script=script, look=look, policy=policy, **values
        )
        if self.overrides:
            self.overrides.require(page, template, policy=policy, script=script or "")
        return page.encode()


def _hashes(sources: Iterable[str | None]) -> str:
    sums = (b64encode(sha256(source.encode()).digest()).decode() for source in sources if source)
    return " ".join(f"'sha256-{value}'" for value in sums)
