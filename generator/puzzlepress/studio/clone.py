"""The git clone that holds the content: what has changed in it, and moving it to a new commit."""

import os
import shutil
from collections.abc import Collection, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from unicodedata import normalize

from msgspec import Struct

from puzzlepress.git import Git, GitError
from puzzlepress.read.files import is_yaml
from puzzlepress.schedule.lock import LOCK_NAME

_UNFINISHED = (
    "MERGE_HEAD",
    "CHERRY_PICK_HEAD",
    "REVERT_HEAD",
    "rebase-merge",
    "rebase-apply",
    "index.lock",
)


class Clone(Struct):
    """Paths are as git writes them, from the top of the clone."""

    git: Git
    content: str  # ends in a slash, or is empty

    @classmethod
    def holding(cls, folder: Path) -> "Clone | None":
        with suppress(GitError, OSError):
            here = Git(folder, detached=True)
            top, content = here("rev-parse", "--show-toplevel", "--show-prefix").split("\n")
            if here.ask("check-ignore", ".") is None:
                return cls(here.at(Path(top)), content)
        return None

    @property
    def lock(self) -> str:
        return self.content + LOCK_NAME

    def is_content(self, path: str) -> bool:
        return path.startswith(self.content) and path != self.lock

    def is_busy(self) -> bool:
        own = Path(self.git("rev-parse", "--absolute-git-dir"))
        return any((own / name).exists() for name in _UNFINISHED) or bool(
            self.git("ls-files", "-u")
        )

    def changes(self, read: Collection[Path]) -> dict[str, str]:
        """The content that is new, changed or deleted. A stray file that the site does not read
        may be private, and is left out."""
        used = {_composed(file.parent.resolve() / file.name) for file in read}
        status = ("--porcelain", "--no-renames", "-uall", "--", f":(literal){self.content or '.'}")
        top, found = self.git.folder.resolve(), {}
        for line in self.git.names("status", *status):
            state, path = line[:2], line[3:]
            how = "deleted" if "D" in state else "changed" if state[0] not in "?A" else "new"
            # Where the content is the whole clone, a tracked file need not be content either.
            counts = how != "new" if self.content else how == "deleted" and is_yaml(Path(path))
            if self.is_content(path) and (counts or _composed(top / path) in used):
                found[path] = how
        return found

    def tree_with(self, paths: Collection[str]) -> str:
        """The last commit's tree, with these files as they are on the disk."""
        with self._index(paths, "HEAD") as git:
            return git("write-tree")

    def move(self, commit: str, old: str, new: str, own: Collection[str], *, really: bool) -> None:
        """Make `commit` the last one, and change the files as from tree `old` to tree `new`.

        Git refuses, before it changes anything, if that would overwrite other work.
        """
        with self._index(own, None) as git:
            git.ask("update-index", "-q", "--refresh")
            git("read-tree", "-m", "-u", *([] if really else ["-n"]), old, new)
        if really:
            if paths := {*own, *self.differences("HEAD", commit)}:
                literal = self.git.having(GIT_LITERAL_PATHSPECS="1")
                listed = ("--pathspec-from-file=-", "--pathspec-file-nul")
                literal("reset", "-q", *listed, commit, input=_listed(paths))
            self.git("update-ref", "-m", "studio", "HEAD", commit)

    def differences(self, old: str, new: str) -> list[str]:
        return self.git.names("diff-tree", "-r", "--name-only", old, new)

    @contextmanager
    def scratch(self) -> Iterator[Git]:
        """A second checkout, in which merging can fail at no cost."""
        with TemporaryDirectory() as folder:
            place = Path(folder, "studio")
            try:
                self.git("worktree", "add", "--detach", "--no-checkout", place, "HEAD")
                git = self.git.at(place)
                git("reset", "-q", "--hard")
                yield git
            finally:
                self.git.ask("worktree", "remove", "--force", place)

    @contextmanager
    def _index(self, paths: Collection[str], tree: str | None) -> Iterator[Git]:
        """Git with a throwaway index: that of a tree or else the clone's, plus these files."""
        with TemporaryDirectory() as folder:
            index = Path(folder, "index")
            git = self.git.having(GIT_INDEX_FILE=str(index))
            if tree:
                git("read-tree", tree)
            else:
                shutil.copy2(self.git.folder / self.git("rev-parse", "--git-path", "index"), index)
            git("update-index", "--add", "--remove", "-z", "--stdin", input=_listed(paths))
            yield git


def _listed(paths: Collection[str]) -> bytes:
    return os.fsencode("".join(f"{path}\0" for path in paths))


def _composed(path: Path) -> str:
    """A Mac's folders may spell accents apart from their letters, and its git never does."""
    return normalize("NFC", str(path))
