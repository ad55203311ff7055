"""Reads WordNet's database files."""

from collections import defaultdict
from pathlib import Path
from typing import NamedTuple

DEBIAN_FOLDER = Path("/usr/share/wordnet")

_FILES = {"n": "noun", "v": "verb", "a": "adj", "r": "adv"}
_ENDINGS = [
    (part, *rule.split(":"))
    for part, rules in (
        ("n", "s: ses:s xes:x zes:z ches:ch shes:sh men:man ies:y"),
        ("v", "s: ies:y es:e es: ed:e ed: ing:e ing:"),
        ("a", "er: est: er:e est:e"),
    )
    for rule in rules.split()
]


class Synset(NamedTuple):
    """One meaning, and the words that have it."""

    part: str  # of speech: n, v, a or r
    category: int  # WordNet's broad class, such as animals or food
    lemmas: list[str]
    links: list[tuple[str, str]]  # WordNet's pointer symbol, and the key of the other synset
    definition: str
    examples: str


class WordNet:
    def __init__(self, folder: Path) -> None:
        self.synsets: dict[str, Synset] = {}
        self.senses: dict[str, list[str]] = defaultdict(list)
        self.counts: dict[tuple[str, str], int] = {}
        self._irregular: dict[str, list[str]] = defaultdict(list)
        tagged = _tag_counts(folder)
        for part, name in _FILES.items():
            for line in _lines(folder / f"data.{name}"):
                self.synsets[part + line[:8]] = _synset(part, line)
            for lemma, _, count, *rest in map(str.split, _lines(folder / f"index.{name}")):
                for number, offset in enumerate(rest[-int(count) :], 1):
                    self.senses[_spaced(lemma)].append(part + offset)
                    self.counts[_spaced(lemma), part + offset] = tagged.get(
                        (lemma, part, number), 0
                    )
            for form, *bases in map(str.split, _lines(folder / f"{name}.exc")):
                self._irregular[form] += bases
        self.senses = dict(self.senses)

    def bases(self, word: str) -> list[str]:
        """The lemmas of which the word is an inflection."""
        found = [base for base in self._irregular.get(word, ()) if base in self.senses]
        for part, ending, replacement in _ENDINGS:
            if word.endswith(ending) and not word.endswith("ss"):
                base = word.removesuffix(ending) + replacement
                if len(base) > 2 and any(key[0] == part for key in self.senses.get(base, ())):
                    found.append(base)
        return [base for base in dict.fromkeys(found) if base != word]

    def weights(self, word: str) -> dict[str, float]:
        """How likely each meaning of the word is, an inflection taking those of its bases."""
        weights: dict[str, float] = defaultdict(float)
        for lemma in (word, *self.bases(word)):
            share = 0.4 if lemma != word and word in self.senses else 1.0
            places: dict[str, int] = defaultdict(int)
            for key in self.senses.get(lemma, ()):
                part = key[0]
                places[part] += 1
                weight = (1 + self.counts[lemma, key]) ** 0.5 / places[part] ** 0.5
                name = lemma not in self.synsets[key].lemmas
                weights[key] += share * weight * (1 if part == "n" else 0.5) * (0.4 if name else 1)
        total = sum(weights.values())
        return {key: weights[key] / total for key in sorted(weights, key=lambda k: -weights[k])}


def _spaced(lemma: str) -> str:
    return lemma.replace("_", " ").replace("-", " ")


def _lines(path: Path) -> list[str]:
    return [line for line in path.read_text("utf-8").splitlines() if not line.startswith(" ")]


def _tag_counts(folder: Path) -> dict[tuple[str, str, int], int]:
    rows = map(str.split, _lines(folder / "cntlist.rev"))
    return {
        (key.partition("%")[0], "nvara"[int(key.partition("%")[2][0]) - 1], int(number)): int(count)
        for key, number, count in rows
    }


def _synset(part: str, line: str) -> Synset:
    head, _, gloss = line.partition(" | ")
    fields = head.split()
    end = 4 + 2 * int(fields[3], 16)
    pointers = fields[end + 1 : end + 1 + 4 * int(fields[end])]
    definition, _, examples = gloss.partition('"')
    return Synset(
        part,
        int(fields[1]),
        [_spaced(lemma.partition("(")[0]) for lemma in fields[4:end:2]],
        [
            (symbol, other.replace("s", "a") + offset)
            for symbol, offset, other in zip(*(pointers[i::4] for i in range(3)), strict=True)
        ],
        definition.strip(" ;:"),
        examples,
    )
