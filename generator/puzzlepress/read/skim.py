"""Reads plainly written levels with ryaml, which is five times as quick as `parse`.

ryaml is libyaml ported to Rust, so the grammar is the same. But it gives no positions, lets a key
come twice, and takes 010 for 8. It is believed only where none of that can matter.
"""

import re
from datetime import date
from itertools import chain
from operator import itemgetter
from typing import Any
from unicodedata import is_normalized

import ryaml

from puzzlepress.read.schema import Schema

# No piece of real levels has more, and ryaml has no limits of its own.
_MOST_CHARACTERS, _MOST_COLONS = 32_000, 1000

_WORDS = itemgetter("words")
_COMMENT_LINE = re.compile(r"\n *#[^\r\n]*")
_SIGNS = "#!&?[{"
# The start of a comment, tag, anchor, explicit key or bracket, but not "& " or a list of names.
_SIGN = re.compile(rf"[{re.escape(_SIGNS)}](?<!\S.)(?!(?<=&) |(?<=\[)[a-z, -]*\])")
# An id in any form but `id: 12` at the end of a line.
_ODD_ID = re.compile(r"""id(?=["'\s]*:)(?!: (?:0|[1-9][0-9]*)\n)""")


def skim(text: str, shape: Schema, *, goes_on: bool) -> list[dict[str, Any]] | None:
    """The levels, or None unless they fit and `parse` would read just the same.

    A text that `goes_on` is a list, and ends with the dash of the item after its last.
    """
    lines = _plain_lines(text) if len(text) < _MOST_CHARACTERS else None
    if lines is None or (colons := lines.count(":")) > _MOST_COLONS:
        return None
    try:
        data = ryaml.loads(text)
    except Exception:  # such as a number too large; `parse` says what is wrong, if anything is
        return None
    if goes_on and type(data) is not list:
        return None
    levels = data[: len(data) - goes_on] if type(data) is list else [data]
    for level in levels if "date" in lines else ():
        if type(level) is dict and type(level.get("date")) is date:
            level["date"] = level["date"].isoformat()
    if not all(map(shape.accepts, levels)):
        return None
    words = [*chain.from_iterable(map(_WORDS, levels))]
    colons -= sum(map(len, levels)) + sum(map(len, words))
    # A colon that is neither a key's nor a relation's belongs to a key that came twice.
    if colons:
        prose = "".join(word["relation"] for word in words)
        if "#" in prose or colons != prose.count(":"):
            return None
    return levels


def _plain_lines(text: str) -> str | None:
    """The text without its comment lines, or None if it holds what ryaml may read otherwise."""
    lines = text.replace("\r\n", "\n") if "\r" in text else text
    if not lines.isascii():
        is_visible = lines.replace("\n", "").isprintable()
        if not (is_visible and is_normalized("NFC", lines)):
            return None
    if "#" in lines:
        lines = _COMMENT_LINE.sub("", "\n" + lines)
    has_sign = any(map(lines.__contains__, _SIGNS)) and _SIGN.search(lines)
    return None if has_sign or "\\" in lines or "\r" in lines or _ODD_ID.search(lines) else lines
