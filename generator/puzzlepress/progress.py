"""A line on the terminal that says what a slow command is doing. Quick ones show nothing."""

import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import cycle

_QUIET_SECONDS = 1.0


class _Line:
    def __init__(self) -> None:
        self.steps: list[str] = []
        self.width = 0
        self.lock = threading.Lock()

    def keep_drawing(self) -> None:
        started = time.monotonic()
        time.sleep(_QUIET_SECONDS)
        for spoke in cycle("|/-\\"):
            with self.lock:
                if self.steps:
                    self.write(f"{spoke} {self.steps[-1]}... {time.monotonic() - started:.0f} s")
            time.sleep(0.1)

    def write(self, text: str) -> None:
        if text or self.width:
            sys.stderr.write(f"\r{text:<{self.width}}\r")
            sys.stderr.flush()
            self.width = len(text)


_line = _Line()


def show_on_terminal() -> None:
    if sys.stderr.isatty():
        threading.Thread(target=_line.keep_drawing, daemon=True).start()


@contextmanager
def step(doing: str) -> Iterator[None]:
    """Marks work that may be slow, and prints nothing. It is also a decorator."""
    _line.steps.append(doing)
    try:
        yield
    finally:
        with _line.lock:
            _line.steps.pop()
            _line.write("")
