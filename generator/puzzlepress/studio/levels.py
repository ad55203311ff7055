"""Checks, play-tests and saves what is in the level form."""

from dataclasses import dataclass

from puzzlepress.compile.bundles import Bundles, Files, digest
from puzzlepress.compile.days import compile_one
from puzzlepress.compile.dictionary import compile_dictionary
from puzzlepress.compile.pages import render_game
from puzzlepress.diagnostics import RefusalError
from puzzlepress.edit.files import ChangedError, file_for_new_level, naming, read_text
from puzzlepress.edit.levels import append_levels, change_levels
from puzzlepress.model import ANSWER_LENGTHS, Game, Level
from puzzlepress.pipeline import Checked
from puzzlepress.schedule import next_id
from puzzlepress.studio import difficulty
from puzzlepress.studio.change import Change, StoppedError
from puzzlepress.studio.forms import Json, as_form, find_game, from_form, keyed
from puzzlepress.studio.problems import Problems


@dataclass
class Tried:
    """The content as it would be with the form saved."""

    change: Change
    game: Game
    key: str
    level: Level

    def problems(self) -> list[Json]:
        return Problems(self.game).of_form(self.key, self.change.after.report, self.change.caused)


def revision(text: str | None) -> str:
    return digest((text or "").encode())


def review(checked: Checked, asked: Json) -> Json:
    tried = _try(checked, asked)
    return {
        "problems": tried.problems(),
        "difficulty": difficulty.estimate(tried.level.words, tried.game.words),
    }


def save(checked: Checked, asked: Json) -> Json:
    """An error stops a save. So does a warning, unless this is a draft or the editor insists."""
    tried = _try(checked, asked)
    found = tried.problems()
    insists = asked.get("anyway")
    for problem in found:
        is_excused = insists or (tried.level.draft and problem["level"] == tried.key)
        if problem["severity"] == "error" or (problem["severity"] == "warning" and not is_excused):
            raise StoppedError(found)
    tried.change.save()
    had_changed = asked.get("revision") not in (None, revision(tried.change.old))
    file = tried.change.path.as_posix()
    return {"key": tried.key, "file": file, "hadChanged": had_changed, "problems": found}


def play_test(checked: Checked, asked: Json) -> Files:
    tried = _try(checked, asked)
    game, level, site = tried.game, tried.level, tried.change.after.site
    if tuple(map(len, level.words)) != ANSWER_LENGTHS or not game.words.usable:
        help = "It needs a word each of 4, 5 and 6 letters that the word list accepts."
        raise RefusalError("This level cannot be played yet.", help)
    assert site
    days = compile_one(level)
    bundles = Bundles(compile_dictionary(game), days)
    files = render_game(site, game, bundles, checked.today, playtest=True)
    return files | {f"{game.name}/{name}": data for name, data in days.files.items()}


def _try(checked: Checked, asked: Json) -> Tried:
    """`asked` has the form's `fields`; for an existing level also its `key`, and its `base`,
    which is what the form began with."""
    game = find_game(checked, asked["game"])
    fields = from_form(asked["fields"], game.words.language)
    if fields.id is None or not asked.get("key"):
        fields = fields._replace(id=next_id(game, checked.schedule))
    if asked.get("key"):
        level = keyed(game).get(asked["key"])
        if level is None or as_form(level) != asked["base"]:
            message = "This level has been changed elsewhere since you opened it."
            raise ChangedError(message, "Nothing was saved.")
        document, _, position = level.place
        with naming(path := document.path):
            new = change_levels(document.text, {position: fields})
        change = Change(checked, path, document.text, new)
    else:
        assert fields.id
        with naming(path := file_for_new_level(game, fields.id, fields.theme)):
            old, position = read_text(path), None
            change = Change(checked, path, old, append_levels(old or "", [fields]))
    game = find_game(change.after, game.name)
    for key, level in reversed(keyed(game).items()):
        if level.place.document.path == path and position in (None, level.place.key):
            return Tried(change, game, key, level)
    raise RefusalError(f"The game does not read {path.as_posix()}.", "See Problems.")
