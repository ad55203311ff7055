"""The dictionary file that a game loads: a coded list, a site's changes to it, and its answers."""

from collections.abc import Callable, Collection, Iterable

from puzzlepress.lexicon.codec import in_coded_order, json_section, section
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
    added = sorted(set(add).difference(remove))
    chance, marks = 0, b""
    if answers:
        words = in_coded_order(set(accepted()).difference(added), coded) + added
        chance, marks = _mark(set(answers), words)
    return coded + json_section([added, sorted(set(remove)), chance]) + section(marks)


def _mark(answers: set[str], words: list[str]) -> tuple[int, bytes]:
    """A bit for each word, coded with the chance that a word is an answer."""
    if missing := answers.difference(words):
        raise ValueError(f"The answer {min(missing)} is not an accepted word.")
    chance = min(max(CERTAIN * len(answers) // len(words), 1), CERTAIN - 1)
    writer = BitWriter()
    for word in words:
        writer.write(word in answers, chance)
    return chance, writer.finish()
