"""Which ids a level may be given. The lock knows those of levels that are gone."""

import re
from itertools import count

from puzzlepress.check.levels import DUPLICATE_ID
from puzzlepress.diagnostics import Report
from puzzlepress.model import Game
from puzzlepress.schedule.lock import Lock
from puzzlepress.schedule.update import answers_checksum

# How the help for a missing or malformed id shows the schema's example.
_EXAMPLE = re.compile("`id: [0-9]+`")


def next_id(game: Game, lock: Lock) -> int:
    """An id that neither the levels nor the lock have used."""
    used = [*(level.id or 0 for level in game.levels), *map(int, locked_levels(game, lock))]
    return max(used, default=0) + 1


def offer_ids(game: Game, lock: Lock, report: Report) -> None:
    """Have each help that asks for an id name one: the level's former id, or else a free one."""
    asking = [one for one in report if one.rule == DUPLICATE_ID.name or _EXAMPLE.search(one.help)]
    if not asking:
        return
    documents = {level.file.document for level in game.levels}
    taken = {str(level.id) for level in game.levels}
    lost = {checksum: id for id, checksum in locked_levels(game, lock).items() if id not in taken}
    former = {
        level.place.at("id").span: lost.pop(answers_checksum(level.words), None)
        for level in game.levels
        if level.id is None
    }
    free = count(next_id(game, lock))
    for found in (found for found in asking if found.span.document in documents):
        id = former.get(found.span) or next(free)
        help, is_replaced = _EXAMPLE.subn(f"`id: {id}`", found.help)
        report.extend([found._replace(help=help if is_replaced else f"{help}, such as {id}")])


def locked_levels(game: Game, lock: Lock) -> dict[str, str]:
    entry = lock.get(game.name)
    return entry.levels if entry else {}
