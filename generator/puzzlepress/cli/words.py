from datetime import date
from pathlib import Path

import click

from puzzlepress.check.spelling import near
from puzzlepress.check.wordlists import check_word_list
from puzzlepress.cli import options
from puzzlepress.cli.output import stop_on_errors
from puzzlepress.lexicon import builtin
from puzzlepress.phrases import listing
from puzzlepress.read.files import Reader
from puzzlepress.read.wordlists import read_word_list, word_list_files
from puzzlepress.read.words import tidy
from puzzlepress.render import visible
from puzzlepress.wordlist import WordList

_BUILT_IN = {"english": "en", "swedish": "sv"}


@click.command("words")
@click.argument("name", metavar="LIST")
@click.argument("asked", nargs=-1, metavar="[WORD]...")
@options.content
@click.option("--length", type=click.IntRange(1), metavar="N", help="Only words of N letters.")
@click.option("--answers", is_flag=True, help="Only the words that Word Guess may choose.")
def command(
    name: str,
    asked: tuple[str, ...],
    content: Path,
    today: date,
    length: int | None,
    answers: bool,
) -> None:
    """Say whether each WORD is accepted, and why. Without any, print LIST, a word a line."""
    words = _open(name, content)
    for word in asked:
        click.echo(visible(_judge(tidy(word, words.language), words, answers)))
    if not asked:
        lengths = [length] if length else words.lengths()
        if answers and not length and words.uses_builtin and not words.answers:
            lengths = [n for n in lengths if builtin.answers(words.language, n)]
        listed = [w for n in lengths for w in (words.pool(n) if answers else words.accepted(n))]
        click.echo("\n".join([*sorted(listed), ""]), nl=False, color=True)


def _open(name: str, content: Path) -> WordList:
    reader = Reader()
    files = word_list_files(reader, content)
    if name not in files:
        if name in _BUILT_IN and not content.exists():
            return WordList.built_in(_BUILT_IN[name])
        known = f"choose {listing(files or _BUILT_IN, 'or')}"
        raise click.BadParameter(f"there is no word list {name}; {known}", param_hint="LIST")
    words = read_word_list(reader, files[name])
    check_word_list(words, reader.report)
    stop_on_errors(reader.report)
    return words


def _judge(word: str, words: WordList, answers: bool) -> str:
    accepted, reason = words.verdict(word)
    if accepted and answers:
        reason += f"; it is {'' if word in words.pool(len(word)) else 'not '}in the answer pool"
    if not accepted and word not in words.deny:
        close = [w for change in (0, 1, -1) for w in near(word, len(word) + change, words)[:2]]
        reason += f" (near it: {', '.join(close)})" if close else ""
    return f"{word}: {'accepted' if accepted else 'refused'}, because {reason}"
