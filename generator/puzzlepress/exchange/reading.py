"""Opens a file to import, whatever its format."""

import json
import re
from pathlib import Path

from puzzlepress import progress
from puzzlepress.document import Document
from puzzlepress.exchange.delimited import read_delimited
from puzzlepress.exchange.records import read_records
from puzzlepress.exchange.source import NOT_IMPORTED, Origin, Source, UnreadableError
from puzzlepress.read.files import MAX_FILE_BYTES, is_yaml

_SCRIPTS = (".json", ".jsonc", ".json5", ".ts", ".tsx", ".mts", ".js", ".jsx", ".mjs", ".cjs")
# What another code page, or UTF-8 with a stray byte, looks like when read as Windows-1252.
_GARBLED = re.compile(
    r"[\ufffdŽŒŠƒ†‡ˆ‰‹](?<=[a-zA-Z].)|\ufffd|[À-ÖØ-Þ](?<=[a-z].)|[ÂÃ][^\0-\x7fÀ-ÿ]|â€|ï»¿"
    r"|[ÐÑÒÓÔÕ](?<![A-Z].)|[‚„€™šŸ](?=[a-zA-Z])|[À-ÿ]{4}"
)
_SAVE_AS_UTF8 = "save it as .xlsx, or as CSV UTF-8"


@progress.step("Reading the file")
def read_source(path: Path, language: str) -> Source:
    """The rows of a file. If its report fails, some are missing."""
    source = Source(Document(path), language)
    try:
        _read(source)
    except UnreadableError as error:
        source.refuse(error)
    if not (source.rows or source.report.fails()):
        source.say(NOT_IMPORTED, Origin(), "this file holds no levels", "see that it is saved")
    return source


def _read(source: Source) -> None:
    with source.path.open("rb") as file:
        data = file.read(MAX_FILE_BYTES + 1)
    suffix = source.path.suffix.lower()
    if len(data) > MAX_FILE_BYTES:
        message = f"this file is larger than the limit of {MAX_FILE_BYTES >> 20} MB"
        raise UnreadableError(message, "split it into parts")
    if is_yaml(source.path):
        raise UnreadableError("YAML needs no import", "put the file in the levels folder")
    if data.startswith((b"PK\3\4", b"\xd0\xcf\x11\xe0")):
        from puzzlepress.exchange.workbook import SAVE_AS_XLSX, read_workbook

        if not data.startswith(b"PK"):
            raise UnreadableError("this workbook is an .xls, or has a password", SAVE_AS_XLSX)
        read_workbook(source, data)
        return
    _decode(source, data)
    if suffix in _SCRIPTS or re.match(r"\s*(?:\[\s*)?\{", source.document.text):
        read_records(source)
    else:
        read_delimited(source)


def _decode(source: Source, data: bytes) -> None:
    try:
        text = data.decode(json.detect_encoding(data))
    except UnicodeDecodeError:
        # Excel's plain "CSV" is in the system's code page, and this is the western one.
        text = data.decode("cp1252", "replace")
        if "\0" not in text and (garbled := _GARBLED.search(text)):
            source.document.text = text
            origin = Origin(source.document.position(garbled.start())[0])
            message = "this text is in neither UTF-8 nor Excel's western encoding"
            raise UnreadableError(message, _SAVE_AS_UTF8, origin) from None
    if "\0" in text:
        raise UnreadableError("this is neither a workbook nor plain text", _SAVE_AS_UTF8)
    source.document.text = text
