"""The built-in colours, which are stated once: in the stylesheets."""

import re
from collections.abc import Mapping
from functools import cache

from puzzlepress.paths import TEMPLATE

_SHEETS = ("shell/styles/tokens.css", "word-rain/styles/colours.css")
_SELECTORS = {"dark": [":root"], "light": [":root", ':root[data-theme="light"]']}


def css_property(setting: str) -> str:
    """The custom property for a key of `colors`: --on-accent for onAccent."""
    prefix = "--rain-" if setting in ("gain", "loss") else "--"
    return prefix + re.sub("[A-Z]", lambda capital: "-" + capital[0].lower(), setting)


@cache
def _defaults(theme: str) -> dict[str, str]:
    css = "".join((TEMPLATE / "src" / sheet).read_text("utf-8") for sheet in _SHEETS)
    blocks = re.findall(r"^(\S.*) \{$([^}]*)", css, re.MULTILINE)
    used = "".join(body for selector, body in blocks if selector in _SELECTORS[theme])
    return dict(re.findall(r"(--[\w-]+): (.*);", used))


def resolve(setting: str, theme: str, own: Mapping[str, str]) -> tuple[str, str]:
    """A colour as #rrggbb, and the setting that decides it: by default, some follow another."""
    value = own.get(setting) or _defaults(theme)[css_property(setting)]
    if followed := re.fullmatch(r"var\(--(\w+)\)", value):
        return resolve(followed[1], theme, own)
    return (re.sub(r"\w", r"\g<0>\g<0>", value) if len(value) == 4 else value).lower(), setting
