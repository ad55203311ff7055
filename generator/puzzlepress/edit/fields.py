"""What an editor writes of a level, as a plain value."""

import re
from collections.abc import Mapping
from datetime import date
from typing import Any, NamedTuple
from unicodedata import normalize
from weakref import WeakKeyDictionary

from puzzlepress.diagnostics import Report
from puzzlepress.document import Document
from puzzlepress.edit.spell import Bare, Value
from puzzlepress.model import Level, Written, as_written
from puzzlepress.read.parse import parse

LEVEL_KEYS = ("id", "themeWord", "words", "date", "draft", "retired", "ignore")

_UNCHECKED: WeakKeyDictionary[Document, Any] = WeakKeyDictionary()
_GAPS = re.compile(r"[ \t\r\n]+")


class Entry(NamedTuple):
    word: str = ""
    relation: str = ""


class LevelFields(NamedTuple):
    id: int | None = None
    theme: str = ""
    words: tuple[Entry, ...] = ()
    pin: date | None = None
    draft: bool = False
    retired: bool = False
    ignore: tuple[str, ...] = ()

    @classmethod
    def of(cls, level: Level) -> "LevelFields":
        """As it is written: the checker blanks the words of a `Level` that it cannot judge."""
        _, theme, words, relations, _, _, _, ignore = level.written
        # The schema empties what it refuses, so only a level with a blank may have lost text.
        if theme and all(words) and all(relations) and all(ignore):
            return cls._from_written(level.written)
        place, data = level.place, level.place.value
        entries = data.get("words") or ()
        parts = [data.get("themeWord", ""), *(data.get("ignore") or ())]
        if None in parts or any(entry and None in entry.values() for entry in entries):
            written = _unchecked(place.document)
            return cls.from_data(data, written[place.key] if type(written) is list else written)
        return cls.from_data(data)

    @classmethod
    def from_data(cls, data: Mapping[str, Any], written: Any = None) -> "LevelFields":
        """From a level that has been held to its schema, and the same before it was."""
        return cls._from_written(as_written(_restore(data, written)))

    @classmethod
    def _from_written(cls, written: Written) -> "LevelFields":
        id, theme, words, relations, pin, draft, retired, ignore = written
        entries = tuple(map(Entry, words, map(one_line, relations)))
        return cls(id, theme, entries, pin, draft, retired, tuple(filter(None, ignore)))

    def as_data(self) -> dict[str, Value]:
        """The keys and values of a level file, in their usual order."""
        data: dict[str, Value] = {} if self.id is None else {"id": Bare(self.id)}
        data["themeWord"] = normalize("NFC", self.theme)
        data["words"] = [
            {"word": normalize("NFC", word), "relation": normalize("NFC", relation)}
            for word, relation in self.words
        ]
        if self.pin:
            data["date"] = Bare(self.pin)
        if self.draft:
            data["draft"] = Bare("true")
        if self.retired:
            data["retired"] = Bare("true")
        if self.ignore:
            data["ignore"] = list(self.ignore)
        return data


def _unchecked(document: Document) -> Any:
    if document not in _UNCHECKED:
        root = parse(Document(document.path, document.text), Report())
        _UNCHECKED[document] = root and root.value
    return _UNCHECKED[document]


def _restore(value: Any, written: Any, key: str = "") -> Any:
    """Put back text that the schema refused, such as a sentence that is too long."""
    if type(value) is type(written) is dict:
        return {key: _restore(part, written.get(key), key) for key, part in value.items()}
    if type(value) is type(written) is list:
        return [_restore(*pair, f"{key}[]") for pair in zip(value, written, strict=True)]
    is_text = type(written) is str and key in ("themeWord", "word", "relation", "ignore[]")
    return written if value is None and is_text else value


def one_line(text: str) -> str:
    if text.isprintable() and "  " not in text:
        return text.strip(" ")
    return _GAPS.sub(" ", text).strip(" ")
