"""Installs what the tests need, and runs every linter, type checker and test."""

import os
import shutil
import subprocess
import sys
import time
from pathlib import Path

from tools import programs

ROOT = Path(__file__).parent.parent

CHECKS = [
    "ruff check",
    "ruff format --check",
    "mypy",
    "lint-imports",
    "npm run --silent lint",
    "npm run --silent typecheck",
    "npm test --silent",
]


def passes(*command: str) -> bool:
    print(f"\n$ {' '.join(command)}", flush=True)
    started = time.monotonic()
    status = subprocess.call([shutil.which(command[0]) or command[0], *command[1:]], cwd=ROOT)
    print(f"({time.monotonic() - started:.0f} s)", flush=True)
    return status == 0


def install_node_packages() -> None:
    pins, stamp = ROOT / "package-lock.json", ROOT / "node_modules/.installed"
    if not (stamp.exists() and stamp.read_bytes() == pins.read_bytes()):
        if not passes("npm", "ci", "--ignore-scripts"):
            sys.exit("The Node packages could not be installed.")
        stamp.write_bytes(pins.read_bytes())


def main(arguments: list[str]) -> None:
    """With arguments, only pytest runs, and gets them."""
    install_node_packages()
    programs.install()
    # The tests start hundreds of processes, which are slow without their bytecode.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    commands = [] if arguments else [check.split() for check in CHECKS]
    commands.append(["pytest", "--quiet", "--numprocesses=auto", "--dist=worksteal", *arguments])
    if failed := [" ".join(command) for command in commands if not passes(*command)]:
        sys.exit(f"\nFailed: {'; '.join(failed)}")


if __name__ == "__main__":
    main(sys.argv[1:])
