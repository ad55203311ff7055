"""English inflections, from WordNet's parts of speech and irregular forms."""

import re
from collections import Counter, defaultdict
from collections.abc import Set
from functools import cache

from puzzlepress.lexicon.forms import regular_plural
from tools.wordlists.language import Families
from tools.wordlists.sources import debian, labelled

_PARTS = {"1": "noun", "2": "verb", "3": "adj", "4": "adv", "5": "adj"}
_SHORT_SYLLABLE = re.compile("(qu|[^aeiou])*[aeiou][^aeiouwxy]")


def families(words: Set[str], current: Set[str]) -> Families:
    """The family of each base form in `words`. Those in `current` need not be in WordNet."""
    function_words = labelled("en", "function-words")
    found: dict[str, set[str]] = {word: {word} for word in base_forms() & words}
    for part, inflect in (("noun", _plurals), ("verb", _verb_forms), ("adj", _degrees)):
        for base in _lemmas(part) & words:
            forms = inflect(base, words) & words
            found[base] |= {form for form in forms if not _stands_alone(form, base, part)}

    # Newer uses, such as SELFIES and TEXTING, get only the forms that no older word claims.
    unclaimed = words - set().union(*found.values())
    new = unclaimed & current
    for base in current:
        tenses = {_suffixed(base, "ed"), _suffixed(base, "ing")}
        forms = ({_plural(base)} & unclaimed) | (tenses if tenses <= new else set())
        if forms and len(base) > 3 and base not in function_words:
            found.setdefault(base, {base}).update(forms)

    found = {base: forms - function_words for base, forms in found.items()}
    return found | {word: {word} for word in function_words}


@cache
def base_forms() -> Set[str]:
    return frozenset().union(*map(_lemmas, _PARTS.values()))


def looks_inflected(word: str) -> bool:
    """Whether a player could take the word for an inflection, as with ARMS, TIRED or TAKEN."""
    if word.endswith("s"):
        return not word.endswith(("ss", "us")) and word[:-1] in base_forms()
    stems = {word[:-cut] + ending for cut in (2, 3, 4) for ending in ("", "e", "y")}
    return any(
        word in (_suffixed(stem, "ed"), _suffixed(stem, "ing"))
        for stem in stems & base_forms()
        if len(stem) > 2
    )


def _plurals(noun: str, words: Set[str]) -> set[str]:
    forms = {_plural(noun)} | _irregular("noun")[noun]
    return forms | {re.sub("man$", "men", noun), re.sub("sis$", "ses", noun)}


def _verb_forms(verb: str, words: Set[str]) -> set[str]:
    irregular = _irregular("verb")[verb]
    forms = {_plural(verb)} | irregular
    for ending in ("ed", "ing"):
        form = _suffixed(verb, ending)
        # SEED is not from SEE, SINGED from SING, nor SINGING from SINGE.
        taken = form in _lemmas("noun") or (
            ending == "ed" and form[:-1] != verb and form[:-1] in _lemmas("verb")
        )
        if ending == "ing":
            taken = f"{verb}ing" in irregular and form != f"{verb}ing"
        if not (irregular and taken):
            forms.add(form)
    return forms


def _degrees(adjective: str, words: Set[str]) -> set[str]:
    if adjective == "well":
        return set()  # BETTER is heard as a form of GOOD.
    regular = {_suffixed(adjective, "er"), _suffixed(adjective, "est")}
    return _irregular("adj")[adjective] | (regular if regular <= words else set())


def _plural(word: str) -> str:
    return regular_plural(word.upper()).lower()


def _suffixed(base: str, ending: str) -> str:
    if ending == "ing" and base.endswith(("ee", "oe", "ye")):
        return base + ending
    if ending == "ing" and base.endswith("ie"):
        return base[:-2] + "ying"
    if ending != "ing" and re.search("[^aeiou]y$", base):
        return base[:-1] + "i" + ending
    if _SHORT_SYLLABLE.fullmatch(base):
        return base + base[-1] + ending
    return base.removesuffix("e") + ending


def _stands_alone(form: str, base: str, part: str) -> bool:
    """Whether the form is mostly a word in its own right, as EVENING and NUMBER are."""
    if form in labelled("en", "own-words"):
        return form != base
    if form in labelled("en", "true-forms"):
        return False
    uses = _uses()
    own = uses[form, "noun"] + uses[form, "verb"]
    if part == "adj":
        return own > uses[base, "adj"]
    return own + uses[form, "adj"] > 2 + uses[base, "noun"] + uses[base, "verb"]


@cache
def _lemmas(part: str) -> frozenset[str]:
    return frozenset(row[0] for row in wordnet_rows(f"index.{part}") if row[0].isalpha())


@cache
def _irregular(part: str) -> defaultdict[str, set[str]]:
    forms = defaultdict(set)
    for form, *bases in wordnet_rows(f"{part}.exc"):
        for base in bases:
            forms[base].add(form)
    return forms


@cache
def _uses() -> Counter[tuple[str, str]]:
    """How often WordNet's tagged texts use a word as each part of speech."""
    uses: Counter[tuple[str, str]] = Counter()
    for sense, _, count in wordnet_rows("cntlist.rev"):
        word, _, key = sense.partition("%")
        uses[word, _PARTS[key[0]]] += int(count)
    return uses


def wordnet_rows(name: str) -> list[list[str]]:
    text = (debian("wordnet-base") / "wordnet" / name).read_text("utf-8")
    return [line.split() for line in text.splitlines()]
