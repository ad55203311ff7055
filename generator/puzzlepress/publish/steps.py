"""The steps of the workflows."""

from contextlib import suppress
from datetime import date
from pathlib import Path

from puzzlepress import pipeline
from puzzlepress.atomic import write_atomically
from puzzlepress.diagnostics import RefusalError
from puzzlepress.git import GitError
from puzzlepress.publish.branch import BRANCH, STAMP, LockBranch, fingerprint
from puzzlepress.publish.live import live_lock
from puzzlepress.publish.moves import summarise
from puzzlepress.read.files import Reader
from puzzlepress.schedule.advice import RUNNING_OUT
from puzzlepress.schedule.lock import LOCK, LOCK_NAME, format_lock, read_lock
from puzzlepress.write.output import Output
from puzzlepress.write.turns import taking_turns

_AFRESH = (
    "Only the deployed lock counts here, so to plan afresh, run the Publish workflow by hand with "
    "that box ticked (`publish prepare --new-schedule`)"
)


def review(content: Path, today: date) -> tuple[pipeline.Checked, str]:
    """Check against the deployed lock, and say which dates move."""
    checked = _check(content, LockBranch(content).confirmed, today)
    if checked.report.fails():
        return checked, "The content has errors, so its calendar is not known yet.\n"
    return checked, summarise(read_lock(Reader(), content) or {}, checked.schedule)


def prepare(content: Path, out: Path, today: date, url: str, *, afresh: bool) -> pipeline.Built:
    """Build from the deployed lock. The site is written only once its lock is safe."""
    output = Output(out)
    with taking_turns(content, out):
        output.refuse_if_foreign(content)
        branch = LockBranch(content)
        deployed = live_lock(branch, content, url, today, afresh=afresh)
        if deployed and deployed != branch.confirmed:
            # It went live unconfirmed, as it always does on a host that deploys after the job.
            with suppress(GitError):
                branch.confirm(deployed, is_newest=False)
                branch.copy_to_main(deployed)
            branch.fetch()
        checked = _check(content, deployed, today, afresh=afresh)
        if checked.site is None or checked.report.fails():
            return pipeline.Built(checked, {})
        checked.site.url = checked.site.url or url
        lock = format_lock(checked.schedule.lock)
        files = pipeline.compile_checked(checked) | {STAMP: f"{fingerprint(lock)}\n".encode()}
        branch.save(lock)
        with output.staged(files), output.published():
            return pipeline.Built(checked, files)


def confirm(content: Path, out: Path) -> str:
    """Record that `out` is live. Gives the reason if editors' branch could not have a copy."""
    branch, stamp = LockBranch(content), out / STAMP
    lock = stamp.exists() and branch.find(stamp.read_text("ascii", "replace").strip())
    if not lock:
        message = f"the site in {out.as_posix()} has no lock on the branch {BRANCH}"
        raise RefusalError(message, "build it with `publish prepare`, deploy it, and then confirm")
    branch.confirm(lock, is_newest=True)
    try:
        branch.copy_to_main(lock)
    except GitError as error:
        return str(error)
    return ""


def _check(
    content: Path, deployed: bytes | None, today: date, *, afresh: bool = False
) -> pipeline.Checked:
    if deployed:
        write_atomically(content / LOCK_NAME, deployed)
    checked = pipeline.check(content, today, publishing=True, restart=[] if afresh else None)
    for found in list(checked.report):
        if found.rule == RUNNING_OUT.name:
            # Nobody reads the notices of a run that passed.
            checked.report.extend([found._replace(severity="warning")])
        elif found.rule == LOCK.name and deployed:
            checked.report.extend([found._replace(help=f"{found.help}. {_AFRESH}")])
    return checked
