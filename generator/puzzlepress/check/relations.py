"""What a relation may say."""

import re
import string
from collections.abc import Sequence

from puzzlepress.check.editorial import SPOILER, VULGAR
from puzzlepress.check.flag import flag, word_place
from puzzlepress.check.sentences import second_sentence
from puzzlepress.check.spelling import SLUR
from puzzlepress.diagnostics import Report, Rewrite, Rule
from puzzlepress.document import Place, Span
from puzzlepress.lexicon import offensive
from puzzlepress.lexicon.forms import forms
from puzzlepress.lexicon.letters import upper
from puzzlepress.model import Level
from puzzlepress.phrases import character, short
from puzzlepress.read.slips import INVISIBLE
from puzzlepress.read.structure import MISSING

ONE_SENTENCE = Rule(
    "one-sentence",
    "error",
    "A relation is one sentence, so that it fits under its row on a phone. Abbreviations such as "
    '"St." and "U.S.", initials and decimals do not end a sentence.',
    bad="relation: Coal is black. It burns slowly.",
    good="relation: St. Helens in the U.K. grew rich on coal.",
)

# Joiners and soft hyphens have their uses in a sentence; these have none.
_HIDDEN = re.compile("[\0-\x08\x0e-\x1f\x7f-\x9f\u200b\u202a-\u202e\u2060\ufeff\ufffd]")
_WORD = re.compile(r"[^\W\d_]+(?:['’]T\b)?")
_SIGNS = (string.punctuation + string.digits).encode()
_TO_SPACES = bytes.maketrans(_SIGNS, b" " * len(_SIGNS))


def check_relations(levels: Sequence[Level], language: str, report: Report) -> None:
    slurs = offensive.slurs(language)
    watched = slurs | offensive.vulgar(language)
    for level in levels:
        answers = [forms(word, language) if word else frozenset() for word in level.words]
        for index, relation in enumerate(level.relations):
            if not relation:
                continue
            if not relation.isprintable() or relation[0] == " " or relation[-1] == " ":
                relation = level.relations[index] = _tidy(level, index, report)
            body = relation[:-1]
            if "." in body or "!" in body or "?" in body:
                _check_sentence(level, index, language, report)
            said = _rough_words(relation, language)
            if not watched.isdisjoint(said):
                _check_offence(level, index, language, report)
            for other, other_forms in enumerate(answers):
                if other != index and not other_forms.isdisjoint(said):
                    _check_spoiler(level, index, other, language, report)


def _rough_words(relation: str, language: str) -> list[str]:
    """Every word of a relation, and perhaps some parts of words. Most relations are ASCII."""
    if relation.isascii() and language == "en":
        return relation.encode().upper().translate(_TO_SPACES).decode().split()
    return _WORD.findall(_capitals(relation, language))


def _capitals(relation: str, language: str) -> str:
    return upper(relation.replace("\xad", ""), language)


def _find(level: Level, index: int, wanted: frozenset[str], language: str) -> list[str]:
    said = _WORD.findall(_capitals(level.relations[index], language))
    return list(dict.fromkeys(word for word in said if word in wanted))


def _within(level: Level, index: int, word: str) -> Place | Span:
    """The word's own place in the relation, where that can be told."""
    place = word_place(level, index, "relation")
    span = place.span
    match = re.search(rf"\b{word}\b", span.text, re.IGNORECASE)
    return (
        span._replace(start=span.start + match.start(), end=span.start + match.end())
        if match
        else span
    )


def _tidy(level: Level, index: int, report: Report) -> str:
    relation = level.relations[index]
    tidy = " ".join(filter(None, re.split(r"[ \t\r\n]+", _HIDDEN.sub("", relation))))
    place = word_place(level, index, "relation")
    if hidden := _HIDDEN.search(relation):
        fix = None if hidden[0] == "\ufffd" else Rewrite(place, tidy)
        message = f"this relation holds {character(hidden[0])}"
        flag(report, level, INVISIBLE, place, message, "type that part again", fix)
    elif not tidy.strip():
        flag(report, level, MISSING, place, "`relation` is empty", "write one sentence here")
    return tidy


def _check_sentence(level: Level, index: int, language: str, report: Report) -> None:
    relation = level.relations[index]
    if end := second_sentence(relation, language):
        rest = short(relation[end:].strip(), 40)
        message = f"a relation is one sentence, and a second begins at '{rest}'"
        help = "join the two with a comma or an 'and', or keep the better one"
        flag(report, level, ONE_SENTENCE, word_place(level, index, "relation"), message, help)


def _check_offence(level: Level, index: int, language: str, report: Report) -> None:
    slurs = offensive.slurs(language)
    for word in _find(level, index, slurs | offensive.vulgar(language), language):
        rule, what = (SLUR, "a slur") if word in slurs else (VULGAR, "vulgar")
        flag(report, level, rule, _within(level, index, word), f"{word} is {what}", "reword this")


def _check_spoiler(level: Level, index: int, other: int, language: str, report: Report) -> None:
    answer, own = level.words[other], level.words[index]
    # Two answers of one stem have a message of their own.
    telling = forms(answer, language) - (forms(own, language) if own else frozenset())
    for word in _find(level, index, telling, language)[:1]:
        how = "" if word == answer else f" by saying {word}"
        message = f"this relation gives away the answer {answer}{how}"
        help = f"players may read it before they have found {answer}, so say it another way"
        flag(report, level, SPOILER, _within(level, index, word), message, help)
