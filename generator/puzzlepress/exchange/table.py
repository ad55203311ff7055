"""Levels as the rows of a table."""

import re
from collections.abc import Iterable, Iterator, Sequence
from datetime import date
from functools import lru_cache
from itertools import islice
from unicodedata import normalize

from puzzlepress.edit.fields import Entry, LevelFields
from puzzlepress.exchange.cells import OPTIONAL, read_level, unguard
from puzzlepress.exchange.source import NOT_IMPORTED, Origin, Row, Source, UnreadableError
from puzzlepress.model import ANSWER_LENGTHS
from puzzlepress.phrases import closest, listing, short

PAIRS = [(f"word {length}", f"relation {length}") for length in ANSWER_LENGTHS]
REQUIRED = ("theme", *(column for pair in PAIRS for column in pair))
COLUMNS = ("id", *REQUIRED, *OPTIONAL, "scheduled")
COLUMNS_HELP = f"name the columns {listing(REQUIRED)}, and if you like id, {listing(OPTIONAL)}"
HEADER_WITHIN = 100  # rows

_NAMES = {column.replace(" ", ""): column for column in COLUMNS}
_NAMES |= {"themeword": "theme", "levelid": "id", "date": "pinned", "pin": "pinned"}
_RELATION = ("relation", "clue")  # with no number, it is that of the word to its left
_NAMES |= {
    spelling.format(part=name, n=length): f"{part} {length}"
    for length in ANSWER_LENGTHS
    for name, part in (("word", "word"), *((name, "relation") for name in _RELATION))
    for spelling in ("{part}{n}", "{n}letter{part}", "{part}{n}letters")
}
_SPREADSHEET_ERROR = re.compile(r"#(?:N/A|[A-Z][A-Z/0_]+[!?])")

Cell = str | int | bool | date | None
Line = tuple[Origin, Sequence[str]]


@lru_cache(maxsize=1000)
def column_named(title: str) -> str | None:
    return _NAMES.get(_fold(title))


def _fold(title: str) -> str:
    return "".join(filter(str.isalnum, normalize("NFKC", title[:80]).casefold()))


def is_header(cells: Sequence[str]) -> bool:
    return len(set(REQUIRED).intersection(map(column_named, cells))) >= 3


def read_table(source: Source, lines: Iterable[Line], *, delimited: bool = False) -> bool:
    """Add the rows under the header to `source`. False if there is no header."""
    lines = iter(lines)
    filled = (line for line in lines if any(line[1]))
    header = next((line for line in islice(filled, HEADER_WITHIN) if is_header(line[1])), None)
    if header is None:
        return False
    columns = _columns(source, *header)
    stated = frozenset(OPTIONAL[column] for column in columns if column in OPTIONAL)
    width = max(index for index, title in enumerate(header[1], 1) if title.strip())
    untitled = {index for index, title in enumerate(header[1]) if not title.strip()}
    needed = max(columns[column] for column in REQUIRED) + 1
    for origin, cells in lines:
        if not any(map(str.strip, cells)):
            continue
        named = {column: cells[at] for column, at in columns.items() if at < len(cells)}
        if column_named(named.get("word 4", "")) == "word 4" and is_header(cells):
            columns = _columns(source, origin, cells)
            continue
        try:
            if delimited and any(map(str.strip, cells[width:])):
                message = "this has more cells than the header has names"
                help = (
                    "put a sentence that holds the separator in double quotes, or name the column"
                )
                raise UnreadableError(message, help)
            level = _level(named, source.language)
            is_level = level.theme or any(map(any, level.words))
            if is_level and len(cells) < needed and not level.draft:
                message = f"this has only {len(cells)} of the {width} cells"
                raise UnreadableError(message, "see that no separator or part of it is missing")
        except UnreadableError as error:
            source.refuse(error, origin)
            continue
        if is_level:
            source.rows.append(Row(origin, level, stated))
        for index in [at for at, cell in enumerate(cells) if at in untitled and cell.strip()]:
            untitled.remove(index)
            message = f"'{short(cells[index])}' is left out, as is all of its nameless column"
            source.say(NOT_IMPORTED, origin, message, COLUMNS_HELP)
    return True


def _level(named: dict[str, str], language: str) -> LevelFields:
    for column, text in named.items():
        if text[:1] == "'":
            named[column] = unguard(text)
        elif text[:1] == "#" and _SPREADSHEET_ERROR.fullmatch(text):
            message = f"`{column}` holds the spreadsheet's error {text}"
            raise UnreadableError(message, "mend the formula, or type the text in its place")
    words = [(named.get(word, ""), named.get(relation, "")) for word, relation in PAIRS]
    return read_level(named, words, language)


def _columns(source: Source, origin: Origin, titles: Sequence[str]) -> dict[str, int]:
    columns: dict[str, int] = {}
    for index, title in enumerate(titles):
        column = column_named(title)
        if index and _fold(title) in _RELATION:
            column = dict(PAIRS).get(column_named(titles[index - 1]) or "")
        if column in columns:
            message = f"the columns '{titles[columns[column]]}' and '{title}' both mean `{column}`"
            raise UnreadableError(message, "rename or delete one of them", origin)
        if column:
            columns[column] = index
    absent = [column for column in COLUMNS if column not in columns]
    unknown = (t for at, t in enumerate(titles) if t.strip() and at not in columns.values())
    for title in islice(unknown, 100):
        leave_out(source, origin, f"the column '{short(title)}'", title, absent)
    if lacking := [column for column in REQUIRED if column in absent]:
        message = f"the header has no column {listing([f'`{name}`' for name in lacking], 'or')}"
        raise UnreadableError(message, COLUMNS_HELP, origin)
    columns.pop("scheduled", None)
    return columns


def leave_out(source: Source, origin: Origin, what: str, name: str, absent: Iterable[str]) -> None:
    """Say that something unknown is not imported, unless it is a slip for something known."""
    meant = closest(name.strip(), absent)
    if meant and abs(len(_fold(name)) - len(_fold(meant))) <= 2:
        help = f"did you mean {meant}? If not, give it a name that is less alike"
        raise UnreadableError(f"{what} is not known", help, origin)
    source.say(NOT_IMPORTED, origin, f"{what} is left out", "a level has no such part")


def as_cells(level: LevelFields, scheduled: date | None) -> Iterator[Cell]:
    """In the order of COLUMNS."""
    yield from (level.id, level.theme)
    words = list(level.words[: len(PAIRS)])
    by_length = {len(entry.word): entry for entry in words}
    if len(by_length.keys() & ANSWER_LENGTHS) == len(words) < len(PAIRS):
        words = [by_length.get(length, Entry()) for length in ANSWER_LENGTHS]
    for entry in words + [Entry()] * (len(PAIRS) - len(words)):
        yield from entry
    yield from (level.pin, level.draft or None, level.retired or None)
    yield from (", ".join(level.ignore), scheduled)
