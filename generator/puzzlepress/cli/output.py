"""What the commands print."""

import os
import shlex
import sys
from functools import partial
from itertools import islice
from pathlib import Path
from typing import NoReturn, TypeVar

import click

from puzzlepress import render
from puzzlepress.diagnostics import Report

Kept = TypeVar("Kept")


def keep_until_exit(result: Kept) -> Kept:
    """Has the program end without freeing the content bit by bit, which is a tenth of its time."""
    click.get_current_context().ensure_object(list)[:] = [result]
    return result


def print_report(report: Report, format: str = "text", *, err: bool = False) -> None:
    stream = sys.stderr if err else sys.stdout
    if format == "json":
        click.echo(render.as_json(report), stream)
        return
    colour = stream.isatty() and not os.environ.get("NO_COLOR")
    show = render.as_annotation if format == "github" else partial(render.as_text, colour=colour)
    problems = iter(report)
    # In parts, since the whole text of a long report would be a fifth of the memory.
    while text := "".join(f"{show(found)}\n" for found in islice(problems, 500)):
        # Saying that colour may stay saves click from searching the text for it.
        click.echo(text, stream, nl=False, color=True)


def stop_on_errors(report: Report) -> None:
    """For commands whose output is something other than the report."""
    if report.fails():
        print_report(report, err=True)
        click.echo(render.summary(report), err=True)
        sys.exit(1)


def refuse(message: str, help: str) -> NoReturn:
    click.echo(f"error: {render.visible(message)}", err=True)
    if help:
        click.echo(f"  = help: {help}", err=True)
    sys.exit(1)


def as_argument(path: Path) -> str:
    """A path for a command that we suggest. Windows' cmd knows only double quotes."""
    quoted = shlex.quote(text := path.as_posix())
    return f'"{text}"' if quoted != text and sys.platform == "win32" else quoted


def program_name() -> str:
    """How the user started us, for the commands that we suggest."""
    return click.get_current_context().find_root().info_name or "puzzlepress"
