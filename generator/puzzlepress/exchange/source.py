"""A file that is being imported: its rows, and the problems found in them."""

from pathlib import Path
from typing import NamedTuple

from msgspec import Struct, field

from puzzlepress.diagnostics import Diagnostic, Report, Rule
from puzzlepress.document import Document, Span
from puzzlepress.edit.fields import LevelFields

MAX_ROWS = 200_000

UNREADABLE = Rule(
    "unreadable-import",
    "error",
    "`import` cannot tell what a file or one of its rows means, and so imports nothing.",
)
NOT_IMPORTED = Rule(
    "not-imported",
    "notice",
    "`import` leaves out a column, key or sheet that is no part of a level, such as notes.",
)


class Origin(NamedTuple):
    """Where in the file something stands."""

    line: int = 1  # in a workbook, the row
    name: str = ""  # as the editor knows it, such as "row 7"


class Row(NamedTuple):
    origin: Origin
    level: LevelFields
    # The fields that the file has a column for. Of the others it says nothing.
    stated: frozenset[str]


class UnreadableError(Exception):
    def __init__(self, message: str, help: str, origin: Origin | None = None) -> None:
        super().__init__(message)
        self.help, self.origin = help, origin


class Source(Struct):
    document: Document  # without text, for a workbook
    language: str
    rows: list[Row] = []
    report: Report = field(default_factory=Report)

    @property
    def path(self) -> Path:
        return self.document.path

    def say(self, rule: Rule, origin: Origin, message: str, help: str) -> None:
        document = self.document
        span = document.line_span(origin.line) if document.text else Span(document)
        message = f"{origin.name}: {message}" if origin.name else message
        file = self.path.as_posix()
        found = Diagnostic(
            file, origin.line, 1, rule.severity, rule.name, message, help, span, None
        )
        self.report.extend([found])

    def refuse(self, error: UnreadableError, origin: Origin | None = None) -> None:
        self.say(UNREADABLE, error.origin or origin or Origin(), str(error), error.help)


def too_many_rows() -> UnreadableError:
    return UnreadableError(f"this file has more than {MAX_ROWS:,} rows", "split it into parts")
