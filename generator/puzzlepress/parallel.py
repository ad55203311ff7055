"""Shares work among the cores. `multiprocessing` takes longer to start than that would save."""

import os
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import partial
from importlib import import_module
from typing import BinaryIO, TypeVar

Job = TypeVar("Job")
Result = TypeVar("Result")

_MOST_PROCESSES = 4
_BATCHES = 64
_FEWEST_JOBS = 8  # of two milliseconds or so; with fewer, forking costs more than it saves
_JOBS_AN_IMPORT = 5

_processes = 1
_wanted: set[str] = set()


def allow() -> None:
    """Only on Linux is it both possible and safe to fork.

    No other thread may hold a lock that the work needs, so it must not use `progress.step`.
    """
    global _processes
    if sys.platform == "linux":
        _processes = min(len(os.sched_getaffinity(0)), _MOST_PROCESSES)


def import_meanwhile(module: str) -> None:
    """Names a module that will be needed, so that it is imported while helpers are at work."""
    _wanted.add(module)


def spread(work: Callable[[Job], Result], jobs: Sequence[Job]) -> list[Result]:
    """`work` may be done in a copy of this process, so its result must be all that it gives."""
    size = len(jobs) // _BATCHES + 1

    def do(batch: int) -> list[Result]:
        return [*map(work, jobs[batch * size : (batch + 1) * size])]

    work_ahead = len(jobs) + _JOBS_AN_IMPORT * len(_wanted - sys.modules.keys())
    done = _share(do) if len(jobs) > 1 and work_ahead >= _FEWEST_JOBS and _processes > 1 else {}
    # What a helper has failed to bring is done here, where a fault can be told.
    return [result for batch in range(_BATCHES) for result in done.get(batch) or do(batch)]


def _share(do: Callable[[int], Result]) -> dict[int, Result]:
    import pickle

    # Each process takes the next batch's number from a pipe, so all end at about the same time.
    queue, inlet = os.pipe()
    os.write(inlet, bytes(range(_BATCHES)))
    os.close(inlet)
    results = ((batch, do(batch)) for (batch,) in iter(lambda: os.read(queue, 1), b""))
    helpers = []
    with suppress(OSError):  # the system may allow no more processes
        for _ in range(_processes - 1):
            helpers.append(_fork(map(pickle.dumps, results)))
    for module in _wanted:
        import_module(module)
    done = dict(results)
    os.close(queue)
    for helper, answer in helpers:
        with answer, suppress(EOFError, pickle.UnpicklingError):
            done.update(iter(partial(pickle.load, answer), None))
        with suppress(ChildProcessError):  # it has ended, and the system has cleared it away
            os.waitpid(helper, 0)
    return done


def _fork(parts: Iterator[bytes]) -> tuple[int, BinaryIO]:
    """A new process that goes through the parts, and the pipe by which it then sends them all."""
    ends = os.pipe()
    answer, inlet = os.fdopen(ends[0], "rb"), os.fdopen(ends[1], "wb")
    with inlet:
        if helper := os.fork():
            return helper, answer
        try:
            answer.close()
            inlet.writelines([*parts])
            inlet.flush()
        finally:
            os._exit(0)
