"""What `python3 run.py` does where it cannot simply run."""

import importlib.util
import shutil
import subprocess
import sys
from pathlib import Path

RUN = Path(__file__).parents[2] / "run.py"


def test_an_old_python_is_told_so():
    old = "import runpy, sys; sys.version_info = (3, 9); runpy.run_path(sys.argv[1])"
    result = subprocess.run([sys.executable, "-c", old, RUN], capture_output=True, text=True)
    assert result.returncode == 1
    assert result.stderr.startswith("error: Puzzlepress needs Python 3.11")


def test_a_moved_clone_is_installed_anew(tmp_path):
    spec = importlib.util.spec_from_file_location("run", shutil.copy(RUN, tmp_path))
    moved = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(moved)
    for folder in ("requirements", ".venv"):
        (tmp_path / folder).mkdir()
        (tmp_path / folder / "runtime.txt").write_text("the same pins")
    commands = []
    moved.PYTHON = Path(sys.executable)  # which runs the code of another folder
    moved.run = lambda *command, **_: commands.append(command)
    moved.install("runtime")
    assert "--clear" in commands[0]
    assert any("--editable" in command for command in commands)
