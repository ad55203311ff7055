"""Finds out which of the saved locks the live site was built from."""

import os
import re
import tempfile
from datetime import date
from pathlib import Path

from puzzlepress.diagnostics import RefusalError
from puzzlepress.publish.branch import BRANCH, STAMP, LockBranch, fingerprint
from puzzlepress.read.files import Reader
from puzzlepress.read.site import read_site
from puzzlepress.schedule.calendar import published_days
from puzzlepress.schedule.lock import LOCK_NAME, read_lock

_NOT_DEPLOYED = ""


def live_lock(
    branch: LockBranch, content: Path, url: str, today: date, *, afresh: bool
) -> bytes | None:
    """None means the lock in `content`, which is where the first run starts from."""
    if branch.confirmed and not branch.pending:
        return branch.confirmed
    if not url and (site := read_site(Reader(), content)):
        url = site.url
    path = content / LOCK_NAME
    settled = branch.confirmed or (path.read_bytes() if path.exists() else b"")
    stamp = _ask(url) if url else None
    if stamp and (found := branch.find(stamp)):
        return found
    if afresh or stamp in (_NOT_DEPLOYED, fingerprint(settled)):
        return branch.confirmed
    if stamp:
        raise RefusalError(
            f"{url} was built from a lock that the branch {BRANCH} does not hold",
            "restore that branch, or publish with a new schedule, which changes published dates",
        )
    past = _published(settled, today)
    if any(_published(lock, today) != past for lock in branch.pending.values()):
        raise RefusalError(
            f"a deployment was never confirmed, and {url or 'the site'} cannot be asked about it",
            f"run this again when the site answers; or, on the branch {BRANCH}, move the lock in "
            f"{branch.pending_path} to {branch.path} if it went live, and delete it if it did not",
        )
    return branch.confirmed


def _ask(url: str) -> str | None:
    """The site's stamp, or None if there is no telling."""
    from http.client import HTTPException
    from urllib.error import HTTPError
    from urllib.request import urlopen

    try:
        # The query gets past caches.
        with urlopen(f"{url}{STAMP}?{os.urandom(4).hex()}", timeout=20) as response:
            stamp: str = response.read(100).decode("ascii", "replace").strip()
    except HTTPError as error:
        return _NOT_DEPLOYED if error.code == 404 else None
    except (OSError, HTTPException, ValueError):
        return None
    return stamp if re.fullmatch("[0-9a-f]{32}", stamp) else None


def _published(lock: bytes, today: date) -> dict[str, tuple[date, list[str]]]:
    with tempfile.TemporaryDirectory() as scratch:
        Path(scratch, LOCK_NAME).write_bytes(lock)
        entries = read_lock(Reader(), Path(scratch)) or {}
    return {
        name: (entry.start, days)
        for name, entry in entries.items()
        if (days := entry.plan.first(published_days(entry.start, today)))
    }
