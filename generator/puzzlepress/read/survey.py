"""Skims level files and tries the rules on them, on every core."""

from collections.abc import Iterable, Sequence
from itertools import chain, islice, pairwise, repeat
from pathlib import Path

from puzzlepress import parallel
from puzzlepress.document import Document
from puzzlepress.model import Level, Written
from puzzlepress.read import schema
from puzzlepress.read.files import Reader
from puzzlepress.read.level_file import LevelFile, Skimmed
from puzzlepress.read.skim import Piece, skim
from puzzlepress.wordlist import WordList

_JOB = 40_000  # characters: about 100 levels
_FILES_A_JOB = 90
_MANY_FILES = 200
_LARGE = 20_000  # characters: a file that is better cut into pieces

Job = list[tuple[LevelFile, int]]  # pieces, by their number in the file


class Survey:
    def __init__(self, reader: Reader, words: WordList) -> None:
        self._reader, self._words = reader, words
        self._report, self._is_tried = reader.report, reader.failing is not None
        self._shape = schema.load("levels", "level", "complete")

    def of(self, names: Sequence[str | Path]) -> list[Level | None]:
        """The levels, with None for each thing that may be one and could not be read."""
        if len(names) < _MANY_FILES:
            return self._by_piece(names)
        # Opening is a third of the work, so the cores share out the files themselves.
        jobs = [names[at : at + _FILES_A_JOB] for at in range(0, len(names), _FILES_A_JOB)]
        levels: list[Level | None] = []
        for done, job in zip(parallel.spread(self._by_file, jobs), jobs, strict=True):
            if done is None:
                levels += self._by_piece(job)
                continue
            self._reader.opened += map(str, job)
            texts, skimmed = done
            files = map(LevelFile, map(Document, job, texts), repeat(self._shape))
            for file, own in zip(files, skimmed, strict=True):
                if own is None:
                    levels += file.levels([own], self._is_tried, self._report)
                for at, written in enumerate(own or ()):
                    levels.append(Level(file, at, self._is_tried, written, *written))
        return levels

    def _by_piece(self, names: Sequence[str | Path]) -> list[Level | None]:
        documents = filter(None, map(self._reader.open, names))
        files = [LevelFile(document, self._shape) for document in documents]
        for file in files:
            file.cut()

        def work(job: Job) -> list[Skimmed]:
            return self._tried([file.piece(number) for file, number in job])

        skimmed = chain.from_iterable([*parallel.spread(work, _jobs(files))])
        levels: list[Level | None] = [None] * (len(names) - len(files))
        for file in files:
            levels += file.levels(
                [*islice(skimmed, len(file.edges) - 1)], self._is_tried, self._report
            )
        return levels

    def _by_file(self, names: Sequence[str | Path]) -> tuple[list[str], list[Skimmed]] | None:
        """None if one of the files is large, or there is something to report of opening it."""
        found = map(Reader(unsaved=self._reader.unsaved).text_of, names)
        texts = [text for text in found if text is not None and len(text) <= _LARGE]
        if len(texts) < len(names):
            return None
        return texts, self._tried([(text, False) for text in texts])

    def _tried(self, pieces: list[Piece]) -> list[Skimmed]:
        """None for a piece that cannot be skimmed, or has a level that fails."""
        lists = skim(pieces, self._shape) or [*map(self._skim_alone, pieces)]
        trial = self._reader.failing
        if trial and (failing := set(trial([*chain.from_iterable(lists)], self._words))):
            lists = [levels if failing.isdisjoint(levels) else [] for levels in lists]
        return [levels or None for levels in lists]

    def _skim_alone(self, piece: Piece) -> list[Written]:
        return [*chain.from_iterable(skim([piece], self._shape) or ())]


def _jobs(files: Iterable[LevelFile]) -> list[Job]:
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
