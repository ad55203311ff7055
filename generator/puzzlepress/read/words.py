"""Words as they were meant, and plain text files of them."""

import os
import re
from collections import defaultdict

from puzzlepress.diagnostics import Rule
from puzzlepress.document import Document, Place, Span
from puzzlepress.lexicon.letters import upper
from puzzlepress.phrases import count, short
from puzzlepress.read.files import Reader, named_in

QUOTES = "\"'“”‘’„‚«»"

SOURCE = Rule(
    "source",
    "error",
    "A source of a word list is missing or yields nothing. A source is `builtin` (for English "
    "and Swedish), or a text file beside the word list with one word on each line.",
    bad="sources: [no-such-file.txt]",
    good="sources: [builtin]",
    example_of="word list",
)
SKIPPED_LINES = Rule(
    "skipped-lines",
    "notice",
    "Lines of a source that are not one word of the language's letters, such as `don't` or "
    "`ice cream`, cannot be played and are left out. Lines that start with `#` are comments. "
    "When most of a file is left out, this is an error.",
)

_LINE = re.compile(r"[^\s#][^\r\n]*|#[^\r\n]*()")


def tidy(text: str, language: str) -> str:
    """The word in capitals, without the spaces, quotes and invisible marks that pasting adds."""
    if not text.isalpha():
        text = " ".join("".join(c for c in text if c.isprintable() or c.isspace()).split())
        text = text.strip(QUOTES + " ")
    return upper(text, language)


def open_beside(reader: Reader, place: Place) -> Document | None:
    """The file that a word list names."""
    path = named_in(place.document.path.parent, place.value)
    if not os.path.isfile(path):  # noqa: PTH113 (Path's raises for a name that is too long)
        help = f"put the file in {path.parent.as_posix()}, or correct its name here"
        reader.report.add(SOURCE, place, f"there is no file named {short(place.value)}", help)
        return None
    return reader.open(path)


def as_list(document: Document, language: str) -> Place:
    """A word file as the data that a list in YAML would give."""
    lines = [match for match in _LINE.finditer(document.text) if match[1] is None]
    words = [tidy(match[0], language) for match in lines]
    document.top = [words]
    document.starts = {id(document.top): [0], id(words): [match.start() for match in lines]}
    return document.root


def by_length(
    reader: Reader, document: Document, language: str, alphabet: str
) -> dict[int, list[str]]:
    """A source's words. With no alphabet, any letters will do."""
    allowed = set(alphabet)
    lines = upper(document.text, language).splitlines()
    words: dict[int, list[str]] = defaultdict(list)
    skipped = []
    for number, line in enumerate(lines, 1):
        word = line if line.isalpha() else tidy(line, language)
        if allowed.issuperset(word) if alphabet and word else word.isalpha():
            words[len(word)].append(word)
        elif word and not word.startswith("#"):
            skipped.append(number)
    kept = sum(map(len, words.values()))
    where = document.line_span(skipped[0]) if skipped else Span(document)
    help = "a source has one word on each line, in the letters of the list's `alphabet`"
    if not kept:
        reader.report.add(SOURCE, where, "this file yields no words", help)
    elif skipped:
        message = f"left out: {count(len(skipped), 'line')} like this one, which cannot be played"
        mostly = len(skipped) > max(2 * kept, 20)
        reader.report.add(SKIPPED_LINES, where, message, help, severity="error" if mostly else None)
    return dict(words)
