import sys
from collections.abc import Callable
from datetime import date
from functools import cache
from pathlib import Path

import click

from puzzlepress import pipeline, render
from puzzlepress.cli import options
from puzzlepress.cli.output import keep_until_exit, print_report, program_name
from puzzlepress.diagnostics import Diagnostic, Report
from puzzlepress.phrases import count
from puzzlepress.selection import check_files


@click.command("check")
@click.argument("files", nargs=-1, type=click.Path(exists=True, path_type=Path))
@options.content
@options.strict
@click.option("--fix", is_flag=True, help="Mend what has one right answer, in the files.")
@options.formats("text", "json", "github")
def command(
    files: tuple[Path, ...], content: Path, today: date, strict: bool, fix: bool, format: str
) -> None:
    """Report every problem in the content, or in FILES only.

    A level file outside any site is checked against built-in English.
    """

    def check() -> Report:
        if files:
            return check_files(files, content, today)
        checked = pipeline.check(content, today)
        return (checked if fix else keep_until_exit(checked)).report

    may_mend = _within(files)
    report = _mend(check, may_mend, err=format == "json") if fix else check()
    print_report(report, format)
    if format != "json":
        click.echo(render.summary(report) if fix else summary_with_fixes(report, may_mend))
    sys.exit(report.fails(strict=strict))


def _within(files: tuple[Path, ...]) -> Callable[[Diagnostic], bool]:
    """Whether a problem has a fix, in a file that was asked for. Others may be reported too."""
    asked = {file.resolve() for file in files}

    @cache
    def is_asked(path: Path) -> bool:
        return not asked or not asked.isdisjoint([path.resolve(), *path.resolve().parents])

    return lambda found: found.fix is not None and is_asked(found.span.document.path)


def summary_with_fixes(report: Report, may_mend: Callable[[Diagnostic], bool] | None = None) -> str:
    mendable = sum(map(may_mend or _within(()), report))
    share = "it" if len(report) == 1 else f"{mendable:,} of them"
    hint = f" `{program_name()} check --fix` can mend {share}." if mendable else ""
    return render.summary(report) + hint


def _mend(
    check: Callable[[], Report], may_mend: Callable[[Diagnostic], bool], *, err: bool
) -> Report:
    from puzzlepress.edit.fixes import mend_all

    mended, refused, report = mend_all(check, may_mend)
    mended.sort(key=lambda found: found[:3])
    lines = [
        f"mended[{found.rule}]: {found.file}:{found.line}: {found.message}" for found in mended
    ]
    lines += [f"not mended: {path.as_posix()}: {why}" for path, why in refused.items()]
    if mended:
        files = count(len({found.file for found in mended}), "file")
        lines.append(f"Mended {count(len(mended), 'problem')} in {files}.")
    if lines:
        click.echo("\n".join(map(render.visible, lines)) + "\n" * bool(report), err=err)
    return report
