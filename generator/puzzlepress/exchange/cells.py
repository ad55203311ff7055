"""What the text of a cell means."""

import re
from collections.abc import Iterable, Mapping
from datetime import date
from unicodedata import normalize

from puzzlepress.dates import DATE_HELP, parse_date
from puzzlepress.edit.fields import Entry, LevelFields, one_line
from puzzlepress.exchange.source import UnreadableError
from puzzlepress.phrases import short
from puzzlepress.read.words import tidy

# The columns that a file may leave out, with the field of each.
OPTIONAL = {"pinned": "pin", "draft": "draft", "retired": "retired", "ignore": "ignore"}

# A spreadsheet writes TRUE and FALSE in its own language.
_YES = {"true", "yes", "y", "x", "1", "on", "✓", "✔", "☑", "✅"}
_YES |= {"sant", "sann", "sand", "ja", "wahr", "waar", "vrai", "verdadero", "vero", "tosi"}
_NO = {"", "false", "no", "n", "0", "off", "-", "–", "—", "☐"}
_NO |= {"falskt", "usann", "falsk", "nej", "falsch", "onwaar", "faux", "falso", "epätosi"}
_BLANKS = ("", "-", "–", "—")
_MONTHS = (
    *("january", "february", "march", "april", "may", "june", "july"),
    *("august", "september", "october", "november", "december"),
)

_ID = re.compile(r"#?([0-9]{1,9}|[1-9][0-9]{0,2}(?:[, \xa0\u202f'][0-9]{3}){1,2})(?:[.,]00?)?")
_MIDNIGHT = re.compile(r"[T ](?:0?0:00(?::00(?:\.0+)?)?Z?|12:00(?::00)?\sAM)$")
_WEEKDAY = re.compile(r"^(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*,? ", re.IGNORECASE)
_THREE_PARTS = re.compile(r"(\w+?)(?:st|nd|rd|th)?([-/., ]+)(\w+?)(?:st|nd|rd|th)?[-/., ]+(\d+)")
# Pasting from the web leaves no-break spaces. Before a unit or a French sign, they are meant.
_PASTED_SPACE = re.compile(r"\xa0(?<!«.)(?![:;!?»%]|(?<=\d.)\w{1,3}\b)")
_FORMULA = re.compile(r"'*[=+\-@\t\r]")


def guard(text: str) -> str:
    """Text that a spreadsheet will not run as a formula."""
    return f"'{text}" if _FORMULA.match(text) else text


def unguard(text: str) -> str:
    return text[1:] if text.startswith("'") and _FORMULA.match(text) else text


def read_level(
    cells: Mapping[str, str], words: Iterable[tuple[str, str]], language: str
) -> LevelFields:
    """From cells by column name, and pairs of word and relation."""
    return LevelFields(
        _id(cells.get("id", "").strip()),
        tidy(cells.get("theme", ""), language),
        tuple([tidy_entry(word, relation, language) for word, relation in words]),
        _date(cells.get("pinned", "").strip()),
        _flag(cells, "draft"),
        _flag(cells, "retired"),
        _rules(cells.get("ignore", "").strip()),
    )


def tidy_entry(word: str, relation: str, language: str) -> Entry:
    if "\xa0" in relation:
        relation = _PASTED_SPACE.sub(" ", relation)
    return Entry(tidy(word, language), normalize("NFC", one_line(relation).strip()))


def _id(text: str) -> int | None:
    if not text:
        return None
    if match := _ID.fullmatch(text):
        return int(re.sub(r"\D", "", match[1]))
    help = "write a whole number of at most 9 digits, or leave it empty to get the next id"
    raise UnreadableError(f"'{short(text)}' cannot be an id", help)


def _flag(cells: Mapping[str, str], column: str) -> bool:
    text = cells.get(column, "").strip().lower()
    if text in _NO or text in _YES or text == column:
        return text not in _NO
    message = f"`{column}` is '{short(cells[column])}', which is neither yes nor no"
    raise UnreadableError(message, "write yes, or leave it empty")


def _rules(text: str) -> tuple[str, ...]:
    return () if text in _BLANKS else tuple(re.findall(r"""[^\s,;|\[\]"']+""", text.lower()))


def _date(text: str) -> date | None:
    if text in _BLANKS:
        return None
    days = sorted(_readings(_WEEKDAY.sub("", _MIDNIGHT.sub("", text[:100]))))
    if len(days) == 1:
        return days[0]
    if days:
        message = f"the date {text} could be {days[0]} or {days[1]}"
        raise UnreadableError(message, "write the one that you mean, as year-month-day")
    if re.fullmatch(r"[0-9]{5}(?:\.0+)?", text):
        message = f"{text} is a spreadsheet's number for a date, which differs between workbooks"
        raise UnreadableError(message, f"format the column as dates, or {DATE_HELP}")
    raise UnreadableError(f"'{short(text)}' is not a date that can be used", DATE_HELP)


def _readings(text: str) -> set[date]:
    """Every date that the text is used for somewhere."""
    if not (match := _THREE_PARTS.fullmatch(text)):
        return set()
    first, sign, second, last = match.groups()
    if len(first) == 4 and first.isdigit():
        orders = [(first, second, last)]
    elif first.isalpha() or second.isalpha():
        day, month = (second, first) if first.isalpha() else (first, second)
        orders = [(f"20{last}" if len(last) == 2 else last, month, day)]
    else:
        # Where dates have dots, the day always comes first.
        orders = [(last, second, first), *([] if "." in sign else [(last, first, second)])]
    days = (parse_date(f"{year}-{_month(month):0>2}-{day:0>2}") for year, month, day in orders)
    return set(filter(None, days))


def _month(text: str) -> str:
    named = (n for n, name in enumerate(_MONTHS, 1) if name.startswith(text.lower()))
    return str(next(named, text)) if len(text) >= 3 else text
