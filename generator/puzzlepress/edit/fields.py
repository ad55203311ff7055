"""What an editor writes of a level, as a plain value."""

import re
from collections.abc import Mapping
from datetime import date
from typing import Any, NamedTuple
from unicodedata import normalize

from puzzlepress.edit.spell import Bare, Value
from puzzlepress.model import Level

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
        return cls.from_data(level.place.value)

    @classmethod
    def from_data(cls, data: Mapping[str, Any]) -> "LevelFields":
        """From a level that has been held to its schema."""
        entries = (entry or {} for entry in data.get("words") or ())
        return cls(
            data.get("id"),
            data.get("themeWord") or "",
            tuple(Entry(e.get("word") or "", one_line(e.get("relation") or "")) for e in entries),
            date.fromisoformat(data["date"]) if data.get("date") else None,
            bool(data.get("draft")),
            bool(data.get("retired")),
            tuple(filter(None, data.get("ignore") or ())),
        )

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


def one_line(text: str) -> str:
    if text.isprintable() and "  " not in text:
        return text.strip(" ")
    return _GAPS.sub(" ", text).strip(" ")
