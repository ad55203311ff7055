"""How common a word is, on the Zipf scale: 3 is once in a million words, 6 once in a thousand."""

from functools import cache

from puzzlepress.lexicon.builtin import LANGUAGES, band, bands
from puzzlepress.lexicon.forms import forms
from puzzlepress.lexicon.letters import lower

# Once in ten million words. TONGS and UDDER are above it; SEPAL and OAST are below.
RARE_BELOW = 2.0


def zipf(word: str, language: str) -> float:
    """The word's frequency to a tenth, or 0.0 when it is unknown."""
    tenths = bands(language, len(word)).get(word)
    return _measured(word, language) if tenths is None else tenths / 10


def is_rare(word: str, language: str) -> bool:
    if zipf(word, language) >= RARE_BELOW or not has_frequencies(language):
        return False
    # Asking about a form that no built-in list has would import wordfreq, which is slow.
    return max(band(form, language) or 0 for form in forms(word, language)) / 10 < RARE_BELOW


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
