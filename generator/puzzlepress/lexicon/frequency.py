"""How common a word is, on the Zipf scale: 3 is once in a million words, 6 once in a thousand."""

from functools import cache

from puzzlepress.lexicon.builtin import LANGUAGES, bands
from puzzlepress.lexicon.letters import lower


def zipf(word: str, language: str) -> float:
    """The word's frequency to a tenth, or 0.0 when it is unknown."""
    band = bands(language, len(word)).get(word)
    return _measured(word, language) if band is None else band / 10


@cache
def has_frequencies(language: str) -> bool:
    if language in LANGUAGES:
        return True
    import wordfreq

    try:
        # Some languages are listed but need a tokenizer that is not installed.
        wordfreq.zipf_frequency("a", _wordfreq_code(language))
    except (ImportError, LookupError):
        return False
    return True


@cache
def _wordfreq_code(language: str) -> str:
    """wordfreq's name for the language. Left to itself, it would answer from a neighbour."""
    import wordfreq

    code = language.partition("-")[0]
    code = {"no": "nb", "hr": "sh", "sr": "sh", "bs": "sh", "tl": "fil"}.get(code, code)
    if code not in wordfreq.available_languages():
        raise LookupError(language)
    return code


@cache
def _measured(word: str, language: str) -> float:
    if not has_frequencies(language):
        return 0.0
    import wordfreq

    return round(wordfreq.zipf_frequency(lower(word, language), _wordfreq_code(language)), 1)
