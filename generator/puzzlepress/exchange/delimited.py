"""CSV and TSV."""

import csv
import io
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import count, islice

from puzzlepress.exchange import table
from puzzlepress.exchange.cells import guard
from puzzlepress.exchange.source import MAX_ROWS, Origin, Source, UnreadableError, too_many_rows

_SEPARATORS = ",;\t|"
_DECLARED = re.compile(r'"?sep=(.)"?[,;\t]*[\r\n]', re.IGNORECASE)
_HEAD = 1 << 18


def read_delimited(source: Source) -> None:
    text = source.document.text
    declared = _DECLARED.match(text)
    separators = (declared[1].strip('" ') if declared else "") + _SEPARATORS
    separator = next((sign for sign in separators if _has_header(text[:_HEAD], sign)), None)
    _refuse_if_long(text, separator or ",")
    lines = _lines(source, separator or ",", first=0 if declared else 1)
    if not (separator and table.read_table(source, lines, delimited=True)):
        raise UnreadableError("no row of this file names the columns", table.COLUMNS_HELP)


def _refuse_if_long(text: str, separator: str) -> None:
    """Empty rows do not count, since Excel may write all the million that a sheet has."""
    lines = max(text.count("\n"), text.count("\r"))
    if lines > 10 * MAX_ROWS:
        raise too_many_rows()
    if lines > MAX_ROWS:
        with suppress(csv.Error):
            rows = csv.reader(io.StringIO(text, newline=""), delimiter=separator)
            if next(islice(filter(any, rows), MAX_ROWS, None), None):
                raise too_many_rows()


def _has_header(text: str, separator: str) -> bool:
    with suppress(csv.Error):
        rows = csv.reader(io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True)
        return any(map(table.is_header, islice(filter(any, rows), table.HEADER_WITHIN)))
    return False


def _lines(source: Source, separator: str, first: int) -> Iterator[table.Line]:
    """Rows are numbered as a spreadsheet shows them, which may differ from the file's lines."""
    text = io.StringIO(source.document.text.rstrip("\x1a"), newline="")
    rows = csv.reader(text, delimiter=separator, skipinitialspace=True, strict=True)
    for number in count(first):
        origin = Origin(rows.line_num + 1, f"row {number}")
        try:
            cells = next(rows)
        except StopIteration:
            return
        except csv.Error as error:
            if "limit" in str(error):
                help = "see whether a double quote is opened here and never closed"
                raise UnreadableError("a cell is far too long", help, origin) from None
            if separator != "\t" or rows.line_num != origin.line or "expected" not in str(error):
                message = "a cell opens with a double quote, and does not end with one"
                help = 'put the whole cell in double quotes, and write each quote within it as ""'
                raise UnreadableError(message, help, origin) from None
            # Google Sheets writes TSV with no quoting, so a quote there is a part of the text.
            cells = source.document.line_span(origin.line).text.split("\t")
        if any(cells):
            yield origin, cells


def write_delimited(rows: Iterable[Iterable[table.Cell]], separator: str) -> bytes:
    text = io.StringIO()
    writer = csv.writer(text, delimiter=separator)
    writer.writerow(table.COLUMNS)
    writer.writerows(map(_as_text, row) for row in rows)
    # Without the byte order mark, Excel takes the file for its own code page.
    return text.getvalue().encode("utf-8-sig")


def _as_text(cell: table.Cell) -> str:
    return "TRUE" if cell is True else "" if cell is None else guard(str(cell))
