"""Results kept between runs. Losing them, or having nowhere to keep them, only costs time."""

import os
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from hashlib import blake2b
from pathlib import Path

from puzzlepress.atomic import write_atomically

_SUM = 16


@cache
def folder(name: str) -> Path | None:
    root = os.environ.get("PUZZLEPRESS_CACHE")
    if not root:
        from platformdirs import user_cache_dir

        root = user_cache_dir("puzzlepress", appauthor=False)
    path = Path(root, name)
    with suppress(OSError):
        path.mkdir(parents=True, exist_ok=True)
    return path if os.access(path, os.W_OK) else None


def remembered(name: str, source: bytes, make: Callable[[], bytes]) -> bytes:
    """What `make` gives, which must depend on `source` alone."""
    place = folder(name)
    if place is None:
        return make()
    path = place / _sum(source).hex()
    with suppress(OSError):
        stored = path.read_bytes()
        if stored[:_SUM] == _sum(stored[_SUM:]):
            return stored[_SUM:]
    result = make()
    with suppress(OSError):
        write_atomically(path, _sum(result) + result)
    return result


def _sum(data: bytes) -> bytes:
    return blake2b(data, digest_size=_SUM).digest()
