"""Times whole processes."""

import os
import shutil
import statistics
import subprocess
import sys
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

PUZZLEPRESS = str(Path(sys.executable).with_name("puzzlepress"))

_MEGABYTE = 2**20 if sys.platform == "darwin" else 2**10
# A child counts its parent's memory as its own until it starts, so a small parent starts it.
_LAUNCHER = """
import os, sys, time
started = time.perf_counter()
silence = [(os.POSIX_SPAWN_OPEN, fd, os.devnull, os.O_WRONLY, 0) for fd in (1, 2)]
child = os.posix_spawnp(sys.argv[1], sys.argv[1:], os.environ, file_actions=silence)
_, status, usage = os.wait4(child, 0)
print(time.perf_counter() - started, usage.ru_maxrss, os.waitstatus_to_exitcode(status))
"""


class Timing(NamedTuple):
    seconds: float
    megabytes: float

    def __str__(self) -> str:
        return f"{self.seconds:.2f} s, {self.megabytes:.0f} MB"


@dataclass
class Job:
    command: Sequence[str | Path]
    folder: Path
    before: Callable[[], object] = lambda: None
    status: int = 0
    environment: Mapping[str, str] = field(default_factory=dict)

    def run(self) -> Timing:
        self.before()
        output = subprocess.check_output(
            [sys.executable, "-S", "-c", _LAUNCHER, *self.command],
            cwd=self.folder,
            env={**os.environ, **self.environment},
        )
        seconds, memory, status = map(float, output.split())
        if status != self.status:
            raise RuntimeError(f"{self.command} in {self.folder} ended with {status:.0f}")
        return Timing(seconds, memory / _MEGABYTE)


def measure(*jobs: Job, runs: int = 7, patience: float = 12) -> list[Timing]:
    """Each job's median. They take turns, and one that has used up its seconds sits out."""
    taken: list[list[Timing]] = [[] for _ in jobs]
    for _ in range(runs):
        for job, timings in zip(jobs, taken, strict=True):
            if sum(timing.seconds for timing in timings) < patience:
                timings.append(job.run())
    return [statistics.median_low(timings) for timings in taken]


def emptying(*folders: Path) -> Callable[[], None]:
    def empty() -> None:
        for folder in folders:
            shutil.rmtree(folder, ignore_errors=True)

    return empty


def print_table(title: str, header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """As Markdown, a row at a time."""
    print(f"\n### {title}\n")
    for row in (header, ["---"] * len(header)):
        print("|", " | ".join(row), "|")
    for cells in rows:
        print("|", " | ".join(map(str, cells)), "|", flush=True)


def verdict(is_met: bool) -> str:
    return "met" if is_met else "**missed**"
