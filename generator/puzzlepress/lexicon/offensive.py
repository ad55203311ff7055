"""Three degrees of offence. Each set holds whole words, inflections included."""

from functools import cache

from puzzlepress.lexicon.files import read_words


@cache
def slurs(language: str) -> frozenset[str]:
    """Words with no everyday harmless sense, which are refused everywhere."""
    return frozenset(read_words(language, "slurs.txt"))


@cache
def vulgar(language: str) -> frozenset[str]:
    """Words that an editor should be warned of. Slurs are not among them."""
    return frozenset(read_words(language, "vulgar.txt"))


@cache
def unsuitable(language: str) -> frozenset[str]:
    """All that we never offer as an answer or a suggestion. Many have a harmless sense too."""
    return slurs(language).union(vulgar(language), read_words(language, "unsuitable.txt"))
