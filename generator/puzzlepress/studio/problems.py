"""The checker's problems, each with the level and the field that it is about."""

import re
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterable

from puzzlepress.check.flag import name
from puzzlepress.diagnostics import RULES, Diagnostic
from puzzlepress.model import Game, Level
from puzzlepress.studio.forms import Json, keyed

# The form has a button for this.
_HOW_TO_IGNORE = re.compile(r"; to keep it, add `ignore: .*")
_LEVEL_AND_LINE = re.compile(r"level ([0-9]+) \(.*?:[0-9]+\)")
_FIELDS = {"id": "id", "themeWord": "theme", "date": "pin"}


class Problems:
    def __init__(self, game: Game | None) -> None:
        self._levels = keyed(game) if game else {}
        self._keys = defaultdict(list)
        for key, level in self._levels.items():
            self._keys[level.file.document].append(key)

    def as_json(self, problem: Diagnostic) -> Json:
        return problem.as_json() | {
            "message": _LEVEL_AND_LINE.sub(self._by_theme, problem.message),
            "help": _HOW_TO_IGNORE.sub("", problem.help),
            "level": self._key(problem),
        }

    def of_form(
        self, key: str, found: Iterable[Diagnostic], caused: Iterable[Diagnostic]
    ) -> list[Json]:
        """A level's own problems, and those that a change to it causes elsewhere."""
        level = self._levels[key]
        own = [
            self.as_json(problem)
            | {"field": _field(problem, level), "keepable": RULES[problem.rule].taste}
            for problem in found
            if self._key(problem) == key
        ]
        # A shifted schedule can bring two other levels together, which is not this one's fault.
        elsewhere = [
            self.as_json(problem) | {"field": None, "keepable": RULES[problem.rule].taste}
            for problem in caused
            if self._key(problem) != key
            and (name(level) in problem.message or not RULES[problem.rule].taste)
        ]
        return own + elsewhere

    def _key(self, problem: Diagnostic) -> str | None:
        document, start, _ = problem.span
        keys = self._keys[document]
        before = bisect_right(keys, start, key=lambda key: self._levels[key].place.span.start)
        return keys[before - 1] if before else None

    def _by_theme(self, mention: re.Match[str]) -> str:
        """A theme tells an editor more than a file and a line do."""
        level = self._levels.get(mention[1])
        is_meant = level and level.theme and name(level) == mention[0]
        return f"level {level.id} ({level.theme})" if level and is_meant else mention[0]


def _field(problem: Diagnostic, level: Level) -> str:
    fields = [(_FIELDS.get(place.key), place) for place in level.place.children()]
    for index, entry in enumerate(level.place.at("words").children()):
        fields += [
            (f"{place.key}-{index}", place)
            for place in entry.children()
            if place.key in ("word", "relation")
        ]
    for field, place in fields:
        if field and place.key_span.start <= problem.span.start <= place.span.end:
            return field
    return "level"
