"""English words that are made from one another, such as BAKE, BAKER and BAKERY."""

from collections import defaultdict
from collections.abc import Iterator, Set
from os.path import commonprefix

from tools.wordlists.english_forms import wordnet_rows

_FILES = {"n": "noun", "v": "verb", "a": "adj", "s": "adj", "r": "adv"}
_DERIVED = ("+", "\\")
_LONGEST_ANSWER = 6


def stems(words: Set[str]) -> list[set[str]]:
    """Only a word's main senses count: a BUTTER may be one who butts, but seldom is."""
    groups: dict[str, set[str]] = defaultdict(set)
    for word, root in _derivations():
        is_longer = len(root) < len(word) <= _LONGEST_ANSWER
        if is_longer and {word, root} <= words and len(commonprefix([word, root])) >= 3:  # noqa: RUF071
            groups[root] |= {root, word}
    return [groups[root] for root in sorted(groups)]


def _derivations() -> Iterator[tuple[str, str]]:
    def entries(kind: str) -> Iterator[tuple[str, list[str]]]:
        for name in sorted(set(_FILES.values())):
            # The licence heads each file, in numbered lines.
            rows = (row for row in wordnet_rows(f"{kind}.{name}") if row and len(row[0]) > 2)
            yield from ((name, row) for row in rows)

    synsets = {(name, row[0]): row for name, row in entries("data")}

    def member(synset: list[str], number: str) -> str:
        return synset[2 + 2 * int(number, 16)].partition("(")[0]

    for name, row in entries("index"):
        synset = synsets[name, row[-int(row[2])]]
        first = 5 + 2 * int(synset[3], 16)
        for at in range(first, first + 4 * int(synset[first - 1]), 4):
            kind, offset, part, ends = synset[at : at + 4]
            if kind in _DERIVED and member(synset, ends[:2]) == row[0]:
                yield row[0], member(synsets[_FILES[part], offset], ends[2:])
