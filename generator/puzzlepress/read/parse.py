"""Reads YAML as lists, mappings and text, remembering where each value stands.

This works from libyaml's events rather than `yaml.compose`, which takes three times the memory,
accepts a key twice, and cannot be stopped at a depth.
"""

import re
from itertools import chain
from pathlib import Path
from sys import intern
from typing import Any
from unicodedata import is_normalized, normalize

import yaml
from yaml import (
    AliasEvent,
    MappingEndEvent,
    MappingStartEvent,
    ScalarEvent,
    SequenceEndEvent,
    SequenceStartEvent,
)

from puzzlepress.diagnostics import RefusalError, Report, Rule
from puzzlepress.document import Document, Place, Span
from puzzlepress.phrases import short
from puzzlepress.read import slips
from puzzlepress.read.files import LIMIT, Reader

MAX_DEPTH = 32
MAX_ALIASED = 200_000

SYNTAX = Rule(
    "syntax",
    "error",
    "The file is not YAML. Most often a line is indented differently from its neighbours, or "
    "the space after a colon or a dash is missing. Other files are still checked.",
    bad="- id: 1\n  themeWord: FIRE\n   words: []",
)
DUPLICATE_KEY = Rule(
    "duplicate-key",
    "error",
    "A key is written twice in one block, and YAML would keep only one of them. Between levels, "
    "this is what a forgotten `-` looks like.",
    bad="- id: 1\n  themeWord: FIRE\n  themeWord: ICE",
)

# Each starts with its sign, which makes the search quick.
_TAG_OR_ANCHOR = {sign: re.compile(rf"{sign}(?<![\w.)'\"].)(?<![\w.] .)") for sign in "&!"}
_HASH = re.compile(r"#(?<=[ \t]#)")
_TOO_DEEP = f"this is nested more than {MAX_DEPTH} deep", "take some nesting out"
_INDENT_HELP = (
    "line this up with the lines like it, and put a space after each colon and dash; if it looks "
    "right, see whether a line above it is out of line or missing"
)
_SYNTAX_HELP = {
    "quoted scalar": "a quote is opened here and not properly closed; inside double quotes, "
    "write a backslash as \\\\",
    "flow sequence": "a list that opens with [ needs commas between its items, and a closing ]",
    "flow mapping": "a block that opens with { needs commas between its items, and a closing }",
    "simple key": "write this line as `key: value`, with a space after the colon; or join it to "
    "the line above, if it goes on from there; or put # before it, if it is a note",
    "next token": "put the value in double quotes",
}


class _StopError(Exception):
    """The arguments are those of `Report.add`."""


def read_yaml(reader: Reader, path: Path) -> Place | None:
    document = reader.open(path)
    return parse(document, reader.report) if document else None


def parse(document: Document, report: Report) -> Place | None:
    """The document's data, or None if that cannot be known. An empty file gives ""."""
    if not yaml.__with_libyaml__:  # its wheels have it, but a build from source may not
        help = "install libyaml (libyaml-dev on Debian), and then PyYAML again, with --no-cache-dir"
        raise RefusalError("the PyYAML that is installed was built without libyaml", help)
    text = slips.mend_spaces(document, report)
    try:
        try:
            return _Parser(document, text, mended=False).run(report)
        except yaml.YAMLError:
            mended = slips.mend_syntax(document, text, report)
        if mended is not None:
            text = mended
            return _Parser(document, text, mended=True).run(report)
    except yaml.YAMLError as error:
        _report_syntax(document, text, error, report)
    except _StopError as stop:
        report.add(*stop.args)
    return None


def _report_syntax(document: Document, text: str, error: Any, report: Report) -> None:
    context = getattr(error, "context", None) or ""
    help = next((help for cause, help in _SYNTAX_HELP.items() if cause in context), None)
    mark = error.context_mark if help else getattr(error, "problem_mark", None)
    start = min(mark.index, len(document.text)) if mark else 0
    line = document.line_span(document.position(start)[0])
    message = "YAML cannot read this line"
    if mark and (not help or "simple key" in context):
        from puzzlepress.read.lines import find_slip

        if slip := find_slip(document, text, start):
            line, message, help = slip
            start = line.start
    if (conflict := document.text.find("\n<<<<<<< ")) >= 0 or document.text.startswith("<<<<<<< "):
        line = document.line_span(document.position(conflict + 1)[0])
        start, message = line.start, "git has left two versions of this part"
        help = "keep the right one, and delete the lines with <<<<<<<, ======= and >>>>>>>"
    if line.text.startswith("```"):
        message, help = "this ``` is a Markdown fence, not YAML", "delete it, and the closing one"
    rule = SYNTAX
    # libyaml looks ahead, and can meet its own limit before ours.
    if "nesting" in str(getattr(error, "problem", "")):
        rule, message, help = LIMIT, *_TOO_DEEP
    report.add(rule, Span(document, start, line.end), message, help or _INDENT_HELP)


class _Parser:
    def __init__(self, document: Document, text: str, *, mended: bool) -> None:
        self.document, self.text, self.mended = document, text, mended
        self.report = Report()
        self.anchors: dict[str, Any] = {}
        self.unused: dict[str, list[Span]] = {}
        self.aliased = 0
        self.merged = document.merged = set[int]()

    def run(self, report: Report) -> Place:
        text, every_start = self.text, self.document.starts
        every_start.clear()
        # This loop is most of the time of `check`, so it first rules out what it can.
        commented = _before_comments(text)
        tagged = any(sign in text and found.search(text) for sign, found in _TAG_OR_ANCHOR.items())
        composed = text.isascii() or is_normalized("NFC", text)
        careful = tagged or self.mended or not composed or "\\u" in text
        items: list[Any] = []
        starts: list[int] = []
        stack: list[tuple[list[Any], list[int], Any]] = []
        event: Any
        for event in iter(yaml.CBaseLoader(text).get_event, None):
            kind = type(event)
            if kind is ScalarEvent:
                if careful or (commented and event.end_mark.index in commented):
                    items.append(self.scalar(event, items, stack))
                else:
                    items.append(event.value)
                starts.append(event.start_mark.index)
            elif kind is MappingStartEvent or kind is SequenceStartEvent:
                starts.append(event.start_mark.index)
                stack.append((items, starts, event))
                items, starts = [], []
                if len(stack) > MAX_DEPTH:
                    raise _StopError(LIMIT, self.span(event), *_TOO_DEEP)
            elif kind is MappingEndEvent or kind is SequenceEndEvent:
                value: Any = items
                if kind is MappingEndEvent:
                    pairs = iter(items)
                    try:
                        value = dict(zip(map(intern, pairs), pairs))  # noqa: B905 (it is slower)
                    except TypeError:
                        value = {}
                    if 2 * len(value) != len(items):
                        value, starts = self.mapping(items, starts)
                every_start[id(value)] = starts
                items, starts, opening = stack.pop()
                items.append(value)
                if tagged and opening.anchor:
                    self.anchors[opening.anchor] = value
            elif kind is AliasEvent:
                items.append(self.alias(event, len(stack)))
                starts.append(event.start_mark.index)
        root = self.finish(items, starts)
        if self.report:
            report.extend(list(self.report))
        return root

    def span(self, event: Any) -> Span:
        return Span(self.document, event.start_mark.index, event.end_mark.index)

    def scalar(self, event: Any, items: list[Any], stack: list[Any]) -> str:
        value: str = event.value
        end = event.end_mark.index
        if not event.style and self.text[end : end + 1] in " \t" and len(items) % 2 and stack:
            key = items[-1]
            if type(stack[-1][2]) is MappingStartEvent and type(key) is str:
                value = slips.cut_by_comment(key, value, self.span(event), self.report)
        if not value.isascii():
            value = normalize("NFC", value.translate(slips.SHOW) if self.mended else value)
        if event.anchor:
            self.anchors[event.anchor] = value
            if not event.style and " " in value:
                self.unused.setdefault(event.anchor, []).append(self.span(event))
        if event.tag and not event.tag.startswith("tag:yaml.org"):
            message = "YAML drops the start of this, because it starts with !"
            slips.needs_quotes(self.span(event), message, self.report, certain=True)
        return value

    def mapping(self, items: list[Any], starts: list[int]) -> tuple[dict[str, Any], list[int]]:
        """A mapping without the keys that it cannot have."""
        value: dict[str, Any] = {}
        first: dict[str, Span] = {}
        kept = []
        for index in range(0, len(items), 2):
            key, start = items[index], starts[index]
            if type(key) is not str:
                help = "write `key: value`, with text that starts with { or [ in double quotes"
                span = Span(self.document, start, start + 1)
                raise _StopError(SYNTAX, span, "a list or block stands in the place of a key", help)
            span = Span(self.document, start, start + len(key))
            if key in value:
                if len(first) == len(value):
                    line = self.document.position(first[key].start)[0]
                    self.report.add(
                        DUPLICATE_KEY,
                        span,
                        f"`{short(key)}` is written twice; it is also on line {line}",
                        "delete one; if a new level or word begins here, put `- ` in front of it",
                    )
                    # The keys after a forgotten dash all repeat, for that one reason.
                    first[f"\0{key}"] = span
                continue
            value[key], first[key] = items[index + 1], span
            kept += starts[index : index + 2]
        self.merged.add(id(value))
        return value, kept

    def alias(self, event: Any, depth: int) -> Any:
        if event.anchor not in self.anchors:
            if not self.mended:
                raise yaml.YAMLError
            message = f"nothing above is named &{short(event.anchor)}"
            raise _StopError(SYNTAX, self.span(event), message, "put text with a * in quotes")
        self.unused.pop(event.anchor, None)
        return self.copy(self.anchors[event.anchor], depth, event)

    def copy(self, value: Any, depth: int, event: Any) -> Any:
        self.aliased += 1 + (len(value) // 100 if type(value) is str else 0)
        if self.aliased > MAX_ALIASED or depth > MAX_DEPTH:
            message = (
                f"aliases stand for over {MAX_ALIASED:,} values, or nest over {MAX_DEPTH} deep"
            )
            raise _StopError(LIMIT, self.span(event), message, "write the values out instead")
        if type(value) is str:
            return value
        twin: Any
        if type(value) is dict:
            twin = {key: self.copy(item, depth + 1, event) for key, item in value.items()}
        else:
            twin = [self.copy(item, depth + 1, event) for item in value]
        self.document.starts[id(twin)] = list(self.document.starts[id(value)])
        return twin

    def finish(self, items: list[Any], starts: list[int]) -> Place:
        for span in chain.from_iterable(self.unused.values()):
            message = "YAML drops the start of this, because it starts with &"
            slips.needs_quotes(span, message, self.report, certain=True)
        parts = [(item, start) for item, start in zip(items, starts, strict=True) if item != ""]
        if len(parts) > 1:
            span = Span(self.document, parts[1][1], parts[1][1] + 1)
            help = "delete the --- line above; several levels go in one list, each after `- `"
            raise _StopError(SYNTAX, span, "a second YAML document begins here", help)
        value, start = parts[0] if parts else ("", 0)
        self.document.top = [value]
        self.document.starts[id(self.document.top)] = [start]
        return self.document.root


def _before_comments(text: str) -> set[int]:
    """The offsets at which a value would end that a comment follows."""
    ends = set()
    for match in _HASH.finditer(text) if "#" in text else ():
        end = match.start()
        while end and text[end - 1] in " \t":
            end -= 1
        if end and text[end - 1] not in "\r\n":
            ends.add(end)
    return ends
