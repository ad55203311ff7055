"""Lets builds that share a folder take turns."""

import os
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from zlib import crc32

from locket import lock_file

from puzzlepress import cache


@contextmanager
def taking_turns(*folders: Path) -> Iterator[None]:
    """The system releases the turn of a build that is killed, so none is ever left stale."""
    home = cache.folder("turns")
    if home is None:
        import tempfile

        home = Path(tempfile.gettempdir())
    keys = {crc32(os.fsencode(os.path.normcase(folder.resolve()))) for folder in folders}
    with ExitStack() as stack:
        for key in sorted(keys):
            stack.enter_context(lock_file(home / f"puzzlepress-{key:08x}"))
        yield
