import shutil
import sys
from datetime import date
from pathlib import Path

import click

from puzzlepress import pipeline, render
from puzzlepress.check.spelling import answer_problem
from puzzlepress.cli import options
from puzzlepress.cli.levels import open_game
from puzzlepress.cli.output import print_report
from puzzlepress.diagnostics import RefusalError, Report
from puzzlepress.edit.fields import Entry, LevelFields, one_line
from puzzlepress.edit.files import file_for_new_level, naming, read_text, save
from puzzlepress.edit.levels import append_levels
from puzzlepress.model import ANSWER_LENGTHS, Game
from puzzlepress.phrases import count
from puzzlepress.read.structure import MISSING
from puzzlepress.read.words import tidy
from puzzlepress.schedule.ids import next_id

_OFFERED = 12


@click.command("new")
@click.argument("theme", nargs=-1, required=True, metavar="THEME")
@options.content
@options.game
def command(theme: tuple[str, ...], content: Path, today: date, game: str | None) -> None:
    """Write a draft level for THEME, with the next id.

    On a terminal, pick its words from suggestions and type their relations.
    """
    path, is_filled = _write_draft(" ".join(theme), content, today, game)
    _show_draft(pipeline.check(content, today), path, is_filled)


def _write_draft(theme: str, content: Path, today: date, game: str | None) -> tuple[Path, bool]:
    """Gives the file that now ends with the draft, and whether the draft has no blanks."""
    checked, chosen = open_game(content, today, game)
    theme_word = tidy(theme, chosen.words.language)
    if not any(map(str.isalpha, theme_word)):
        raise click.BadParameter("give a word, such as FIRE", param_hint="THEME")
    words = (Entry(),) * len(ANSWER_LENGTHS)
    if sys.stdin and sys.stdin.isatty() and sys.stdout.isatty():
        words = _ask(theme_word, chosen)
        # Other levels may have been added while the editor was typing.
        checked, chosen = open_game(content, today, game)
    level_id = next_id(chosen, checked.schedule.lock)
    path = file_for_new_level(chosen, level_id, theme_word)
    old = read_text(path)
    with naming(path):
        new = append_levels(old or "", [LevelFields(level_id, theme_word, words, draft=True)])
    save(path, old, new)
    return path, all(map(all, words))


def _ask(theme: str, game: Game) -> tuple[Entry, ...]:
    from puzzlepress.cli.suggest import as_text
    from puzzlepress.suggest import suggest

    try:
        found = suggest(theme, game, _OFFERED)
    except RefusalError as refusal:
        found = {}
        click.echo(f"No suggestions: {render.visible(str(refusal))}.")
    click.echo("Press Enter to leave a word or a relation for later.")
    entries = []
    for length in ANSWER_LENGTHS:
        offered = found.get(length, [])
        click.echo()
        for number, suggestion in enumerate(offered, 1):
            click.echo(f"{number:>3}{as_text(suggestion, shutil.get_terminal_size().columns - 4)}")
        word = _ask_word(length, [suggestion.word for suggestion in offered], game)
        relation = word and _prompt(f"What has {word} to do with {theme}? One sentence")
        entries.append(Entry(word, relation))
    return tuple(entries)


def _ask_word(length: int, offered: list[str], game: Game) -> str:
    numbered = {str(number): word for number, word in enumerate(offered, 1)}
    question = f"A word of {length} letters{', or its number' if offered else ''}"
    doubted = None
    while True:
        typed = _prompt(question)
        word = numbered.get(typed) or tidy(typed, game.words.language)
        if not word or word == doubted:
            return word
        if word.isdigit():
            click.echo(f"No suggestion has the number {word}.")
        elif len(word) != length:
            click.echo(f"{word} has {count(len(word), 'letter')}.")
        elif problem := answer_problem(word, game.words):
            click.echo(f"{problem[1]}.\n  = help: {problem[2]}\nType it again to keep it anyway.")
            doubted = word
        else:
            return word


def _prompt(question: str) -> str:
    return one_line(click.prompt(question, default="", show_default=False))


def _show_draft(checked: pipeline.Checked, path: Path, is_filled: bool) -> None:
    """Say where the draft is, and what the checker finds in it besides its blanks."""
    assert checked.site
    levels = (level for game in checked.site.games for level in game.levels)
    *_, draft = (level for level in levels if level.file.document.path == path)
    start = draft.place.span
    report = Report(
        found
        for found in checked.report
        if found.span.document.path == path
        and found.span.start >= start.start
        and found.rule != MISSING.name
    )
    print_report(report)
    if report or is_filled:
        click.echo(render.summary(report))
    step = "To publish it," if is_filled else "Fill in its words and relations, and then"
    click.echo(f"Level {draft.id} is a draft at {start}. {step} delete `draft: true`.")
