"""Reads `site.yaml`, and through it everything else."""

import re
from datetime import date
from pathlib import Path
from typing import Any

from puzzlepress.dates import parse_date
from puzzlepress.diagnostics import Rule
from puzzlepress.document import Document, Place, Span
from puzzlepress.look import Look, has_look
from puzzlepress.model import Game, Site
from puzzlepress.phrases import closest, listing
from puzzlepress.read import schema
from puzzlepress.read.files import FILE, Reader, named_in
from puzzlepress.read.levels import level_files, read_levels, report_strays
from puzzlepress.read.parse import read_yaml
from puzzlepress.read.texts import Texts
from puzzlepress.read.wordlists import read_word_lists
from puzzlepress.wordlist import WordList

WRONG_KIND = Rule(
    "wrong-kind",
    "error",
    "A setting is given to a game that has no use for it, so it would do nothing.",
    bad="games:\n  rain: {kind: word-rain, words: english, guesses: 6}",
    good="games:\n  rain: {kind: word-rain, words: english}",
    example_of="site",
)

_TITLES = {"theme-words": "Theme Words", "word-rain": "Word Rain", "word-guess": "Word Guess"}
# Stands in for a start that could not be read, so that the rest can still be checked.
UNKNOWN_START = date.max


def read_site(reader: Reader, folder: Path) -> Site | None:
    path = reader.find_yaml(folder, "site")
    if path is None:
        help = "run this in your site's folder, name the folder with --content, or `init` a site"
        missing = Span(Document(folder / "site.yaml"))
        reader.report.add(FILE, missing, f"there is no site.yaml in {folder.as_posix()}", help)
        return None
    place = read_yaml(reader, path)
    if place is not None:
        schema.load("site").fit(place, reader.report)
    word_lists = read_word_lists(reader, folder)
    if place is None or not (place.value and place.value.get("games")):
        return None
    data = place.value
    texts = Texts(reader, folder, place)
    games = [
        _read_game(reader, game, data, word_lists, texts)
        for game in place.at("games").children()
        if game.value and game.value.get("kind")
    ]
    report_strays(reader, folder)
    language = data.get("language") or (games[0].language if games else "en")
    return Site(
        place=place,
        folder=folder,
        title=data.get("title") or "",
        description=data.get("description") or "",
        language=language,
        texts=texts.for_page(language),
        url=data["url"].rstrip("/") + "/" if data.get("url") else "",
        games=games,
        word_lists=word_lists,
        look=_look(reader, place, folder),
    )


def _look(reader: Reader, place: Place, folder: Path) -> Look:
    if not has_look(place):
        return Look()
    from puzzlepress.read.look import read_look

    return read_look(reader, place, folder)


def _read_game(
    reader: Reader, place: Place, site: dict[str, Any], lists: dict[str, WordList], texts: Texts
) -> Game:
    data, folder = place.value, place.document.path.parent
    kind = data["kind"]
    daily = kind == "theme-words" or (kind == "word-guess" and data.get("mode") == "daily")
    _check_settings(reader, place, daily)
    words = _word_list(reader, place, lists)
    language = data.get("language") or words.language
    prefix = site.get("storage") or re.sub(r"\W+", "-", (site.get("title") or "").lower())
    game = Game(
        place=place,
        name=place.key,
        kind=kind,
        title=data.get("title") or _TITLES[kind],
        description=data.get("description") or "",
        words=words,
        storage=data.get("storage") or f"{prefix}_{place.key}",
        start=parse_date(data.get("start", site.get("start")) or "") or UNKNOWN_START,
        language=language,
        texts=texts.for_page(language, place, kind),
        daily=daily,
        embargo=data.get("embargo"),
        replace={
            date.fromisoformat(day): str(puzzle)
            for day, puzzle in (data.get("replace") or {}).items()
            if puzzle is not None
        },
        length=data.get("length") or 5,
        guesses=data.get("guesses"),
        absent_color="red" if data.get("absentColor") == "red" else "grey",
    )
    if kind == "theme-words":
        game.levels_path = named_in(folder, data.get("levels") or "levels")
        if game.levels_path.exists() or reader.unsaved:
            files = level_files(reader, game.levels_path)
            game.levels, game.levels_complete = read_levels(reader, files, words)
    return game


def _check_settings(reader: Reader, game: Place, daily: bool) -> None:
    settings = schema.load("site").definition["properties"]["games"]["additionalProperties"]
    kind = game.value["kind"]
    for setting in game.children():
        kinds = settings["properties"][setting.key].get("x-kinds", [kind])
        if kind not in kinds:
            message = f"`{setting.key}` is for {listing(kinds)}, and this game is {kind}"
            reader.report.add(WRONG_KIND, setting.key_span, message, "take it out")
        elif setting.key in ("embargo", "replace") and not daily and game.value.get("mode", True):
            message = f"`{setting.key}` is for a daily game"
            reader.report.add(WRONG_KIND, setting.key_span, message, "add `mode: daily`")


def _word_list(reader: Reader, game: Place, lists: dict[str, WordList]) -> WordList:
    name = game.value.get("words")
    if name in lists:
        return lists[name]
    if name:
        path = game.document.path.parent / "wordlists" / f"{name}.yaml"
        meant = closest(name.removesuffix(".yaml"), lists)
        help = f"did you mean {meant}?" if meant else "make it, with the line `language: en` in it"
        reader.report.add(FILE, game.at("words"), f"there is no {path.as_posix()}", help)
    return WordList.built_in("en", usable=False)
