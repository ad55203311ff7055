"""The built-in word lists. Each length is a file of its own, read when first asked for."""

import json
from bisect import bisect_left
from collections.abc import Collection, Mapping, Sequence
from functools import cache
from itertools import repeat
from typing import NamedTuple

from puzzlepress.lexicon.files import DATA, LANGUAGES, read_bytes, read_words

__all__ = [
    "LANGUAGES",
    "Credit",
    "answers",
    "band",
    "bands",
    "credits",
    "everyday",
    "lengths",
    "words",
]


class Credit(NamedTuple):
    name: str
    by: str
    licence: str
    url: str
    text: str
    """The full licence or notice."""


@cache
def lengths(language: str) -> Sequence[int]:
    files = (DATA / language).glob("words-*.txt") if language in LANGUAGES else ()
    return tuple(sorted(int(file.stem.removeprefix("words-")) for file in files))


@cache
def bands(language: str, length: int) -> Mapping[str, int]:
    """Each word of that length, in order, with its Zipf frequency in tenths."""
    lines, values = _files(language, length)
    return dict(zip(lines.split(), values, strict=True))


def band(word: str, language: str) -> int | None:
    """One word's entry in `bands`. Searching the file is quicker than making them all."""
    lines, values = _files(language, len(word))
    width = len(word) + 1
    at = bisect_left(range(len(values)), word, key=lambda n: lines[n * width : (n + 1) * width])
    return values[at] if word and lines.startswith(word, at * width) else None


@cache
def _files(language: str, length: int) -> tuple[str, bytes]:
    lines = read_bytes(language, f"words-{length}.txt").decode()
    return lines, read_bytes(language, f"zipf-{length}.bin")


def words(language: str, length: int) -> Collection[str]:
    """The accepted words of that length, in order. None is a slur."""
    return bands(language, length).keys()


@cache
def everyday(language: str) -> Mapping[str, slice]:
    """The words of 4 to 6 letters that are not rare, each with where in it its stem is.

    Most answers are here, which spares `check` the larger files that this one is made from.
    """
    cuts: dict[str, slice] = {}
    for cut, line in enumerate(read_bytes(language, "everyday.txt").decode().splitlines()):
        cuts.update(zip(line.split(), repeat(slice(-cut or None))))
    return cuts


@cache
def answers(language: str, length: int) -> Sequence[str]:
    """Everyday base forms that make fair secrets, in order."""
    return tuple(read_words(language, f"answers-{length}.txt"))


def credits(language: str) -> list[Credit]:
    """The sources that a site must credit when it uses this language's built-in list."""
    return [
        Credit(
            source["name"],
            source["by"],
            source["licence"],
            source["url"],
            "\n\n".join((DATA / "licences" / name).read_text("utf-8") for name in source["texts"]),
        )
        for source in json.loads((DATA / "credits.json").read_bytes())
        if language in source["languages"]
    ]
