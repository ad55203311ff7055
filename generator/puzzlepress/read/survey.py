"""Skims level files and tries the rules on them, on every core."""

from collections.abc import Callable, Iterable, Sequence
from itertools import chain, islice, pairwise
from pathlib import Path

from puzzlepress import parallel
from puzzlepress.document import Document
from puzzlepress.read import schema
from puzzlepress.read.files import Reader
from puzzlepress.read.level_file import LevelFile, Skimmed
from puzzlepress.read.skim import skim
from puzzlepress.wordlist import WordList

_JOB = 40_000  # characters: about 100 levels
_FILES_A_JOB = 90
_MANY_FILES = 200

Job = list[tuple[LevelFile, int]]  # pieces, by their number in the file
Surveyed = list[tuple[LevelFile, list[Skimmed]]]


class Survey:
    def __init__(self, reader: Reader, words: WordList) -> None:
        self._reader, self._words = reader, words
        self._shape = schema.load("levels", "level", "complete")

    def of(self, names: Sequence[str | Path]) -> Surveyed:
        """Each file that can be opened, with the levels of those pieces that have no problem."""
        if len(names) < _MANY_FILES:
            return self._survey(self._reader, names, parallel.spread)
        # Opening is half the work, so the cores share out the files instead of their pieces.
        jobs = [names[at : at + _FILES_A_JOB] for at in range(0, len(names), _FILES_A_JOB)]
        found: Surveyed = []
        for job, done in zip(jobs, parallel.spread(self._apart, jobs), strict=True):
            if len(done) < len(job):
                found += self.of(job)  # again, to report what could not be opened
                continue
            self._reader.opened += map(str, job)
            for name, (text, skimmed) in zip(job, done, strict=True):
                found.append((LevelFile(Document(name, text), self._shape), skimmed))
        return found

    def _apart(self, names: Sequence[str | Path]) -> list[tuple[str, list[Skimmed]]]:
        found = self._survey(Reader(unsaved=self._reader.unsaved), names, map)
        return [(file.document.text, skimmed) for file, skimmed in found]

    def _survey(
        self,
        reader: Reader,
        names: Sequence[str | Path],
        each: Callable[[Callable[[Job], list[Skimmed]], list[Job]], Iterable[list[Skimmed]]],
    ) -> Surveyed:
        documents = filter(None, map(reader.open, names))
        files = [LevelFile(document, self._shape) for document in documents]
        skimmed = chain.from_iterable(each(self._skim_and_try, _jobs(files)))
        return [(file, [*islice(skimmed, len(file.edges) - 1)]) for file in files]

    def _skim_and_try(self, job: Job) -> list[Skimmed]:
        pieces, shape = [file.piece(number) for file, number in job], self._shape
        lists = skim(pieces, shape) or [(skim([piece], shape) or [[]])[0] for piece in pieces]
        failing = set(map(id, self._reader.failing([*chain.from_iterable(lists)], self._words)))
        return [None if failing and failing & {*map(id, own)} else own or None for own in lists]


def _jobs(files: list[LevelFile]) -> list[Job]:
    jobs: list[Job] = []
    room = 0
    for file in files:
        for number, (start, end) in enumerate(pairwise(file.edges)):
            if room <= 0:
                jobs.append([])
                room = _JOB
            jobs[-1].append((file, number))
            room -= end - start
    return jobs
