"""Pieces of plain English that messages share."""

import unicodedata
from collections.abc import Iterable

_CONTROLS = {"\t": "a tab", "\n": "a line break", "\r": "a line break", " ": "a space"}


def count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def listing(items: Iterable[object], last: str = "and") -> str:
    *first, final = map(str, items)
    return f"{', '.join(first)} {last} {final}" if first else final


def short(text: str, limit: int = 60) -> str:
    return text if len(text) <= limit else text[: limit - 3] + "..."


def character(char: str) -> str:
    """Name a character that may be invisible, or look like another."""
    if char in _CONTROLS:
        return _CONTROLS[char]
    if char.isascii() and char.isprintable():
        return f"'{char}'"
    name = f"U+{ord(char):04X} {unicodedata.name(char, 'CONTROL CHARACTER')}"
    if char in "“”‘’„‚":
        return f"a curly quote, {char} ({name})"
    return f"{char} ({name})" if char.isprintable() else f"an invisible character ({name})"


def quoted(text: str) -> str:
    """Text as a double-quoted YAML value."""
    return '"' + text.replace("\\", "\\\\").replace('"', '\\"') + '"'


def closest(text: str, choices: Iterable[str]) -> str | None:
    """The choice that `text` is probably a slip for."""
    from difflib import get_close_matches

    folded = {choice.casefold(): choice for choice in choices}
    found = get_close_matches(text.casefold()[:80], folded, n=1, cutoff=0.7)
    return folded[found[0]] if found else None
