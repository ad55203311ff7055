"""The two things that editors do with git: get the latest, and send for publishing.

Both are worked out in a scratch checkout. The clone changes last, once nothing can be refused.
"""

from pathlib import Path

from puzzlepress.atomic import write_atomically
from puzzlepress.compile.bundles import digest
from puzzlepress.git import GitError
from puzzlepress.phrases import count, listing
from puzzlepress.pipeline import Checked
from puzzlepress.studio.clone import Clone
from puzzlepress.studio.merging import Merge
from puzzlepress.studio.setbacks import ASK, PublishingError, explained


def status(clone: Clone, checked: Checked) -> dict[str, object]:
    with explained():
        changes = clone.changes(checked.files)
    return {
        "changes": [{"file": file, "how": how} for file, how in changes.items()],
        "unsent": int(clone.git.ask("rev-list", "--count", "@{upstream}..HEAD") or 0),
    }


def get_latest(clone: Clone, checked: Checked, *, gives_way: bool = False) -> str:
    """With `gives_way`, their lines win a conflict, and our files are kept as copies."""
    with explained():
        _, _, theirs = _fetch(clone)
        if not (news := int(clone.git("rev-list", "--count", f"HEAD..{theirs}"))):
            return "You have the latest version already."
        own, old = _own_work(clone, checked, theirs)
        with clone.scratch() as scratch:
            merge = Merge(clone, scratch, checked, gives_way)
            new, commit = merge.run(theirs, old), scratch("rev-parse", "HEAD")
        overruled = (clone.git.folder / name for name in merge.overruled)
        copies = [_keep_copy(file) for file in overruled if file.is_file()]
        clone.move(commit, old, new, own, really=True)
    kept = f" Your version is kept in {listing(copies)}." if copies else ""
    return f"Got {count(news, 'update')}.{_renumbering(merge)}{kept}"


def send(clone: Clone, checked: Checked, note: str) -> str:
    if checked.report.fails():
        message = f"The content has {count(checked.report.count('error'), 'error')}."
        raise PublishingError(message, "The site could not be built so. Mend what Problems lists.")
    with explained():
        remote, branch, theirs = _fetch(clone)
        _refuse_other_commits(clone, theirs)
        own, old = _own_work(clone, checked, theirs)
        with clone.scratch() as scratch:
            merge = Merge(clone, scratch, checked)
            new = merge.run(theirs, old)
            if not clone.differences(theirs, new):
                return "There is nothing to send: the shared copy has all your work."
            _refuse_errors(merge)
            if clone.differences(scratch("rev-parse", "HEAD"), new):
                scratch("commit", "-m", " ".join(note.replace("\0", "").split()) or "Edit content")
            commit = scratch("rev-parse", "HEAD")
        clone.move(commit, old, commit, own, really=False)
        clone.git("push", "--no-follow-tags", "--", remote, f"{commit}:{branch}")
    try:
        clone.move(commit, old, commit, own, really=True)
    except GitError:
        return "Sent for publishing. Choose Get latest to bring this computer up to date."
    return f"Sent for publishing.{_renumbering(merge)}"


def _fetch(clone: Clone) -> tuple[str, str, str]:
    """The remote, its branch, and the last commit there."""
    git = clone.git
    if clone.is_busy():
        help = f"Try again in a moment. If that does not help, {ASK.lower()}."
        raise PublishingError("Git is in the middle of something else in this folder.", help)
    fields = "--format=%(upstream:remotename) %(upstream:remoteref)"
    branch = git.ask("symbolic-ref", "-q", "HEAD")
    upstream = git("for-each-ref", fields, branch).split() if branch else []
    if len(upstream) != 2:
        help = f"{ASK} to connect it, for example with `git push -u origin main`."
        raise PublishingError("This folder is not connected to a shared copy.", help)
    git("fetch", "--", *upstream)
    return upstream[0], upstream[1], git("rev-parse", "FETCH_HEAD")


def _own_work(clone: Clone, checked: Checked, theirs: str) -> tuple[list[str], str]:
    """The files that we may replace, and a tree that has them as they are now."""
    own = list(clone.changes(checked.files))
    if clone.lock in clone.differences(clone.git("merge-base", "HEAD", theirs), theirs):
        own.append(clone.lock)
    return own, clone.tree_with(own)


def _keep_copy(file: Path) -> str:
    """Under a name that the site does not read, so that it is never sent."""
    data = file.read_bytes()
    copy = file.with_name(f"{file.stem}.mine-{digest(data)}.txt")
    write_atomically(copy, data)
    return copy.name


def _renumbering(merge: Merge) -> str:
    return "".join(
        f" {level.theme} is now level {level.id}, as a colleague had used its id."
        for level in merge.renumbered
    )


def _refuse_other_commits(clone: Clone, theirs: str) -> None:
    """Commits that were made by hand would go along with ours."""
    touched = clone.git.names("log", "--format=", "--name-only", "--no-renames", f"{theirs}..HEAD")
    if others := sorted({name for name in touched if not clone.is_content(name)}):
        message = "This folder has unsent commits that change more than the content."
        help = f"The studio sends only content. {ASK} to send those with `git push`."
        raise PublishingError(message, help, "\n".join(others))


def _refuse_errors(merge: Merge) -> None:
    """Two sets of changes can each be right, and be wrong together."""
    if errors := [found.message for found in merge.check().report.errors()]:
        message = "Together with the shared copy, your changes would give errors."
        help = "Choose Get latest, mend what Problems lists, and send again."
        details = "\n".join(errors).replace(f"{merge.scratch.folder.as_posix()}/", "")
        raise PublishingError(message, help, details)
