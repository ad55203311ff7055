"""Reads a publisher's look: its settings in `site.yaml`, and its files beside that."""

import os
import re
import unicodedata
from pathlib import Path

from puzzlepress.diagnostics import Rule
from puzzlepress.document import Document, Place, Span
from puzzlepress.look import ASSETS, STYLESHEET, TEMPLATES, THEMES, Link, Look, Picture
from puzzlepress.phrases import closest, short
from puzzlepress.read.files import FILE, Reader, named_in

# Cloudflare Pages takes no larger file.
MAX_ASSET_BYTES = 25 * 1024 * 1024

OWN_FILE = Rule(
    "own-file",
    "error",
    "A logo or icon is an SVG, PNG, JPEG or WebP picture. It, the stylesheet, the assets and the "
    "templates get published, so each must lie inside the content folder and not be a link to a "
    "file outside it. A picture or an asset may be at most 25 MB.",
    bad="logo: ../logo.png",
    example_of="site",
)


def read_look(reader: Reader, site: Place, folder: Path) -> Look:
    files = _OwnFiles(reader, folder)
    look = Look(
        logo=files.picture(site, "logo"),
        light_logo=files.picture(site, "lightLogo"),
        icon=files.picture(site, "icon"),
        colors=_colors(site.at("colors")) if site.value.get("colors") else {},
        footer=[
            Link(link["text"], link["url"])
            for link in site.value.get("footer") or ()
            if link and link.get("text") and link.get("url")
        ],
    )
    if os.path.lexists(folder / STYLESHEET):
        look.stylesheet = files.text(folder / STYLESHEET)
    for name, path in files.below(ASSETS).items():
        if (data := files.data(path, Span(Document(path)))) is not None:
            look.assets[f"{ASSETS}/{name}"] = data
    for name, path in files.below(TEMPLATES).items():
        if document := files.text(path):
            look.templates[name] = document
    return look


def _colors(block: Place) -> dict[str, dict[str, Place]]:
    def settings(place: Place) -> dict[str, Place]:
        return {child.key: child for child in place.children() if type(child.value) is str}

    return {
        theme: settings(block) | (settings(block.at(theme)) if theme in block.value else {})
        for theme in THEMES
    }


class _OwnFiles:
    def __init__(self, reader: Reader, folder: Path) -> None:
        self._reader, self._report, self._folder = reader, reader.report, folder

    def below(self, name: str) -> dict[str, Path]:
        top = self._folder / name
        if not (top.is_dir() and self._is_inside(top, Span(Document(top)))):
            return {}
        paths = (path for path in map(Path, self._reader.walk(top)) if not _is_litter(path))
        # A Mac may spell a name's accents apart from their letters.
        return {unicodedata.normalize("NFC", p.relative_to(top).as_posix()): p for p in paths}

    def text(self, path: Path) -> Document | None:
        return self._reader.open(path) if self._is_inside(path, Span(Document(path))) else None

    def data(self, path: Path, where: Place | Span) -> bytes | None:
        if not self._is_inside(path, where):
            return None
        self._reader.opened.append(str(path))
        try:
            if path.stat().st_size <= MAX_ASSET_BYTES:
                return path.read_bytes()
        except OSError as error:
            self._reader.unreadable(path, error)
            return None
        message = f"{path.name} is larger than the limit of {MAX_ASSET_BYTES >> 20} MB"
        self._report.add(OWN_FILE, where, message, "make it smaller: players have to load it")
        return None

    def picture(self, site: Place, key: str) -> Picture | None:
        if not site.value.get(key):
            return None
        place = site.at(key)
        path = named_in(self._folder, place.value)
        if not self._is_inside(path, place):
            return None
        if not os.path.lexists(path):
            self._reader.opened.append(str(path))
            self._report.add(FILE, place, f"there is no {path.as_posix()}", self._hint(place.value))
            return None
        if (data := self.data(path, place)) is None:
            return None
        from puzzlepress.read.pictures import read_picture

        try:
            return read_picture(data, is_svg=path.suffix.lower() == ".svg")
        except ValueError as error:
            help = "save it again from your drawing program, as SVG or PNG"
            self._report.add(OWN_FILE, place, f"{short(path.name)} {error}", help)
            return None

    def _hint(self, name: str) -> str:
        if re.match("https?:", name):
            return "pages load nothing from other hosts: save the picture beside site.yaml"
        near = [*self._folder.glob("*.*"), *self._folder.glob(f"{ASSETS}/*.*")]
        paths = {path.name: path.relative_to(self._folder).as_posix() for path in sorted(near)}
        meant = closest(name.rpartition("/")[2], paths)
        return f"did you mean {paths[meant]}?" if meant else "put the picture beside site.yaml"

    def _is_inside(self, path: Path, where: Place | Span) -> bool:
        if Path(os.path.realpath(path)).is_relative_to(self._folder.resolve()):
            return True
        message = f"{short(path.name)} is outside the content folder"
        self._report.add(OWN_FILE, where, message, f"copy it into {self._folder.as_posix()}")
        return False


def _is_litter(path: Path) -> bool:
    return path.name in ("Thumbs.db", "desktop.ini") or path.name.endswith("~")
