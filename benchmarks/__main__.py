"""Prints the tables of docs/performance.md."""

import compileall
import os
import platform
import sys
import tempfile
from importlib import import_module
from pathlib import Path

import click

from benchmarks.content import ROOT

PARTS = ("targets", "commands", "pages", "studio")


@click.command()
@click.argument("parts", nargs=-1, type=click.Choice(PARTS))
@click.option("--quick", is_flag=True, help="Leave out the sites of 36,500 levels.")
@click.option("--seed", default=2027, help="Another seed gives other levels.")
def main(parts: tuple[str, ...], quick: bool, seed: int) -> None:
    """Time Puzzlepress beside its peers. Without PARTS, run them all."""
    # An installed copy has its bytecode, as the peers do.
    for folder in ("generator", "site_template/compiled"):
        compileall.compile_dir(ROOT / folder, quiet=1)
    python = f"Python {platform.python_version()} ({sys.base_prefix})"
    print(f"{platform.system()}, {os.cpu_count()} cores, {python}")
    sizes = (365, 3650) if quick else (365, 3650, 36_500)
    for part in parts or PARTS:
        with tempfile.TemporaryDirectory() as work:
            # PUZZLEPRESS_CACHE would spare a build the search for its cache, which users wait for.
            os.environ["XDG_CACHE_HOME"] = str(Path(work, "cache"))
            import_module(f"benchmarks.{part}").run(Path(work), sizes, seed)


main()
