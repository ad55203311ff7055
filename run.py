"""Run Puzzlepress from a clone, with nothing installed but Python.

python3 run.py build     any puzzlepress command: check, serve, preview...
python3 run.py test      every linter, type checker and test
python3 run.py bench     the benchmarks
python3 run.py lock      pin the dependencies again after editing pyproject.toml
"""

import os
import subprocess
import sys
from pathlib import Path

if sys.version_info < (3, 11):  # noqa: UP036 (so this file keeps to the syntax of 3.6)
    sys.exit(
        f"error: Puzzlepress needs Python 3.11 or later, and this is {sys.version.split()[0]}\n"
        "  = help: install a newer one from python.org, and run this with it"
    )

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
BIN = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = BIN / "python"
NO_VENV = (
    "error: Python could not make the folder .venv, for the reason above\n"
    "  = help: see that you may write here; on Debian and Ubuntu, `sudo apt install python3-venv`"
)
NO_PACKAGES = (
    "error: the packages could not be installed, for the reason above\n"
    "  = help: this step needs the internet and room on the disk; then run the same command again"
)


def run(*command: str | Path, cwd: Path | None = ROOT, failure: str = "") -> None:
    path = f"{BIN}{os.pathsep}{os.environ.get('PATH', '')}"
    environment = {**os.environ, "PATH": path, "PUZZLEPRESS_COMMAND": "python3 run.py"}
    status = subprocess.call(command, cwd=cwd, env=environment)
    if status:
        sys.exit(failure or status)


def runs_this_clone() -> bool:
    """Not so once the clone is moved or copied, or the Python that made .venv is gone."""
    ask = "import os, puzzlepress; os.write(1, os.fsencode(puzzlepress.__file__))"
    try:
        answer = subprocess.run([PYTHON, "-I", "-c", ask], capture_output=True).stdout
    except OSError:
        return False
    return Path(os.fsdecode(answer)).is_relative_to(ROOT)


def install(group: str) -> None:
    """Bring .venv up to the pinned packages, unless it has them already."""
    pins = ROOT / "requirements" / f"{group}.txt"
    stamp = VENV / pins.name
    is_stale = any(VENV.glob("*.txt")) and not runs_this_clone()
    if not is_stale and stamp.exists() and stamp.read_bytes() == pins.read_bytes():
        return
    print("Installing packages into .venv (only needed once)...", file=sys.stderr, flush=True)
    # The Python in .venv cannot make its own folder anew.
    if (is_stale and Path(sys.prefix).resolve() != VENV) or not any(BIN.glob("pip*")):
        clear = ["--clear"] if is_stale else []
        run(sys.executable, "-m", "venv", *clear, VENV, failure=NO_VENV)
    pip = (PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check", "--no-deps")
    run(*pip, "--requirement", pins, failure=NO_PACKAGES)
    run(*pip, "--editable", ".", failure=NO_PACKAGES)
    run(PYTHON, "-m", "compileall", "-q", "generator", "site_template/compiled")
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
