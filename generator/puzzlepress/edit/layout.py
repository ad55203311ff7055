"""Where the values and comments of a YAML text begin and end."""

import re
from collections.abc import Iterator, Sequence
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from puzzlepress.diagnostics import RefusalError, Report
from puzzlepress.document import Document, Place, Span
from puzzlepress.read import slips
from puzzlepress.read.parse import parse

_NEWLINE = re.compile(r"\r\n?|\n")
_REST_OF_LINE = re.compile(r"[^\r\n]*")
_COMMENT = re.compile(r"#[^\r\n]*")
_DASH = re.compile(r"(?<![^\r\n]) *(-)(?!\S)")
_COMMENT_LINE = re.compile(r"(?:\r\n?|\n)( *)#[^\r\n]*")
_BLANKS = re.compile(r"[ \t]*")


class _Marks(NamedTuple):
    ends: dict[int, int]  # by start, for all but lists and mappings in block style
    in_flow: set[int]  # the starts of what stands within brackets


class Layout:
    def __init__(self, text: str) -> None:
        self.text, self.report = text, Report()
        self.document = Document(Path(), text)
        root = parse(self.document, self.report)
        if root is None:
            found = [*self.report][-1]
            message = f"line {found.line} has to be mended first: {found.message}"
            raise RefusalError(message, found.help)
        self.root = root
        self.newline = match[0] if (match := _NEWLINE.search(text)) else "\n"

    @cached_property
    def _marks(self) -> _Marks:
        # The reader's stand-ins for slips keep every offset.
        text = slips.mend_spaces(self.document, Report())
        mended = any(found.rule != slips.NEEDS_QUOTES.name for found in self.report)
        try:
            return _find_marks(self._mended(text) if mended else text)
        except yaml.YAMLError:
            return _find_marks(self._mended(text))

    def _mended(self, text: str) -> str:
        return slips.mend_syntax(self.document, text, Report()) or text

    def start(self, place: Place) -> int:
        is_field = type(place.parent) is dict
        index = 2 * list(place.parent).index(place.key) + 1 if is_field else place.key
        return self.document.starts[id(place.parent)][index]

    def end(self, place: Place) -> int:
        if self.is_block(place):
            value = place.value
            return self.end(place.at(next(reversed(value)) if type(value) is dict else -1))
        start = self.start(place)
        end = self._marks.ends.get(start, start)
        if type(place.value) is str and "#" in place.value:
            # Our reader takes a sentence whole where YAML sees a comment in it.
            first = self.skip_blanks(start)
            if self.text.startswith(place.value, first):
                end = max(end, first + len(place.value))
        return end

    def is_block(self, place: Place) -> bool:
        """Whether this is a list or mapping that is written without brackets."""
        if type(place.value) is str or not place.value:
            return False
        start = self.start(place)
        first = self.document.starts[id(place.value)][0]
        return start not in self._marks.ends or (type(place.value) is dict and first == start)

    def is_alias(self, place: Place) -> bool:
        return self.text.startswith("*", self.start(place)) and not str(place.value).startswith("*")

    def in_flow(self, place: Place) -> bool:
        return self.start(place) in self._marks.in_flow

    def heads(self, place: Place) -> Sequence[int]:
        """Where each entry of a list or mapping begins: at its key or dash, if it has one."""
        starts = self.document.starts[id(place.value)]
        if type(place.value) is dict:
            return starts[::2]
        if not self.is_block(place):
            return starts
        return [self.dash(place, index) for index in range(len(starts))]

    def dash(self, place: Place, index: int) -> int:
        after = self.end(place.at(index - 1)) if index else self.line_start(self.start(place))
        match = _DASH.search(self.text, after)
        return match.start(1) if match else after

    def comments(self, place: Place, start: int, end: int) -> list[str]:
        """The comments between two offsets, around and within the value at `place`."""
        edges = [start, *self._leaves(place), end]
        gaps = zip(edges[::2], edges[1::2], strict=True)
        return [comment for gap in gaps for comment in _COMMENT.findall(self.text, *gap)]

    def _leaves(self, place: Place) -> Iterator[int]:
        if type(place.value) is str or self.is_alias(place):
            start = self.start(place)
            has_header = self.text.startswith(("|", ">"), start) and place.value[:1] not in "|>"
            yield from (self.line_end(start) if has_header else start, self.end(place))
        else:
            for child in place.children():
                yield from self._leaves(child)

    def foot(self, place: Place, column: int) -> int:
        """The end of a value's last line, or of the comments under it that are indented more."""
        end = self.line_end(self.end(place))
        while (comment := _COMMENT_LINE.match(self.text, end)) and len(comment[1]) > column:
            end = comment.end()
        return end

    def column(self, offset: int) -> int:
        return self.document.position(offset)[1] - 1

    def line_start(self, offset: int) -> int:
        return offset - self.column(offset)

    def line_end(self, offset: int) -> int:
        match = _REST_OF_LINE.match(self.text, offset)
        return match.end() if match else offset

    def line_above(self, offset: int) -> Span:
        return self.document.line_span(max(self.document.position(offset)[0] - 1, 1))

    def skip_blanks(self, offset: int) -> int:
        match = _BLANKS.match(self.text, offset)
        return match.end() if match else offset

    def begins_line(self, offset: int) -> bool:
        return self.skip_blanks(self.line_start(offset)) == offset


def _find_marks(text: str) -> _Marks:
    ends: dict[int, int] = {}
    in_flow: set[int] = set()
    brackets: list[int] = []
    event: Any
    for event in iter(yaml.CBaseLoader(text).get_event, None):
        kind, start = type(event), event.start_mark.index
        if kind is yaml.MappingEndEvent or kind is yaml.SequenceEndEvent:
            if brackets:
                ends[brackets.pop()] = event.end_mark.index
            continue
        if brackets:
            in_flow.add(start)
        if kind is yaml.ScalarEvent or kind is yaml.AliasEvent:
            end = event.end_mark.index
            is_block = kind is yaml.ScalarEvent and event.style in ("|", ">")
            ends[start] = start + len(text[start:end].rstrip()) if is_block else end
        elif getattr(event, "flow_style", False):
            brackets.append(start)
    return _Marks(ends, in_flow)
