"""Gathers changes to one YAML text, and makes them all at once."""

import re
from collections.abc import Collection, Iterable, Mapping, Sequence
from itertools import groupby
from typing import NamedTuple

from puzzlepress.diagnostics import RefusalError, Report
from puzzlepress.document import Document, Place
from puzzlepress.edit import spell
from puzzlepress.edit.layout import Layout
from puzzlepress.edit.spell import Value
from puzzlepress.read.parse import DUPLICATE_KEY, parse

_PROPERTIES = re.compile(r"(?:(?:&\S+|!!\w+)\s+)*")
_BLOCK_HEADER = re.compile(r"[|>][-+]?[ \t]*(#[^\r\n]*)?\s+")
_COMMA = re.compile(r"(?:[ \t]*(,))?([ \t]*(#[^\r\n]*)?)")


class Change(NamedTuple):
    start: int
    end: int
    text: str


def apply(text: str, changes: Iterable[Change]) -> str:
    """Changes at one offset keep their order, and one that is given twice is made once."""
    parts, done = [], 0
    last = None
    for change in sorted(changes, key=lambda change: change[:2]):
        if change != last:
            if change.start < done:
                raise _unsafe(text)
            parts += [text[done : change.start], change.text]
            done, last = change.end, change
    return "".join([*parts, text[done:]])


def _unsafe(text: str) -> RefusalError:
    cause = "it is laid out in an unusual way"
    if re.search(r"(?<!\S)\*\w", text):
        cause = "an anchor (&name) or alias (*name) shares this part with another"
    return RefusalError(f"this cannot be changed safely: {cause}", "change it in a text editor")


class Editor(Layout):
    """Each method notes a change to the text, and what the data should then be."""

    def __init__(self, text: str) -> None:
        super().__init__(text)
        self._changes: list[Change] = []
        self._outcomes: list[tuple[Place, Value]] = []
        self._has_hidden_lines = any(found.rule == DUPLICATE_KEY.name for found in self.report)

    def finish(self) -> str:
        """The new text, once it is seen to hold what it should and nothing else has changed."""
        if not self._changes:
            return self.text
        text = apply(self.text, self._changes)
        self._changes.clear()  # they may be as large as the text, which is now to be parsed
        for place, value in self._outcomes:
            place.parent[place.key] = value
        root = parse(Document(self.document.path, text), Report())
        if root is None or root.value != self.root.value:
            raise _unsafe(self.text)
        return text

    def change(self, start: int, end: int, text: str = "") -> None:
        self._changes.append(Change(start, end, text))

    def expect(self, place: Place, value: Value) -> None:
        self._outcomes.append((place, value))

    def put(self, place: Place, value: Value) -> None:
        """Give a place a value, touching only what differs. New keys go where `value` has them."""
        self._put(place, value)
        self.expect(place, value)

    def append(self, place: Place, values: Sequence[Value]) -> None:
        self.put(place, [*place.value, *values])

    def remove(self, place: Place, indices: Collection[int]) -> None:
        """Take items out of a list."""
        kept = [item for index, item in enumerate(place.value) if index not in indices]
        if self.is_alias(place) or not kept:
            self._replace(place, kept)
        else:
            self._restructure(place, indices, {})
        self.expect(place, kept)

    def reorder(self, place: Place, order: Sequence[int]) -> None:
        """Put a list's items in another order, each with the comments above and beside it."""
        self._refuse_if_lines_are_hidden()
        is_block = self.is_block(place)
        items = [
            self._parts(child, head, is_block)
            for child, head in zip(place.children(), self.heads(place), strict=True)
        ]
        alike = min(map(len, items))
        for slots, source in zip(items, order, strict=True):
            for slot, part in zip(slots[:alike], items[source], strict=False):
                self.change(*slot, self.text[slice(*part)])
        self.expect(place, [place.value[index] for index in order])

    def _parts(self, child: Place, head: int, is_block: bool) -> list[tuple[int, int]]:
        """An item and, if it has its lines to itself, the comments above it and beside it."""
        end = self.foot(child, self.column(head)) if is_block else self.end(child)
        beside = self._after(end).span(2)
        if not (self.begins_line(head) and beside[1] == self.line_end(end)):
            return [(head, end)]
        top = self.line_start(head)
        earlier = self.end(child._replace(key=child.key - 1)) if child.key else 0
        if child.key and is_block:
            earlier = self.foot(child._replace(key=child.key - 1), self.column(head))
        while (line := self.line_above(top)).start >= earlier and line.start < top:
            if not line.text.lstrip().startswith("#"):
                break
            top = line.start
        return [(head, end), (top, self.line_start(head)), beside]

    def _put(self, place: Place, value: Value) -> None:
        old = place.value
        if old == value:
            return
        if type(old) is str or type(old) is not type(value) or self.is_alias(place):
            self._replace(place, value)
            return
        keys = list(old if isinstance(old, dict) else range(len(old)))
        wanted: Mapping[str, Value] | Mapping[int, Value]
        wanted = value if isinstance(value, dict) else dict(enumerate(value))
        positions = {key: index for index, key in enumerate(keys) if key in wanted}
        if not positions:
            self._replace(place, value)
            return
        added: dict[int, dict[str | int, Value]] = {}
        after = -1
        for key, part in wanted.items():
            if key in positions:
                self._put(place.at(key), part)
                after = positions[key]
            else:
                added.setdefault(after, {})[key] = part
        if added or len(positions) < len(keys):
            self._restructure(place, set(range(len(keys))) - set(positions.values()), added)

    def rewrite(self, place: Place, text: str) -> None:
        """Write text afresh, in the style of what is there as far as that can hold it."""
        start, end = self.start(place), self.end(place)
        if start < end and not self.text.startswith(str(place.value)[:2], start):
            start = _must(_PROPERTIES.match(self.text, start, end)).end()
        written = self.text[start:end]
        header = written != place.value and _BLOCK_HEADER.match(written)
        if header and text and text.isprintable() and text == text.strip():
            kept = header[0].lstrip("|>-+")
            self.change(start, end, f"{written[0]}-{kept}{text}")
            return
        quote = written[0] if written[:1] in ("'", '"') and written != place.value else ""
        # Our reader would take a comment after an unfinished sentence as a part of it.
        if place.key == "relation" and self._after(end)[3] and not text.endswith((".", "!", "?")):
            quote = quote or '"'
        gap = " " if start and self.text[start - 1] in ":-" and not written.strip()[:1] else ""
        gap = " " if written[:1].isspace() else gap
        comment = f" {header[1]}" if header and header[1] else ""
        new = spell.scalar(text, flow=self.in_flow(place), quote=quote)
        self.change(start, end, gap + new + comment)

    def _replace(self, place: Place, value: Value) -> None:
        if isinstance(value, str) and type(place.value) is str:
            self.rewrite(place, value)
            return
        self._refuse_if_lines_are_hidden()
        start, end = self.start(place), self.end(place)
        is_field, in_flow = type(place.parent) is dict, self.in_flow(place)
        if in_flow or (spell.fits_a_line(value) and not (is_field and self.is_block(place))):
            kept = self._lines(self.comments(place, start, end), self.column(start))
            space = " " if start == end else ""
            self.change(start, end, space + spell.inline(value, flow=in_flow))
            if kept:
                self.change(self.line_end(end), self.line_end(end), kept)
        elif is_field:
            key = place.key_span
            colon, column = self.text.index(":", key.end) + 1, self.column(key.start)
            first, *rest = spell.field("", value)
            last = self.line_end(end)
            beside = self._after(colon if self.is_block(place) else end)
            comments = self.comments(place, colon, last)
            if beside[3]:
                comments.remove(beside[3])
                first += beside[2]
            kept = self._lines(comments, column + 2)
            self.change(colon, last, first[1:] + kept + self._lines(rest, column))
        else:
            space = " " if start == end else ""
            first, *rest = spell.lines(value)
            column = self.column(start) + len(space)
            rest += self.comments(place, start, self.line_end(end))
            self.change(start, self.line_end(end), space + first + self._lines(rest, column))

    def _restructure(
        self, place: Place, gone: Collection[int], added: Mapping[int, Mapping[str | int, Value]]
    ) -> None:
        """Drop entries, though not all, and add others after the positions that `added` gives."""
        self._refuse_if_lines_are_hidden()
        children, heads, is_block = place.children(), self.heads(place), self.is_block(place)
        first_kept = next(index for index in range(len(heads)) if index not in gone)
        for after, entries in added.items():
            index = first_kept if after < 0 else after
            beside, head, before = children[index], heads[index], after < 0
            if is_block:
                self._add_lines(beside, head, entries, before)
            else:
                self._add_inline(beside, head, entries, before, crowded=bool(gone))
        for is_gone, group in groupby(range(len(heads)), gone.__contains__):
            run = list(group)
            if is_gone and is_block:
                self._drop_lines([children[i] for i in run], [heads[i] for i in run])
            elif is_gone:
                self._drop_inline(children, heads, run)

    def _add_lines(
        self, beside: Place, head: int, entries: Mapping[str | int, Value], before: bool
    ) -> None:
        column, start = self.column(head), self.start(beside)
        gap = start - head - 1 if head + 1 < start <= self.skip_blanks(head + 1) else 1
        lines = [
            line
            for key, value in entries.items()
            for line in (
                spell.field(key, value)
                if isinstance(key, str)
                else spell.item(value, gap, self._quote(beside))
            )
        ]
        if before:
            self.change(head, head, self._lines([*lines, ""], column).lstrip())
        else:
            end = self.foot(beside, column)
            self.change(end, end, self._lines(lines, column))

    def _add_inline(
        self,
        beside: Place,
        head: int,
        entries: Mapping[str | int, Value],
        before: bool,
        crowded: bool,
    ) -> None:
        parts = [
            f"{key}: {spell.inline(value, flow=True)}"
            if isinstance(key, str)
            else spell.inline(value, flow=True, quote=self._quote(beside))
            for key, value in entries.items()
        ]
        end = self.end(beside)
        after = self._after(end)
        if before:
            self.change(head, head, "".join(f"{part}, " for part in parts))
        elif self.begins_line(head) and after.end() == self.line_end(end) and not crowded:
            lines = self._lines([f"{part}," for part in parts], self.column(head))
            if not after[1]:
                self.change(end, end, ",")
            self.change(after.end(), after.end(), lines if after[1] else lines[:-1])
        else:
            self.change(end, end, "".join(f", {part}" for part in parts))

    def _drop_lines(self, entries: list[Place], heads: list[int]) -> None:
        end, column = self.line_end(self.end(entries[-1])), self.column(heads[0])
        stretches = zip(entries, heads, [*heads[1:], end], strict=True)
        kept = self._lines([c for stretch in stretches for c in self.comments(*stretch)], column)
        if heads[0] > column and self.begins_line(heads[0]):
            self.change(self.line_above(heads[0]).end, end, kept)
        else:
            # What follows moves up, to stand after the dash or at the top of the file.
            following = _must(re.compile(r"\s*").match(self.text, end)).end()
            self.change(heads[0], end if kept else following, kept.lstrip())

    def _drop_inline(self, children: list[Place], heads: Sequence[int], run: list[int]) -> None:
        for index in run:
            head, end = heads[index], self.end(children[index])
            after = self._after(end)
            comments = self.comments(children[index], head, end)
            kept = self._lines([*comments, ""], self.column(head)).lstrip() if comments else ""
            if self.begins_line(head) and after.end() == self.line_end(end) and not after[3]:
                above = self.line_above(head).end
                self.change(above, after.end(), self._lines(comments, self.column(head)))
            else:
                self.change(head, after.start(3) if after[3] else after.end(), kept)
        if run[-1] == len(heads) - 1 and not after[1]:
            comma = self._after(self.end(children[run[0] - 1]))
            if comma[1]:
                self.change(comma.start(1), comma.end(1) if comma[3] else comma.end())

    def _quote(self, place: Place) -> str:
        """The quotes to copy from a neighbour, unless it has them of necessity."""
        start = self.start(place)
        first = self.text[start : start + 1] if type(place.value) is str else ""
        return first if first in ("'", '"') and spell.scalar(place.value) == place.value else ""

    def _after(self, offset: int) -> re.Match[str]:
        """The comma, the blanks with the comment, and the comment that may follow a value."""
        return _must(_COMMA.match(self.text, offset))

    def _lines(self, lines: Iterable[str], column: int) -> str:
        lead = self.newline + " " * column
        return "".join(lead + line for line in lines)

    def _refuse_if_lines_are_hidden(self) -> None:
        if self._has_hidden_lines:
            found = next(found for found in self.report if found.rule == DUPLICATE_KEY.name)
            message = f"line {found.line} has to be mended first: {found.message}"
            raise RefusalError(message, found.help)


def _must(match: re.Match[str] | None) -> re.Match[str]:
    """For patterns that match everywhere."""
    assert match
    return match
