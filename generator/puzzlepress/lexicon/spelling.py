"""Near spellings, for the checker's "did you mean"."""

from collections.abc import Collection

from puzzlepress.lexicon.frequency import zipf
from puzzlepress.lexicon.offensive import unsuitable


class Speller:
    def __init__(self, words: Collection[str], language: str) -> None:
        self._words = set(words) - unsuitable(language)
        self._language = language

    def near(self, word: str, limit: int = 3) -> list[str]:
        from difflib import get_close_matches

        close = get_close_matches(word, self._words, limit, 0.75)
        return sorted(close, key=lambda near: -zipf(near, self._language))
