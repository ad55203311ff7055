"""Packs a word list as a range-coded trie. dictionary.ts reads it: change the two together.

Nodes are coded breadth first, as answers to yes-or-no questions. Has the node children? If so,
does a word end here too? Then for each letter, commonest first: is it a child, and if it is, do
more follow? Stopping at the last child spares the decoder two questions in three.
"""

import json
from collections import Counter, defaultdict
from collections.abc import Iterable

from puzzlepress.lexicon.rangecoder import CERTAIN, BitWriter
from puzzlepress.lexicon.scramble import scramble, unscramble

_WEIGHTS = 1 << 20
_HAS_CHILDREN, _ENDS_WORD = 0, 1


def encode(words: Iterable[str]) -> bytes:
    """The set of words, as bytes that depend on nothing else."""
    listed = set(words)
    children: dict[str, list[str]] = defaultdict(list)
    for prefix in {word[:end] for word in listed for end in range(1, len(word) + 1)}:
        children[prefix[:-1]].append(prefix[-1])
    uses = Counter(letter for letters in children.values() for letter in letters)
    alphabet = sorted(uses, key=lambda letter: (-uses[letter], letter))
    number = {letter: at for at, letter in enumerate(["", *alphabet])}

    model = _Model(len(number))
    nodes = [""]
    for node in nodes:
        letters = sorted(number[letter] for letter in children.get(node, ()))
        model.write_node(len(node), number[node[-2:-1]], number[node[-1:]], node in listed, letters)
        nodes.extend(node + alphabet[letter - 1] for letter in letters)
    return json_section(["".join(alphabet), len(nodes)]) + section(model.writer.finish())


def in_coded_order(words: Iterable[str], coded: bytes) -> list[str]:
    """Words of a coded list, in the order in which the decoder meets them."""
    header = coded[4 : 4 + int.from_bytes(coded[:4])]
    alphabet, _ = json.loads(unscramble(header))
    ranks = {ord(letter): rank for rank, letter in enumerate(alphabet)}
    return sorted(sorted(words, key=lambda word: word.translate(ranks)), key=len)


def section(data: bytes) -> bytes:
    return len(data).to_bytes(4) + data


def json_section(value: object) -> bytes:
    return section(scramble(json.dumps(value, ensure_ascii=False, separators=(",", ":")).encode()))


class _Model:
    """Predicts each answer from the sum of three weights, and moves them by its error."""

    def __init__(self, size: int) -> None:
        self.writer = BitWriter()
        self._size = size
        self._weights = [0] * (_WEIGHTS + 2 * size)
        # A logistic curve, from arithmetic that every machine rounds alike, as exp() is not.
        self._chances = []
        odds = 4096.0
        for _ in range(256):
            self._chances.append(int(CERTAIN / (1 + odds)))
            odds *= 15 / 16

    def write_node(
        self, depth: int, before: int, last: int, ends: bool, letters: list[int]
    ) -> None:
        rows = self._row(0, depth, 0), self._row(1, depth, last), self._row(2, before, last)
        self._write(rows, _HAS_CHILDREN, bool(letters))
        if not letters:
            return
        self._write(rows, _ENDS_WORD, ends)
        rows = self._row(0, depth, ends), *rows[1:]
        for letter in range(1, letters[-1] + 1):
            self._write(rows, 2 * letter, letter in letters)
            if letter in letters:
                self._write(rows, 2 * letter + 1, letter != letters[-1])

    def _row(self, kind: int, major: int, minor: int) -> int:
        """Where a context's weights start. With a large alphabet, contexts share them."""
        return ((major * self._size + minor) * 3 + kind) * 2 * self._size % _WEIGHTS

    def _write(self, rows: tuple[int, int, int], question: int, answer: bool) -> None:
        weights = self._weights
        a, b, c = rows[0] + question, rows[1] + question, rows[2] + question
        step = ((weights[a] + weights[b] + weights[c]) >> 14) + 128
        chance = self._chances[0 if step < 0 else 255 if step > 255 else step]
        self.writer.write(answer, chance)
        error = answer * CERTAIN - chance
        weights[a] += error
        weights[b] += error
        weights[c] += error
