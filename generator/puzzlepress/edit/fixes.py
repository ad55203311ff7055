"""Makes the fixes that problems carry."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import groupby
from pathlib import Path

import yaml

from puzzlepress import parallel, progress
from puzzlepress.diagnostics import (
    Diagnostic,
    Drop,
    RefusalError,
    Reorder,
    Report,
    Rewrite,
    Splice,
)
from puzzlepress.document import Document, Place, Span
from puzzlepress.edit.editor import Change, Editor, apply
from puzzlepress.edit.files import save
from puzzlepress.read.files import is_yaml

# Fixes of different kinds may overlap, so a file gets one kind at a time.
_KINDS = (Splice, Rewrite, Drop, Reorder)
_MOST_ROUNDS = 12


@progress.step("Mending")
def mend_all(
    check: Callable[[], Report], may_mend: Callable[[Diagnostic], bool]
) -> tuple[list[Diagnostic], dict[Path, str], Report]:
    """Gives what was mended, why some files were left alone, and the problems that remain."""
    mended: list[Diagnostic] = []
    refused: dict[Path, str] = {}
    for _ in range(_MOST_ROUNDS):
        report = check()
        done, refused = _mend_round(filter(may_mend, report))
        if not done:
            return mended, refused, report
        mended += done
        del report  # it holds every file, and the next check reads them again
    return mended, refused, check()


def _mend_round(found: Iterable[Diagnostic]) -> tuple[list[Diagnostic], dict[Path, str]]:
    by_file = defaultdict(list)
    for problem in found:
        by_file[problem.span.document.path].append(problem)
    mended, refused = [], {}
    for path, problems in by_file.items():
        try:
            text, done = mend(problems)
            save(path, problems[0].span.document.text, text)
            nowhere = Span(Document(path))
            mended += [problem._replace(span=nowhere, fix=None) for problem in done]
        except RefusalError as refusal:
            refused[path] = str(refusal)
        except OSError as error:
            refused[path] = error.strerror or str(error)
    return mended, refused


def mend(problems: Sequence[Diagnostic]) -> tuple[str, list[Diagnostic]]:
    """The text of one file with some of its problems mended, and which those are."""
    document = problems[0].span.document
    refusal = RefusalError("there is nothing to mend")
    for kind in _KINDS:
        batch = [found for found in problems if isinstance(found.fix, kind)]
        # One value that an alias shares should not hold back the others.
        unshared = [found for found in batch if not found.span.text.startswith(("&", "*"))]
        for attempt in filter(None, [batch] if unshared == batch else [batch, unshared]):
            try:
                text = _mend_lines(document, attempt) or _mend_pieces(document, attempt)
            except RefusalError as error:
                refusal = error
            else:
                if text != document.text:
                    return text, attempt
    raise refusal


def _mend_lines(document: Document, problems: Sequence[Diagnostic]) -> str | None:
    """For a plain file with a word on each line; None for any other."""
    words = document.root.value if document.top else None
    if is_yaml(document.path) or type(words) is not list or type(words[0]) is not str:
        return None
    changes = []
    for found in problems:
        line = document.line_span(found.line)
        if isinstance(found.fix, Rewrite):
            changes.append(Change(found.span.start, line.end, found.fix.text))
        else:
            changes.append(Change(document.line_span(found.line - 1).end, line.end, ""))
    return apply(document.text, changes)


def _mend_pieces(document: Document, problems: Sequence[Diagnostic]) -> str:
    edges = document.seams or [0, len(document.text)]

    def piece_of(found: Diagnostic) -> int:
        return bisect_right(edges, found.span.start, hi=len(edges) - 1)

    def mended(job: tuple[int, list[Diagnostic]]) -> Change:
        number, own = job
        start, end = edges[number - 1 : number + 1]
        return Change(start, end, _mend_yaml(document.text[start:end], start, own))

    jobs = [(number, [*own]) for number, own in groupby(sorted(problems, key=piece_of), piece_of)]
    return apply(document.text, parallel.spread(mended, jobs))


def _mend_yaml(text: str, offset: int, problems: Sequence[Diagnostic]) -> str:
    """The text is that of the file from `offset`."""
    editor = Editor(text)
    # The checker has changed its own copy of the data, so values are found by their offsets.
    places = defaultdict(list)
    for place in _walk(editor.root):
        places[type(place.value), offset + editor.skip_blanks(editor.start(place))].append(place)
    keys = {
        offset + start: child
        for (kind, _), blocks in places.items()
        if kind is dict and isinstance(problems[0].fix, Splice)
        for start, child in zip(editor.heads(blocks[0]), blocks[0].children(), strict=True)
    }
    lists = {id(p.value): p for (kind, _), same in places.items() if kind is list for p in same}
    dropped = defaultdict(set)
    for found in problems:
        match found.fix:
            case Rewrite(place, new):
                for twin in places[str, offset + editor.skip_blanks(place.span.start - offset)]:
                    editor.put(twin, new)
            case Reorder(place, order):
                for twin in places[list, place.span.start]:
                    editor.reorder(twin, order)
            case Drop(place):
                for twin in places[str, place.span.start]:
                    dropped[id(twin.parent)].add(twin.key)
            case Splice(span, new) if new.startswith('"') and places[str, span.start]:
                change = Change(span.start - offset, span.end - offset, new)
                _quote(editor, places[str, span.start][0], change)
            case Splice(span, new):
                editor.change(span.start - offset, span.end - offset, new)
                if new.strip() and span.start in keys:
                    keys[span.start].rename(new)
    for parent, indices in dropped.items():
        editor.remove(lists[parent], indices)
    return editor.finish()


def _quote(editor: Editor, place: Place, change: Change) -> None:
    if (end := editor.end(place)) > change.end:
        # The sentence goes on in the next line.
        rest = editor.text[change.end : end].replace("\\", "\\\\").replace('"', '\\"')
        change = Change(change.start, end, f'{change.text[:-1]}{rest}"')
    editor.change(*change)
    try:
        editor.expect(place, yaml.load(change.text, Loader=yaml.CBaseLoader))
    except yaml.YAMLError:
        raise RefusalError("a sentence holds a character that YAML cannot read") from None


def _walk(place: Place) -> Iterator[Place]:
    yield place
    if type(place.value) is not str:
        for child in place.children():
            yield from _walk(child)
