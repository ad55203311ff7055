"""The branch that keeps the deployed lock.

A lock is saved as pending before its site is deployed, and confirmed afterwards. Were it simply
saved, a failed deployment would leave a lock that disagrees with what players are being served.
"""

from collections.abc import Callable
from contextlib import suppress
from hashlib import blake2b
from pathlib import Path

from puzzlepress.diagnostics import RefusalError
from puzzlepress.git import GitError
from puzzlepress.publish.remote import Remote
from puzzlepress.schedule.lock import LOCK_NAME

BRANCH = "puzzlepress-lock"
# In the deployed site: the fingerprint of the lock that it was built from.
STAMP = "schedule-id.txt"
_ATTEMPTS = 3


def fingerprint(lock: bytes) -> str:
    return blake2b(lock, digest_size=16).hexdigest()


class LockBranch:
    def __init__(self, content: Path) -> None:
        self._remote = Remote(content)
        folder = content.resolve().relative_to(self._remote.top)
        self.path = (folder / LOCK_NAME).as_posix()
        self.pending_path = (folder / "pending").as_posix()
        self.fetch()

    def fetch(self) -> None:
        self._tip = self._remote.fetch(BRANCH)
        files = self._remote.read(self._tip, self.path, self.pending_path)
        self.confirmed = files.pop(self.path, None)
        self.pending = files

    def find(self, wanted: str) -> bytes | None:
        locks = (self.confirmed, *self.pending.values())
        return next((lock for lock in locks if lock and fingerprint(lock) == wanted), None)

    def save(self, lock: bytes) -> None:
        """There is one attempt: if another run wrote first, this lock has the wrong past."""
        if self.find(name := fingerprint(lock)):
            return
        change = {f"{self.pending_path}/{name}.lock": lock}
        try:
            self._remote.push(BRANCH, self._tip, change, "Save a lock before it is deployed")
        except GitError as error:
            message = f"the lock could not be saved, so nothing was built ({error})"
            help = f"let this job push to the branch {BRANCH}, and run it again"
            raise RefusalError(message, help) from error

    def confirm(self, lock: bytes, *, is_newest: bool) -> None:
        """Unless it is known to be the newest deployment, other pending locks may yet be live."""

        def attempt() -> None:
            done = [name for name, data in self.pending.items() if is_newest or data == lock]
            if done or self.confirmed != lock:
                changes = dict.fromkeys(done) | {self.path: lock}
                self._remote.push(BRANCH, self._tip, changes, "Record the deployed lock")

        _persevere(attempt, self.fetch)

    def copy_to_main(self, lock: bytes) -> None:
        """Editors' pushes may come at any moment; the copy goes on top of them."""
        main = self._remote.default_branch()

        def attempt() -> None:
            tip = main and self._remote.fetch(main)
            if main and tip and self._remote.read(tip, self.path) != {self.path: lock}:
                self._remote.push(main, tip, {self.path: lock}, "Copy the deployed schedule lock")

        _persevere(attempt)


def _persevere(attempt: Callable[[], None], between: Callable[[], None] = lambda: None) -> None:
    for _ in range(_ATTEMPTS - 1):
        with suppress(GitError):
            return attempt()
        between()
    return attempt()
