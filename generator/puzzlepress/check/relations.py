"""What a relation may say."""

import re
from collections.abc import Mapping, Sequence

from puzzlepress.check.editorial import SPOILER, offence, offending
from puzzlepress.check.flag import flag, word_place
from puzzlepress.check.sentences import second_sentence
from puzzlepress.diagnostics import Report, Rewrite, Rule
from puzzlepress.document import Place, Span
from puzzlepress.lexicon.forms import forms
from puzzlepress.lexicon.letters import upper
from puzzlepress.model import Level
from puzzlepress.phrases import character, short
from puzzlepress.read.files import ENCODING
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
# Pasted no-break spaces would stop a sentence wrapping. "10 km" and French "oui !" keep theirs.
_GAP = re.compile(r"(?:[ \t\r\n]|(?<!\d)\xa0(?![!?:;»]))+")
# UTF-8 that some program has read as Windows-1252: é as Ã©, ’ as â€™.
_GARBLED = re.compile("Ã[\xa1-\xbf]|â€.")
_WORD = re.compile(r"[^\W\d_]+(?:['’]T\b)?")


def check_relations(
    levels: Sequence[Level], stems: Mapping[str, str], language: str, report: Report
) -> None:
    """Each rule has a quick test here that most relations pass, and an exact one below."""
    for level in levels:
        starts = list(map(stems.get, level.words))
        for index, relation in enumerate(level.relations):
            if not relation:
                continue
            if not relation.isprintable() or relation.strip() != relation:
                relation = level.relations[index] = _tidy(level, index, report)
            body = relation[:-1]
            if "." in body or "!" in body or "?" in body:
                _check_sentence(level, index, language, report)
            is_plain = language == "en" and relation.isascii()
            capitals = relation.upper() if is_plain else _capitals(relation, language)
            if not is_plain and (garbled := _GARBLED.search(relation)):
                message = f"'{garbled[0]}' looks like a letter that was saved in the wrong encoding"
                place = word_place(level, index, "relation")
                flag(report, level, ENCODING, place, message, "type that part again")
            for other, start in enumerate(starts):
                if other != index and start is not None and start in capitals:
                    _check_spoiler(level, index, other, language, report)
    watched = offending(language)
    if found := watched and watched & _vocabulary(levels, language):
        for level in levels:
            _check_offence(level, found, language, report)


def _vocabulary(levels: Sequence[Level], language: str) -> set[str]:
    """Every word of every relation. Most come many times, and need only be cleaned once."""
    pieces: set[str] = set()
    for level in levels:
        pieces.update(" ".join(level.relations).split(" "))
    return set(_WORD.findall(_capitals(" ".join(pieces), language)))


def _capitals(relation: str, language: str) -> str:
    return upper(relation.replace("\xad", ""), language)


def _find(level: Level, index: int, wanted: frozenset[str], language: str) -> list[str]:
    capitals = _capitals(level.relations[index], language)
    if not any(word in capitals for word in wanted):
        return []
    return list(dict.fromkeys(word for word in _WORD.findall(capitals) if word in wanted))


def _within(level: Level, index: int, word: str) -> Place | Span:
    """The word's own place in the relation, where that can be told."""
    place = word_place(level, index, "relation")
    span = place.span
    match = next((m for m in _WORD.finditer(span.text) if m[0].upper() == word), None)
    return (
        span._replace(start=span.start + match.start(), end=span.start + match.end())
        if match
        else span
    )


def _tidy(level: Level, index: int, report: Report) -> str:
    relation = level.relations[index]
    tidy = " ".join(filter(None, _GAP.split(_HIDDEN.sub("", relation))))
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


def _check_offence(level: Level, watched: frozenset[str], language: str, report: Report) -> None:
    for index in range(len(level.relations)):
        for word in _find(level, index, watched, language):
            rule, message = offence(word, language)
            flag(report, level, rule, _within(level, index, word), message, "reword this")


def _check_spoiler(level: Level, index: int, other: int, language: str, report: Report) -> None:
    answer, own = level.words[other], level.words[index]
    # Two answers of one stem have a message of their own.
    telling = forms(answer, language) - (forms(own, language) if own else frozenset())
    for word in _find(level, index, telling, language)[:1]:
        how = "" if word == answer else f" by saying {word}"
        message = f"this relation gives away the answer {answer}{how}"
        help = f"players may read it before they have found {answer}, so say it another way"
        flag(report, level, SPOILER, _within(level, index, word), message, help)
