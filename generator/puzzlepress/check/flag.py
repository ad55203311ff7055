"""Reports a problem of a level, as its `draft` and `ignore` ask."""

from puzzlepress.diagnostics import Fix, Report, Rule
from puzzlepress.document import Place, Span
from puzzlepress.model import Level


def flag(
    report: Report,
    level: Level,
    rule: Rule,
    where: Place | Span,
    message: str,
    help: str,
    fix: Fix | None = None,
) -> None:
    if rule.taste:
        if rule.name in level.ignore or level.retired:
            return
        help += f"; to keep it, add `ignore: [{rule.name}]` to the level"
    softened = level.draft and rule.severity == "error"
    report.add(rule, where, message, help, fix, severity="warning" if softened else None)


def word_place(level: Level, index: int, key: str = "word") -> Place:
    return level.place.at("words", index, key)


def name(level: Level) -> str:
    """How a message points to another level."""
    return f"level {level.id} ({level.place.span})"
