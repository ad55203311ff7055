"""What a level must be in order to be played at all."""

from collections.abc import Sequence
from datetime import date

from puzzlepress.check.flag import flag, name, word_place
from puzzlepress.check.spelling import answer_problem, near, spelling_problem
from puzzlepress.diagnostics import Reorder, Report, Rule
from puzzlepress.model import ANSWER_LENGTHS, Level, all_answers, with_item
from puzzlepress.phrases import count, listing
from puzzlepress.read.words import tidy
from puzzlepress.wordlist import WordList

WORD_COUNT = Rule(
    "word-count",
    "error",
    "A level has exactly three words.",
    bad="words:\n- {word: COAL, relation: Coal burns slowly.}",
)
WORD_LENGTH = Rule(
    "word-length",
    "error",
    "A level's words have 4, 5 and 6 letters.",
    bad="word: COALS",
    good="word: COAL",
)
WORD_ORDER = Rule(
    "word-order",
    "error",
    "A level's words come shortest first, as the rows of the board do.",
    bad="words:\n- {word: FLAME, relation: It is hot.}\n- {word: COAL, relation: It is bright.}\n"
    "- {word: TINDER, relation: It comes first.}",
)

_ORDINALS = ("first", "second", "third")
_LENGTHS = list(ANSWER_LENGTHS)


def check_words(levels: Sequence[Level], words: WordList, report: Report) -> None:
    alphabet = set(words.alphabet)
    fine = words.possible_answers(all_answers(levels)) if words.usable else set()
    for level in levels:
        if level.theme and not alphabet.issuperset(level.theme):
            if problem := spelling_problem(level.place.at("themeWord"), words, also=" -'’"):
                flag(report, level, *problem)
            level.theme = tidy(level.theme, words.language)
        if not (fine.issuperset(level.words) and list(map(len, level.words)) == _LENGTHS):
            _check_answers(level, words, alphabet, report)


def _check_answers(level: Level, words: WordList, alphabet: set[str], report: Report) -> None:
    """Also empties the words that further rules cannot judge."""
    for index, word in enumerate(level.words):
        if word and not alphabet.issuperset(word):
            problem = spelling_problem(word_place(level, index), words)
            if problem:
                flag(report, level, *problem)
            meant = "" if problem and not problem[-1] else tidy(word, words.language)
            level.words = with_item(level.words, index, meant)
    misfits = _check_shape(level, words, report)
    for index, word in enumerate(level.words):
        if index in misfits:
            level.words = with_item(level.words, index, "")
        elif word and (fault := answer_problem(word, words)):
            flag(report, level, fault[0], word_place(level, index), *fault[1:])
            level.words = with_item(level.words, index, "")


def _check_shape(level: Level, words: WordList, report: Report) -> list[int]:
    """Gives the positions of the words that have the wrong length."""
    lengths = list(map(len, level.words))
    if lengths == _LENGTHS or level.place.value.get("words") is None:
        return []
    place = level.place.at("words")
    if len(lengths) != len(_LENGTHS):
        lacking = [length for length in _LENGTHS if length not in lengths]
        help = "keep one word each of 4, 5 and 6 letters"
        if len(lengths) < len(_LENGTHS):
            if any(id(entry) in place.document.merged for entry in place.value):
                return []  # a dash is forgotten, and that has been reported
            help = f"it lacks a word of {listing(lacking)} letters"
        message = f"a level needs three words, and this one has {len(lengths)}"
        flag(report, level, WORD_COUNT, place.key_span, message, help)
        return []
    if sorted(lengths) == _LENGTHS:
        order = tuple(lengths.index(length) for length in _LENGTHS)
        first = next(index for index, source in enumerate(order) if index != source)
        message = f"the words should have 4, 5 and 6 letters, and these have {listing(lengths)}"
        help = f"put them in the order {', '.join(level.words[index] for index in order)}"
        flag(
            report,
            level,
            WORD_ORDER,
            word_place(level, first),
            message,
            help,
            Reorder(place, order),
        )
        return []
    misfits = [index for index, length in enumerate(lengths) if length not in (0, _LENGTHS[index])]
    for index in misfits:
        word, wanted = level.words[index], _LENGTHS[index]
        message = f"the {_ORDINALS[index]} word needs {wanted} letters, and {word} has {len(word)}"
        fits = near(word, wanted, words)
        help = (
            f"{listing(fits, 'or')} would fit"
            if fits
            else f"find a word of {count(wanted, 'letter')}"
        )
        flag(report, level, WORD_LENGTH, word_place(level, index), message, help)
    return misfits


DUPLICATE_ID = Rule(
    "duplicate-id",
    "error",
    "The schedule knows a level by its id, so no two levels of a game can share one.",
    bad="- {id: 1, themeWord: FIRE}\n- {id: 1, themeWord: ICE}",
)


def check_ids(levels: Sequence[Level], report: Report) -> None:
    if len({level.id for level in levels}) == len(levels):
        return
    first: dict[int, Level] = {}
    for level in _drafts_last(levels):
        if level.id is not None and (other := first.setdefault(level.id, level)) is not level:
            message = f"id {level.id} is also that of {other.theme} ({other.place.span})"
            help = "give the newer of the two an id that no level has had"
            flag(report, level, DUPLICATE_ID, level.place.at("id"), message, help)


PIN_CLASH = Rule(
    "pin-clash",
    "error",
    "A day has one puzzle, so two levels cannot be pinned to the same date.",
    bad="- {id: 1, date: 2027-11-05}\n- {id: 2, date: 2027-11-05}",
)


def check_pins(levels: Sequence[Level], report: Report) -> None:
    first: dict[date, Level] = {}
    for level in _drafts_last([level for level in levels if level.pin and not level.retired]):
        assert level.pin
        if (other := first.setdefault(level.pin, level)) is not level:
            message = f"{name(other)} is also pinned to {level.pin}"
            help = "change the date of one of them"
            flag(report, level, PIN_CLASH, level.place.at("date"), message, help)


def _drafts_last(levels: Sequence[Level]) -> list[Level]:
    """In a clash with a finished level, it is the draft that gives way."""
    return sorted(levels, key=lambda level: level.draft)
