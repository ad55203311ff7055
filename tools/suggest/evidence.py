# mypy: disable-error-code="import-not-found"
"""All the evidence that a word suits a theme, as numbers for the ranker."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np

from puzzlepress.model import ANSWER_LENGTHS
from tools.suggest.links import Links
from tools.suggest.models import MINILM, MPNET, Matrix, embed, spacy_vectors, unit
from tools.suggest.vocabulary import SENSES, Vocabulary

SHORTLIST = 160  # of each length


class Shortlist(NamedTuple):
    answers: Matrix  # theme, place
    features: Matrix  # theme, place, feature


class Likeness:
    """One measure of how alike a theme and an answer are: the product of their two vectors."""

    def __init__(self, themes: Matrix, answers: Matrix) -> None:
        self._themes, self._answers = themes, answers
        # A hub is an answer that is near to everything, and so says little about any one theme.
        sample = answers @ themes[: len(answers) : 3].T
        self.hubs = np.partition(sample, -20)[:, -20:].mean(1) / sample.std()

    def of(self, themes: Matrix) -> Matrix:
        return _standard(self._themes[themes] @ self._answers.T)


class Evidence:
    def __init__(self, vocabulary: Vocabulary, work: Path) -> None:
        self.vocabulary = vocabulary
        words, self._count = vocabulary.words, len(vocabulary.answers)
        self.links = Links(vocabulary)
        synsets = [vocabulary.wordnet.synsets[key] for key in vocabulary.synsets]
        glosses = [f"{s.lemmas[0]}: {s.definition}" for s in synsets]
        self.glosses = _centred(embed(work, MINILM, glosses))
        self.senses, self.weights = _sense_table(vocabulary)
        self.odds = np.log(self.weights + 1e-9) / 25
        # A word that WordNet lacks stands in for its own definition.
        undefined = np.flatnonzero(~self.weights.any(1))
        minilm = _centred(embed(work, MINILM, words))
        self.senses[undefined, 0] = len(self.glosses) + np.arange(len(undefined))
        self.weights[undefined, 0], self.odds[undefined, 0] = 1, 0
        self.glosses = np.vstack([self.glosses, minilm[undefined]])
        self.spaces = spaces = {
            "crawl": _centred(spacy_vectors(work / "vectors", words)),
            "mpnet": _centred(embed(work, MPNET, words)),
            "minilm": minilm,
            "gloss": unit(np.einsum("ws,wsd->wd", self.weights, self.glosses[self.senses])),
        }
        spaces["profile"] = _centred(self.links.profile @ spaces["crawl"])
        blend = unit(np.hstack([spaces[name] for name in ("crawl", "mpnet", "gloss")]))
        self.traits = vocabulary.traits(blend)
        pairs = [(name, name) for name in spaces]
        for one, other in (("minilm", "gloss"), ("crawl", "profile")):
            pairs += [(one, other), (other, one)]
        self.likenesses = {
            f"{one} to {other}": Likeness(spaces[one], spaces[other][: self._count])
            for one, other in pairs
        }
        lengths = np.array([len(word) for word in vocabulary.answers])
        self._by_length = [np.flatnonzero(lengths == length) for length in ANSWER_LENGTHS]
        self._words = np.array(words)

    def shortlist(self, themes: Sequence[int]) -> Shortlist:
        """The likeliest answers for each theme, with the evidence for each."""
        rows = np.array(themes)
        alike = {name: likeness.of(rows) for name, likeness in self.likenesses.items()}
        ties = self.links.total[rows].toarray()
        rough = sum(alike.values()) / len(alike) + alike["crawl to crawl"] / 2 + ties
        rough += self._prior()
        picks = [group[_best(rough[:, group], SHORTLIST)] for group in self._by_length]
        answers = np.hstack(picks)

        def listed(scores: Matrix) -> Matrix:
            return np.take_along_axis(scores, answers, 1)

        features = {"rough": listed(rough), "ties": listed(ties)}
        for name, scores in {**alike, **self._second_hop(rough)}.items():
            features[name] = listed(scores)
            features[f"{name}, rank"] = np.log1p((-features[name]).argsort(1).argsort(1))
        for name, likeness in self.likenesses.items():
            features[f"{name}, hub"] = likeness.hubs[answers]
        for name, tie in self.links.ties.items():
            features[name] = np.log1p(3 * listed(tie[rows].toarray()))
        for name, trait in self.traits.items():
            features[name] = trait[answers]
        for name in ("zipf", "concrete", "senses"):
            features[f"theme's {name}"] = np.broadcast_to(
                self.traits[name][rows, None], answers.shape
            )
        features.update(self._closest_senses(rows, answers))
        features.update(self._spelling(rows, answers))
        return Shortlist(answers, np.stack(list(features.values()), -1, dtype=np.float32))

    def _spelling(self, themes: Matrix, answers: Matrix) -> dict[str, Matrix]:
        """A word that looks like the theme seems nearer than it is, and makes a dull answer."""
        theme, answer = self._words[themes, None], self._words[answers]
        return {
            "holds the theme": np.strings.find(answer, theme) >= 0,
            "in the theme": np.strings.find(theme, answer) >= 0,
            "same start": theme.astype("U3") == answer.astype("U3"),
        }

    def _prior(self) -> Matrix:
        traits = self.traits
        prior = traits["concrete"] / 5 - traits["rare"] - traits["plural"] - traits["inflected"] / 2
        return prior[: self._count]

    def _second_hop(self, rough: Matrix) -> dict[str, Matrix]:
        """How near each answer is to the theme's own nearest words."""
        hops = {}
        for reach in (10, 40):
            nearest = _best(rough, reach)
            for name in ("crawl", "mpnet"):
                space = self.spaces[name][: self._count]
                hops[f"{name} of {reach}"] = _standard(space[nearest].sum(1) @ space.T)
            tied = np.array([self.links.total[row].sum(0) for row in nearest])
            hops[f"ties of {reach}"] = np.log1p(tied)
        return hops

    def _closest_senses(self, themes: Matrix, answers: Matrix) -> dict[str, Matrix]:
        """A word may suit a theme in one of its senses only, as TRUNK suits ELEPHANT."""
        found = []
        for theme, listed in zip(themes, answers, strict=True):
            to_word, to_sense = self.sense_scores(theme, listed)
            likely = self.odds[listed]
            own = self.spaces["minilm"][listed] @ self.glosses[self.senses[theme]].T
            found.append(
                [
                    np.where(self.weights[listed] > 0, to_word, -1).max(1),
                    (to_word + likely).max(1),
                    (to_sense + likely).max(1),
                    (own + self.odds[theme]).max(1),
                ]
            )
        names = ("any sense", "likely sense", "sense to sense", "theme's sense")
        return dict(zip(names, np.array(found).swapaxes(0, 1), strict=True))

    def sense_scores(self, theme: int, answers: Matrix) -> tuple[Matrix, Matrix]:
        """How near each sense of each answer is to the theme, and to one of the theme's senses."""
        targets = np.vstack([self.spaces["minilm"][theme], self.glosses[self.senses[theme]]])
        real = self.weights[answers] > 0
        scores = np.zeros((*real.shape, len(targets)), np.float32)
        scores[real] = self.glosses[self.senses[answers][real]] @ targets.T
        return scores[..., 0], (scores[..., 1:] + self.odds[theme]).max(2)


def _sense_table(vocabulary: Vocabulary) -> tuple[Matrix, Matrix]:
    """Each word's synsets by number, and their weights. A word with few is padded with weight 0."""
    place = {key: place for place, key in enumerate(vocabulary.synsets)}
    senses = np.zeros((len(vocabulary.words), SENSES), int)
    weights = np.zeros(senses.shape, np.float32)
    for row, own in enumerate(vocabulary.senses):
        senses[row, : len(own)] = [place[key] for key in own]
        weights[row, : len(own)] = list(own.values())
    return senses, weights


def _centred(vectors: Matrix) -> Matrix:
    vectors = unit(vectors)
    return unit(vectors - vectors.mean(0)) * vectors.any(1, keepdims=True)


def _standard(scores: Matrix) -> Matrix:
    return (scores - scores.mean(1, keepdims=True)) / (scores.std(1, keepdims=True) + 1e-6)


def _best(scores: Matrix, count: int) -> Matrix:
    return np.argpartition(-scores, count)[:, :count]
