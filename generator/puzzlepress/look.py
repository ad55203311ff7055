"""A publisher's own look, as plain values."""

from dataclasses import dataclass, field
from typing import NamedTuple

from puzzlepress.document import Document, Place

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


@dataclass
class Look:
    logo: Picture | None = None
    light_logo: Picture | None = None
    icon: Picture | None = None
    # For each theme, the settings by name. Each value is #rgb or #rrggbb.
    colors: dict[str, dict[str, Place]] = field(default_factory=dict)
    footer: list[Link] = field(default_factory=list)
    stylesheet: Document | None = None
    assets: dict[str, bytes] = field(default_factory=dict)  # by their path in the content folder
    templates: dict[str, Document] = field(default_factory=dict)  # by their path in TEMPLATES
