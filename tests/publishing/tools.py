"""What the publishing tests share."""

import json
import os
import re
import subprocess

from tests.support import ROOT, served

# Git as on a fresh machine, whatever this one's settings are.
GIT_ENVIRONMENT = {"GIT_CONFIG_GLOBAL": os.devnull, "GIT_CONFIG_NOSYSTEM": "1"}


def git(folder, *args):
    editor = ("-c", "user.name=Editor", "-c", "user.email=editor@example.org")
    command = ["git", *editor, "-C", folder, *args]
    done = subprocess.run(
        command, capture_output=True, encoding="utf-8", env=os.environ | GIT_ENVIRONMENT
    )
    assert done.returncode == 0, done.stderr
    return done.stdout.strip()


def commit(folder):
    git(folder, "add", "--all")
    git(folder, "commit", "--quiet", "--allow-empty", "--message", "Edit")


def recipe(heading, language):
    """A block of code from the manual."""
    text = (ROOT / "docs" / "publishing.md").read_text(encoding="utf-8")
    return re.search(rf"# {heading}\n.*?```{language}\n(.*?)```", text, re.DOTALL)[1]


def page_config(files, game):
    page = files[f"{game}/index.html"].decode()
    return json.loads(re.search(r'id="config">(.*?)</script>', page)[1])


def served_ids(files, days, game="theme-words"):
    """The ids that a built site gives on its first so many days."""
    layout = page_config(files, game)["days"]
    where = f"{game}/{layout['folder']}", layout["length"], layout["cycle"], layout["perFile"]
    return [served(files, *where, day)[0] for day in range(days)]
