"""The dictionary file that a game loads: a coded list, a site's changes to it, and its answers."""

from collections.abc import Callable, Collection, Iterable

from puzzlepress.lexicon.codec import json_section, section
from puzzlepress.lexicon.files import read_bytes
from puzzlepress.lexicon.rangecoder import CERTAIN, BitWriter


def precompiled(language: str, shortest: int, longest: int) -> bytes | None:
    """What `encode` gives for those lengths of the built-in list, if we ship it."""
    return read_bytes(language, f"coded-{shortest}-{longest}.bin") or None


def bundle(
    coded: bytes,
    *,
    add: Collection[str],
    remove: Collection[str],
    answers: Collection[str],
    accepted: Callable[[], Iterable[str]],
) -> bytes:
    """Join the parts. `remove` wins over `add`.

    Answers are marked by their place among the accepted words, so `accepted` must give exactly
    the coded words with `add` and without `remove`.
    """
    patch = dict.fromkeys(add, 1) | dict.fromkeys(remove, 0)
    chance, marks = _mark(set(answers), accepted()) if answers else (0, b"")
    return coded + json_section([sorted(patch.items()), chance]) + section(marks)


def _mark(answers: set[str], accepted: Iterable[str]) -> tuple[int, bytes]:
    """A bit for each word, coded with the chance that a word is an answer."""
    words = sorted(dict.fromkeys(accepted))
    if max("".join(words), default="") > "\uffff":
        # JavaScript sorts by UTF-16 code unit.
        words.sort(key=lambda word: word.encode("utf-16-be"))
    if missing := answers.difference(words):
        raise ValueError(f"The answer {min(missing)} is not an accepted word.")
    chance = min(max(CERTAIN * len(answers) // len(words), 1), CERTAIN - 1)
    writer = BitWriter()
    for word in words:
        writer.write(word in answers, chance)
    return chance, writer.finish()
