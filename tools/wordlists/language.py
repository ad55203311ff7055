"""What a language's recipe yields. Words are lowercase until they are written."""

from collections.abc import Mapping, Sequence, Set
from typing import NamedTuple

Families = Mapping[str, Set[str]]
"""Each base form, with itself and its inflections."""


class Language(NamedTuple):
    words: Set[str]
    answers: Set[str]
    families: Families
    slurs: Set[str]
    vulgar: Set[str]
    unsuitable: Set[str]
    stems: Sequence[Set[str]] = ()


def inflected(words: Set[str], families: Families) -> set[str]:
    return {form for word in words for form in families.get(word, [word])}
