"""New text for one file: what the checker would say of it, and saving it."""

import re
from functools import cached_property
from pathlib import Path

from msgspec import Struct

from puzzlepress import pipeline
from puzzlepress.check.games import NO_LEVELS
from puzzlepress.diagnostics import Diagnostic, RefusalError
from puzzlepress.edit.files import save
from puzzlepress.pipeline import Checked
from puzzlepress.studio.forms import Json

_NUMBER = re.compile(r"[0-9]+")


class StoppedError(RefusalError):
    """The checker objects to a change."""

    def __init__(self, problems: list[Json]) -> None:
        super().__init__("Not saved, because the checker would object.")
        self.problems = problems


class Change(Struct, dict=True):
    before: Checked
    path: Path
    old: str | None
    new: str

    @property
    def folder(self) -> Path:
        assert self.before.site
        return self.before.site.folder

    @cached_property
    def after(self) -> Checked:
        if self.new == self.old:
            return self.before
        return pipeline.check(self.folder, self.before.today, unsaved={self.path: self.new})

    def save(self) -> None:
        if not self.path.resolve().is_relative_to(self.folder.resolve()):
            message = f"{self.path.as_posix()} is outside the content folder, or links out of it."
            raise RefusalError(message, "The studio saves only inside it: use a text editor.")
        save(self.path, self.old, self.new)


def caused(before: Checked, after: Checked) -> list[Diagnostic]:
    """The errors and warnings that the content did not have before."""
    known = set(map(_gist, before.report))
    return [p for p in after.report if p.severity != "notice" and _gist(p) not in known]


def _gist(problem: Diagnostic) -> tuple[str, ...]:
    """An old problem may now be on another line, or name another date."""
    # A game's first draft changes the wording of this one, and is not its cause.
    message = "" if problem.rule == NO_LEVELS.name else _NUMBER.sub("", problem.message)
    return problem.file, problem.severity, problem.rule, message
