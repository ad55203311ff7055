"""The words that a game accepts."""

from collections.abc import Collection, Mapping
from pathlib import Path
from typing import NamedTuple

from puzzlepress.document import Document, Place
from puzzlepress.lexicon import builtin, frequency, letters, offensive
from puzzlepress.record import Record

BUILTIN = "builtin"
POOL_SIZE = 2000


class Verdict(NamedTuple):
    accepted: bool
    reason: str


class WordList(Record):
    place: Place
    name: str
    language: str
    alphabet: str
    keyboard: tuple[str, ...]
    tiles: Mapping[str, tuple[int, int]]  # each letter's points and count
    uses_builtin: bool
    files: Mapping[str, Mapping[int, list[str]]] = {}  # by word length
    allow: frozenset[str] = frozenset()
    deny: frozenset[str] = frozenset()
    never_answer: frozenset[str] = frozenset()
    answers: Place | None = None  # the list's own pool, as written
    # False when a part could not be read, so that no word should be judged by it.
    usable: bool = True
    _accepted: dict[int, Collection[str]] = {}

    @classmethod
    def built_in(cls, language: str, *, usable: bool = True) -> "WordList":
        """The list for content that has none of its own."""
        nowhere = Document(Path(BUILTIN), top=[{}])
        nowhere.starts[id(nowhere.top)] = [0]
        known = letters.defaults(language)
        assert known
        return cls(nowhere.root, BUILTIN, language, *known, uses_builtin=True, usable=usable)

    @property
    def is_plain_builtin(self) -> bool:
        """Whether `sourced` gives a built-in list just as it ships."""
        known = letters.defaults(self.language) if self.uses_builtin and not self.files else None
        return known is not None and set(known.alphabet) <= set(self.alphabet)

    def sourced(self, length: int) -> Collection[str]:
        """The words of the sources, before `allow` and `deny`."""
        shipped = builtin.words(self.language, length) if self.uses_builtin else ()
        if self.is_plain_builtin:
            return shipped
        words = set(filter(set(self.alphabet).issuperset, shipped))
        words.update(*(by_length.get(length, ()) for by_length in self.files.values()))
        return words - offensive.slurs(self.language)

    def accepted(self, length: int) -> Collection[str]:
        if length not in self._accepted:
            words = self.sourced(length)
            allow = {word for word in self.allow if len(word) == length}
            if allow or any(len(word) == length for word in self.deny):
                words = allow.union(words) - self.deny - offensive.slurs(self.language)
            self._accepted[length] = words
        return self._accepted[length]

    def lengths(self) -> list[int]:
        shipped = builtin.lengths(self.language) if self.uses_builtin else ()
        return sorted({*shipped, *map(len, self.allow)}.union(*self.files.values()))

    def may_be_answer(self, word: str) -> bool:
        return word in self.accepted(len(word)) and word not in self.never_answer

    def possible_answers(self, words: set[str]) -> set[str]:
        """Those that `may_be_answer`."""
        rest = words.difference(builtin.everyday(self.language) if self.is_plain_builtin else ())
        return (words - rest - self.deny - self.never_answer).union(
            filter(self.may_be_answer, rest)
        )

    def pool(self, length: int) -> list[str]:
        """The words that Word Guess may choose, in order."""
        if self.answers is not None:
            own = {letters.upper(word, self.language) for word in self.answers.value if word}
            return sorted(word for word in own if len(word) == length and self.may_be_answer(word))
        if self.uses_builtin and (shipped := builtin.answers(self.language, length)):
            return list(filter(self.may_be_answer, shipped))
        unfit = self.never_answer | offensive.unsuitable(self.language)
        words = sorted(set(self.accepted(length)) - unfit)
        if len(words) > POOL_SIZE and frequency.has_frequencies(self.language):
            words.sort(key=lambda word: -frequency.zipf(word, self.language))
            return sorted(words[:POOL_SIZE])
        return words

    def verdict(self, word: str) -> Verdict:
        """Whether a word in capitals is accepted, and why."""
        if word in offensive.slurs(self.language):
            return Verdict(False, "it is a slur")
        if word in self.deny:
            return Verdict(False, "it is in deny")
        if foreign := [letter for letter in word if letter not in self.alphabet]:
            return Verdict(False, f"'{foreign[0]}' is not in the alphabet")
        if word not in self.accepted(len(word)):
            return Verdict(False, "it is in no source, and not in allow")
        homes = [name for name, words in self.files.items() if word in words.get(len(word), ())]
        if self.uses_builtin and word in builtin.words(self.language, len(word)):
            homes.insert(0, "the built-in list")
        limit = ", but never as an answer (neverAnswer)" if word in self.never_answer else ""
        return Verdict(True, f"it is in {homes[0] if homes else 'allow'}{limit}")

    def credits(self) -> list[builtin.Credit]:
        return builtin.credits(self.language) if self.uses_builtin else []
