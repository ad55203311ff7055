import subprocess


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
