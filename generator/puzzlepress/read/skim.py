"""Reads plainly written levels with ryaml, which is five times as quick as `parse`.

ryaml is libyaml ported to Rust, so the grammar is the same. But it gives no positions, lets a key
come twice, and takes 010 for 8. It is believed only where none of that can matter.
"""

import re
from collections.abc import Sequence
from datetime import date
from itertools import chain, filterfalse, repeat
from operator import itemgetter
from typing import Any
from unicodedata import is_normalized

import ryaml

from puzzlepress.model import Written, as_written
from puzzlepress.read.schema import Schema

# More than real levels have, in a piece and in a batch. ryaml has no limits of its own.
_MOST_CHARACTERS, _MOST_COLONS = 32_000, 3000

_WORDS = itemgetter("words")
_COMMENT_LINE = re.compile(r"\n *#[^\r\n]*")
_SIGNS = "#!&?[{"
# The start of a comment, tag, anchor, explicit key or bracket, but not "& " or a list of names.
_SIGN = re.compile(rf"[{re.escape(_SIGNS)}](?<!\S.)(?!(?<=&) |(?<=\[)[a-z, -]*\])")
# An id in any form but `id: 12` at the end of a line.
_ODD_ID = re.compile(r"""id(?=["'\s]*:)(?!: (?:0|[1-9][0-9]*)\n)""")


# A text, and whether it is a list that goes on, and so ends with the dash of its next item.
Piece = tuple[str, bool]


def skim(pieces: Sequence[Piece], shape: Schema) -> list[list[Written]] | None:
    """Each piece's levels, or None unless all fit and `parse` would read just the same."""
    texts = [text for text, _ in pieces]
    lines = _plain_lines(texts) if max(map(len, texts)) < _MOST_CHARACTERS else None
    if lines is None or (colons := lines.count(":")) > _MOST_COLONS:
        return None
    try:
        lists = [
            _items(data, goes_on) for data, (_, goes_on) in zip(_load(texts), pieces, strict=True)
        ]
    except Exception:  # such as a number too large; `parse` says what is wrong, if anything is
        return None
    levels = [*chain.from_iterable(lists)]
    for level in levels:
        if type(level) is dict and type(level.get("date")) is date:
            level["date"] = level["date"].isoformat()
    if not shape.accepts(*levels):
        return None
    words = [*chain.from_iterable(map(_WORDS, levels))]
    # A colon that is neither a key's nor a relation's belongs to a key that came twice.
    if colons := colons - sum(map(len, levels)) - sum(map(len, words)):
        prose = "".join([word["relation"] for word in words if ":" in word["relation"]])
        if "#" in prose or colons != prose.count(":"):
            return None
    return [[*map(as_written, own)] for own in lists]


def _load(texts: list[str]) -> list[Any]:
    """In one stream, which is a fifth quicker, if no text can run into the next."""
    if all(map(str.endswith, texts, repeat("\n"))):
        stream = "---\n".join(["", *texts])
        if stream.count("\n---") < len(texts) and not ("%" in stream and "\n%" in stream):
            return ryaml.loads_all(stream)
    return [*map(ryaml.loads, texts)]


def _items(data: Any, goes_on: bool) -> list[Any]:
    if type(data) is list:
        return data[:-1] if goes_on else data
    if goes_on:
        raise ValueError("only a list can go on")
    return [data]


def _plain_lines(texts: list[str]) -> str | None:
    """The texts without their comment lines, or None if ryaml may read one of them otherwise."""
    for text in filterfalse(str.isascii, texts):
        is_visible = text.replace("\n", "").replace("\r", "").isprintable()
        if not (is_visible and is_normalized("NFC", text)):
            return None
    lines = "\n".join(texts)
    if "\r" in lines:
        lines = lines.replace("\r\n", "\n")
    if "#" in lines:
        lines = _COMMENT_LINE.sub("", "\n" + lines)
    has_sign = any(map(lines.__contains__, _SIGNS)) and _SIGN.search(lines)
    return None if has_sign or "\\" in lines or "\r" in lines or _ODD_ID.search(lines) else lines
