"""Shares work among the cores. `multiprocessing` takes longer to start than that would save."""

import os
import sys
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, suppress
from functools import cache, partial
from importlib import import_module
from threading import Thread
from typing import BinaryIO, TypeVar

Job = TypeVar("Job")
Result = TypeVar("Result")

_MOST_PROCESSES = 4
_BATCHES = 256
_FEWEST_JOBS = 8  # of two milliseconds or so; with fewer, forking costs more than it saves
_JOBS_AN_IMPORT = 5
_PIPE_BYTES = 1 << 20  # the most that Linux gives to any user

_processes = 1
_chores: dict[object, tuple[Callable[[], object], int]] = {}


def allow() -> None:
    """Only on Linux is it both possible and safe to fork.

    No other thread may hold a lock that the work needs, so it must not use `progress.step`.
    """
    global _processes
    if sys.platform == "linux":
        _processes = min(len(os.sched_getaffinity(0)), _MOST_PROCESSES)


def meanwhile(chore: Callable[[], Result], *, jobs: int = 0) -> Callable[[], Result]:
    """Gives the chore, made to run once: while helpers are at work, unless it is called before.

    It takes as long as so many `jobs`, which counts towards starting a helper.
    """

    @cache
    def once() -> Result:
        _chores.pop(chore, None)
        return chore()

    if _processes > 1:
        _chores[chore] = once, jobs
    return once


def import_meanwhile(module: str) -> None:
    meanwhile(partial(import_module, module), jobs=_JOBS_AN_IMPORT)


def spread(work: Callable[[Job], Result], jobs: Sequence[Job]) -> Iterator[Result]:
    """The results in order, each as soon as it is there, so that using them is shared time too.

    `work` may be done in a copy of this process, so its result must be all that it gives.
    """
    size = len(jobs) // _BATCHES + 1
    batches = [jobs[first : first + size] for first in range(0, len(jobs), size)]

    def do(number: int) -> list[Result]:
        return [*map(work, batches[number])]

    work_ahead = len(jobs) + sum(worth for _, worth in _chores.values())
    is_worth_it = len(jobs) > 1 and work_ahead >= _FEWEST_JOBS and _processes > 1
    arriving = _share(do, len(batches)) if is_worth_it else iter(())
    done: dict[int, list[Result]] = {}
    for number in range(len(batches)):
        while number not in done:
            # What a helper has failed to bring is done here, where a fault can be told.
            arrived, results = next(arriving, None) or (number, do(number))
            done[arrived] = results
        yield from done.pop(number)


def _share(do: Callable[[int], Result], count: int) -> Iterator[tuple[int, Result]]:
    import pickle
    import select

    # Each process takes the next batch's number from a pipe, so all end at about the same time.
    queue, inlet = os.pipe()
    os.write(inlet, bytes(range(count)))
    os.close(inlet)
    results = ((number, do(number)) for (number,) in iter(lambda: os.read(queue, 1), b""))
    with ExitStack() as ending:
        ending.callback(os.close, queue)
        answers, waiting = {}, select.poll()
        with suppress(OSError):  # the system may allow no more processes
            for _ in range(_processes - 1):
                answer = _fork(map(pickle.dumps, results), ending)
                answers[answer.fileno()] = answer
                waiting.register(answer, select.POLLIN)
        for chore, _ in [*_chores.values()]:
            chore()
        while answers:
            if not waiting.poll(0) and (own := next(results, None)):
                yield own
                continue
            pipe, _ = waiting.poll()[0]
            try:
                yield pickle.load(answers[pipe])
            except (EOFError, pickle.UnpicklingError):  # the helper has ended
                waiting.unregister(answers.pop(pipe))
        yield from results


def _fork(parts: Iterator[bytes], ending: ExitStack) -> BinaryIO:
    """The pipe by which a new process sends the parts as it makes them."""
    import fcntl

    ends = os.pipe()
    answer, inlet = os.fdopen(ends[0], "rb"), os.fdopen(ends[1], "wb")
    with suppress(OSError):
        fcntl.fcntl(inlet, fcntl.F_SETPIPE_SZ, _PIPE_BYTES)
    with inlet:
        if helper := os.fork():
            ending.callback(_await, helper)
            return ending.enter_context(answer)
        try:
            answer.close()
            for part in parts:
                inlet.write(part)
                inlet.flush()
        finally:
            os._exit(0)


def _await(helper: int) -> None:
    with suppress(ChildProcessError):  # it has ended, and the system has cleared it away
        os.waitpid(helper, 0)


def in_two_threads(work: Callable[[Job], object], jobs: Sequence[Job]) -> None:
    """For work that is mostly the system's. A pool takes longer to import than it would save."""
    left, faults = iter(jobs), []

    def go_on() -> None:
        try:
            for job in left:
                work(job)
        except BaseException as fault:
            faults.append(fault)
            deque(left, 0)  # so that the other stops too

    other = Thread(target=go_on)
    with suppress(RuntimeError):  # the system may allow no more threads
        other.start()
    go_on()
    if other.is_alive():
        other.join()
    if faults:
        raise faults[0]
