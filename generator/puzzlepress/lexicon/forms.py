"""A word's inflections. Where a form is as likely to be another word, it is left out."""

from bisect import bisect_left
from collections.abc import Iterable
from functools import cache

from puzzlepress.lexicon.builtin import everyday
from puzzlepress.lexicon.files import read_words

_SHORTEST_GUESSED = 4
# Words that are made from one another begin alike, for at least so long.
SHARED_LETTERS = 3


@cache
def forms(word: str, language: str) -> frozenset[str]:
    """The word, and every inflection that shares its base form: MICE gives MOUSE too."""
    pattern = _pattern_of(word, language)
    if pattern:
        cut, endings = _pattern(pattern, language)
        stem = word[: len(word) - cut]
        return frozenset([stem + ending for ending in endings])
    if language != "en":
        return frozenset([word])
    # A word that we do not know may have a plural, or be one, but not of a word that we know.
    guess = word[:-1] if word.endswith("S") and word[-2:-1] not in "ISU" else regular_plural(word)
    if min(len(word), len(guess)) < _SHORTEST_GUESSED or _pattern_of(guess, language):
        return frozenset([word])
    return frozenset([word, guess])


def stems(words: Iterable[str], language: str) -> dict[str, str]:
    """The `stem` of each word."""
    cuts = everyday(language)
    return {word: word[cuts[word]] if word in cuts else stem(word, language) for word in words}


def stem(word: str, language: str) -> str:
    """What all of a word's `forms` begin with, which is a quick first test for them."""
    pattern = _pattern_of(word, language)
    return word[: len(word) - _pattern(pattern, language)[0]] if pattern else word[:-1]


def share_stem(first: str, second: str, language: str) -> bool:
    """Whether two short words are forms of one word, or made from one: RAIN and RAINY."""
    ones, others = forms(first, language), forms(second, language)
    if second in ones or first[:SHARED_LETTERS] != second[:SHARED_LETTERS]:
        return second in ones
    return any(not others.isdisjoint(_relatives(language).get(one, ())) for one in ones)


@cache
def _relatives(language: str) -> dict[str, list[str]]:
    relatives: dict[str, list[str]] = {}
    for line in read_words(language, "stems.txt"):
        for word in (group := line.split(",")):
            relatives.setdefault(word, []).extend(group)
    return relatives


def regular_plural(word: str) -> str:
    """The regular English plural, which is also a verb's -s form."""
    if word.endswith(("S", "X", "Z", "CH", "SH")):
        return word + "ES"
    if word.endswith("Y") and word[-2:-1] not in "AEIOU":
        return word[:-1] + "IES"
    return word + "S"


def _pattern_of(word: str, language: str) -> str:
    # Searching the sorted lines spares `check` the time that a dict takes to build.
    lines = _lines(language, len(word))
    at = bisect_left(lines, word)
    return lines[at][len(word) + 1 :] if at < len(lines) and lines[at].startswith(word) else ""


@cache
def _lines(language: str, length: int) -> list[str]:
    return read_words(language, f"forms-{length}.txt")


@cache
def _patterns(language: str) -> list[str]:
    return read_words(language, "patterns.txt")


@cache
def _pattern(number: str, language: str) -> tuple[int, list[str]]:
    cut, *endings = _patterns(language)[int(number)].split(",")
    return int(cut), endings
