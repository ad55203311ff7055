"""What a game needs in order to be played."""

from collections.abc import Sequence

from puzzlepress.diagnostics import Report, Rule
from puzzlepress.model import Game

SHARED_STORAGE = Rule(
    "shared-storage",
    "error",
    "Two games with one `storage` would overwrite each other's records in players' browsers. Two "
    "names that differ only in case would share a folder on Windows and macOS.",
    bad="games:\n  a: {kind: word-rain, words: english, storage: rain}\n"
    "  b: {kind: word-rain, words: english, storage: rain}",
    good="games:\n  a: {kind: word-rain, words: english}\n  b: {kind: word-rain, words: english}",
    example_of="site",
)
NO_LEVELS = Rule(
    "no-levels",
    "error",
    "A Theme Words game needs at least one level in its rotation: one that is not a draft, "
    "retired or pinned.",
    bad="games:\n  daily: {kind: theme-words, words: english, levels: nowhere}",
    example_of="site",
)
NO_WORDS = Rule(
    "no-words",
    "error",
    "Word Guess needs answers of its length, and Word Rain needs words and tiles.",
)


def check_games(games: Sequence[Game], report: Report) -> None:
    by_storage: dict[str, Game] = {}
    by_folder: dict[str, Game] = {}
    for game in games:
        if (other := by_folder.setdefault(game.name.lower(), game)) is not game:
            message = f"{game.name} and {other.name} differ only in case"
            report.add(SHARED_STORAGE, game.place.key_span, message, "rename one of them")
        elif (other := by_storage.setdefault(game.storage, game)) is not game:
            message = f"{game.name} has the same storage as {other.name}: {game.storage}"
            help = "give the newer game a `storage` of its own"
            report.add(SHARED_STORAGE, game.place.at("storage"), message, help)
        if game.kind == "theme-words":
            _check_rotation(game, report)
        elif game.words.usable:
            _check_words(game, report)


def _check_rotation(game: Game, report: Report) -> None:
    if not game.levels_complete or any(level.in_rotation for level in game.levels):
        return
    assert game.levels_path
    message = f"{game.name} has no levels in {game.levels_path.as_posix()}"
    help = "put a .yaml file of levels there, or name the right folder in `levels`"
    if game.levels:
        message = f"every level of {game.name} is a draft, retired or pinned"
        help = "other days need a puzzle too: leave at least one level in the rotation"
    report.add(NO_LEVELS, game.place.at("levels").key_span, message, help)


def _check_words(game: Game, report: Report) -> None:
    words, place = game.words, game.place.at("words")
    path = words.place.document.path.as_posix()
    if game.kind == "word-guess":
        if not game.pool:
            message = f"{words.name} has no answers of {game.length} letters"
            report.add(NO_WORDS, place, message, f"change `length`, or add words to {path}")
    elif not words.tiles:
        help = f"add `tiles:` to {path}, with a line such as `A: {{points: 1, count: 9}}` a letter"
        report.add(NO_WORDS, place, f"{words.name} has no tiles for Word Rain", help)
    elif not any(map(words.accepted, game.lengths)):
        message = f"{words.name} has no words of 2 to 7 letters"
        report.add(NO_WORDS, place, message, f"add a source to {path}")
