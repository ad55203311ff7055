import os
import subprocess

from tests.support import write


def isolate_git(tmp_path, monkeypatch):
    """Git with none of this computer's settings, and its own in `tmp_path/gitconfig`."""
    for name in [name for name in os.environ if name.startswith("GIT_")]:
        monkeypatch.delenv(name)
    settings = "[user]\nname = Editor\nemail = editor@example.test\n[core]\nquotePath = false\n"
    monkeypatch.setenv("GIT_CONFIG_GLOBAL", str(write(tmp_path / "gitconfig", settings)))
    monkeypatch.setenv("GIT_CONFIG_NOSYSTEM", "1")
    monkeypatch.setenv("GIT_CEILING_DIRECTORIES", str(tmp_path.parent))


def git(folder, *args):
    done = subprocess.run(
        ["git", *map(str, args)], cwd=folder, capture_output=True, encoding="utf-8"
    )
    assert done.returncode == 0, done.stderr
    return done.stdout


def share(folder):
    """Make the folder a clone. Gives a colleague's clone, and the bare copy between them."""
    theirs, shared = folder.parent / "theirs", folder.parent / "shared.git"
    git(folder, "init", "--bare", "-b", "main", shared)
    git(folder, "init", "-b", "main")
    git(folder, "add", "-A")
    git(folder, "commit", "-m", "Begin")
    git(folder, "remote", "add", "origin", shared)
    git(folder, "push", "-u", "origin", "main")
    git(folder, "clone", shared, theirs)
    return theirs, shared
