"""Saves what an import adds and changes."""

from collections import defaultdict
from pathlib import Path

from puzzlepress import progress
from puzzlepress.edit.fields import LevelFields
from puzzlepress.edit.files import naming, read_text, save_all
from puzzlepress.edit.levels import append_levels, change_levels
from puzzlepress.exchange.matching import Outcome


@progress.step("Writing the levels")
def store(outcome: Outcome, target: Path) -> None:
    """New levels go at the end of `target`. Every file is written, or none."""
    changes: dict[Path, dict[int, LevelFields]] = defaultdict(dict)
    old: dict[Path, str | None] = {}
    for level, fields in outcome.updated:
        document = level.file.document
        old[document.path] = document.text
        changes[document.path][level.position] = fields
    if outcome.added and target not in old:
        old[target] = read_text(target)
    texts = {}
    for path, text in old.items():
        with naming(path):
            new = change_levels(text or "", changes[path]) if path in changes else text or ""
            texts[path] = text, append_levels(new, outcome.added) if path == target else new
    save_all(texts)
