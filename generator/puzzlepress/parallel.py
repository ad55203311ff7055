"""Shares work among the cores. `multiprocessing` takes longer to start than that would save."""

import os
import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import BinaryIO, TypeVar

Job = TypeVar("Job")
Result = TypeVar("Result")

_MOST_PROCESSES = 4
_BATCHES = 64

_processes = 1


def allow() -> None:
    """For a program with no threads at work. Only on Linux is it both possible and safe to fork."""
    global _processes
    if sys.platform == "linux":
        _processes = min(len(os.sched_getaffinity(0)), _MOST_PROCESSES)


def spread(work: Callable[[Job], Result], jobs: Sequence[Job], *, worthwhile: bool) -> list[Result]:
    """`work` may be done in a copy of this process, so its result must be all that it gives."""
    size = len(jobs) // _BATCHES + 1

    def do(batch: int) -> list[Result]:
        return [*map(work, jobs[batch * size : (batch + 1) * size])]

    done = _share(do) if worthwhile and _processes > 1 else {}
    # What a helper has failed to bring is done here, where a fault can be told.
    return [result for batch in range(_BATCHES) for result in done.get(batch) or do(batch)]


def _share(do: Callable[[int], Result]) -> dict[int, Result]:
    import pickle

    # Each process takes the next batch's number from a pipe, so all end at about the same time.
    queue, inlet = os.pipe()
    os.write(inlet, bytes(range(_BATCHES)))
    os.close(inlet)

    def take_batches() -> dict[int, Result]:
        return {batch: do(batch) for (batch,) in iter(lambda: os.read(queue, 1), b"")}

    helpers = []
    with suppress(OSError):  # the system may allow no more processes
        for _ in range(_processes - 1):
            helpers.append(_fork(lambda: pickle.dumps(take_batches())))
    done = take_batches()
    os.close(queue)
    for helper, outlet in helpers:
        with outlet, suppress(EOFError, pickle.UnpicklingError):
            done |= pickle.load(outlet)
        with suppress(ChildProcessError):  # our parent may have told the system to do this
            os.waitpid(helper, 0)
    return done


def _fork(make: Callable[[], bytes]) -> tuple[int, BinaryIO]:
    """The new process, and the pipe into which it writes."""
    outlet, inlet = os.pipe()
    if helper := os.fork():
        os.close(inlet)
        return helper, os.fdopen(outlet, "rb")
    try:
        os.close(outlet)
        with os.fdopen(inlet, "wb") as stream:
            stream.write(make())
    finally:
        os._exit(0)
