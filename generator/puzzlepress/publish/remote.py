"""Reads and writes the branches of a clone's remote, leaving the clone's own files alone."""

import re
import tempfile
from collections.abc import Mapping
from pathlib import Path

from puzzlepress.git import Git


class Remote:
    """`origin`. Paths are counted from the top of the repository."""

    def __init__(self, inside: Path) -> None:
        self.top = Path(Git(inside)("rev-parse", "--show-toplevel")).resolve()
        self._git = Git(self.top).having(GIT_LITERAL_PATHSPECS="1")

    def default_branch(self) -> str | None:
        listed = self._git("ls-remote", "--symref", "origin", "HEAD")
        found = re.match(r"ref: refs/heads/(\S+)", listed)
        return found[1] if found else None

    def fetch(self, branch: str) -> str | None:
        """The newest commit. None means that there is no such branch, never a failure."""
        if not self._git("ls-remote", "origin", f"refs/heads/{branch}"):
            return None
        self._git("fetch", "--quiet", "--no-tags", "origin", f"refs/heads/{branch}")
        return self._git("rev-parse", "FETCH_HEAD")

    def read(self, commit: str | None, *paths: str) -> dict[str, bytes]:
        """The files at or below these paths."""
        if commit is None:
            return {}
        names = self._git.names("ls-tree", "-r", "--name-only", commit, "--", *paths)
        return {name: self._git.raw("cat-file", "blob", f"{commit}:{name}") for name in names}

    def push(
        self, branch: str, parent: str | None, changes: Mapping[str, bytes | None], message: str
    ) -> None:
        """Commit files (None deletes one). It fails if the branch has moved on from `parent`."""
        with tempfile.TemporaryDirectory() as scratch:
            git = self._git.as_program().having(GIT_INDEX_FILE=str(Path(scratch, "index")))
            git("read-tree", parent or "--empty")
            for name, data in changes.items():
                if data is None:
                    git("update-index", "--force-remove", "--", name)
                else:
                    blob = git("hash-object", "-w", "--stdin", input=data)
                    git("update-index", "--add", "--cacheinfo", "100644", blob, name)
            parents = ("-p", parent) if parent else ()
            commit = git("commit-tree", git("write-tree"), *parents, "-m", message)
        self._git("push", "--quiet", "origin", f"{commit}:refs/heads/{branch}")
