"""Looks words up, suggests them, and allows or denies them."""

from puzzlepress import suggest
from puzzlepress.check.spelling import near
from puzzlepress.diagnostics import RefusalError
from puzzlepress.edit.files import naming
from puzzlepress.edit.wordlists import Part, add_word, remove_word
from puzzlepress.pipeline import Checked
from puzzlepress.read.words import tidy
from puzzlepress.studio.change import Change, StoppedError, caused
from puzzlepress.studio.difficulty import how_common
from puzzlepress.studio.forms import Json, find_game
from puzzlepress.studio.problems import Problems
from puzzlepress.wordlist import WordList

_SUGGESTIONS = 40
_PARTS: dict[str, Part] = {"allow": "allow", "deny": "deny", "neverAnswer": "neverAnswer"}
_OPPOSITES: dict[Part, Part] = {"allow": "deny", "deny": "allow"}


def suggestions(checked: Checked, asked: Json) -> Json:
    game = find_game(checked, asked["game"])
    return suggest.as_json(suggest.suggest(asked["theme"], game, _SUGGESTIONS))


def look_up(checked: Checked, asked: Json) -> Json:
    words = _word_list(checked, asked["list"])
    parts = {"allow": words.allow, "deny": words.deny, "neverAnswer": words.never_answer}
    word = tidy(asked["word"], words.language)
    return {
        "parts": {part: sorted(listed) for part, listed in parts.items()},
        "found": _judge(word, words) if word else None,
    }


def set_word(checked: Checked, asked: Json) -> Json:
    """Put a word in a part of its list, or take it out, unless that would cause an error."""
    document = _word_list(checked, asked["list"]).place.document
    part, word, text = _PARTS[asked["part"]], asked["word"], document.text
    with naming(document.path):
        if asked["listed"] and part in _OPPOSITES:
            text = remove_word(text, _OPPOSITES[part], word)
        text = (add_word if asked["listed"] else remove_word)(text, part, word)
    change = Change(checked, document.path, document.text, text)
    if errors := [
        problem for problem in caused(checked, change.after) if problem.severity == "error"
    ]:
        raise StoppedError(list(map(Problems(None).as_json, errors)))
    change.save()
    return {}


def _word_list(checked: Checked, name: str) -> WordList:
    words = checked.site.word_lists.get(name) if checked.site else None
    if not (words and words.usable):
        raise RefusalError("That word list cannot be read just now.", "See Problems.")
    return words


def _judge(word: str, words: WordList) -> Json:
    accepted, reason = words.verdict(word)
    return {
        "word": word,
        "accepted": accepted,
        "reason": reason,
        "commonness": how_common(word, words.language) if accepted else None,
        "near": [] if accepted else near(word, len(word), words),
    }
