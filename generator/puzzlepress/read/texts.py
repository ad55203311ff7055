"""Gathers what the pages say: our texts, and then a site's own."""

import re
from functools import cache
from pathlib import Path

import ryaml

from puzzlepress.diagnostics import Report, Rule
from puzzlepress.document import Place
from puzzlepress.paths import TEMPLATE
from puzzlepress.phrases import closest, count, listing, short
from puzzlepress.read import schema
from puzzlepress.read.files import Reader
from puzzlepress.read.parse import read_yaml

TEXT = Rule(
    "text",
    "error",
    "A text of your own must have a key that the pages use, and only the `{placeholders}` that "
    "the built-in text has.",
    bad="texts: {no.such.key: Hello}",
    example_of="site",
)
UNTRANSLATED = Rule(
    "untranslated",
    "notice",
    "Texts ship in English and Swedish. In another language, a text that the site does not "
    "supply in `texts/LANGUAGE.yaml` is shown in English.",
)

_PLACEHOLDER = re.compile(r"\{\w+\}")


@cache
def shipped(language: str, part: str = "*") -> dict[str, str]:
    texts: dict[str, str] = {}
    for path in sorted((TEMPLATE / "texts" / language).glob(f"{part}.yaml")):
        texts |= ryaml.loads(path.read_bytes())
    return texts


class Texts:
    def __init__(self, reader: Reader, folder: Path, site: Place) -> None:
        self._reader, self._folder = reader, folder / "texts"
        self._site = _own(site, reader.report)
        self._files: dict[str, dict[str, str]] = {}

    def for_page(self, language: str, owner: Place | None = None, kind: str = "") -> dict[str, str]:
        """The texts in a language, with those that a game gives itself last."""
        report, base = self._reader.report, language.partition("-")[0]
        given = shipped(base) | self._file(base) | self._file(language) | self._site
        if owner:
            given |= _own(owner, report)
            if not shipped(base) and (
                left := {*shipped("en", "shell"), *shipped("en", kind)} - {*given}
            ):
                message = f"{count(len(left), 'text')} of this game will be shown in English"
                path = (self._folder / f"{base}.yaml").as_posix()
                help = f"translate them in {path}; the first is `{min(left)}`"
                report.add(UNTRANSLATED, owner.key_span, message, help)
        return shipped("en") | given

    def _file(self, language: str) -> dict[str, str]:
        if language not in self._files:
            path = self._reader.find_yaml(self._folder, language)
            place = path and read_yaml(self._reader, path)
            if place and place.value != "":
                schema.load("texts").fit(place, self._reader.report)
            self._files[language] = _checked(place, self._reader.report) if place else {}
        return self._files[language]


def _own(owner: Place, report: Report) -> dict[str, str]:
    return _checked(owner.at("texts"), report) if "texts" in owner.value else {}


def _checked(place: Place, report: Report) -> dict[str, str]:
    english, texts = shipped("en"), {}
    for text in place.children():
        if text.key not in english:
            meant = closest(text.key, english)
            help = f"did you mean {meant}?" if meant else "`puzzlepress texts` lists them all"
            report.add(TEXT, text.key_span, f"no text has the key `{short(text.key)}`", help)
        elif text.value is not None:
            known = _PLACEHOLDER.findall(english[text.key])
            if unknown := [name for name in _PLACEHOLDER.findall(text.value) if name not in known]:
                help = f"this text can use {listing(known)}" if known else "take it out"
                report.add(TEXT, text, f"nothing will be put in the place of {unknown[0]}", help)
            texts[text.key] = text.value
    return texts
