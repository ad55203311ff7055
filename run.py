"""Run Puzzlepress from a clone, with nothing installed but Python.

python3 run.py build     any puzzlepress command: check, serve, preview...
python3 run.py test      every linter, type checker and test
python3 run.py bench     the benchmarks
python3 run.py lock      pin the dependencies again after editing pyproject.toml
"""

import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
BIN = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = BIN / "python"


def run(*command: str | Path, cwd: Path | None = ROOT) -> None:
    path = f"{BIN}{os.pathsep}{os.environ.get('PATH', '')}"
    environment = {**os.environ, "PATH": path, "PUZZLEPRESS_COMMAND": "python3 run.py"}
    if status := subprocess.call(command, cwd=cwd, env=environment):
        sys.exit(status)


def install(group: str) -> None:
    """Bring .venv up to the pinned packages, unless it has them already."""
    pins = ROOT / "requirements" / f"{group}.txt"
    stamp = VENV / pins.name
    if stamp.exists() and stamp.read_bytes() == pins.read_bytes():
        return
    print("Installing packages into .venv (only needed once)...", file=sys.stderr, flush=True)
    if not any(BIN.glob("pip*")):
        venv.create(VENV, with_pip=True)
    pip = (PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check", "--no-deps")
    run(*pip, "--requirement", pins)
    run(*pip, "--editable", ".")
    run(PYTHON, "-m", "compileall", "-q", "generator")
    stamp.write_bytes(pins.read_bytes())


def lock() -> None:
    pin = (BIN / "uv", "pip", "compile", "pyproject.toml", "--quiet", "--universal")
    options = ("--generate-hashes", "--no-annotate", "--custom-compile-command=python3 run.py lock")
    run(*pin, *options, "--group=dev", "-o", "requirements/dev.txt")
    run(*pin, *options, "-c", "requirements/dev.txt", "-o", "requirements/runtime.txt")


def main(command: str = "--help", *arguments: str) -> None:
    install("dev" if command in ("test", "bench", "lock") else "runtime")
    if command == "test":
        run(PYTHON, "-m", "tools.suite", *arguments)
    elif command == "bench":
        run(PYTHON, "-m", "benchmarks", *arguments)
    elif command == "lock":
        lock()
        install("dev")
    else:
        run(PYTHON, "-m", "puzzlepress", command, *arguments, cwd=None)


if __name__ == "__main__":
    try:
        main(*sys.argv[1:])
    except KeyboardInterrupt:
        sys.exit(130)
