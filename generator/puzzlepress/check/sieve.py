"""Picks out the levels that may break a rule on their own, so that the rest need not be judged.

Each test goes through a whole batch at once. It may doubt a good level, but never pass a bad one.
"""

from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from itertools import chain, combinations, compress, count, filterfalse, permutations, repeat
from operator import contains, getitem, itemgetter, ne, not_

from puzzlepress.check.editorial import offending
from puzzlepress.check.relations import PLACEHOLDERS, WORD, capitals, is_odd
from puzzlepress.lexicon import builtin, forms, offensive
from puzzlepress.lexicon.frequency import is_rare
from puzzlepress.model import ANSWER_LENGTHS, Written
from puzzlepress.wordlist import WordList

_PLACES = range(len(ANSWER_LENGTHS))
_SPACED = bytes(code if chr(code).isalpha() else ord(" ") for code in range(256))
_HEAD = itemgetter(slice(forms.SHARED_LETTERS))


def doubtful(levels: Sequence[Written], words: WordList) -> set[int]:
    """Their positions in the batch."""
    if not levels:
        return set()
    _, themes, answers, relations, *_ = zip(*levels, strict=True)
    if set(map(len, answers)) != {len(_PLACES)} or not words.usable:
        return set(range(len(levels)))
    tests = _tests(themes, [*zip(*answers, strict=True)], [*zip(*relations, strict=True)], words)
    return {at for test in tests for at in compress(count(), test)}


def _tests(
    themes: Sequence[str],
    answers: Sequence[Sequence[str]],
    relations: Sequence[Sequence[str]],
    words: WordList,
) -> Iterator[Iterator[object]]:
    """Each gives a doubt for every level. The first column of answers has all the shortest ones."""
    language, cut = words.language, _stem_cuts(words).__getitem__
    stems = [[*map(getitem, column, map(cut, column))] for column in answers]
    said = [_capitals(column, language) for column in relations]
    for place, length in enumerate(ANSWER_LENGTHS):
        yield map(ne, map(len, answers[place]), repeat(length))
        yield map(contains, themes, stems[place])
        yield map(is_odd, relations[place])
    for own, other in permutations(_PLACES, 2):
        yield map(contains, said[own], stems[other])
    for earlier, later in combinations(_PLACES, 2):
        yield map(contains, answers[earlier], map(_HEAD, stems[later]))
    if not (letters := set(words.alphabet)).issuperset("".join(themes)):
        yield map(not_, map(letters.issuperset, themes))
    if _has_watched([*chain(themes, *said)], language):
        yield (_has_watched(texts, language) for texts in zip(themes, *said, strict=True))


class _StemCuts(dict[str, slice]):
    """Cuts an answer to its stem, and one that is not fair to nothing, which every text holds."""

    def __init__(self, words: WordList) -> None:
        self.words, self.vulgar = words, offensive.vulgar(words.language)
        if words.is_plain_builtin:
            self.update(builtin.everyday(words.language))
            self.update(dict.fromkeys(self.vulgar | words.deny | words.never_answer, slice(0)))

    def __missing__(self, word: str) -> slice:
        language = self.words.language
        is_fair = self.words.may_be_answer(word) and not (
            word in self.vulgar or is_rare(word, language)
        )
        return self.setdefault(word, slice(len(forms.stem(word, language)) if is_fair else 0))


_stem_cuts = lru_cache(maxsize=4)(_StemCuts)


def _capitals(texts: Sequence[str], language: str) -> list[str]:
    is_english = language == "en"
    return [
        text.upper() if is_english and text.isascii() else capitals(text, language)
        for text in texts
    ]


def _has_watched(texts: Sequence[str], language: str) -> bool:
    # DON'T comes apart here, which can only raise a doubt too many.
    found = " ".join(filter(str.isascii, texts)).encode().translate(_SPACED).split()
    rest = " ".join({*" ".join(filterfalse(str.isascii, texts)).split()})
    found += map(str.encode, WORD.findall(rest))
    return not _watched(language).isdisjoint(found)


@cache
def _watched(language: str) -> frozenset[bytes]:
    """As bytes, which are quicker than text to split into words."""
    return frozenset(map(str.encode, offending(language) | PLACEHOLDERS))
