"""Writes RULES.md from the rules that the shipped games show in their help."""

import sys
import textwrap
from html.parser import HTMLParser
from pathlib import Path

from puzzlepress.compile.game_pages import render_rules
from puzzlepress.model import Site
from puzzlepress.read.files import Reader
from puzzlepress.read.site import read_site

ROOT = Path(__file__).parent.parent
HEADER = (
    "# The rules\n\n<!-- Written by tools/player_rules.py. Edit site_template/texts instead. -->"
)
PREFIXES = {"p": "", "h2": "### ", "li": "- "}


class Markdown(HTMLParser):
    """Turns paragraphs, headings and lists into blocks. A picture becomes its description."""

    def __init__(self) -> None:
        super().__init__()
        self.blocks: list[str] = []
        self.text: str | None = None

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if tag in PREFIXES:
            self.text = PREFIXES[tag]
        elif ("role", "img") in attrs and self.text is None:
            self.blocks.append(f"> {dict(attrs)['aria-label']}")

    def handle_data(self, data: str) -> None:
        if self.text is not None:
            self.text += data

    def handle_endtag(self, tag: str) -> None:
        if tag in PREFIXES and self.text is not None:
            indent = "  " if tag == "li" else ""
            self.blocks.append(textwrap.fill(self.text, 100, subsequent_indent=indent))
            self.text = None


def rules_document(site: Site) -> str:
    text = HEADER
    for game in site.games:
        parser = Markdown()
        parser.feed(render_rules(game))
        previous = ""
        for block in [f"## {game.title}", *parser.blocks]:
            in_list = block.startswith("- ") and previous.startswith("- ")
            text += ("\n" if in_list else "\n\n") + block
            previous = block
    return text + "\n"


if __name__ == "__main__":
    shipped = read_site(Reader(), ROOT / "content")
    if shipped is None:
        sys.exit("content/site.yaml cannot be read: run `puzzlepress check`")
    target = Path(sys.argv[1]) if sys.argv[1:] else ROOT / "RULES.md"
    target.write_bytes(rules_document(shipped).encode())
