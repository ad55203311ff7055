"""How a word is written: the rules that levels and word lists share."""

import unicodedata
from functools import lru_cache
from typing import TYPE_CHECKING

from puzzlepress.diagnostics import Fix, Rewrite, Rule
from puzzlepress.document import Place
from puzzlepress.lexicon import offensive
from puzzlepress.lexicon.letters import upper
from puzzlepress.phrases import character, listing
from puzzlepress.read.slips import INVISIBLE
from puzzlepress.read.words import QUOTES, tidy
from puzzlepress.wordlist import BUILTIN, WordList

if TYPE_CHECKING:
    from puzzlepress.lexicon.spelling import Speller

Problem = tuple[Rule, Place, str, str, Fix | None]

UPPERCASE = Rule(
    "uppercase",
    "error",
    "Words are written in capitals, as players see them.",
    bad="word: coal",
    good="word: COAL",
)
STRAY = Rule(
    "stray-character",
    "error",
    "A word has spaces around it, or the curly quotes that word processors make, which YAML "
    "takes as a part of the word.",
    bad="word: “COAL”",
    good="word: COAL",
)
ALPHABET = Rule(
    "alphabet",
    "error",
    "A word may only have the letters of its word list's language, since players must be able to "
    "type it. A theme word may also have spaces, hyphens and apostrophes.",
    bad="word: C0AL",
    good="word: COAL",
)
NOT_IN_DICTIONARY = Rule(
    "not-in-dictionary",
    "error",
    "Players can only enter words of the word list, so an answer that is not in it could never "
    "be found. Correct the spelling, or add the word to the list's `allow`.",
    bad="word: COEL",
    good="word: COAL",
)
FORBIDDEN_ANSWER = Rule(
    "forbidden-answer",
    "error",
    "The answer is in its word list's `deny` or `neverAnswer`.",
    bad="neverAnswer: [COAL]  # while a level has COAL",
    example_of="word list",
)
SLUR = Rule(
    "slur",
    "error",
    "A slur, in any of its forms, cannot be an answer, a theme, a part of a relation or an "
    "allowed word. Harmless words that contain one are fine.",
)


def spelling_problem(place: Place, words: WordList, also: str = "") -> Problem | None:
    """What keeps the text at `place` from being a word in the list's capitals."""
    text: str = place.value
    word = tidy(text, words.language)
    allowed = words.alphabet + also
    foreign = [c for c in word if c not in allowed and (words.usable or not c.isalpha())]
    if foreign or not word:
        culprit = foreign[0] if foreign else text[0]
        help = f"use only the letters {words.alphabet}"
        plain = "".join(c for c in unicodedata.normalize("NFKD", word) if c in allowed)
        if plain and plain in words.accepted(len(plain)) and not culprit.isdigit():
            help = f"did you mean {plain}?"
        elif type(place.parent) is list and culprit in " ;":
            help = "put a comma between one word and the next"
        message = f"{_shown(word)} holds {character(culprit)}, which is not in the alphabet"
        return ALPHABET, place, message, help, None
    if text.replace("ß", "ẞ") == word:
        return None
    fix, help = Rewrite(place, word), f"write {word}"
    if hidden := [char for char in text if not char.isprintable()]:
        return INVISIBLE, place, f"{word} holds {character(hidden[0])}", help, fix
    if upper(text, words.language) == word:
        return UPPERCASE, place, f"{text} should be in capitals", help, fix
    quote = next((char for char in text.strip() if char in QUOTES and char not in word), None)
    return STRAY, place, f"{word} has {character(quote or ' ')} that is not a part of it", help, fix


def answer_problem(word: str, words: WordList) -> tuple[Rule, str, str] | None:
    """Why a word in capitals cannot be an answer."""
    path = words.place.document.path.as_posix()
    if word in offensive.slurs(words.language):
        return SLUR, f"{word} is a slur", "choose another word"
    if not words.usable or words.may_be_answer(word):
        return None
    if word in words.deny or word in words.never_answer:
        key = "deny" if word in words.deny else "neverAnswer"
        help = f"choose another word, or take it out of `{key}`"
        return FORBIDDEN_ANSWER, f"{word} is in `{key}` in {path}", help
    home = "your site's word list" if words.name == BUILTIN else path
    help = f"if it is right, add it to {home}: `allow: [{'..., ' if words.allow else ''}{word}]`"
    if close := near(word, len(word), words):
        help = f"did you mean {listing(close, 'or')}? Or, {help}"
    return NOT_IN_DICTIONARY, f"{word} is not in the dictionary, so nobody could enter it", help


def near(word: str, length: int, words: WordList) -> list[str]:
    """Possible answers of that length that are spelt nearly so, commonest first."""
    if not words.usable or abs(len(word) - length) > 2:
        return []
    return [w for w in _speller(words, length).near(word) if w not in words.never_answer]


@lru_cache(maxsize=16)
def _speller(words: WordList, length: int) -> "Speller":
    from puzzlepress.lexicon.spelling import Speller

    return Speller(words.accepted(length), words.language)


def _shown(word: str) -> str:
    return word or "this word"
