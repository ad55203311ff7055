"""Reads and writes the branches of a clone's remote, leaving the clone's own files alone."""

import os
import re
import subprocess
import tempfile
from collections.abc import Mapping
from pathlib import Path

from puzzlepress.diagnostics import RefusalError

_IDENTITY = {
    f"GIT_{role}_{part}": value
    for role in ("AUTHOR", "COMMITTER")
    for part, value in (("NAME", "Puzzlepress"), ("EMAIL", "puzzlepress@noreply.invalid"))
}


class GitError(RefusalError):
    pass


def git(folder: Path, *arguments: str, input: bytes = b"", **variables: str) -> bytes:
    command = ["git", "--literal-pathspecs", "-C", str(folder), *arguments]
    done = subprocess.run(command, input=input, capture_output=True, env=os.environ | variables)
    if done.returncode:
        said = re.sub(r"//[^/\s]*@", "//", " ".join(done.stderr.decode(errors="replace").split()))
        help = "run this in a clone whose `origin` can be read and written"
        raise GitError(f"git {arguments[0]} failed: {said}", help)
    return done.stdout


def git_text(folder: Path, *arguments: str, input: bytes = b"", **variables: str) -> str:
    return os.fsdecode(git(folder, *arguments, input=input, **variables)).strip()


class Remote:
    """`origin`. Paths are counted from the top of the repository."""

    def __init__(self, inside: Path) -> None:
        self.top = Path(git_text(inside, "rev-parse", "--show-toplevel")).resolve()

    def default_branch(self) -> str | None:
        listed = git_text(self.top, "ls-remote", "--symref", "origin", "HEAD")
        found = re.match(r"ref: refs/heads/(\S+)", listed)
        return found[1] if found else None

    def fetch(self, branch: str) -> str | None:
        """The newest commit. None means that there is no such branch, never a failure."""
        if not git(self.top, "ls-remote", "origin", f"refs/heads/{branch}"):
            return None
        git(self.top, "fetch", "--quiet", "--no-tags", "origin", f"refs/heads/{branch}")
        return git_text(self.top, "rev-parse", "FETCH_HEAD")

    def read(self, commit: str | None, *paths: str) -> dict[str, bytes]:
        """The files at or below these paths."""
        if commit is None:
            return {}
        listed = git_text(self.top, "ls-tree", "-r", "-z", "--name-only", commit, "--", *paths)
        names = filter(None, listed.split("\0"))
        return {name: git(self.top, "cat-file", "blob", f"{commit}:{name}") for name in names}

    def push(
        self, branch: str, parent: str | None, changes: Mapping[str, bytes | None], message: str
    ) -> None:
        """Commit files (None deletes one). It fails if the branch has moved on from `parent`."""
        with tempfile.TemporaryDirectory() as scratch:
            variables = _IDENTITY | {"GIT_INDEX_FILE": str(Path(scratch, "index"))}

            def run(*arguments: str, input: bytes = b"") -> str:
                return git_text(self.top, *arguments, input=input, **variables)

            run("read-tree", parent or "--empty")
            for name, data in changes.items():
                if data is None:
                    run("update-index", "--force-remove", "--", name)
                else:
                    blob = run("hash-object", "-w", "--stdin", input=data)
                    run("update-index", "--add", "--cacheinfo", "100644", blob, name)
            parents = ("-p", parent) if parent else ()
            commit = run("commit-tree", run("write-tree"), *parents, "-m", message)
        git(self.top, "push", "--quiet", "origin", f"{commit}:refs/heads/{branch}")
