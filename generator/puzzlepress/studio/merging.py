"""Puts the editor's unsent work on top of the shared copy's, in a scratch checkout."""

from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from msgspec import Struct

from puzzlepress import pipeline
from puzzlepress.diagnostics import RefusalError
from puzzlepress.edit.editor import Editor
from puzzlepress.edit.fields import LevelFields
from puzzlepress.edit.files import read_text, save
from puzzlepress.edit.levels import change_levels
from puzzlepress.git import Git, GitError
from puzzlepress.model import Level
from puzzlepress.pipeline import Checked
from puzzlepress.schedule.ids import next_id
from puzzlepress.studio.clone import Clone
from puzzlepress.studio.forms import theme_games

# Git's numbers for the versions of a file in conflict, as they are when ours is put on theirs.
_BASE, _THEIRS, _OURS = 1, 2, 3


class ClashError(Exception):
    """Both sides have changed the same lines of these files."""

    def __init__(self, files: list[str], *, committed: bool) -> None:
        self.files, self.committed = files, committed


class Merge(Struct):
    clone: Clone
    scratch: Git
    local: Checked
    gives_way: bool = False  # where both have changed a line, take theirs
    overruled: list[str] = []
    renumbered: list[LevelFields] = []

    def run(self, theirs: str, our_tree: str) -> str:
        """Merge their commits, stage our files on top, and give the tree of it all."""
        scratch, lock = self.scratch, self.clone.lock
        if clashes := self._try("merge", "--ff", "-m", "Merge the latest content", theirs):
            if clashes != [lock]:
                raise ClashError([name for name in clashes if name != lock], committed=True)
            self._take(theirs, lock)
            scratch("commit", "--no-edit")
        their_ids = Counter(id for id, _ in _levels(self.check()))
        unsigned = ("commit-tree", "--no-gpg-sign", "-p", "HEAD", "-m", "Unsent work", our_tree)
        ours = self.clone.git.as_program()(*unsigned)
        for name in self._try("cherry-pick", "--no-commit", ours):
            if name == lock:
                self._take(theirs, lock)  # it knows what has been published
            elif not self._keep_both_additions(name):
                self.overruled.append(name)
        if self.overruled and not self.gives_way:
            raise ClashError(self.overruled, committed=False)
        for name in self.overruled:
            self._take_their_lines(name)
        self._renumber(their_ids)
        return scratch("write-tree")

    def check(self) -> Checked:
        return pipeline.check(self.scratch.folder / self.clone.content, self.local.today)

    def _try(self, *command: str) -> list[str]:
        """The files that git could not merge."""
        try:
            self.scratch(*command)
        except GitError:
            if clashes := self.scratch.names("diff", "--name-only", "--diff-filter=U"):
                return clashes
            raise
        return []

    def _take(self, commit: str, name: str) -> None:
        self.scratch("reset", "-q", commit, "--", f":(literal){name}")

    def _version(self, name: str, stage: int) -> Path | None:
        """A plain file with that version, if there is one."""
        said = self.scratch.ask("checkout-index", "--temp", f"--stage={stage}", "--", name)
        return self.scratch.folder / said.split("\t")[0] if said else None

    def _keep_both_additions(self, name: str) -> bool:
        """To git, two editors who add levels at the end of one file have changed the same line."""
        with suppress(RefusalError):
            files = (self._version(name, stage) for stage in (_BASE, _THEIRS, _OURS))
            base, theirs, ours = ((file and read_text(file)) or "" for file in files)
            both = theirs + ours.removeprefix(base)
            old, *lists = (Editor(text).root.value or [] for text in (base, theirs, ours, both))
            if theirs and ours.startswith(base) and all(type(one) is list for one in lists):
                their_levels, our_levels, all_levels = lists
                if all_levels == their_levels + our_levels[len(old) :]:
                    return self._stage(self.scratch.folder / name, both)
        return False

    def _take_their_lines(self, name: str) -> None:
        base, theirs, ours = (self._version(name, stage) for stage in (_BASE, _THEIRS, _OURS))
        if base and theirs and ours:
            self.scratch("merge-file", "--ours", theirs, base, ours)
            if self._stage(self.scratch.folder / name, read_text(theirs) or ""):
                return
        self._take("HEAD", name)

    def _renumber(self, their_ids: Counter[tuple[str, int | None]]) -> None:
        """Two editors get the same next id. Theirs may be on the schedule, so ours moves."""
        local = dict(_levels(self.local))
        while True:
            merged = self.check()
            ids = Counter(id for id, _ in _levels(merged))
            twins = (
                (id[0], level)
                for id, level in _levels(merged)
                if (their_ids[id], ids[id]) == (1, 2)
                and id in local
                and LevelFields.of(level) == LevelFields.of(local[id])
            )
            if not (twin := next(twins, None)):
                return
            name, level = twin
            game = next(game for game in theme_games(merged) if game.name == name)
            fields = LevelFields.of(level)._replace(id=next_id(game, merged.schedule.lock))
            document, position = level.file.document, level.position
            if not self._stage(document.path, change_levels(document.text, {position: fields})):
                return
            self.renumbered.append(fields)

    def _stage(self, path: Path, text: str) -> bool:
        """False for a link, which could lead anywhere."""
        if path.resolve() != self.scratch.folder.resolve() / path.relative_to(self.scratch.folder):
            return False
        save(path, read_text(path), text)
        self.scratch("update-index", "--add", "--", path.relative_to(self.scratch.folder))
        return True


def _levels(checked: Checked) -> Iterator[tuple[tuple[str, int | None], Level]]:
    """Each level that has an id, by its game and that id."""
    for game in theme_games(checked):
        yield from (((game.name, level.id), level) for level in game.levels if level.id is not None)
