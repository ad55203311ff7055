"""What the commands that add or export levels share."""

from datetime import date
from pathlib import Path

from puzzlepress import pipeline
from puzzlepress.cli import options
from puzzlepress.cli.output import print_report, stop_on_errors
from puzzlepress.diagnostics import RefusalError
from puzzlepress.model import Game
from puzzlepress.pipeline import Checked
from puzzlepress.schedule.lock import LOCK_NAME


def open_game(content: Path, today: date, name: str | None) -> tuple[Checked, Game]:
    """A Theme Words game of which every id is known. Its levels may have other problems."""
    checked = pipeline.check(content, today)
    if not (checked.site and checked.site.is_whole):
        stop_on_errors(checked.report)
    assert checked.site
    game = options.theme_game(checked.site, name)
    lock = content / LOCK_NAME
    errors = checked.report.errors()
    if not game.levels_complete or any(found.span.document.path == lock for found in errors):
        print_report(errors, err=True)
        help = "mend what is reported above or by `check`, and run the command again"
        raise RefusalError(
            "nothing was written, since it cannot be told which ids are in use", help
        )
    return checked, game
