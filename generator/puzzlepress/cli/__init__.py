"""The commands. Each is the `command` of a module here, imported only when it is run."""

import errno
from importlib import import_module
from keyword import iskeyword
from typing import Any

import click

from puzzlepress import parallel, progress

COMMANDS = {
    "init": "Make a new site, with starter levels and publishing workflows.",
    "check": "Report every problem in the content.",
    "build": "Check, update the schedule lock, and write the site.",
    "serve": "Preview the site as you edit, and open the studio.",
    "preview": "Serve the built site as a static host would.",
    "schedule": "Show the calendar, and how many levels are left.",
    "words": "Look words up in a word list, or print the list.",
    "suggest": "Find words of 4, 5 and 6 letters for a theme.",
    "new": "Write a draft level with the next id.",
    "import": "Add levels from a spreadsheet, JSON or a levels.ts.",
    "export": "Write the levels to a spreadsheet or JSON.",
    "publish": "Run the steps of daily publishing, in CI.",
    "texts": "Print the pages' texts, to reword or translate.",
}
_REMEDIES = {
    errno.ENOSPC: "make room on the disk",
    errno.EACCES: "close any program that has it open, or see that you may write in its folder",
}


class _Program(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        module = import_module(f"{__name__}.{cmd_name}{'_' if iskeyword(cmd_name) else ''}")
        command: click.Command = module.command
        return command

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        with formatter.section("Commands"):
            formatter.write_dl(list(COMMANDS.items()))

    def invoke(self, ctx: click.Context) -> Any:
        from puzzlepress.cli.output import refuse
        from puzzlepress.diagnostics import RefusalError

        try:
            return super().invoke(ctx)
        except RefusalError as refusal:
            refuse(str(refusal), refusal.help)
        except BrokenPipeError:
            raise
        except OSError as error:
            where = f"{error.filename}: " if error.filename else ""
            remedy = _REMEDIES.get(error.errno or 0, "put that right")
            refuse(f"{where}{error.strerror or error}", f"{remedy}, and run the command again")


@click.group(cls=_Program, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="puzzlepress", prog_name="puzzlepress")
@click.pass_context
def program(context: click.Context) -> None:
    """Turn YAML into a static site of word games."""
    if context.invoked_subcommand != "serve":
        progress.show_on_terminal()
        parallel.allow()
