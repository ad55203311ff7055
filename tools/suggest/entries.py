# mypy: disable-error-code="import-not-found"
"""Turns a theme's ranked words into its entry: the fair ones, each with its reason."""

import re
import textwrap
from collections import Counter
from difflib import SequenceMatcher
from functools import cache

import numpy as np

from puzzlepress.lexicon.forms import forms
from puzzlepress.suggest import fair
from puzzlepress.suggest.index import THEME, Sense
from puzzlepress.wordlist import WordList
from tools.suggest.evidence import Evidence
from tools.suggest.models import Matrix, unit
from tools.suggest.respect import kept_from
from tools.suggest.vocabulary import terms

# Words of each length. The likelier themes get more, as far as the size of the index allows.
_DEEP, _SHALLOW, _DEEP_FROM_ZIPF = 32, 21, 3.0
_BRIEF, _DEFINITION_WIDTH = 60, 90
# What makes a word no more than a variant of another: RAIN and RAINY, TEACH and TEACHER.
_ENDINGS = ("", "s", "es", "ed", "ing", "y", "ly", "er", "ers", "or", "ish", "en", "ness", "ful")


class Entries:
    def __init__(self, evidence: Evidence) -> None:
        self._evidence, self._vocabulary = evidence, evidence.vocabulary
        self._wordnet = self._vocabulary.wordnet
        self._english = WordList.built_in("en")
        self._family, self._mentioned = cache(self._family_of), cache(self._mentioned_by)
        self._sense, self._spellings = cache(self._sense_of), cache(self._spellings_of)
        self._crawl = evidence.spaces["crawl"]
        texts = evidence.links.texts(self._vocabulary.synsets)
        self._meanings = unit(texts @ self._crawl)
        self._priors = evidence.odds * 1.5
        for row, word in enumerate(self._vocabulary.answers):
            plain, senses = self._vocabulary.plain_senses(word), self._vocabulary.senses[row]
            self._priors[row, : len(senses)] += [self._prior(row, key, plain) for key in senses]

    def of(self, theme: str, ranked: Matrix) -> list[Sense]:
        ordinary = self._english.may_be_answer(theme.upper())
        depth = _DEEP if ordinary and self._vocabulary.zipf[theme] >= _DEEP_FROM_ZIPF else _SHALLOW
        taken = {form for part in theme.split() for form in self._variants(part)}
        taken.update(kept_from(theme, self._wordnet), self._spellings(theme))
        counts: Counter[int] = Counter()
        chosen = []
        for answer in ranked.tolist():
            word = self._vocabulary.words[answer]
            if counts[len(word)] < depth and taken.isdisjoint(self._family(word)):
                taken.update(self._family(word), self._spellings(word))
                counts[len(word)] += 1
                chosen.append(answer)
        return list(fair(self._defined(theme, chosen), theme.upper(), self._english))

    def _family_of(self, word: str) -> set[str]:
        """The word and its base forms, but LAYER is no form of LAY."""
        inflected = word.endswith(("s", "ed", "ing")) or word not in self._wordnet.senses
        return {word, *(self._wordnet.bases(word) if inflected else ())}

    def _spellings_of(self, word: str) -> set[str]:
        """The word's inflections, and the synonyms that look like it: GRAY gives GREY."""
        synsets = (self._wordnet.synsets[key] for key in self._wordnet.senses.get(word, ()))
        return {form.lower() for form in forms(word.upper(), "en")} | {
            other
            for synset in synsets
            for other in synset.lemmas
            if other[0] == word[0] and SequenceMatcher(None, word, other).ratio() >= 0.75
        }

    def _variants(self, theme: str) -> set[str]:
        roots = self._family(theme)
        for ending in _ENDINGS[1:]:
            if theme.endswith(ending) and len(stem := theme.removesuffix(ending)) > 2:
                roots = roots | {stem, stem + "e", stem[:-1] if stem[-1] == stem[-2] else stem}
        stems = {stem for root in roots for stem in (root, root.removesuffix("e"), root + root[-1])}
        return roots | {stem + ending for stem in stems for ending in _ENDINGS[1:]}

    def _defined(self, theme: str, answers: list[int]) -> list[Sense]:
        number = self._vocabulary.number[theme]
        to_word, to_sense = self._evidence.sense_scores(number, np.array(answers))
        fits = (to_word + to_sense) / 2 + self._priors[answers]
        fits += self._meanings[self._evidence.senses[answers]] @ self._crawl[number] / 2
        own = self._vocabulary.senses[number]
        linked = {*own, *(key for mine in own for _, key in self._wordnet.synsets[mine].links)}
        family = self._family(theme)
        found = []
        for answer, row in zip(answers, fits.tolist(), strict=True):
            senses = self._vocabulary.senses[answer]
            named = {key for key in senses if not family.isdisjoint(self._mentioned(key))}
            scores = {
                key: fit + 0.05 * (key in linked) + 0.1 * (key in named)
                for key, fit in zip(senses, row, strict=False)
            }
            best = max(scores, key=scores.__getitem__)
            phrase = None if best in named or best in linked else self._phrase(theme, answer)
            found.append(phrase or self._sense(answer, best))
        return found

    def _phrase(self, theme: str, answer: int) -> Sense | None:
        """No definition of ELBOW says why it suits TENNIS, but a set phrase does."""
        word = self._vocabulary.words[answer]
        for pattern in (f"{THEME} {word}", f"{word} {THEME}") if theme.isalpha() else ():
            phrase = pattern.replace(THEME, theme)
            if phrase in self._wordnet.senses and self._vocabulary.plain_senses(phrase):
                return Sense(word.upper(), f"as in '{pattern}'")
        return None

    def _prior(self, answer: int, key: str, plain: list[str]) -> float:
        """Leans to nouns, and away from a sense such as WHALE: "hunt for whales"."""
        circular = self._vocabulary.words[answer] in self._mentioned(key)
        if self._vocabulary.is_coarse(key):
            return -9
        return -0.05 * (key[0] == "v") - 0.1 * circular - 0.08 * (key not in plain)

    def _mentioned_by(self, key: str) -> set[str]:
        definition = self._wordnet.synsets[key].definition
        return {form for term in terms(definition) for form in self._family(term)}

    def _sense_of(self, answer: int, key: str) -> Sense:
        word = self._vocabulary.words[answer].upper()
        definition = self._wordnet.synsets[key].definition.replace("`", "'")
        if len(definition) <= _BRIEF:
            return Sense(word, definition)
        # Asides go, but not one that says what the word is said of: "(of a dog) ...".
        clause = re.sub(r"\s*\((?!of )[^()]*\)", "", definition).strip() or definition
        clause = re.split(r";(?![^(]*\))", clause)[0].strip(" ,:")
        short = textwrap.shorten(clause or definition, _DEFINITION_WIDTH, placeholder="...")
        return Sense(word, short)
