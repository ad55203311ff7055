"""Checks, play-tests and saves what is in the level form."""

from msgspec import Struct

from puzzlepress.compile.bundles import Bundles, Files, digest
from puzzlepress.compile.days import compile_one
from puzzlepress.compile.dictionary import compile_dictionary
from puzzlepress.compile.pages import render_game
from puzzlepress.diagnostics import RefusalError
from puzzlepress.edit.files import ChangedError, file_for_new_level, naming, read_text
from puzzlepress.edit.levels import append_levels, change_levels
from puzzlepress.model import ANSWER_LENGTHS, Game, Level
from puzzlepress.pipeline import Checked
from puzzlepress.schedule.ids import next_id
from puzzlepress.studio import difficulty
from puzzlepress.studio.change import Change, StoppedError, caused
from puzzlepress.studio.forms import Json, as_form, find_game, from_form, keyed
from puzzlepress.studio.problems import Problems
from puzzlepress.studio.quick import recheck


class _Tried(Struct):
    """The content as it would be with the form saved."""

    before: Checked
    after: Checked
    game: Game
    level: Level

    @property
    def key(self) -> str:
        return next(key for key, level in keyed(self.game).items() if level is self.level)

    def problems(self) -> list[Json]:
        elsewhere = caused(self.before, self.after)
        return Problems(self.game).of_form(self.key, self.after.report, elsewhere)


class _Form:
    """`asked` has the form's `fields`. For a level that exists, it also has its `key`, and its
    `base`, which is what the form began with."""

    def __init__(self, checked: Checked, asked: Json) -> None:
        self.checked = checked
        self.game = game = find_game(checked, asked["game"])
        self.old = keyed(game).get(asked.get("key", ""))
        if asked.get("key") and not (self.old and as_form(self.old) == asked["base"]):
            message = "This level has been changed elsewhere since you opened it."
            raise ChangedError(message, "Nothing was saved.")
        fields = from_form(asked["fields"], game.words.language)
        lock = checked.schedule.lock
        id = fields.id if self.old and fields.id is not None else next_id(game, lock)
        self.fields = fields._replace(id=id)
        self.path = (
            self.old.file.document.path if self.old else file_for_new_level(game, id, fields.theme)
        )

    def change(self) -> Change:
        old = self.old.file.document.text if self.old else read_text(self.path)
        with naming(self.path):
            if self.old:
                new = change_levels(old or "", {self.old.position: self.fields})
            else:
                new = append_levels(old or "", [self.fields])
        return Change(self.checked, self.path, old, new)

    def tried(self, change: Change) -> _Tried:
        game = find_game(change.after, self.game.name)
        in_file = [level for level in game.levels if level.file.document.path == self.path]
        for level in reversed(in_file):
            if not self.old or level.position == self.old.position:
                return _Tried(self.checked, change.after, game, level)
        raise RefusalError(f"The game does not read {self.path.as_posix()}.", "See Problems.")

    def tried_quickly(self) -> _Tried:
        if not (found := recheck(self.checked, self.game, self.path, self.old, self.fields)):
            return self.tried(self.change())
        after, level = found
        return _Tried(self.checked, after, find_game(after, self.game.name), level)


def revision(text: str | None) -> str:
    return digest((text or "").encode())


def review(checked: Checked, asked: Json) -> Json:
    tried = _Form(checked, asked).tried_quickly()
    return {
        "problems": tried.problems(),
        "difficulty": difficulty.estimate(tried.level.words, tried.game.words),
    }


def save(checked: Checked, asked: Json) -> Json:
    """An error stops a save. So does a warning, unless this is a draft or the editor insists."""
    form = _Form(checked, asked)
    tried = form.tried(change := form.change())
    key, found = tried.key, tried.problems()
    for problem in found:
        is_excused = asked.get("anyway") or (tried.level.draft and problem["level"] == key)
        if problem["severity"] == "error" or (problem["severity"] == "warning" and not is_excused):
            raise StoppedError(found)
    change.save()
    had_changed = asked.get("revision") not in (None, revision(change.old))
    return {"key": key, "file": form.path.as_posix(), "hadChanged": had_changed, "problems": found}


def play_test(checked: Checked, asked: Json) -> Files:
    tried = _Form(checked, asked).tried_quickly()
    game, level, site = tried.game, tried.level, tried.after.site
    if tuple(map(len, level.words)) != ANSWER_LENGTHS or not game.words.usable:
        help = "It needs a word each of 4, 5 and 6 letters that the word list accepts."
        raise RefusalError("This level cannot be played yet.", help)
    assert site
    days = compile_one(level)
    bundles = Bundles(compile_dictionary(game), days)
    files = render_game(site, game, bundles, checked.today, playtest=True)
    return files | {f"{game.name}/{name}": data for name, data in days.files.items()}
