"""Replace a file so that it is always either the old one or the new one."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path


@contextmanager
def replacing(path: Path, data: bytes, tag: str = "") -> Iterator[None]:
    """Put `data` on the disk now, and in the place of `path` if the block succeeds."""
    path = path.resolve()
    draft = path.with_name(f".{path.name}.{tag or os.urandom(4).hex()}.tmp")
    try:
        with draft.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        with suppress(FileNotFoundError):
            draft.chmod(path.stat().st_mode)
        yield
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def settle_drafts(path: Path, tag: str) -> None:
    """Clear up after writers of `path` that were killed. No other may be at work.

    The draft with `tag` is known to be whole and due, and takes the place of an older file.
    """
    path = path.resolve()
    for draft in path.parent.glob(f".{path.name}.*.tmp"):
        is_newer = not path.exists() or path.stat().st_mtime <= draft.stat().st_mtime
        if is_newer and draft.name == f".{path.name}.{tag}.tmp":
            draft.replace(path)
        else:
            draft.unlink()


def write_atomically(path: Path, data: bytes) -> None:
    with replacing(path, data):
        pass
