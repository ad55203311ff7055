"""A level file, cut into pieces, so that only those with something to point at need `parse`."""

from array import array
from bisect import bisect_right
from collections.abc import Sequence
from itertools import accumulate, chain
from threading import Lock

from puzzlepress.diagnostics import RULES, Report, Splice
from puzzlepress.document import Document, Place, Span
from puzzlepress.model import Level, Written, as_written
from puzzlepress.read.parse import DUPLICATE_KEY, parse
from puzzlepress.read.schema import Schema
from puzzlepress.read.skim import Piece
from puzzlepress.record import Record

_PIECE = 6000  # characters: about 16 levels
_MANY_PIECES = 100
_locating = Lock()  # the studio answers in threads

Skimmed = Sequence[Written] | None


class LevelFile(Record):
    """The document has data and starts only for the pieces that have been parsed."""

    document: Document
    _shape: Schema
    edges: Sequence[int] = ()  # where each piece begins, and the last one ends
    _firsts: Sequence[int] = ()  # the position of each piece's first level, and the end
    _places: dict[int, Place] = {}

    def cut(self) -> None:
        self.edges = find_edges(self.document.text)
        # A large file that is past a limit from its start should be refused before all is skimmed.
        if len(self.edges) > _MANY_PIECES and not self._parse_piece(0, Report()):
            self.edges = [0, self.edges[-1]]

    def piece(self, number: int) -> Piece:
        """With the next dash, which YAML can read only if the list really goes on there."""
        start, end = self.edges[number : number + 2]
        return self.document.text[start : end + 1], number + 2 < len(self.edges)

    def levels(self, skimmed: list[Skimmed], is_tried: bool, report: Report) -> list[Level | None]:
        """From what `skim` made of each piece. None stands for what could not be read.

        If the rules have been tried, a level that needs no parsing has passed them.
        """
        items = self._read(skimmed, report)
        return [
            Level(self, at, is_tried and at not in self._places, written, *written)
            if written
            else None
            for at, written in enumerate([None] if items is None else items)
        ]

    def _read(self, skimmed: list[Skimmed], report: Report) -> Sequence[Written | None] | None:
        if len(skimmed) == 1:
            return skimmed[0] or self._parse_whole(report)
        parsed, slips = {}, Report()
        for number in (number for number, levels in enumerate(skimmed) if levels is None):
            if not (piece := self._parse_piece(number, slips)):
                return self._parse_whole(report)
            parsed[number] = piece
        report.extend(slips)
        sizes = [
            len(parsed[number].root.value if levels is None else levels)
            for number, levels in enumerate(skimmed)
        ]
        self._firsts = [0, *accumulate(sizes)]
        items = [None] * self._firsts[-1]
        self.document.top, self.document.seams = [items], self.edges
        self.document.starts = {id(self.document.top): [0], id(items): [0] * len(items)}
        parts = (
            self._adopt(number, parsed.pop(number), report) if levels is None else levels
            for number, levels in enumerate(skimmed)
        )
        return list(chain.from_iterable(parts))

    def place(self, position: int) -> Place:
        with _locating:
            if position not in self._places and self._firsts:
                number = bisect_right(self._firsts, position) - 1
                piece = self._parse_piece(number, Report())
                assert piece
                self._adopt(number, piece, Report())
            elif position not in self._places:
                self._parse_whole(Report())
            return self._places[position]

    def _parse_whole(self, report: Report) -> list[Written | None] | None:
        root = parse(self.document, report)
        if root is None:
            return None
        places = root.children() if type(root.value) is list else [root] * (root.value != "")
        return self._fit(places, report)

    def _parse_piece(self, number: int, report: Report) -> Document | None:
        """Its items, with starts in the whole file. None if only that can say what is wrong."""
        text, goes_on = self.piece(number)
        piece, slips = Document(self.document.path, text), Report()
        root = parse(piece, slips)
        if root is None or type(root.value) is not list:
            return None

        offset = self.edges[number]

        def moved(span: Span) -> Span:
            return Span(self.document, span.start + offset, span.end + offset)

        for slip in slips:
            # A duplicate key's message has a line number, and a quote may close in a later piece.
            if slip.rule == DUPLICATE_KEY.name or slip.span.text.startswith(("'", '"')):
                return None
            fix = (
                Splice(moved(slip.fix.span), slip.fix.text)
                if isinstance(slip.fix, Splice)
                else None
            )
            report.add(RULES[slip.rule], moved(slip.span), slip.message, slip.help, fix)
        if goes_on:
            del root.value[-1], piece.starts[id(root.value)][-1]
        # As lists, these would be a fifth of the memory of a site with a mistake in every level.
        piece.starts = {
            key: array("I", map(offset.__add__, own)) for key, own in piece.starts.items()
        }
        return piece

    def _adopt(self, number: int, piece: Document, report: Report) -> list[Written | None]:
        """Make a parsed piece a part of the document."""
        starts, items = self.document.starts, self.document.root.value
        starts |= piece.starts
        first, end = self._firsts[number : number + 2]
        items[first:end] = piece.root.value
        starts[id(items)][first:end] = starts.pop(id(piece.root.value))
        return self._fit([Place(self.document, items, at) for at in range(first, end)], report)

    def _fit(self, places: list[Place], report: Report) -> list[Written | None]:
        for place in places:
            self._shape.fit(place, report)
            self._places[place.key] = place
        return [as_written(place.value) if place.value else None for place in places]


def find_edges(text: str) -> list[int]:
    edges = [0]
    # Aliases have one limit for the whole file.
    if len(text) > _PIECE and not ("&" in text and "*" in text):
        while dash := text.find("\n- ", edges[-1] + _PIECE) + 1:
            edges.append(dash)
    edges.append(len(text))
    return edges
