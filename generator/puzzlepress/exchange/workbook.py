"""Excel workbooks."""

import io
import re
import zipfile
import zlib
from collections.abc import Iterable, Iterator
from datetime import date, datetime

from python_calamine import CalamineError, CalamineWorkbook, CellError, SheetVisibleEnum

from puzzlepress.exchange import table
from puzzlepress.exchange.cells import guard
from puzzlepress.exchange.source import (
    MAX_ROWS,
    NOT_IMPORTED,
    Origin,
    Source,
    UnreadableError,
    too_many_rows,
)

MAX_UNPACKED_BYTES = 128 * 1024 * 1024
MAX_CELLS = 10_000_000

SAVE_AS_XLSX = "open it in your spreadsheet, and save it as .xlsx without a password, or as CSV"

_FILLED_CELL = re.compile(rb""" r=["']([A-Za-z]{1,9})([0-9]{1,12})["'][^<>/]{0,200}>""")
_SHARED_TEXT = re.compile(rb""" t=["']s["'][^<>]{0,200}>\s*<(?:\w+:)?v>([0-9]{1,9})<""")
_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError, OSError)
_WIDTHS = {"theme": 16, "pinned": 12, "ignore": 18, "scheduled": 12}


def read_workbook(source: Source, data: bytes) -> None:
    """Every visible sheet that has our header."""
    try:
        _refuse_if_vast(data)
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        sheets = [
            (
                sheet,
                book.get_sheet_by_name(sheet.name, load_merged_cells=False).to_python(
                    False, preserve_errors=True
                ),
            )
            for sheet in book.sheets_metadata
        ]
    except (CalamineError, *_DAMAGE):
        raise UnreadableError("this workbook is damaged", SAVE_AS_XLSX) from None
    if sum(len(rows) for _, rows in sheets) > MAX_ROWS:
        raise too_many_rows()
    sheets = [(sheet, rows) for sheet, rows in sheets if rows]
    has_table = False
    for sheet, rows in sheets:
        name = f"sheet '{sheet.name}'"
        lines = _lines(rows, f"{name}, " if len(sheets) > 1 else "")
        if sheet.visible != SheetVisibleEnum.Visible:
            message = f"{name} is left out, because it is hidden"
            source.say(NOT_IMPORTED, Origin(), message, "if it holds levels, unhide it")
        elif table.read_table(source, lines):
            has_table = True
        elif len(sheets) > 1:
            message = f"{name} is left out, because no row of it names the columns"
            source.say(NOT_IMPORTED, Origin(), message, f"if it holds levels, {table.COLUMNS_HELP}")
    if not has_table:
        raise UnreadableError("no row of this workbook names the columns", table.COLUMNS_HELP)


def _refuse_if_vast(data: bytes) -> None:
    """A small file can unpack to gigabytes, span a billion cells, or repeat one long text."""
    help = "copy the levels into a new workbook"
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        members = archive.infolist()
        too_large = UnreadableError(f"this unpacks to over {MAX_UNPACKED_BYTES >> 20} MB", help)
        if sum(member.file_size for member in members) > MAX_UNPACKED_BYTES:
            raise too_large
        # Reading holds each part to the size that it declares.
        parts = {m.filename.lower(): archive.open(m).read(m.file_size + 1) for m in members}
    if "xl/workbook.xml" not in parts:
        raise UnreadableError("this is not an Excel workbook", SAVE_AS_XLSX)
    sizes = list(map(len, parts.get("xl/sharedstrings.xml", b"").split(b"si>")))
    sizes = sizes[1::2] if len(sizes) > 1 else sizes
    cells = text = 0
    for part in parts.values():
        if filled := _FILLED_CELL.findall(part):
            columns, rows = map(set, zip(*filled, strict=True))
            cells += max(map(_column_number, columns)) * max(map(int, rows))
            used = (int(index) for index in _SHARED_TEXT.findall(part))
            text += sum(sizes[index] for index in used if index < len(sizes))
    if cells > MAX_CELLS:
        message = f"the filled part of this workbook spans over {MAX_CELLS:,} cells"
        raise UnreadableError(message, f"delete what stands far below or to the right, or {help}")
    if text > MAX_UNPACKED_BYTES:
        raise too_large


def _column_number(letters: bytes) -> int:
    return sum((code - 64) * 26**power for power, code in enumerate(letters.upper()[::-1]))


def _lines(rows: Iterable[Iterable[object]], sheet: str) -> Iterator[table.Line]:
    for number, row in enumerate(rows, 1):
        cells = [cell if type(cell) is str else _as_text(cell) for cell in row]
        yield Origin(number, f"{sheet}row {number}"), cells


def _as_text(cell: object) -> str:
    if isinstance(cell, CellError):
        return cell.value
    if isinstance(cell, bool):
        return str(cell).upper()
    if isinstance(cell, datetime):
        return cell.date().isoformat()
    return str(int(cell) if isinstance(cell, float) and cell.is_integer() else cell)


def write_workbook(rows: Iterable[Iterable[table.Cell]]) -> bytes:
    from xlsxwriter import Workbook

    file = io.BytesIO()
    with Workbook(file, {"in_memory": True, "default_date_format": "yyyy-mm-dd"}) as book:
        sheet = book.add_worksheet("Levels")
        text = book.add_format({"num_format": "@"})
        for index, column in enumerate(table.COLUMNS):
            width = 60 if column.startswith("relation") else _WIDTHS.get(column, 10)
            # In a column of text, what the editor types later is no formula or date either.
            sheet.set_column(index, index, width, text if column in table.REQUIRED else None)
        sheet.write_row(0, 0, table.COLUMNS, book.add_format({"bold": True}))
        sheet.freeze_panes(1, 2)
        number = 0
        for number, row in enumerate(rows, 1):
            for index, cell in enumerate(row):
                if isinstance(cell, str) and cell:
                    # A text cell needs no guard, but import takes one off what looks guarded.
                    sheet.write_string(number, index, guard(cell) if cell[0] == "'" else cell)
                elif isinstance(cell, int | date):
                    sheet.write(number, index, cell)
        sheet.autofilter(0, 0, number, len(table.COLUMNS) - 1)
    return file.getvalue()
