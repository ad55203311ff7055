"""Exchanges two folders."""

import errno
import os
import sys
from contextlib import ExitStack
from pathlib import Path

_UNSUPPORTED = (errno.EINVAL, errno.ENOSYS, errno.ENOTSUP, errno.EPERM)


def swap(first: Path, second: Path, spare: Path) -> None:
    """In one step where the system can; otherwise `second` waits at `spare` for a moment."""
    if _swap_at_once(os.fsencode(first), os.fsencode(second)):
        return
    with ExitStack() as undo:
        for source, target in ((second, spare), (first, second), (spare, first)):
            undo.callback(source.rename(target).rename, source)
        undo.pop_all()


def _swap_at_once(first: bytes, second: bytes) -> bool:
    if sys.platform == "win32":
        return False
    import ctypes

    libc = ctypes.CDLL(None, use_errno=True)
    here, exchange = -100, 2  # AT_FDCWD; RENAME_EXCHANGE on Linux and RENAME_SWAP on macOS
    if hasattr(libc, "renameat2"):
        failed = libc.renameat2(here, first, here, second, exchange)
    elif hasattr(libc, "renamex_np"):
        failed = libc.renamex_np(first, second, exchange)
    else:
        return False
    if failed and (code := ctypes.get_errno()) not in (*_UNSUPPORTED, errno.EXDEV):
        raise OSError(code, os.strerror(code), os.fsdecode(second))
    return not failed
