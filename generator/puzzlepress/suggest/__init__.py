"""Words that would make fair answers for a theme."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from msgspec import Struct, to_builtins

from puzzlepress.diagnostics import RefusalError
from puzzlepress.lexicon import frequency, offensive
from puzzlepress.lexicon.forms import forms
from puzzlepress.lexicon.frequency import is_rare
from puzzlepress.model import ANSWER_LENGTHS, Game, Level
from puzzlepress.phrases import closest, short
from puzzlepress.read.words import tidy
from puzzlepress.suggest.index import Sense, index_of, key_of, look_up, themes_like
from puzzlepress.wordlist import WordList

DEFAULT_LIMIT = 20

_LONGEST_THEME = 100
_COMMONNESS = ((5.0, "very common"), (4.0, "common"), (3.0, "familiar"), (0.0, "uncommon"))
_SMALL_WORDS = frozenset(["A", "AN", "AND", "AT", "FOR", "IN", "OF", "ON", "S", "THE", "TO"])


class Use(Struct, frozen=True):
    """A level that has the word, or a form of it, as an answer."""

    id: int | None
    theme: str


class Suggestion(Struct, frozen=True):
    word: str
    why: str  # a short definition of the sense that suits the theme, or a phrase with both
    zipf: float
    commonness: str
    used: list[Use]


def suggest(
    theme: str, game: Game | None = None, limit: int = DEFAULT_LIMIT
) -> dict[int, list[Suggestion]]:
    """Up to `limit` words of each length, best first. With no game, from built-in English.

    Raises RefusalError for an unknown theme, and for a language that has no index.
    """
    words = game.words if game else WordList.built_in("en")
    theme = tidy(theme, words.language)
    uses = _uses(game.levels if game else (), words.language)
    found: dict[int, list[Suggestion]] = {length: [] for length in ANSWER_LENGTHS}
    for word, why in fair(_related(theme, words.language), theme, words):
        if len(found[len(word)]) < limit:
            zipf = frequency.zipf(word, words.language)
            used = [use for form in sorted(forms(word, words.language)) for use in uses[form]]
            found[len(word)].append(Suggestion(word, why, zipf, commonness(zipf), used))
    return found


def commonness(zipf: float) -> str:
    return next(label for least, label in _COMMONNESS if zipf >= least)


def as_json(found: dict[int, list[Suggestion]]) -> dict[str, list[dict[str, object]]]:
    return {str(length): list(map(to_builtins, listed)) for length, listed in found.items()}


def fair(senses: Iterable[Sense], theme: str, words: WordList) -> Iterator[Sense]:
    """Those that the checker would pass as the theme's answers, each alone and any together."""
    language = words.language
    unsuitable = offensive.unsuitable(language)
    taken = {key_of(theme), *_parts(theme)}
    taken.update(*(forms(word, language) for word in taken))
    for sense in senses:
        word = sense.word
        if word in taken or word in unsuitable or not words.may_be_answer(word):
            continue
        family = forms(word, language)
        if taken.isdisjoint(family) and not is_rare(word, language):
            taken.update(family)
            yield sense


def _related(theme: str, language: str) -> list[Sense]:
    index = index_of(language)
    if index is None:
        help = "suggestions are in English only; you can still write levels without them"
        raise RefusalError(f"there are no suggestions for the language {language}", help)
    if not key_of(theme):
        raise RefusalError("there is no theme word to look up", "give one, such as OCEAN")
    help = "check its spelling, or try a commoner word that means nearly the same"
    if len(theme) <= _LONGEST_THEME:
        if found := _any_form(index, theme, language):
            return found
        parts = [part for part in _parts(theme) if part not in _SMALL_WORDS]
        if found := _merged([_any_form(index, part, language) for part in parts]):
            return found
        if meant := closest(key_of(theme), themes_like(index, theme)):
            help = f"did you mean {meant}? If not, try a commoner word that means nearly the same"
    raise RefusalError(f"there are no suggestions for {short(theme)}", help)


def _any_form(index: Path, theme: str, language: str) -> list[Sense]:
    key = key_of(theme)
    spellings = [key, *sorted(forms(key, language), key=lambda form: (len(form), form))]
    return next(filter(None, (look_up(index, spelling) for spelling in spellings)), [])


def _merged(lists: Sequence[list[Sense]]) -> list[Sense]:
    """One ranking from several, led by the words that they agree on."""
    votes: Counter[str] = Counter()
    senses: dict[str, Sense] = {}
    for listed in lists:
        for place, sense in enumerate(listed):
            senses.setdefault(sense.word, sense)
            votes[sense.word] += 10_000 // (place + 30)
    return [senses[word] for word, _ in votes.most_common()]


def _parts(theme: str) -> list[str]:
    return [key_of(part) for part in re.findall(r"\w+", theme)]


def _uses(levels: Iterable[Level], language: str) -> defaultdict[str, list[Use]]:
    uses = defaultdict(list)
    for level in levels:
        use = Use(level.id, tidy(level.theme, language))
        for word in level.words:
            uses[tidy(word, language)].append(use)
    return uses
