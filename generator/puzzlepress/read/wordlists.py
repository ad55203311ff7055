"""Reads `wordlists/NAME.yaml`."""

from pathlib import Path
from typing import Any

from puzzlepress import progress
from puzzlepress.document import Place
from puzzlepress.lexicon import letters
from puzzlepress.lexicon.builtin import LANGUAGES
from puzzlepress.phrases import listing
from puzzlepress.read import schema, words
from puzzlepress.read.files import Reader, is_yaml
from puzzlepress.read.parse import read_yaml
from puzzlepress.wordlist import BUILTIN, WordList

_LATIN_ROWS = ("QWERTYUIOP", "ASDFGHJKL", "ZXCVBNM")
_ROW = 12


def word_list_files(reader: Reader, content: Path) -> dict[str, Path]:
    home = content / "wordlists"
    files = map(Path, reader.walk(home)) if home.is_dir() else []
    paths = {file.stem: file for file in files if file.parent == home and is_yaml(file)}
    return {name: reader.find_yaml(home, name) or path for name, path in paths.items()}


def read_word_lists(reader: Reader, content: Path) -> dict[str, WordList]:
    files = word_list_files(reader, content)
    return {name: read_word_list(reader, path) for name, path in files.items()}


@progress.step("Reading a word list")
def read_word_list(reader: Reader, path: Path) -> WordList:
    place = read_yaml(reader, path)
    faults = len(reader.report)
    if place is not None:
        schema.load("wordlist").fit(place, reader.report)
    if place is None or not (place.value and place.value.get("language")):
        return WordList.built_in("en", usable=False)
    data: dict[str, Any] = place.value
    is_whole = len(reader.report) == faults
    language = data["language"].partition("-")[0]
    known = letters.defaults(language)

    def listed(key: str) -> list[str]:
        return [words.tidy(word, language) for word in data.get(key) or () if word]

    alphabet = "".join(filter(str.isalpha, letters.upper(data.get("alphabet") or "", language)))
    alphabet = "".join(dict.fromkeys(alphabet)) or (known.alphabet if known else "")
    uses_builtin, files, is_read = _read_sources(reader, place, language, alphabet)
    if not alphabet:
        found = (word for file in files.values() for group in file.values() for word in group)
        alphabet = "".join(sorted(filter(str.isalpha, set("".join([*found, *listed("allow")])))))
    tiles = {
        words.tidy(letter, language): (tile["points"], tile["count"])
        for letter, tile in (data.get("tiles") or {}).items()
        if tile and tile.get("count") and tile.get("points") is not None
    }
    if known and "tiles" not in data:
        tiles = {letter: tile for letter, tile in known.tiles.items() if letter in alphabet}
    keyboard = tuple(row.replace(" ", "") for row in listed("keyboard"))
    answers = place.at("answers") if data.get("answers") else None
    if answers and type(answers.value) is str:
        document = words.open_beside(reader, answers)
        answers = words.as_list(document, language) if document else None
        is_read &= answers is not None
    return WordList(
        place=place,
        name=path.stem,
        language=language,
        alphabet=alphabet,
        keyboard=keyboard or _keyboard(alphabet, known.keyboard if known else _LATIN_ROWS),
        tiles=tiles,
        uses_builtin=uses_builtin,
        files=files,
        allow=frozenset(filter(set(alphabet).issuperset, listed("allow"))) - {""},
        deny=frozenset(listed("deny")),
        never_answer=frozenset(listed("neverAnswer")),
        answers=answers,
        usable=is_whole and is_read,
    )


def _read_sources(
    reader: Reader, place: Place, language: str, alphabet: str
) -> tuple[bool, dict[str, dict[int, list[str]]], bool]:
    """Whether the built-in list is used, the words of each file, and whether all could be read."""
    listed = "sources" in place.value
    sources = place.at("sources").children() if listed else []
    named = [source for source in sources if (source.value or "").lower() == BUILTIN]
    uses_builtin, is_read = bool(named) or not listed, True
    if uses_builtin and language not in LANGUAGES:
        reader.report.add(
            words.SOURCE,
            named[0] if named else place.at("language"),
            f"there is no built-in list for `{language}`, only for {listing(LANGUAGES)}",
            "put a file with a word on each line beside this one, and add `sources: [words.txt]`",
        )
        uses_builtin = is_read = False
    files = {}
    for source in sources:
        if source.value and source not in named:
            document = words.open_beside(reader, source)
            found = words.by_length(reader, document, language, alphabet) if document else {}
            files[source.value] = found
            is_read &= bool(found)
    return uses_builtin, files, is_read


def _keyboard(alphabet: str, rows: tuple[str, ...]) -> tuple[str, ...]:
    """The usual rows, with the letters that they lack in rows of their own on top."""
    rest = "".join(letter for letter in alphabet if letter not in "".join(rows))
    usual = ("".join(letter for letter in row if letter in alphabet) for row in rows)
    own = (rest[start : start + _ROW] for start in range(0, len(rest), _ROW))
    return (*own, *filter(None, usual))
