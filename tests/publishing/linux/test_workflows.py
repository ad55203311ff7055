"""The workflow files, and the installation that they start with."""

import os
import re
import subprocess
import sysconfig
import venv
from pathlib import Path

import pytest

from tests.publishing.linux.github import workflow
from tests.support import ROOT, program, run, write

WORKFLOWS = sorted((ROOT / ".github/workflows").iterdir())


def test_actionlint_finds_nothing():
    command = [program("actionlint"), "-shellcheck", program("shellcheck"), *WORKFLOWS]
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr


@pytest.mark.parametrize("path", WORKFLOWS, ids=lambda path: path.name)
def test_actions_are_pinned_and_only_publishing_writes(path):
    flow = workflow(path.name)
    for job in flow["jobs"].values():
        granted = job.get("permissions", flow["permissions"])
        assert granted == {"contents": "read"} or path.name == "publish.yml"
        for step in job["steps"]:
            assert "uses" not in step or re.fullmatch(r"actions/[\w-]+@[0-9a-f]{40}", step["uses"])
            assert "${{" not in step.get("run", "")


def test_the_install_step_gives_a_puzzlepress_that_builds_the_site(tmp_path):
    site, python = tmp_path / "site", tmp_path / "python"
    run("init", site, check=0)
    run("publish", "pin", "--copy", cwd=site, check=0)
    # A Python with our libraries and no Puzzlepress, so that nothing has to be downloaded.
    venv.create(python, symlinks=True)
    (packages,) = python.glob("lib/*/site-packages")
    for entry in Path(sysconfig.get_path("purelib")).iterdir():
        if "puzzlepress" not in entry.name:
            (packages / entry.name).symlink_to(entry)
    steps = workflow("publish.yml")["jobs"]["publish"]["steps"]
    (install,) = (step["run"] for step in steps if "pip install" in step.get("run", ""))

    def shell(text):
        variables = {"PATH": f"{python}/bin:/usr/bin:/bin", "PIP_NO_INDEX": "1"}
        options = {"capture_output": True, "text": True, "env": os.environ | variables}
        return subprocess.run(["bash", "-e", "-c", text], cwd=site, **options)

    done = shell(f"{install}\npuzzlepress build --strict\npuzzlepress init ../second")
    assert done.returncode == 0, done.stdout + done.stderr
    assert (packages / "puzzlepress/schemas/site.schema.json").exists()
    assert (site / "dist/gissa-ordet/index.html").exists()
    (wheel,) = site.glob(".github/*.whl")
    assert (tmp_path / "second/.github" / wheel.name).read_bytes() == wheel.read_bytes()

    write(site / ".github/puzzlepress.txt", "./gone.whl\n")
    done = shell(install)
    assert done.returncode == 1
    assert "publish pin --copy" in done.stdout
