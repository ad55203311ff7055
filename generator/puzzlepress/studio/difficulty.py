"""Estimates how hard a level is, from how rare its words are and how many others look like them."""

from collections.abc import Sequence
from math import log2

from puzzlepress.lexicon import frequency, offensive
from puzzlepress.phrases import count
from puzzlepress.suggest import commonness
from puzzlepress.wordlist import WordList

# Players do not guess a neighbour that is rarer than this.
_KNOWN = 2.5
# The greatest mean score for each name. About half of the shipped levels are Medium.
_GRADES = ((0.31, "Easy"), (0.44, "Medium"))


def how_common(word: str, language: str) -> str | None:
    has_figures = frequency.has_frequencies(language)
    return commonness(frequency.zipf(word, language)) if has_figures else None


def neighbours(word: str, words: WordList) -> list[str]:
    """Known words that differ in one letter, commonest first. Each may cost an attempt."""
    language, accepted = words.language, words.accepted(len(word))
    spellings = {
        word[:at] + letter + word[at + 1 :] for at in range(len(word)) for letter in words.alphabet
    }
    near = [
        other for other in spellings - {word} - offensive.unsuitable(language) if other in accepted
    ]
    if frequency.has_frequencies(language):
        near = [other for other in near if frequency.zipf(other, language) >= _KNOWN]
    return sorted(near, key=lambda other: (-frequency.zipf(other, language), other))


def estimate(answers: Sequence[str], words: WordList) -> dict[str, object]:
    """A level gets a grade once it has all three answers."""
    rated = {word: _score(word, words) for word in answers if word}
    mean = sum(rated.values()) / 3
    grade = next((name for most, name in _GRADES if mean <= most), "Hard")
    return {
        "grade": grade if len(rated) == 3 else None,
        "words": [
            {"word": word, "score": round(score, 2), "why": _explain(word, words)}
            for word, score in rated.items()
        ],
    }


def _score(word: str, words: WordList) -> float:
    """From 0 to 1. Rarity counts most, and each further neighbour less than the last."""
    rarity = 0.5
    if frequency.has_frequencies(words.language):
        rarity = min(max((5 - frequency.zipf(word, words.language)) / 3, 0), 1)
    crowding = min(log2(1 + len(neighbours(word, words))) / 4, 1)
    return 0.65 * rarity + 0.35 * crowding


def _explain(word: str, words: WordList) -> str:
    near = neighbours(word, words)
    crowd = "No word is one letter away."
    if near:
        examples = ", ".join(near[:3]) + ("…" if len(near) > 3 else ".")
        crowd = f"{count(len(near), 'word')} one letter away: {examples}"
    how = how_common(word, words.language)
    return f"{how.capitalize()}. {crowd}" if how else crowd
