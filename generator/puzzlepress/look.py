"""A publisher's own look, as plain values."""

import os
from typing import NamedTuple

from msgspec import Struct

from puzzlepress.document import Document, Place

SETTINGS = ("logo", "lightLogo", "icon", "colors", "footer")
THEMES = ("dark", "light")
STYLESHEET = "style.css"
ASSETS = "assets"
TEMPLATES = "templates"

# Beyond this, a picture fitted into a square is too small to make out.
_ICON_RATIO = 1.6


class Picture(NamedTuple):
    data: bytes
    is_svg: bool
    ratio: float  # width over height

    @property
    def is_compact(self) -> bool:
        return 1 / _ICON_RATIO <= self.ratio <= _ICON_RATIO


class Link(NamedTuple):
    text: str
    url: str


class Look(Struct):
    logo: Picture | None = None
    light_logo: Picture | None = None
    icon: Picture | None = None
    # For each theme, the settings by name. Each value is #rgb or #rrggbb.
    colors: dict[str, dict[str, Place]] = {}
    footer: list[Link] = []
    stylesheet: Document | None = None
    assets: dict[str, bytes] = {}  # by their path in the content folder
    templates: dict[str, Document] = {}  # by their path in TEMPLATES


def has_look(site: Place) -> bool:
    """A site without one need not load the code that reads and checks it."""
    folder = site.document.path.parent
    return any(key in site.value for key in SETTINGS) or any(
        os.path.lexists(folder / name) for name in (STYLESHEET, ASSETS, TEMPLATES)
    )
