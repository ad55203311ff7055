"""Capital letters, and the alphabet, keyboard and tiles of each built-in language."""

import json
from functools import cache
from typing import NamedTuple
from unicodedata import normalize

from puzzlepress.lexicon.files import read_bytes

_DOTTED_I_LANGUAGES = ("tr", "az")


class Letters(NamedTuple):
    alphabet: str
    keyboard: tuple[str, ...]
    tiles: dict[str, tuple[int, int]]
    """Each letter's points, and how many of it are in the bag."""


def upper(text: str, language: str) -> str:
    """The text in composed capitals, with one capital for each letter: ß becomes ẞ, not SS."""
    if language.partition("-")[0] in _DOTTED_I_LANGUAGES:
        text = normalize("NFC", text).replace("i", "İ")
    if text.isascii():
        return text.upper()
    text = normalize("NFC", text).replace("ß", "ẞ")
    capitals = text.upper()
    if len(capitals) != len(text):
        capitals = text.translate({ord(letter): _capital(letter) for letter in set(text)})
    return normalize("NFC", capitals)


def _capital(letter: str) -> str:
    # A few letters, such as Greek ΐ, have no capital of their own.
    capital = normalize("NFC", letter.upper())
    return capital if len(capital) == 1 else letter


def lower(word: str, language: str) -> str:
    """The word as running text has it."""
    if language.partition("-")[0] in _DOTTED_I_LANGUAGES:
        word = word.replace("I", "ı").replace("İ", "i")
    return word.lower()


@cache
def defaults(language: str) -> Letters | None:
    source = read_bytes(language, "letters.json")
    if not source:
        return None
    data = json.loads(source)
    tiles = {letter: (points, count) for letter, (points, count) in data["tiles"].items()}
    return Letters(data["alphabet"], tuple(data["keyboard"]), tiles)
