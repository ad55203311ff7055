"""Compiles the built-in Jinja templates to Python modules, which ship with the package."""

from pathlib import Path

from puzzlepress.compile.templates import PRECOMPILED, built_in, environment


def precompile(folder: Path) -> None:
    for stale in folder.glob("*.py"):
        stale.unlink()
    environment(built_in).compile_templates(folder, zip=None, ignore_errors=False)


if __name__ == "__main__":
    precompile(PRECOMPILED)
