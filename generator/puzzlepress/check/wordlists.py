"""What a word list must be."""

from collections.abc import Iterator

from puzzlepress.check.spelling import SLUR, answer_problem, spelling_problem
from puzzlepress.diagnostics import Drop, Report, Rule
from puzzlepress.document import Place
from puzzlepress.lexicon import offensive
from puzzlepress.phrases import listing
from puzzlepress.read.words import tidy
from puzzlepress.wordlist import WordList

MAX_LETTERS = 64

DUPLICATE_WORD = Rule(
    "duplicate-word",
    "warning",
    "A word stands twice in one part of a word list.",
    bad="allow: [SATURN, SATURN]",
    good="allow: [SATURN]",
    example_of="word list",
)
ALLOWED_AND_DENIED = Rule(
    "allowed-and-denied",
    "error",
    "A word is in both `allow` and `deny`, and only one can be meant.",
    bad="allow: [SATURN]\ndeny: [SATURN]",
    good="allow: [SATURN]\nneverAnswer: [SATURN]",
    example_of="word list",
)
LETTERS = Rule(
    "letters",
    "error",
    f"An alphabet has at most {MAX_LETTERS} letters. The keyboard has each of them once, and the "
    "tiles have no others.",
    bad="keyboard: [QWERTY]",
    good="keyboard: [AZERTYUIOP, QSDFGHJKLM, WXCVBN]",
    example_of="word list",
)


def check_word_list(words: WordList, report: Report) -> None:
    for word, place in _entries(words.place.at("allow"), words, report):
        if word in offensive.slurs(words.language):
            report.add(SLUR, place, f"{word} is a slur", "take it out")
        elif word in words.deny:
            message = f"{word} is in both `allow` and `deny`"
            report.add(ALLOWED_AND_DENIED, place, message, "take it out of one of them")
    for key in ("deny", "neverAnswer"):
        list(_entries(words.place.at(key), words, report))
    if words.answers:
        for word, place in _entries(words.answers, words, report):
            if problem := answer_problem(word, words):
                report.add(problem[0], place, *problem[1:])
    if words.usable:
        _check_letters(words, report)


def _entries(listed: Place, words: WordList, report: Report) -> Iterator[tuple[str, Place]]:
    """Each well-formed word of a list, once."""
    alphabet = set(words.alphabet)
    first: dict[str, Place] = {}
    for place in listed.children() if type(listed.value) is list else ():
        if not (word := place.value):
            continue
        if not alphabet.issuperset(word):
            if problem := spelling_problem(place, words):
                report.add(*problem)
                if not problem[-1]:
                    continue
            word = tidy(word, words.language)
        if (other := first.setdefault(word, place)) is place:
            yield word, place
        else:
            line = place.document.position(other.span.start)[0]
            message = f"{word} is already on line {line}"
            report.add(DUPLICATE_WORD, place, message, "take one out", Drop(place))


def _check_letters(words: WordList, report: Report) -> None:
    def add(key: str, message: str, help: str) -> None:
        report.add(LETTERS, words.place.at(key).key_span, message, help)

    keys = "".join(words.keyboard)
    if len(words.alphabet) > MAX_LETTERS:
        message = f"the words use {len(words.alphabet)} letters, and the limit is {MAX_LETTERS}"
        add("alphabet", message, "list the language's own letters in `alphabet`")
    elif lacking := [letter for letter in words.alphabet if letter not in keys]:
        add("keyboard", f"the keyboard has no {listing(lacking, 'or')}", "add each to a row")
    elif surplus := [key for key in keys if key not in words.alphabet or keys.count(key) > 1]:
        message = f"{surplus[0]} is on the keyboard twice, or is not in the alphabet"
        add("keyboard", message, "take it out, or add it to `alphabet`")
    if foreign := [letter for letter in words.tiles if letter not in set(words.alphabet)]:
        add("tiles", f"the tile {foreign[0]} is not a letter of the alphabet", "take it out")
