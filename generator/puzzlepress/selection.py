"""Checks some files only, each as a part of the site that it belongs to."""

from collections.abc import Sequence
from datetime import date
from pathlib import Path

from puzzlepress import pipeline
from puzzlepress.diagnostics import Report
from puzzlepress.read.files import YAML_SUFFIXES, Reader, is_yaml


def check_files(paths: Sequence[Path], content: Path, today: date) -> Report:
    files = [file for path in paths for file in _expand(path)]
    wanted = {file.resolve(): file for file in files}
    report, lone = Report(), dict(wanted)
    homes = {file.parent: _site_above(file.parent, content) for file in files}
    for folder in {home.resolve(): home for home in homes.values() if home}.values():
        checked = pipeline.check(folder, today)
        real = {path: path.resolve() for path in checked.files}
        for found in checked.report:
            path = found.span.document.path
            # An error in site.yaml or a word list may have kept the files from being judged.
            blocks = found.severity == "error" and path.parent in (folder, folder / "wordlists")
            if blocks or real.get(path) in wanted:
                report.extend([found])
        for path in real.values():
            lone.pop(path, None)
    if lone:
        report.extend(pipeline.check_lone(list(lone.values())))
    return report


def _expand(path: Path) -> list[Path]:
    return [*map(Path, filter(is_yaml, Reader().walk(path)))] if path.is_dir() else [path]


def _site_above(folder: Path, content: Path) -> Path | None:
    """The nearest content folder, spelt as the user would."""
    for home in (folder.resolve(), *folder.resolve().parents):
        if any((home / f"site{suffix}").is_file() for suffix in YAML_SUFFIXES):
            spellings = (content, folder, *folder.parents)
            return next((path for path in spellings if path.resolve() == home), home)
    return None
