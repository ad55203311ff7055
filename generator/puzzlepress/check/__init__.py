"""Judges content that has been read. Each rule is a function beside its explanation."""

from collections.abc import Sequence
from pathlib import Path

from puzzlepress.check import editorial, games, levels, relations, sieve, wordlists
from puzzlepress.diagnostics import Report
from puzzlepress.document import Document, Place
from puzzlepress.lexicon import forms
from puzzlepress.look import Look
from puzzlepress.model import Level, Site, Written, all_answers
from puzzlepress.wordlist import WordList

_BATCH = 100


def check_site(site: Site, report: Report) -> None:
    for word_list in site.word_lists.values():
        wordlists.check_word_list(word_list, report)
    games.check_games(site.games, report)
    if site.look != Look():
        from puzzlepress.check import contrast, own_code

        contrast.check_contrast(site.look, report)
        own_code.check_own_code(site.look, report)
    for game in site.games:
        check_levels(game.levels, game.words, report)


def check_levels(all_levels: Sequence[Level], words: WordList, report: Report) -> None:
    """Also leaves each level's words and relations as they were meant, for the rules after."""
    rest = [level for level in all_levels if not level.has_passed]
    for first in range(0, len(rest), _BATCH):
        batch = rest[first : first + _BATCH]
        doubts = sieve.doubtful([level.written for level in batch], words)
        _check_each([batch[at] for at in doubts], words, report)
    levels.check_ids(all_levels, report)
    levels.check_pins(all_levels, report)
    editorial.check_repeated_themes(all_levels, report)


def _check_each(some: Sequence[Level], words: WordList, report: Report) -> None:
    """The rules that judge a level on its own. Each has a quick test in `sieve`."""
    levels.check_words(some, words, report)
    stems = forms.stems(all_answers(some), words.language)
    relations.check_relations(some, stems, words.language, report)
    editorial.check_answers(some, stems, words, report)
    editorial.check_theme_words(some, words.language, report)


class _PointedError(Exception):
    pass


class _Nowhere:
    document = Document(Path())

    def place(self, position: int) -> Place:
        raise _PointedError


def failing(batch: Sequence[Written], words: WordList) -> list[Written]:
    """The levels that `_check_each` would change, or say something of. This can run on any core."""
    doubted = [batch[at] for at in sieve.doubtful(batch, words)]
    return [] if _pass(doubted, words) else [one for one in doubted if not _pass([one], words)]


def _pass(batch: Sequence[Written], words: WordList) -> bool:
    """A rule asks for a level's place before it reports or changes anything."""
    nowhere = _Nowhere()
    try:
        _check_each([Level(nowhere, 0, False, one, *one) for one in batch], words, Report())
    except _PointedError:
        return False
    return True
