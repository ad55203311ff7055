"""Rules, and the problems that they find."""

from collections.abc import Iterable, Iterator
from typing import Literal, NamedTuple

from puzzlepress.document import Place, Span
from puzzlepress.record import Record

Severity = Literal["error", "warning", "notice"]

RULES: dict[str, "Rule"] = {}


class Rule(Record):
    """A kind of problem. The rule reference is made of these, and tests run their examples."""

    name: str
    severity: Severity
    explanation: str
    bad: str = ""
    good: str = ""
    example_of: Literal["level", "site", "word list"] = "level"
    taste: bool = False  # a level may `ignore` it

    def __post_init__(self) -> None:
        RULES[self.name] = self


class Rewrite(NamedTuple):
    """A fix: the value should be this text."""

    place: Place
    text: str


class Reorder(NamedTuple):
    """A fix: the list's items should come in this order."""

    place: Place
    order: tuple[int, ...]


class Splice(NamedTuple):
    """A fix: this stretch of the file should read so."""

    span: Span
    text: str


class Drop(NamedTuple):
    """A fix: this item of a list should go."""

    place: Place


Fix = Rewrite | Reorder | Splice | Drop


class Diagnostic(NamedTuple):
    file: str
    line: int
    column: int
    severity: Severity
    rule: str
    message: str
    help: str
    span: Span
    fix: Fix | None

    def as_json(self) -> dict[str, object]:
        return dict(zip(self._fields[:7], self, strict=False))


class Report:
    """Collects problems, each once, and gives them back in the order of the files."""

    def __init__(self, diagnostics: Iterable[Diagnostic] = ()) -> None:
        self._found: dict[tuple[str, int, int, str, str], Diagnostic] = {}
        self.extend(diagnostics)

    def add(
        self,
        rule: Rule,
        where: Place | Span,
        message: str,
        help: str,
        fix: Fix | None = None,
        *,
        severity: Severity | None = None,
    ) -> None:
        span = where if isinstance(where, Span) else where.span
        file = span.document.path.as_posix()
        line, column = span.document.position(span.start)
        self._found[file, line, column, rule.name, message] = Diagnostic(
            file, line, column, severity or rule.severity, rule.name, message, help, span, fix
        )

    def extend(self, diagnostics: Iterable[Diagnostic]) -> None:
        for found in diagnostics:
            self._found[found.file, found.line, found.column, found.rule, found.message] = found

    def __iter__(self) -> Iterator[Diagnostic]:
        return (self._found[key] for key in sorted(self._found))

    def __len__(self) -> int:
        return len(self._found)

    def errors(self) -> "Report":
        return Report(found for found in self._found.values() if found.severity == "error")

    def count(self, severity: Severity) -> int:
        return sum(found.severity == severity for found in self._found.values())

    def fails(self, *, strict: bool = False) -> bool:
        return bool(self.count("error") or (strict and self.count("warning")))


class RefusalError(Exception):
    """A command cannot go on, for a reason that has no place in a file."""

    def __init__(self, message: str, help: str = "") -> None:
        super().__init__(message)
        self.help = help
