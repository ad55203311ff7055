"""The checker's problems, each with the level and the field that it is about."""

import re
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterable, Iterator

from puzzlepress.diagnostics import RULES, Diagnostic
from puzzlepress.model import Game, Level
from puzzlepress.studio.forms import Json, keyed

# The form has a button for this.
_HOW_TO_IGNORE = re.compile(r"; to keep it, add `ignore: .*")
_FIELDS = {"id": "id", "themeWord": "theme", "date": "pin"}


def locate(
    found: Iterable[Diagnostic], game: Game | None
) -> Iterator[tuple[Diagnostic, str | None]]:
    """Each problem with the key of its level, if it is in one."""
    starts, keys = defaultdict(list), defaultdict(list)
    for key, level in keyed(game).items() if game else ():
        document, parent, position = level.place
        starts[document].append(document.starts[id(parent)][position])
        keys[document].append(key)
    for problem in found:
        document, start, _ = problem.span
        before = bisect_right(starts[document], start)
        yield problem, keys[document][before - 1] if before else None


def as_json(problem: Diagnostic, key: str | None = None, level: Level | None = None) -> Json:
    """With `level`, the problem is in the level of the form."""
    return problem.as_json() | {
        "help": _HOW_TO_IGNORE.sub("", problem.help) if level else problem.help,
        "level": key,
        "field": level and _field(problem, level),
        "keepable": bool(level) and RULES[problem.rule].taste,
    }


def _field(problem: Diagnostic, level: Level) -> str:
    fields = [(_FIELDS.get(place.key), place) for place in level.place.children()]
    for index, entry in enumerate(level.place.at("words").children()):
        fields += [(f"{place.key}-{index}", place) for place in entry.children()]
    for name, place in fields:
        if name and place.key_span.start <= problem.span.start <= place.span.end:
            return name
    return "level"
