"""The site in memory, kept in step with the content folder and the date."""

import asyncio
import os
import time
import traceback
from collections.abc import AsyncIterator, Callable, Iterable
from contextlib import suppress
from datetime import date
from pathlib import Path

import watchfiles
from msgspec import Struct

from puzzlepress import pipeline
from puzzlepress.compile.bundles import Files, digest
from puzzlepress.dates import utc_today
from puzzlepress.diagnostics import Report
from puzzlepress.document import Document, Span
from puzzlepress.look import ASSETS, TEMPLATES
from puzzlepress.pipeline import Checked
from puzzlepress.read.files import FILE
from puzzlepress.schedule import Schedule

_QUIET_MS = 10
_LOOK_MS = 1000
_CLOCK_TICK_NS = 20_000_000

# When a file was written, when it was changed in any way (on Windows: made), and its size.
Stamps = dict[Path, tuple[int, int, int] | None]


class Snapshot(Struct, frozen=True):
    checked: Checked
    files: Files  # of the last content that had no errors, if there was any
    version: str  # changes with the content and the date
    stamps: Stamps


class LiveSite:
    def __init__(self, folder: Path, today: date | None, tell: Callable[[Report], None]) -> None:
        self.folder, self.fixed_today, self._tell = folder, today, tell
        self.snapshot = self._build(None)
        self._building = asyncio.Lock()
        self._changed = asyncio.Event()
        self._stopped = asyncio.Event()
        tell(self.snapshot.checked.report)

    @property
    def today(self) -> date:
        return self.fixed_today or utc_today()

    async def current(self) -> Snapshot:
        """The site as the files are now, even if the watcher has not yet heard of a change."""
        async with self._building:
            old = self.snapshot
            self.snapshot = await asyncio.to_thread(self._refreshed, old)
            if self.snapshot.version != old.version:
                self._changed.set()
                self._changed = asyncio.Event()
                self._tell(self.snapshot.checked.report)
            return self.snapshot

    async def versions(self) -> AsyncIterator[str]:
        """The version now, and each later one."""
        while not self._stopped.is_set():
            changed = self._changed
            yield self.snapshot.version
            await changed.wait()

    async def watch(self) -> None:
        """Also looks once a second: for midnight, and for files of which the system says nothing,
        such as those behind a link or on a network drive."""
        while not self._stopped.is_set():
            with suppress(OSError, RuntimeError):
                async for _ in watchfiles.awatch(
                    self.folder,
                    watch_filter=None,
                    step=_QUIET_MS,
                    debounce=_LOOK_MS // 4,
                    rust_timeout=_LOOK_MS,
                    yield_on_timeout=True,
                    stop_event=self._stopped,
                ):
                    await self.current()
                    if not self.folder.is_dir():
                        break
            with suppress(TimeoutError):
                await asyncio.wait_for(self._stopped.wait(), _LOOK_MS / 1000)
            await self.current()

    def stop(self) -> None:
        self._stopped.set()
        self._changed.set()

    def _refreshed(self, old: Snapshot) -> Snapshot:
        stamps = _stamps(old.stamps)
        if stamps == old.stamps and old.checked.today == self.today:
            return old
        return self._build(old, stamps)

    def _build(self, old: Snapshot | None, before: Stamps | None = None) -> Snapshot:
        files, today = old.files if old else {}, self.today
        began = time.time_ns() - _CLOCK_TICK_NS
        checked = Checked(None, Schedule(), Report(), [*map(str, before or ())], today)
        try:
            checked = pipeline.check(self.folder, today)
            if not checked.report.fails():
                files = pipeline.compile_checked(checked)
        except Exception as error:
            self._report_failure(error, checked.report)
        # A stamp from before the reading means that a save during it is not missed.
        paths = _watched(self.folder, checked)
        known = {path: stamp for path, stamp in (before or {}).items() if path in paths}
        new = _stamps(paths - known.keys())
        stamps = known | new
        if any(stamp and max(stamp[:2]) >= began for stamp in new.values()):
            return self._build(old, stamps)
        read = [(str(path), stamps[path]) for path in checked.files]
        return Snapshot(checked, files, digest(repr((today, read)).encode()), stamps)

    def _report_failure(self, error: Exception, report: Report) -> None:
        """Whatever went wrong, the server stays up and tries again at the next save."""
        cause = "".join(traceback.format_exception_only(error)).strip()
        help = "undo your last change; if the content is right, this is a fault in Puzzlepress"
        report.add(FILE, Span(Document(self.folder)), f"the site cannot be built: {cause}", help)


def _watched(folder: Path, checked: Checked) -> set[Path]:
    """The files that were read, and the folders in which a new one would count."""
    games = checked.site.games if checked.site else []
    roots = {folder / name for name in ("wordlists", "texts", ASSETS, TEMPLATES)}
    roots.update(game.levels_path for game in games if game.levels_path)
    below = (Path(name) for root in roots for name, _, _ in os.walk(root))
    return {folder, *roots, *below, *checked.files, *(file.parent for file in checked.files)}


def _stamps(paths: Iterable[Path]) -> Stamps:
    return {path: _stamp(path) for path in paths}


def _stamp(path: Path) -> tuple[int, int, int] | None:
    try:
        status = path.stat()
    except (OSError, ValueError):
        return None
    return status.st_mtime_ns, status.st_ctime_ns, status.st_size
