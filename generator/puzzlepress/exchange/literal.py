"""Reads JSON, and the same kind of data as JavaScript and TypeScript write it. Nothing is run."""

import re
from typing import NoReturn

from puzzlepress.document import Document
from puzzlepress.exchange.source import MAX_ROWS, Origin, UnreadableError, too_many_rows
from puzzlepress.phrases import short
from puzzlepress.read.parse import MAX_DEPTH

_COMMENT = r"//[^\r\n]*+|/\*.*?(?:\*/|\Z)"
_TEXT = r""""(?:[^"\\\r\n]++|\\\r\n|\\.)*+"|'(?:[^'\\\r\n]++|\\\r\n|\\.)*+'|`(?:[^`\\]++|\\.)*+`"""
_TOKEN = re.compile(rf"\s*+(?:(?:{_COMMENT})\s*+)*+({_TEXT}|[\w$.-]++|.|\Z)", re.DOTALL)
# Comments and texts, closed or not, are matched in order to be passed over.
_DECLARATION = re.compile(
    rf"""{_COMMENT} | {_TEXT} | ["'][^\r\n]*+ | `.*+
    | \b(?P<grown>LEVELS\.(?:push|unshift|splice)\()
    | \b(?: (?:const|let|var)\s++ (?P<name>\w{{0,40}}(?i:levels)\w*+) \s*+ (?::[^=]{{0,2000}}+)? =
          | (?P<bare>LEVELS)\s*+= | module\.exports\s*+= | export\s++default )
      \s*+ (?:Object\.freeze\(\s*+)? (?:<[^=]{{1,200}}?>\s*+)? (?P<list>\[)""",
    re.DOTALL | re.VERBOSE,
)
_NUMBER = re.compile(r"-?[0-9][0-9_]*(?:\.[0-9]*)?(?:[eE]-?[0-9]+)?")
_KEY = re.compile(r"[\w$]+")
_ESCAPE = re.compile(
    r"\\(?:u\{(0*(?:10|[0-9a-fA-F])?[0-9a-fA-F]{1,4})\}|u([0-9a-fA-F]{4})|x([0-9a-fA-F]{2})|(\r\n|.))",
    re.DOTALL,
)
_INTERPOLATION = re.compile(r"(?<!\\)(?:\\\\)*+\$\{")
_LETTERS = dict(zip("bfnrtv0", "\b\f\n\r\t\v\0", strict=True)) | {"\n": "", "\r": "", "\r\n": ""}
_CONSTANTS = {"true": "true", "false": "false", "null": "", "undefined": ""}
_DATA_HELP = "the file is read as data and never run, so write the value itself here"


class Record(dict[str, "Data"]):
    __slots__ = ("start",)
    start: int


# Numbers and flags stay text, as in the cells of a table.
Data = str | list["Data"] | Record


def read_literal(document: Document) -> Data:
    """All of a JSON file, or the list that a script names LEVELS."""
    parser = _Parser(document, 0)
    if parser.token in ("[", "{"):
        data = parser.value(0)
        if parser.token not in ("", ";"):
            parser.fail("the end of the file")
        return data
    parser = _Parser(document, _find_levels(document))
    data = parser.value(0)
    if parser.token.startswith("."):
        parser.stop(f"the levels are changed by code: {short(parser.token)}", _DATA_HELP)
    if parser.token == ",":
        parser.take()
    if parser.token in ("{", "]"):
        parser.stop("the list of levels is closed before this", "delete the stray ] above")
    return data


def _find_levels(document: Document) -> int:
    found = [match for match in _DECLARATION.finditer(document.text) if match.lastgroup]
    for match in found:
        if match["grown"]:
            origin = Origin(document.position(match.start())[0])
            raise UnreadableError("code adds to the levels here", "put them in the list", origin)
    found = [match for match in found if match["bare"] or match["name"] == "LEVELS"] or found
    if len(found) == 1:
        return found[0].start("list")
    if not found:
        help = "give a JSON list of levels, or a script with `LEVELS = [...]`"
        raise UnreadableError("there is no list of levels in this file", help)
    origin = Origin(document.position(found[1].start())[0])
    raise UnreadableError("this is a second list of levels", "name only one of them LEVELS", origin)


class _Parser:
    def __init__(self, document: Document, start: int) -> None:
        self.document = document
        self.matches = _TOKEN.finditer(document.text, start)
        self.match = next(self.matches)
        self.token: str = self.match[1]

    def take(self) -> str:
        token = self.token
        self.match = next(self.matches, self.match)
        self.token = self.match[1]
        return token

    def stop(self, message: str, help: str) -> NoReturn:
        raise UnreadableError(message, help, Origin(self.document.position(self.match.start(1))[0]))

    def fail(self, wanted: str) -> NoReturn:
        if self.token in ('"', "'", "`"):
            self.stop("a quote is opened here and not closed", 'write a quote within text as \\"')
        found = f"`{short(self.token)}`" if self.token else "the end of the file"
        self.stop(
            f"{found} stands where {wanted} belongs", "see to the commas, quotes and brackets"
        )

    def value(self, depth: int) -> Data:
        token = self.token
        value: Data
        if depth > MAX_DEPTH:
            self.stop(f"this is nested more than {MAX_DEPTH} deep", "take some nesting out")
        if len(token) > 1 and token[0] in "\"'`":
            value = self.text()
        elif token == "{":
            value = self.record(depth + 1)
        elif token == "[":
            value = self.items(depth + 1)
        elif token in _CONSTANTS:
            value = _CONSTANTS[self.take()]
        elif _NUMBER.fullmatch(token):
            value = self.take().replace("_", "")
        elif token[:1].isalpha() or token[:1] in (".", "(", "$", "_"):
            self.stop(f"`{short(token)}` is code, not a value", _DATA_HELP)
        else:
            self.fail("a value")
        while self.token in ("as", "satisfies"):
            self.skip_type()
        return value

    def text(self) -> str:
        text = self.piece()
        if self.token != "+":
            return text
        pieces = [text]
        while self.token == "+":
            self.take()
            if len(self.token) < 2 or self.token[0] not in "\"'`":
                self.stop(f"`{short(self.token)}` is added to a text by code", _DATA_HELP)
            pieces.append(self.piece())
        return "".join(pieces)

    def piece(self) -> str:
        text = self.token[1:-1]
        if self.token[0] == "`" and _INTERPOLATION.search(text):
            self.stop("this text has a ${...} that code would fill in", _DATA_HELP)
        if "\\" in text:
            try:
                # A letter beyond U+FFFF may be escaped as two halves.
                text = (
                    _ESCAPE.sub(_unescape, text).encode("utf-16", "surrogatepass").decode("utf-16")
                )
            except ValueError:
                self.stop("this text has a broken \\u or \\x escape", "type the character itself")
        self.take()
        return text

    def items(self, depth: int) -> list[Data]:
        items: list[Data] = []
        self.take()
        while self.token != "]":
            items.append(self.value(depth))
            if len(items) > MAX_ROWS:
                raise too_many_rows()
            self.comma("]")
        self.take()
        return items

    def record(self, depth: int) -> Record:
        record = Record()
        record.start = self.match.start(1)
        self.take()
        while (token := self.token) != "}":
            if token.startswith("..."):
                self.stop(f"`{short(token)}` is code, not a value", _DATA_HELP)
            is_quoted = len(token) > 1 and token[0] in "\"'"
            if not (is_quoted or _KEY.fullmatch(token)):
                self.fail("a key")
            key = self.piece() if is_quoted else self.take()
            if key in record:
                self.stop(f"`{short(key)}` is written twice", "delete one of them")
            if self.token != ":":
                self.fail("a colon")
            self.take()
            record[key] = self.value(depth)
            self.comma("}")
        self.take()
        return record

    def comma(self, closing: str) -> None:
        if self.token == ",":
            self.take()
        elif self.token != closing:
            self.fail(f"a comma or {closing}")

    def skip_type(self) -> None:
        """Pass `as const` or `satisfies readonly Level[]`."""
        self.take()
        while self.token in ("readonly", "typeof"):
            self.take()
        nesting = int(self.take() in ("[", "{", "("))
        while self.token and (nesting or self.token in ("[", "<")):
            token = self.take()
            nesting += (token in ("[", "{", "(", "<")) - (token in ("]", "}", ")", ">"))


def _unescape(match: re.Match[str]) -> str:
    if match[4] in ("u", "x"):
        raise ValueError
    if match[4]:
        return _LETTERS.get(match[4], match[4])
    return chr(int(match[1] or match[2] or match[3], 16))
