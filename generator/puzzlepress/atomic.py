"""Replace a file so that it is always either the old one or the new one."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path


@contextmanager
def replacing(path: Path, data: bytes) -> Iterator[None]:
    """Put `data` on the disk now, and in the place of `path` if the block succeeds."""
    path = path.resolve()
    draft = path.with_name(f".{path.name}.{os.urandom(4).hex()}.tmp")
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


def remove_drafts(path: Path) -> None:
    """Clear up after a writer of `path` that was killed. No other may be at work."""
    for draft in path.resolve().parent.glob(f".{path.resolve().name}.*.tmp"):
        draft.unlink()


def write_atomically(path: Path, data: bytes) -> None:
    with replacing(path, data):
        pass
