"""Lets builds that share a folder take turns."""

import os
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from zlib import crc32

from locket import lock_file

from puzzlepress import cache


@contextmanager
def taking_turns(content: Path, out: Path) -> Iterator[None]:
    """The system releases the turn of a build that is killed, so none is ever left stale."""
    home = cache.folder("turns")
    if home is None:
        import tempfile

        home = Path(tempfile.gettempdir())
    user = crc32(os.fsencode(os.path.expanduser("~")))  # noqa: PTH111 (this one cannot fail)
    keys = {crc32(os.fsencode(os.path.normcase(folder.resolve()))) for folder in (content, out)}
    with ExitStack() as stack:
        if sys.platform != "win32":
            import fcntl

            # The folder itself is the one thing that users with different caches share.
            with suppress(OSError):
                handle = os.open(content, os.O_RDONLY)
                stack.callback(os.close, handle)
                fcntl.flock(handle, fcntl.LOCK_EX)
        for key in sorted(keys):
            stack.enter_context(lock_file(home / f"puzzlepress-{user:08x}-{key:08x}"))
        yield
