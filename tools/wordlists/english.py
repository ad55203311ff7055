"""The English recipe."""

import json
import re
from collections.abc import Set

from wordfreq import zipf_frequency

from tools.wordlists import english_forms
from tools.wordlists.english_stems import stems
from tools.wordlists.language import Families, Language, inflected
from tools.wordlists.sources import debian, labelled, npm

_WORD = re.compile("[a-z]{2,}")
_ANSWER_LENGTHS = range(4, 8)


def make() -> Language:
    words = set(json.loads((npm("an-array-of-english-words") / "index.json").read_bytes()))
    words = set(filter(_WORD.fullmatch, words)) | _scowl("*", 60)
    words -= labelled("en", "not-words")
    families = english_forms.families(words, _scowl("*", 60))

    harmless = labelled("en", "harmless")
    slurs = labelled("en", "slurs")
    vulgar = inflected(labelled("en", "vulgar"), families) - slurs - harmless
    broad = (_profanity() | labelled("en", "unsuitable")) - harmless
    unsuitable = inflected(broad, families) - harmless

    answers = _answers(families) - slurs - vulgar - unsuitable - labelled("en", "struck-answers")
    words -= slurs
    return Language(words, answers & words, families, slurs, vulgar, unsuitable, stems(words))


def _scowl(spelling: str, size: int) -> set[str]:
    """SCOWL's words, without its names and abbreviations. A smaller size is commoner."""
    return {
        word
        for file in (debian("scowl") / "dict/scowl").glob(f"{spelling}-words.*")
        if int(file.suffix[1:]) <= size
        for word in file.read_text("utf-8").split()
        if _WORD.fullmatch(word)
    }


def _profanity() -> set[str]:
    # cuss rates at 0 the words that are seldom profane, such as FIRE and BANANA.
    cuss = re.findall(r"^  ([a-z]+): [12]", (npm("cuss") / "index.js").read_text("utf-8"), re.M)
    naughty = json.loads((npm("naughty-words") / "en.json").read_bytes())
    return set(filter(_WORD.fullmatch, cuss + naughty))


def _answers(families: Families) -> Set[str]:
    """Common base forms that are spelt alike in all English-speaking countries."""
    inflections = {form for base, forms in families.items() for form in forms if form != base}
    return {
        word
        for word in _scowl("english", 35) & english_forms.base_forms() - inflections
        if len(word) in _ANSWER_LENGTHS
        and zipf_frequency(word, "en") >= 3
        and not english_forms.looks_inflected(word)
    }
