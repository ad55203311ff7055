from datetime import date
from pathlib import Path

import click

from puzzlepress.cli import options
from puzzlepress.cli.output import as_argument, program_name
from puzzlepress.starter import create_site


@click.command("init")
@click.argument("folder", metavar="DIR", type=click.Path(file_okay=False, path_type=Path))
@options.today("The date of puzzle 1.")
def command(folder: Path, today: date) -> None:
    """Make a new site in DIR/content, with starter levels and workflows that publish it.

    No file that exists is changed.
    """
    created = create_site(folder, today)
    click.echo(f"Made a site in {folder.as_posix()}, with three games and a month of levels.")
    for name in created.kept:
        click.echo(f"Kept your {name}; `init` in an empty folder shows what to add to it.")
    click.echo(created.installs)
    content, out = (as_argument(folder / name) for name in ("content", "dist"))
    here = folder.resolve() == Path.cwd()
    serve = f"{program_name()} serve" + ("" if here else f" --content {content}")
    build = f"{program_name()} build" + ("" if here else f" --content {content} --out {out}")
    click.echo(
        f"\nTo play and edit, run:\n  {serve}\n"
        "To launch with your own levels, put them in the place of content/levels/starter.yaml,\n"
        f"set `start` in content/site.yaml, and run:\n  {build} --new-schedule\n"
        "To publish, push the folder to GitHub and set Settings > Pages > Source to GitHub Actions."
    )
