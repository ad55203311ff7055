"""Problems as text, as JSON and as GitHub annotations."""

import json
import unicodedata
from collections.abc import Callable, Iterable

from puzzlepress.diagnostics import Diagnostic, Report
from puzzlepress.phrases import count, listing

_WIDTH = 140
_COLOURS = {"error": "1;31", "warning": "1;33", "notice": "1;36"}

Paint = Callable[[str, str], str]


def as_text(found: Diagnostic, *, colour: bool = False) -> str:
    paint: Paint = (lambda text, code: f"\x1b[{code}m{text}\x1b[0m") if colour else _unpainted
    tone, margin = _COLOURS[found.severity], " " * len(str(found.line))
    bar = paint("|", "34")
    text = (
        f"{paint(f'{found.severity}[{found.rule}]', tone)}: {paint(visible(found.message), '1')}\n"
        f"{margin}{paint('-->', '34')} {visible(found.file)}:{found.line}:{found.column}\n"
    )
    if found.span.document.text:
        before, marked, after = _excerpt(found)
        carets = " " * _width(before) + paint("^" * max(_width(marked), 1), tone)
        text += (
            f"{margin} {bar}\n"
            f"{paint(str(found.line), '34')} {bar} {before}{marked}{after}\n"
            f"{margin} {bar} {carets}\n"
        )
    return f"{text}{margin} {paint('=', '34')} help: {visible(found.help)}\n"


def _unpainted(text: str, code: str) -> str:
    return text


def _excerpt(found: Diagnostic) -> tuple[str, str, str]:
    """The line in three parts, cut to a width that a terminal can show."""
    document, start, end = found.span
    first = start - found.column + 1
    before = (
        document.text[first:start]
        if start - first < 80
        else "..." + document.text[start - 60 : start]
    )
    rest = document.text[start : start + _WIDTH].partition("\n")[0].partition("\r")[0]
    if len(rest) == _WIDTH:
        rest = rest[:-3] + "..."
    return visible(before), visible(rest[: end - start]), visible(rest[end - start :])


def visible(text: str) -> str:
    """Text that cannot steer a terminal, with a stand-in for each character that would not show."""
    if text.isprintable():
        return text
    return "".join(c if c.isprintable() else "→" if c == "\t" else "·" for c in text)


def _width(text: str) -> int:
    if text.isascii():
        return len(text)
    return sum(
        0 if unicodedata.combining(c) else 1 + (unicodedata.east_asian_width(c) in "WF")
        for c in text
    )


def as_json(diagnostics: Iterable[Diagnostic]) -> str:
    return json.dumps({"diagnostics": [found.as_json() for found in diagnostics]})


def as_annotation(found: Diagnostic) -> str:
    def data(text: str) -> str:
        return text.replace("%", "%25").replace("\r", "%0D").replace("\n", "%0A")

    def property(text: str) -> str:
        return data(text).replace(":", "%3A").replace(",", "%2C")

    where = f"file={property(found.file)},line={found.line},col={found.column}"
    message = data(f"{visible(found.message)}\nhelp: {visible(found.help)}")
    return f"::{found.severity} {where},title={property(found.rule)}::{message}"


def summary(report: Report) -> str:
    totals = [
        count(n, severity)
        for severity in ("error", "warning", "notice")
        if (n := report.count(severity))
    ]
    return f"Found {listing(totals)}." if totals else "No problems found."
