"""The output folder: written beside the old one, and then swapped for it."""

import os
import shutil
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path

from puzzlepress import parallel
from puzzlepress.diagnostics import RefusalError
from puzzlepress.write.swap import swap

MANIFEST = ".puzzlepress"
_MANIFEST_HEADER = "# Puzzlepress wrote these files, and may remove them. It leaves others alone."
# File browsers leave these in any folder that they have shown.
_LITTER = {".DS_Store", "Thumbs.db", "desktop.ini"}
_CREATING = os.O_WRONLY | os.O_CREAT | os.O_EXCL | getattr(os, "O_BINARY", 0)


class Output:
    def __init__(self, folder: Path) -> None:
        self.name = folder.as_posix()
        self.folder = folder.resolve()
        work = self.folder.parent / f".{self.folder.name}.puzzlepress"
        self._work, self._new, self._spare = work, work / "new", work / "old"

    def refuse_if_foreign(self, content: Path) -> None:
        help = "name a new or empty folder with --out"
        content = content.resolve()
        if any(path.is_relative_to(self.folder) for path in (content, Path.cwd())):
            raise RefusalError(f"{self.name} holds the content or the current folder", help)
        if self.folder.is_relative_to(content):
            raise RefusalError(f"{self.name} is inside the content folder", help)
        if self.folder.exists() and not self.folder.is_dir():
            raise RefusalError(f"{self.name} is a file, not a folder", help)
        if os.path.ismount(self.folder):
            message = f"{self.name} is a mount point, which cannot be replaced in one step"
            raise RefusalError(message, f"build into a folder inside it, such as {self.name}/site")
        present = {path.name for path in self.folder.glob("*")} - _LITTER
        if present and not self._written():
            raise RefusalError(f"{self.name} holds files that no build of this site made", help)

    def tag(self, *, staged: bool = False) -> str:
        """Tells one written site from another, and stays with it when it is swapped in."""
        folder = self._new if staged else self.folder
        return str(folder.stat().st_ino or "") if folder.exists() else ""

    @contextmanager
    def staged(self, files: Mapping[str, bytes]) -> Iterator[None]:
        """Write the new site beside the old one, ready to be `published`."""
        if self._spare.exists() and not self.folder.exists():
            self._spare.rename(self.folder)  # a build was killed in the middle of its swap
        shutil.rmtree(self._work, ignore_errors=True)
        try:
            manifest = "\n".join([_MANIFEST_HEADER, *sorted(files), ""]).encode()
            self._write({**files, MANIFEST: manifest})
            if self.folder.exists():
                self._carry_over("", self._written())
                shutil.copymode(self.folder, self._new)
            yield
        finally:
            if self.folder.exists() or not self._spare.exists():
                shutil.rmtree(self._work, ignore_errors=True)

    @contextmanager
    def published(self) -> Iterator[None]:
        """Put the staged site in place, and take it back if the block fails."""
        had_site = self.folder.exists()
        swap(self._new, self.folder, self._spare) if had_site else self._new.rename(self.folder)
        try:
            yield
        except OSError:
            swap(self._new, self.folder, self._spare) if had_site else self.folder.rename(self._new)
            raise

    def _write(self, files: Mapping[str, bytes]) -> None:
        for folder in {name.rpartition("/")[0] for name in files}:
            (self._new / folder).mkdir(parents=True, exist_ok=True)
        root = f"{self._new}/"
        parallel.in_two_threads(lambda name: create(root + name, files[name]), [*files])

    def _written(self) -> set[str]:
        with suppress(OSError):
            header, *names = (self.folder / MANIFEST).read_text(
                "utf-8", "replace"
            ).splitlines() or [""]
            if header == _MANIFEST_HEADER:
                return {MANIFEST, *names}
        return set()

    def _carry_over(self, folder: str, ours: set[str]) -> None:
        """Give the new site whatever someone else has put in the old one, such as CNAME."""
        entries = list(os.scandir(self.folder / folder))
        if not entries:
            (self._new / folder).mkdir(parents=True, exist_ok=True)
        for entry in entries:
            name = folder + entry.name
            if entry.is_dir(follow_symlinks=False):
                self._carry_over(f"{name}/", ours)
            elif name not in ours:
                self._keep(name)

    def _keep(self, name: str) -> None:
        source, target = self.folder / name, self._new / name
        if os.path.lexists(target):
            message = f"the site now needs {self.name}/{name}, and the one there is not the build's"
            raise RefusalError(message, "move that file away, and build again")
        target.parent.mkdir(parents=True, exist_ok=True)
        shutil.copy2(source, target, follow_symlinks=False)


def create(path: str, data: bytes) -> None:
    """A Path and a file object would take a fifth of the time."""
    handle = os.open(path, _CREATING, 0o666)
    try:
        while data:
            data = data[os.write(handle, data) :]
    finally:
        os.close(handle)
