# mypy: disable-error-code="import-not-found, import-untyped"
"""How WordNet ties one word to another: through its links, and through its definitions."""

from collections.abc import Iterable, Mapping
from functools import cache

import numpy as np
from scipy import sparse

from tools.suggest.models import Matrix
from tools.suggest.vocabulary import Vocabulary, terms

_STOP = """a an and any are as at be being by can especially etc for from has have having in into
is it its not of often on one or other some someone something such than that the their to typically
used usually was when where which who with"""
_STOP_WORDS = frozenset(_STOP.split())


class Links:
    """Each tie is a sparse matrix with a row for every word and a column for every answer."""

    def __init__(self, vocabulary: Vocabulary) -> None:
        self._vocabulary = vocabulary
        self._synsets = vocabulary.wordnet.synsets
        self._place = {key: place for place, key in enumerate(self._synsets)}
        self._readings = cache(self._read)
        synsets = self._synsets.values()
        means = _matrix(vocabulary.senses, self._place).sqrt()
        defines = self._mentions(synset.definition for synset in synsets)
        shows = self._mentions(synset.examples for synset in synsets)
        names = self._mentions(" ".join(synset.lemmas) for synset in synsets)
        up, parts = self._pointers("@", "@i"), self._pointers("%p", "%m", "%s")
        akin = self._pointers("+", "&", "^", "=", "\\", "*", ">", "$", "!")
        topic = self._pointers(";c")
        near = _shared(up.T) + parts + parts.T + _shared(akin) + _shared(topic.T)

        one_way = {
            "kind of": means @ up @ means.T,
            "kind of a kind of": means @ up @ up @ means.T,
            "has part": means @ (parts + up @ parts / 2) @ means.T,
            "topic": means @ topic @ means.T,
            "defined by": means @ defines,
            "example": means @ shows,
            "class defined by": means @ up @ defines,
            "neighbours defined by": means @ near @ defines,
            "in a name defined by": _shared(names.T) @ defines,
        }
        self.profile = _unit_rows(
            means @ (defines + names + (near + up) @ (defines + names) / 3)
            + _shared(defines.T) @ (names + defines / 2)
        )
        self._texts = defines + (names + (up + topic) @ names + shows) / 2
        text = _unit_rows((defines + names + shows / 2).T)
        self.ties = {
            **one_way,
            **{f"{name}, reversed": tie.T for name, tie in one_way.items()},
            "synonym": means @ means.T,
            "akin": means @ akin @ means.T,
            "sister": means @ up @ _shared(up.T) @ means.T,
            "same text": text @ text.T * 10,
            "compound": self._compounds(),
            "profile": self.profile * 5,
            "profile, reversed": self.profile.T * 5,
        }
        answers = len(vocabulary.answers)
        self.ties = {name: tie.tocsr()[:, :answers] for name, tie in self.ties.items()}
        self.total = sparse.csr_array(sum(self.ties.values())).log1p()

    def texts(self, keys: Iterable[str]) -> Matrix:
        """The words that describe each of these synsets."""
        return self._texts.tocsr()[[self._place[key] for key in keys]]

    def _pointers(self, *symbols: str) -> Matrix:
        rows = (
            {key: 1.0 for symbol, key in synset.links if symbol in symbols}
            for synset in self._synsets.values()
        )
        return _matrix(rows, self._place)

    def _read(self, token: str) -> list[str]:
        bases = () if " " in token else self._vocabulary.wordnet.bases(token)
        readings = () if token in _STOP_WORDS else (token, *bases)
        return [word for word in readings if word in self._vocabulary.number]

    def _mentions(self, texts: Iterable[str]) -> Matrix:
        """The words of each synset's text, a word that is everywhere counting for little."""
        rows = (
            {word: 1.0 for token in terms(text) for word in self._readings(token)} for text in texts
        )
        found = _matrix(rows, self._vocabulary.number)
        return found @ sparse.diags_array(np.log(found.shape[0] / (1 + found.sum(0))) / 8)

    def _compounds(self) -> Matrix:
        """Words that make a compound: FIRE and PLACE, FIRE and ENGINE."""
        number = self._vocabulary.number
        rows: list[dict[str, float]] = [{} for _ in number]
        for lemma in self._vocabulary.wordnet.senses:
            cuts = [(lemma[:cut], lemma[cut:].lstrip()) for cut in range(3, len(lemma) - 2)]
            for first, second in cuts:
                if first in number and second in number:
                    rows[number[first]][second] = rows[number[second]][first] = 1.0
        return _matrix(rows, number)


def _matrix(rows: Iterable[Mapping[str, float]], columns: Mapping[str, int]) -> Matrix:
    listed = list(rows)
    values = np.array([value for row in listed for value in row.values()], np.float32)
    places = [columns[key] for row in listed for key in row]
    starts = np.cumsum([0, *map(len, listed)])
    return sparse.csr_array((values, places, starts), shape=(len(listed), len(columns)))


def _shared(links: Matrix) -> Matrix:
    """Weakens each link of a row that has many."""
    return sparse.diags_array(1 / np.sqrt(np.maximum(links.sum(1), 1))) @ links


def _unit_rows(rows: Matrix) -> Matrix:
    return (sparse.diags_array(1 / np.sqrt((rows * rows).sum(1) + 1e-9)) @ rows).tocsr()
