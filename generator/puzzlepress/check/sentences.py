"""Finds where a second sentence begins."""

import re


def _words(text: str) -> set[str]:
    return set(text.split())


# Slow to compile, and most sites never need it.
_STOP = r"""(?x) (?P<before>[^\W_]+(?:\.[^\W_]+)*|\S) (?P<closed>["'”’)\]]*)
    (?P<stop>[.!?]+|…) (?P<quote>["'”’»)\]]*) (?P<gap>\s*) ["'“‘«(\[]* (?=(?P<after>\w+))"""
_RUN_ON = re.compile(r"(?<=[a-z]{3}\.)(?=[A-Z][a-z]*\s)")
# These stand before a name or an example, and so never end a sentence.
_LEADING = _words(
    "mr mrs ms mx dr prof st ste mt ft gen col capt cpt lt sgt maj adm gov sen rep rev fr hon "
    "pres messrs vs v cf viz e.g i.e ca c approx esp incl t.ex bl.a s.k z.b d.h bzw"
)
_ABBREVIATIONS = _words(
    "etc jr sr inc ltd co corp bros dept univ ave blvd rd sq est vol vols fig pp ed op ch oz "
    "lb lbs tsp tbsp min hr hrs sec mph jan feb apr jun jul aug sep sept oct nov dec tue tues "
    "thu thur thurs fri mme mlle abbr misc assn govt calif osv usw"
)
# Also ordinary words, and so abbreviations only before a number.
_BEFORE_NUMBER = {"no", "nos", "nr", "mar", "art", "p"}
_OPENERS = _words(
    "It Its The This That These Those They Their There He She His Her We You Your But And So "
    "Then When In An Some Many Most"
)


def second_sentence(text: str, language: str) -> int | None:
    """The offset just past the first sentence, if another follows it."""
    for match in re.finditer(_STOP, text):
        if match["gap"] and _ends_sentence(match, language):
            return match.end("quote")
    run_on = _RUN_ON.search(text)
    return run_on and run_on.end()


def _ends_sentence(match: re.Match[str], language: str) -> bool:
    before, stop, after = match["before"], match["stop"], match["after"]
    word, capital = before.lower(), after[0].isupper() and after != "I"
    if stop in ("…", "...") or (match["quote"] and stop != "."):
        return after in _OPENERS
    if stop != "." or match["closed"]:
        return not after[0].islower()
    if word in _LEADING and (len(word) > 1 or before.islower()):
        return False
    if after[0].isdigit() and (word in _BEFORE_NUMBER or (before.istitle() and len(word) == 2)):
        return False
    is_dotted = "." in word and not word[0].isdigit()
    is_ordinal = word.isdigit() and language != "en"
    if word in _ABBREVIATIONS or is_dotted or is_ordinal or (len(word) == 1 and word.isalpha()):
        return after in _OPENERS
    # Before a small letter, a short word is more likely an abbreviation that we do not know.
    return capital or not after[0].islower() or len(word) > 3
