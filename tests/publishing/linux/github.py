"""A stand-in for GitHub: a git remote, a Pages site on loopback, and a runner.

The shell steps are the workflows' own. Only the actions, the installation and the clock are faked.
"""

import os
import shutil
import subprocess
import sys
from dataclasses import dataclass
from datetime import date, timedelta

import yaml

from tests.publishing.tools import GIT_ENVIRONMENT, commit, git, served_ids
from tests.support import ROOT, START, snapshot, write

BRANCH = "puzzlepress-lock"
LOCK = "content/schedule.lock"

_PUZZLEPRESS = f"""#!{sys.executable}
import os, puzzlepress.dates as dates, puzzlepress.__main__ as program
dates.utc_today = lambda: dates.parse_date(os.environ["TODAY"])
program.main()
"""
# Refuses the workflow's pushes to any branch that has a file in `closed`.
_PROTECTION = """#!/bin/sh
while read -r old new ref; do
  [ -n "$TODAY" ] && [ -e "closed/${ref##*/}" ] && { echo "protected branch"; exit 1; }
done
exit 0
"""


def on(day):
    return date.fromisoformat(START) + timedelta(day)


def workflow(name):
    return yaml.safe_load((ROOT / ".github" / "workflows" / name).read_bytes())


def script(path, text):
    write(path, text).chmod(0o755)


@dataclass
class Run:
    passed: bool = True
    deployed: bool = False
    log: str = ""
    summary: str = ""


class GitHub:
    def __init__(self, folder, url):
        self.folder, self.url = folder, url
        self.remote, self.editor = folder / "remote.git", folder / "editor"
        self.live, self.runner = folder / "live", folder / "runner"
        git(folder, "init", "--quiet", "--bare", "--initial-branch=main", self.remote)
        git(folder, "init", "--quiet", "--initial-branch=main", self.editor)
        git(self.editor, "remote", "add", "origin", self.remote)
        script(self.remote / "hooks/pre-receive", _PROTECTION)
        script(folder / "bin/puzzlepress", _PUZZLEPRESS)
        write(self.editor / ".gitignore", "/dist/\n")

    def pull(self):
        """The editor's side wins a conflict, so that a stale lock does get in."""
        commit(self.editor)
        if git(self.editor, "ls-remote", "origin", "main"):
            git(self.editor, "pull", "--quiet", "--no-rebase", "-Xours", "origin", "main")

    def push(self):
        self.pull()
        git(self.editor, "push", "--quiet", "origin", "main")

    def protect(self, branch, closed=True):
        flag = write(self.remote / "closed" / branch, "")
        if not closed:
            flag.unlink()

    def show(self, branch, path=LOCK):
        return git(self.remote, "show", f"{branch}:{path}")

    def served(self, days):
        return served_ids(snapshot(self.live), days)

    def checkout(self, branch="main"):
        shutil.rmtree(self.runner, ignore_errors=True)
        source = self.remote.as_uri()
        git(self.folder, "clone", "--quiet", "--depth=1", "--branch", branch, source, self.runner)

    def shell(self, text, day=0, **variables):
        environment = os.environ | GIT_ENVIRONMENT | variables
        environment |= {"TODAY": str(on(day)), "no_proxy": "127.0.0.1"}
        environment["PATH"] = f"{self.folder / 'bin'}:{environment['PATH']}"
        options = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}
        done = subprocess.run(
            ["bash", "-e", "-c", text], cwd=self.runner, env=environment, timeout=120, **options
        )
        assert "Traceback" not in done.stdout, done.stdout
        return done

    def deploy(self, out="dist"):
        shutil.rmtree(self.live, ignore_errors=True)
        shutil.copytree(self.runner / out, self.live)

    def publish(self, day, *, afresh=False, mishap=None, race=None):
        """`mishap` is "deploy fails" or "runner dies". `race` is run just before a push."""
        values = {"URL": self.url.rstrip("/"), "AFRESH": "yes" if afresh else ""}
        return self._run("publish", day, "main", values, mishap, race)

    def review(self, day):
        """A pull request of what the editor has."""
        commit(self.editor)
        git(self.editor, "push", "--quiet", "--force", "origin", "HEAD:refs/heads/proposal")
        return self._run("review", day, "proposal", {})

    def _run(self, name, day, branch, values, mishap=None, race=None):
        run, summary = Run(), write(self.folder / "summary.md", "")
        for step in workflow(f"{name}.yml")["jobs"][name]["steps"]:
            action = step.get("uses", "").partition("@")[0]
            if action == "actions/checkout":
                self.checkout(branch)
                if race:
                    self._arm(*race)
            elif action == "actions/deploy-pages":
                run.deployed, run.passed = mishap != "deploy fails", mishap is None
                if run.deployed:
                    self.deploy()
            elif "run" in step and "pip install" not in step["run"]:
                variables = {key: values[key] for key in step.get("env", {})}
                done = self.shell(step["run"], day, GITHUB_STEP_SUMMARY=str(summary), **variables)
                run.log, run.passed = run.log + done.stdout, done.returncode == 0
            if not run.passed:
                break
        run.summary = summary.read_text(encoding="utf-8")
        return run

    def _arm(self, branch, command):
        hook = f'grep -q "refs/heads/{branch} " || exit 0\nrm "$0"\nunset TODAY GIT_DIR\n{command}'
        script(self.runner / ".git/hooks/pre-push", f"#!/bin/sh\n{hook}\n")
