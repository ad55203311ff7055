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
from puzzlepress.model import Level, with_item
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

PLACEHOLDER = Rule(
    "placeholder",
    "warning",
    "A relation is only a note such as TODO, TBD or XXX, or has TODO or FIXME in capitals among "
    "its words, and players would read that. A draft may have such notes.",
    bad="relation: Coal burns at TODO degrees.",
    good="relation: Coal burns at over 500 degrees.",
    taste=True,
)
# In a sentence, the rest may mean something: TBC is an illness.
_NOTES = frozenset({"TODO", "FIXME"})
PLACEHOLDERS = _NOTES | {"TBA", "TBC", "TBD", "XXX"}

# Joiners and soft hyphens have their uses in a sentence; these have none.
_HIDDEN = "[\0-\x08\x0e-\x1f\x7f-\x9f\u200b\u202a-\u202e\u2060\ufeff\ufffd]"
# Pasted no-break spaces would stop a sentence wrapping. "10 km" and French "oui !" keep theirs.
_GAP = re.compile(r"(?:[ \t\r\n]|(?<!\d)\xa0(?![!?:;»]))+")
# UTF-8 that some program has read as Windows-1252: é as Ã©, ’ as â€™.
_GARBLED = re.compile("Ã[\xa1-\xbf]|â€.")
WORD = re.compile(r"[^\W\d_]+(?:['’]T\b)?")


def check_relations(
    levels: Sequence[Level], stems: Mapping[str, str], language: str, report: Report
) -> None:
    for level in levels:
        for index in range(len(level.relations)):
            _check_writing(level, index, language, report)
            said = WORD.findall(capitals(level.relations[index], language))
            _check_offence(level, index, said, language, report)
            _check_placeholder(level, index, said, report)
            _check_spoilers(level, index, said, stems, language, report)


def is_odd(text: str) -> bool:
    """Whether `_check_writing` could find anything."""
    is_garbled = not text.isascii() and bool(_GARBLED.search(text))
    return is_garbled or _is_untidy(text) or _has_inner_stop(text)


def _is_untidy(text: str) -> bool:
    return not text.isprintable() or text.strip() != text


def _has_inner_stop(text: str) -> bool:
    body = text[:-1]
    return "." in body or "!" in body or "?" in body


def capitals(relation: str, language: str) -> str:
    return upper(relation.replace("\xad", ""), language)


def _within(level: Level, index: int, word: str) -> Place | Span:
    """The word's own place in the relation, where that can be told."""
    place = word_place(level, index, "relation")
    span = place.span
    match = next((m for m in WORD.finditer(span.text) if m[0].upper() == word), None)
    return (
        span._replace(start=span.start + match.start(), end=span.start + match.end())
        if match
        else span
    )


def _check_writing(level: Level, index: int, language: str, report: Report) -> None:
    relation = level.relations[index]
    if _is_untidy(relation):
        relation = _tidy(level, index, report)
        level.relations = with_item(level.relations, index, relation)
    if _has_inner_stop(relation):
        _check_sentence(level, index, language, report)
    if garbled := _GARBLED.search(relation):
        message = f"'{garbled[0]}' looks like a letter that was saved in the wrong encoding"
        place = word_place(level, index, "relation")
        flag(report, level, ENCODING, place, message, "type that part again")


def _tidy(level: Level, index: int, report: Report) -> str:
    relation = level.relations[index]
    tidy = " ".join(filter(None, _GAP.split(re.sub(_HIDDEN, "", relation))))
    place = word_place(level, index, "relation")
    if hidden := re.search(_HIDDEN, relation):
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


def _check_offence(
    level: Level, index: int, said: list[str], language: str, report: Report
) -> None:
    for word in offending(language).intersection(said):
        rule, message = offence(word, language)
        flag(report, level, rule, _within(level, index, word), message, "reword this")


def _check_placeholder(level: Level, index: int, said: list[str], report: Report) -> None:
    if level.draft or PLACEHOLDERS.isdisjoint(said):
        return
    relation = level.relations[index]
    # TODO is also Spanish, and can be an answer or stand in a sentence that is all in capitals.
    notes = _NOTES.difference(level.words, [level.theme]) if not relation.isupper() else ()
    among_words = [word for word in WORD.findall(relation) if word in notes]
    if found := said if PLACEHOLDERS.issuperset(said) else among_words:
        message = f"this relation says {found[0]}, and so looks unfinished"
        help = "finish it, or mark the level `draft: true`"
        flag(report, level, PLACEHOLDER, _within(level, index, found[0]), message, help)


def _check_spoilers(
    level: Level,
    index: int,
    said: list[str],
    stems: Mapping[str, str],
    language: str,
    report: Report,
) -> None:
    own, sentence = level.words[index], " ".join(said)
    for answer in level.words:
        if answer in ("", own) or stems[answer] not in sentence:
            continue
        # Two answers of one stem have a message of their own.
        telling = forms(answer, language) - (forms(own, language) if own else frozenset())
        if word := next(filter(telling.__contains__, said), None):
            how = "" if word == answer else f" by saying {word}"
            message = f"this relation gives away the answer {answer}{how}"
            help = f"players may read it before they have found {answer}, so say it another way"
            flag(report, level, SPOILER, _within(level, index, word), message, help)
