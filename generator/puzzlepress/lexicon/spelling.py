"""Near spellings, for the checker's "did you mean"."""

from collections.abc import Collection, Iterator
from functools import cache

from puzzlepress.lexicon.builtin import LANGUAGES, bands
from puzzlepress.lexicon.frequency import zipf
from puzzlepress.lexicon.offensive import unsuitable

_MOST_SLIPS = 2
# A site's own words rank as fairly common, which spares loading wordfreq for a few of them.
_ADDED_WORD_BAND = 30


class Speller:
    """Finds near spellings among words that are all of one length.

    A set of words is an integer with a bit for each, the commonest highest. One pass of the
    edit distance table over such sets measures a word against the whole list.
    """

    def __init__(self, words: Collection[str], language: str) -> None:
        self._words = sorted(set(words) - unsuitable(language), reverse=True)
        self._length = len(self._words[0]) if self._words else 0
        if language in LANGUAGES:
            known = bands(language, self._length)
            self._words.sort(key=lambda word: known.get(word, _ADDED_WORD_BAND))
        else:
            self._words.sort(key=lambda word: zipf(word, language))
        self._text = "".join(reversed(self._words))
        self._zeros = dict.fromkeys(map(ord, set(self._text)), "0")
        self._having = cache(self._find_having)

    def near(self, word: str, limit: int = 3) -> list[str]:
        """Other words within two slips, nearest and then commonest first.

        A slip is a letter that is wrong, missing or extra, or two neighbours swapped.
        """
        found: list[str] = []
        if not self._words or abs(len(word) - self._length) > _MOST_SLIPS:
            return found
        within = self._within(word)
        nearer = next(within)
        for reached in within:
            new = reached ^ nearer
            while new and len(found) < limit:
                commonest = new.bit_length() - 1
                found.append(self._words[commonest])
                new ^= 1 << commonest
            if len(found) >= limit:
                break
            nearer = reached
        return found

    def _within(self, word: str) -> Iterator[int]:
        """The sets of words within no slips, one slip and two."""
        having, length = self._having, self._length
        excess = len(word) - length
        # Each cell (i, j) has the words whose first j letters are near enough to word[:i].
        fewer: dict[tuple[int, int], int] = {}
        for slips in range(_MOST_SLIPS + 1):
            cells = {(0, 0): (1 << len(self._words)) - 1}
            spare = _MOST_SLIPS - slips
            for shift in range(max(-slips, excess - spare), min(slips, excess + spare) + 1):
                reached = 0 if shift else cells[0, 0]
                for j in range(max(-shift, 0), min(length, len(word) - shift) + 1):
                    i = j + shift
                    if reached and i and j:
                        reached &= having(j - 1, word[i - 1])
                    if slips:
                        for cell in (i - 1, j - 1), (i - 1, j), (i, j - 1):
                            if before := fewer.get(cell):
                                reached |= before
                        if before := fewer.get((i - 2, j - 2)):
                            reached |= (
                                before & having(j - 2, word[i - 1]) & having(j - 1, word[i - 2])
                            )
                    cells[i, j] = reached
            yield cells.get((len(word), length), 0)
            fewer = cells

    def _find_having(self, place: int, letter: str) -> int:
        """The set of words with that letter in that place."""
        column = self._text[place :: self._length]
        return int(column.translate(self._zeros | {ord(letter): "1"}), 2)
