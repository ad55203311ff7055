"""Judges content that has been read. Each rule is a function beside its explanation."""

from collections.abc import Sequence

from puzzlepress.check import editorial, games, levels, relations, wordlists
from puzzlepress.diagnostics import Report
from puzzlepress.lexicon import forms
from puzzlepress.look import Look
from puzzlepress.model import Level, Site, all_answers
from puzzlepress.wordlist import WordList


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
    levels.check_words(all_levels, words, report)
    levels.check_ids(all_levels, report)
    levels.check_pins(all_levels, report)
    stems = forms.stems(all_answers(all_levels), words.language)
    relations.check_relations(all_levels, stems, words.language, report)
    editorial.check_answers(all_levels, stems, words, report)
    editorial.check_themes(all_levels, words.language, report)
