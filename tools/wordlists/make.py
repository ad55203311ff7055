"""Remakes the built-in word data. docs/dictionaries.md says how to run it."""

from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path

from wordfreq import zipf_frequency

from puzzlepress.lexicon.codec import encode
from puzzlepress.lexicon.files import DATA
from tools.wordlists import english, swedish
from tools.wordlists.everyday import everyday_lines
from tools.wordlists.language import Families, Language

PRECOMPILED = {"en": [(4, 6), (2, 7), (5, 5)], "sv": [(5, 5)]}


def write(code: str, language: Language) -> None:
    folder = DATA / code
    for stale in (*folder.glob("*.txt"), *folder.glob("*.bin")):
        stale.unlink()
    for length, words in _by_length(language.words).items():
        _write_lines(folder / f"words-{length}.txt", words)
        bands = (round(round(zipf_frequency(word, code), 1) * 10) for word in words)
        (folder / f"zipf-{length}.bin").write_bytes(bytes(bands))
    for length, words in _by_length(language.answers).items():
        _write_lines(folder / f"answers-{length}.txt", words)
    _write_lines(folder / "slurs.txt", sorted(language.slurs))
    _write_lines(folder / "vulgar.txt", sorted(language.vulgar))
    milder = language.unsuitable - language.slurs - language.vulgar
    _write_lines(folder / "unsuitable.txt", sorted(milder))
    _write_forms(folder, language.families)
    _write_lines(folder / "stems.txt", (",".join(sorted(group)) for group in language.stems))
    for shortest, longest in PRECOMPILED[code]:
        coded = encode(word.upper() for word in language.words if shortest <= len(word) <= longest)
        (folder / f"coded-{shortest}-{longest}.bin").write_bytes(coded)
    _write_lines(folder / "everyday.txt", everyday_lines(code))


def _write_forms(folder: Path, families: Families) -> None:
    """Give each word the number of a pattern: how many letters to cut, and the endings to add."""
    forms: dict[str, set[str]] = defaultdict(set)
    for family in families.values():
        for word in family:
            forms[word].update(family)
    patterns: dict[str, int] = {}
    for length, words in _by_length(forms).items():
        lines = []
        for word in words:
            stem = length
            while not all(form.startswith(word[:stem]) for form in forms[word]):
                stem -= 1
            pattern = ",".join([str(length - stem), *sorted(form[stem:] for form in forms[word])])
            lines.append(f"{word},{patterns.setdefault(pattern, len(patterns))}")
        _write_lines(folder / f"forms-{length}.txt", lines)
    _write_lines(folder / "patterns.txt", patterns)


def _by_length(words: Iterable[str]) -> dict[int, list[str]]:
    groups = defaultdict(list)
    for word in sorted(words):
        groups[len(word)].append(word)
    return groups


def _write_lines(path: Path, lines: Iterable[str]) -> None:
    path.write_bytes("".join(f"{line.upper()}\n" for line in lines).encode())


if __name__ == "__main__":
    write("en", english.make())
    write("sv", swedish.make())
