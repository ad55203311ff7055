"""A new site: the files that `init` writes."""

import os
import re
import tempfile
import unicodedata
from contextlib import ExitStack, suppress
from datetime import date
from pathlib import Path
from string import Template
from typing import NamedTuple

from puzzlepress import pipeline
from puzzlepress.atomic import write_atomically
from puzzlepress.diagnostics import RefusalError
from puzzlepress.paths import SCHEMAS
from puzzlepress.schedule.lock import LOCK_NAME, format_lock
from puzzlepress.starter.source import PIN, WHEELS, pin

_HERE = Path(__file__).parent
_SCHEMAS = ".vscode/schemas"


class Created(NamedTuple):
    kept: list[str]  # files that were there already, and differ from ours
    installs: str  # a sentence on where the workflows get Puzzlepress


def create_site(folder: Path, today: date) -> Created:
    """All is made aside and then moved in, the content last. A failure takes it all back."""
    content = folder / "content"
    if os.path.lexists(content) and (not content.is_dir() or any(content.iterdir())):
        raise RefusalError(f"{content.as_posix()} exists already", "name another folder")
    pinned = pin()
    around = _surroundings() | pinned.files
    taken = [name for name in around if os.path.lexists(folder / name)]
    with ExitStack() as undo:
        _make_folder(folder, undo)
        with tempfile.TemporaryDirectory(prefix=".init-", dir=folder) as scratch:
            stage = Path(scratch)
            for name, data in (_content(folder.resolve().name, today) | around).items():
                (stage / name).parent.mkdir(parents=True, exist_ok=True)
                (stage / name).write_bytes(data)
            schedule = pipeline.check(stage / "content", today, publishing=True).schedule
            (stage / "content" / LOCK_NAME).write_bytes(format_lock(schedule.lock))
            for name in sorted(around.keys() - taken):
                _make_folder((folder / name).parent, undo)
                undo.callback((stage / name).rename(folder / name).unlink)
            if content.exists():
                content.rmdir()
                undo.callback(content.mkdir)
            (stage / "content").rename(content)
            undo.pop_all()
    kept = [name for name in taken if not _holds(folder / name, around[name])]
    return Created(kept, f"The workflows install what {PIN} names." if PIN in kept else pinned.told)


def repin(folder: Path, *, copy: bool) -> str:
    """Bring the generated files of a site up to this Puzzlepress, and say where it comes from."""
    if not (folder / PIN).is_file():
        raise RefusalError(f"there is no {PIN} here", "run this in the folder that `init` made")
    pinned = pin(copy=copy)
    for name, data in (pinned.files | (_schemas() if (folder / _SCHEMAS).is_dir() else {})).items():
        write_atomically(folder / name, data)
    for wheel in set(folder.glob(WHEELS)) - {folder / name for name in pinned.files}:
        wheel.unlink()
    return pinned.told


def _content(name: str, today: date) -> dict[str, bytes]:
    words = " ".join(re.findall(r"[^\W_]+", unicodedata.normalize("NFC", name)))[:60].strip()
    words = words or "Puzzles"
    site = Template((_HERE / "site.yaml").read_text(encoding="utf-8")).substitute(
        title=words.title() if words.islower() else words,
        start=today,
        # Sites under one host share a browser's storage, and many folders are called "site".
        storage=f"{words.lower().replace(' ', '-')}-{os.urandom(3).hex()}",
    )
    return _copies(_HERE / "wordlists", "content/wordlists") | {
        "content/site.yaml": site.encode(),
        "content/levels/starter.yaml": (_HERE / "levels.yaml").read_bytes(),
    }


def _surroundings() -> dict[str, bytes]:
    editor = {
        name: data.replace(b"./schemas/", f"./{_SCHEMAS}/".encode())
        for name, data in _copies(_HERE / "vscode", ".vscode").items()
    }
    ignored = {".gitignore": b"/dist/\n/.dist.*/\n/.venv/\n.DS_Store\n"}
    return _copies(_HERE / "workflows", ".github/workflows") | editor | _schemas() | ignored


def _schemas() -> dict[str, bytes]:
    return _copies(SCHEMAS, _SCHEMAS)


def _copies(source: Path, target: str) -> dict[str, bytes]:
    return {f"{target}/{path.name}": path.read_bytes() for path in sorted(source.glob("[!.]*"))}


def _make_folder(folder: Path, undo: ExitStack) -> None:
    for path in reversed((folder, *folder.parents)):
        if not path.is_dir():
            path.mkdir()
            undo.callback(path.rmdir)


def _holds(path: Path, data: bytes) -> bool:
    with suppress(OSError):
        return path.read_bytes() == data
    return False
