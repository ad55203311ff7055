"""Adds levels to a level file, and changes those that it has."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

from puzzlepress import progress
from puzzlepress.diagnostics import RefusalError, Report
from puzzlepress.document import Place
from puzzlepress.edit import spell
from puzzlepress.edit.editor import Editor
from puzzlepress.edit.fields import LEVEL_KEYS, Entry, LevelFields
from puzzlepress.edit.spell import Value
from puzzlepress.read import schema

_DOCUMENT_END = re.compile(r"(?<![^\r\n])(?:---|\.\.\.)(?!\S)")
_FILLED_LINE = re.compile(r"(?<=[\r\n])(?=[^\r\n])")


def format_levels(levels: Sequence[LevelFields]) -> str:
    return append_levels("", levels)


@progress.step("Writing the levels")
def append_levels(text: str, levels: Sequence[LevelFields]) -> str:
    """Add levels at the end. A file that holds a single level becomes a list."""
    editor = Editor(text)
    root, values = editor.root, [level.as_data() for level in levels]
    if not levels:
        return text
    if type(root.value) is list and root.value and text[editor.start(root)] == "[":
        editor.append(root, values)
        return editor.finish()
    if type(root.value) is str and root.value:
        raise RefusalError("this file does not hold levels", "mend it, or choose another file")
    start = editor.start(root)
    last = editor.document.starts[id(root.value)][-1] if root.value else len(text)
    marker = _DOCUMENT_END.search(text, last)
    end = marker.start() if marker else len(text)
    column, is_spaced, old = 0, True, [root.value] if root.value else []
    if type(root.value) is list and root.value:
        old, column = root.value, editor.column(start)
        is_spaced = len(old) == 1 or not editor.line_above(last).text.strip()[:1].strip("#")
    elif root.value:
        lead = "" if editor.begins_line(start) else editor.newline
        column = 0 if lead else editor.column(start)
        editor.change(start, end, f"{lead}- {_FILLED_LINE.sub('  ', text[start:end])}")
    elif root.value != "":
        editor.change(start, editor.end(root))
    newline, indent = editor.newline, " " * column
    blocks = ("".join(f"{indent}{line}{newline}" for line in spell.item(v)) for v in values)
    breaks = text[max(end - 200, 0) : end].replace(newline, "\n")[-2:]
    lead = "" if breaks[-1:] in ("", "\n") else newline
    gap = newline if is_spaced else ""
    editor.change(end, end, lead + (gap if old and breaks != "\n\n" else "") + gap.join(blocks))
    editor.expect(root, [*old, *values])
    return editor.finish()


def change_levels(text: str, changes: Mapping[int, LevelFields]) -> str:
    """Give levels new fields, by their position in the file (`level.position`).

    Only what differs is written, so keys and values that we cannot read are not lost.
    """
    editor = Editor(text)
    places = editor.root.children() if type(editor.root.value) is list else [editor.root]
    merged = []
    for position, fields in changes.items():
        if not 0 <= position < len(places):
            raise RefusalError("that level is no longer in the file", "load it again")
        place = places[position]
        twin = _copy(place)
        schema.load("levels", "level").fit(twin, Report())
        _correct_keys(editor, place, twin)
        old = LevelFields.from_data(twin.value or {}, place.value).as_data()
        merged.append((place, _merge(place.value, old, fields.as_data())))
    if (corrected := editor.finish()) != text:
        return change_levels(corrected, changes)
    for place, value in merged:
        editor.put(place, value)
    return editor.finish()


def _copy(place: Place) -> Place:
    starts = place.document.starts

    def copy(value: Any) -> Any:
        if type(value) is str:
            return value
        is_mapping = type(value) is dict
        twin = {k: copy(v) for k, v in value.items()} if is_mapping else list(map(copy, value))
        starts[id(twin)] = list(starts[id(value)])
        return twin

    top = [copy(place.value)]
    starts[id(top)] = [0]
    return Place(place.document, top, 0)


def _correct_keys(editor: Editor, place: Place, read: Place) -> None:
    """Spell keys as the checker took them, or a changed field would stand there twice."""
    if type(place.value) is not type(read.value) or editor.is_alias(place):
        return
    if type(place.value) is dict:
        meant = dict(zip(editor.document.starts[id(read.value)][::2], read.value, strict=True))
        for child in place.children():
            span = child.key_span
            if (key := meant.get(span.start, child.key)) != child.key:
                editor.change(span.start, span.end, key)
                child.rename(key)
    for child in read.children():
        if type(child.value) in (dict, list):
            _correct_keys(editor, place.at(child.key), child)


def _merge(written: Any, old: Any, new: Value) -> Any:
    """What is written, with the difference between its meaning `old` and `new` made in it."""
    if old == new:
        return written
    if type(written) is list and isinstance(new, list) and len(written) == len(old or ()):
        return [*map(_merge, written, old or (), new), *new[len(written) :]]
    if not (type(written) is dict and isinstance(new, dict)):
        return new
    order = LEVEL_KEYS if "words" in new else Entry._fields
    merged = {
        key: _merge(value, old.get(key), new[key]) if key in new else value
        for key, value in written.items()
        if key in new or key not in old
    }
    for key in new:
        if key not in merged and new[key] != old.get(key):
            earlier = order[: order.index(key)]
            items = list(merged.items())
            at = max((n for n, (other, _) in enumerate(items, 1) if other in earlier), default=0)
            merged = dict([*items[:at], (key, new[key]), *items[at:]])
    return merged
