"""Read, check, schedule, compile, write: what the commands and the studio call."""

from collections.abc import Collection, Mapping, Sequence
from contextlib import ExitStack, nullcontext
from datetime import date
from functools import cached_property, partial
from pathlib import Path

from puzzlepress import parallel, progress
from puzzlepress.atomic import replacing, settle_drafts
from puzzlepress.check import check_levels, check_site, failing
from puzzlepress.check.wordlists import check_word_list
from puzzlepress.diagnostics import Report
from puzzlepress.model import Site
from puzzlepress.read.files import Reader
from puzzlepress.read.levels import level_files, read_levels
from puzzlepress.read.site import read_site
from puzzlepress.read.wordlists import read_word_lists
from puzzlepress.record import Record
from puzzlepress.schedule import Schedule, plan_site
from puzzlepress.schedule.lock import LOCK_NAME, format_lock, read_lock
from puzzlepress.wordlist import WordList


class Checked(Record, dict=True):
    """Content with all that is known of it. If the report has errors, parts may be missing."""

    site: Site | None
    schedule: Schedule
    report: Report
    opened: list[str]
    today: date

    @cached_property
    def files(self) -> list[Path]:
        return [*map(Path, self.opened)]


@progress.step("Checking")
def check(
    folder: Path,
    today: date,
    *,
    unsaved: Mapping[Path, str] | None = None,
    publishing: bool = False,
    restart: Collection[str] | None = None,
) -> Checked:
    """Writes nothing. `unsaved` is text to read in place of files, by their path under `folder`."""
    reader = Reader(unsaved=unsaved or {}, failing=failing)
    # A lock that is to be replaced may be damaged, and nothing need be said of that.
    stored = parallel.meanwhile(partial(read_lock, reader if restart is None else Reader(), folder))
    site, schedule = read_site(reader, folder), Schedule()
    if site:
        check_site(site, reader.report)
        schedule = plan_site(
            site, stored(), today, reader.report, publishing=publishing, restart=restart
        )
        if site.look.templates:
            from puzzlepress.compile.trial import try_templates

            try_templates(site, today, reader.report)
    if reader.opened and reader.report.fails() and not (site and site.is_whole):
        stored()  # for its problems
        _check_without_site(reader, folder)
    return Checked(site, schedule, reader.report, reader.opened, today)


def _check_without_site(reader: Reader, folder: Path) -> None:
    """A fault in site.yaml should not hide those of the other files."""
    for words in read_word_lists(reader, folder).values():
        check_word_list(words, reader.report)
    if (folder / "levels").is_dir():
        opened = set(map(Path, reader.opened))
        files = [f for f in level_files(reader, folder / "levels") if Path(f) not in opened]
        _check_level_files(reader, files, WordList.built_in("en", usable=False))


def _check_level_files(reader: Reader, files: Sequence[str | Path], words: WordList) -> None:
    levels, _ = read_levels(reader, files, words)
    check_levels(levels, words, reader.report)


@progress.step("Checking")
def check_lone(files: Sequence[Path]) -> Report:
    """Level files that belong to no site, against built-in English."""
    reader = Reader(failing=failing)
    _check_level_files(reader, files, WordList.built_in("en"))
    return reader.report


@progress.step("Compiling the site")
def compile_checked(checked: Checked) -> dict[str, bytes]:
    """The site's files. The content must have no errors."""
    from puzzlepress.compile.site import compile_site

    assert checked.site
    return compile_site(checked.site, checked.schedule.calendars, checked.today)


class Built(Record):
    checked: Checked
    files: dict[str, bytes]  # empty if the content did not pass
    lock_written: bool = False


@progress.step("Building")
def build(
    folder: Path,
    out: Path,
    today: date,
    *,
    strict: bool = False,
    update_lock: bool = True,
    restart: Collection[str] | None = None,
) -> Built:
    from puzzlepress.write.output import Output
    from puzzlepress.write.turns import taking_turns

    parallel.import_meanwhile("puzzlepress.compile.site")
    output = Output(out)
    with taking_turns(folder, out):
        output.refuse_if_foreign(folder)
        # A build that was killed just after its swap has left the lock of the live site as a draft.
        settle_drafts(folder / LOCK_NAME, output.tag())
        checked = check(folder, today, publishing=True, restart=restart)
        if checked.report.fails(strict=strict):
            return Built(checked, {})
        files = compile_checked(checked)
        write_lock = update_lock and checked.schedule.changed
        lock = format_lock(checked.schedule.lock) if write_lock else b""
        # Both are on the disk before either takes its place, so a full disk changes neither.
        with (
            output.staged(files),
            ExitStack() as undone_if_lock_fails,
            replacing(folder / LOCK_NAME, lock, output.tag(staged=True))
            if write_lock
            else nullcontext(),
        ):
            undone_if_lock_fails.enter_context(output.published())
        return Built(checked, files, write_lock)
