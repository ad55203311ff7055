"""A file that has been read, and places in it."""

import re
from array import array
from bisect import bisect_right
from collections.abc import Collection, Container, MutableSequence, Sequence
from functools import cached_property
from itertools import chain
from pathlib import Path
from typing import Any, NamedTuple

from puzzlepress.record import Record

_LINE_BREAK = re.compile(r"\r\n?|\n")
_QUOTED = re.compile(r""" "(?:[^"\\]|\\.)*" | '(?:[^']|'')*' """, re.VERBOSE | re.DOTALL)
_REST_OF_VALUE = re.compile(r"[^\r\n]*?(?=[ \t]+#|[ \t]*(?:[\r\n]|$))")


class Document(Record, dict=True, weakref=True):
    name: str | Path
    text: str = ""
    # The data is the only item, so that every value has a parent.
    top: list[Any] = []
    # For each list or mapping, by id: where in the text its items (or keys and values) begin.
    starts: dict[int, MutableSequence[int]] = {}
    # Where the text is known to come apart into lists that can be read alone, if it does.
    seams: Sequence[int] = ()
    # The mappings, by id, that had a key twice, and so may have swallowed a neighbour.
    merged: Collection[int] = ()

    @cached_property
    def path(self) -> Path:
        """Making one for each file would take as long as reading it."""
        return Path(self.name)

    @property
    def root(self) -> "Place":
        return Place(self, self.top, 0)

    @cached_property
    def _line_starts(self) -> Sequence[int]:
        # A search for one character is five times as quick.
        breaks = _LINE_BREAK if "\r" in self.text else re.compile("\n")
        return array("I", chain([0], map(re.Match.end, breaks.finditer(self.text))))

    def position(self, offset: int) -> tuple[int, int]:
        """The line and column of an offset, both counted from 1."""
        line = bisect_right(self._line_starts, offset)
        return line, offset - self._line_starts[line - 1] + 1

    def line_span(self, line: int) -> "Span":
        """A line without its line break."""
        start = self._line_starts[min(line, len(self._line_starts)) - 1]
        end = _LINE_BREAK.search(self.text, start)
        return Span(self, start, end.start() if end else len(self.text))


class Span(NamedTuple):
    """A stretch of a document's text."""

    document: Document
    start: int = 0
    end: int = 0

    @property
    def text(self) -> str:
        return self.document.text[self.start : self.end]

    def __str__(self) -> str:
        return f"{self.document.path.as_posix()}:{self.document.position(self.start)[0]}"


class Place(NamedTuple):
    """A value in a document: `parent[key]`."""

    document: Document
    parent: Any
    key: Any

    @property
    def value(self) -> Any:
        return self.parent[self.key]

    def at(self, *keys: str | int) -> "Place":
        """The place that the keys lead to, or the last one on the way that exists."""
        place = self
        for key in keys:
            value = place.value
            in_list = type(value) is list and isinstance(key, int) and key < len(value)
            if not (in_list or (type(value) is dict and key in value)):
                break
            place = Place(self.document, value, key)
        return place

    def children(self) -> list["Place"]:
        value = self.value
        keys = value if type(value) is dict else range(len(value)) if type(value) is list else ()
        return [Place(self.document, value, key) for key in keys]

    @property
    def span(self) -> Span:
        """The value as it is written; the first line of it, if it has several."""
        return self._span(self._index + (type(self.parent) is dict), self.value)

    @property
    def key_span(self) -> Span:
        return self._span(self._index, self.key) if type(self.parent) is dict else self.span

    def rename(self, key: str) -> None:
        """Give the value another key in the data; its place in the text stays."""
        items = [(key if old == self.key else old, value) for old, value in self.parent.items()]
        self.parent.clear()
        self.parent.update(items)

    def remove(self) -> None:
        """Take a mapping's value out of the data."""
        index = self._index
        del self.document.starts[id(self.parent)][index : index + 2]
        del self.parent[self.key]

    def keep_only(self, keys: Container[str]) -> None:
        """Take all other keys out of this mapping, in one pass however many they are."""
        value, every_start = self.value, self.document.starts
        owners = [key for key in value for _ in ("key", "value")]
        starts = zip(every_start[id(value)], owners, strict=True)
        every_start[id(value)] = [start for start, key in starts if key in keys]
        for key in [key for key in value if key not in keys]:
            del value[key]

    @property
    def _index(self) -> int:
        index: int = (
            2 * list(self.parent).index(self.key) if type(self.parent) is dict else self.key
        )
        return index

    def _span(self, index: int, value: object) -> Span:
        text, start = self.document.text, self.document.starts[id(self.parent)][index]
        if isinstance(value, str) and value and text.startswith(value, start):
            return Span(self.document, start, start + len(value))
        match = _QUOTED.match(text, start) or _REST_OF_VALUE.match(text, start)
        return Span(self.document, start, match.end() if match else start)
