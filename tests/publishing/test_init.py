"""`init`, and the files that this repository shares with a new site."""

import errno
import json
import shlex
from datetime import UTC, date, datetime
from pathlib import Path

import pytest
import yaml

from puzzlepress.starter import create_site
from tests.support import ROOT, START, build, calendar, level, run, snapshot, write


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("init") / "new" / "lördagens 'ord' #1"
    run("init", folder, "--today", START, check=0)
    return folder


def settings(folder):
    return yaml.safe_load((folder / "content/site.yaml").read_bytes())


def test_a_new_site_builds_at_once_and_is_its_own(site, tmp_path):
    days = [datetime.now(UTC).date()]
    run("init", ".", cwd=tmp_path, check=0)
    assert settings(tmp_path)["start"] in (*days, datetime.now(UTC).date())
    lock = (tmp_path / "content/schedule.lock").read_bytes()
    run("build", "--strict", cwd=tmp_path, check=0)
    assert (tmp_path / "content/schedule.lock").read_bytes() == lock
    assert {path.parent.name for path in tmp_path.glob("dist/*/rules")} == {
        *settings(site)["games"]
    }
    assert len(settings(site)["games"]) == 3
    assert settings(site)["title"] == "Lördagens Ord 1"
    assert len(set(calendar(site / "content", START, 31))) == 31
    assert "/dist/" in (site / ".gitignore").read_text("utf-8").split()


@pytest.mark.parametrize("name", ["site", "2027", "---"])
def test_folders_of_one_name_do_not_share_storage(tmp_path, name):
    first, second = tmp_path / "a" / name, tmp_path / "b" / name
    for folder in (first, second):
        create_site(folder, date.fromisoformat(START))
    assert settings(first)["storage"] != settings(second)["storage"]
    assert settings(first)["title"] == {"---": "Puzzles"}.get(name, name.title())
    assert calendar(first / "content", days=1)


def test_nothing_is_overwritten(tmp_path):
    own = {".gitignore": b"mine\n", ".vscode/settings.json": b"{}", "README.md": b"Mine"}
    for name, data in own.items():
        write(tmp_path / name, data)
    (tmp_path / "content").mkdir()
    told = run("init", tmp_path, check=0).stdout
    assert "Kept your .gitignore" in told and "Kept your .vscode/settings.json" in told
    made = snapshot(tmp_path)
    assert own.items() <= made.items()
    assert "content exists already" in run("init", tmp_path, check=1).stderr
    run("init", tmp_path / "README.md", check=2)
    assert snapshot(tmp_path) == made


def test_a_file_in_the_way_leaves_nothing_behind(tmp_path):
    blocker = write(tmp_path / ".vscode", "a file")
    assert ".vscode" in run("init", tmp_path, check=1).stderr
    assert list(tmp_path.iterdir()) == [blocker]


def test_a_full_disk_leaves_nothing_behind(tmp_path, monkeypatch):
    def write_bytes(path, data, real=Path.write_bytes):
        if path.name == "schedule.lock":
            raise OSError(errno.ENOSPC, "No space left on device")
        return real(path, data)

    monkeypatch.setattr(Path, "write_bytes", write_bytes)
    with pytest.raises(OSError, match="No space"):
        create_site(tmp_path / "a/b", date.fromisoformat(START))
    assert not list(tmp_path.iterdir())


def test_the_starters_can_be_swapped_in_one_step(tmp_path):
    run("init", tmp_path, "--today", START, check=0)
    content = tmp_path / "content"
    (content / "levels/starter.yaml").unlink()
    write(content / "levels/own.yaml", [level(id) for id in (1, 2, 51)])
    write(content / "site.yaml", settings(tmp_path) | {"start": "2027-02-01"})
    build(content, "2027-01-20", "--new-schedule", "--strict")
    build(content, "2027-02-05", "--strict")
    assert set(calendar(content, "2027-02-05")) == {1, 2, 51}


@pytest.mark.parametrize("name", ["publish.yml", "review.yml"])
def test_this_repository_has_the_workflows_of_a_new_site(site, name):
    path = f".github/workflows/{name}"
    assert (site / path).read_bytes() == (ROOT / path).read_bytes()


def test_vs_code_has_a_schema_on_the_disk_for_every_content_file(site):
    for folder in (site, ROOT):
        mapping = json.loads((folder / ".vscode/settings.json").read_bytes())["yaml.schemas"]
        found = {Path(name).name: (folder / name).read_bytes() for name in mapping}
        assert found == snapshot(ROOT / "schemas")
        covered = [path for globs in mapping.values() for g in globs for path in folder.glob(g)]
        assert sorted(covered) == sorted(folder.glob("content/**/*.yaml"))
        assert "redhat.vscode-yaml" in (folder / ".vscode/extensions.json").read_text("utf-8")


def test_the_pre_commit_hook_checks_the_site(site, tmp_path):
    (hook,) = yaml.safe_load((ROOT / ".pre-commit-hooks.yaml").read_bytes())
    name, *arguments = shlex.split(hook["entry"])
    assert (name, hook["pass_filenames"]) == ("puzzlepress", False)
    run(*arguments, cwd=site, check=0)
    write(tmp_path / "content/site.yaml", "titel: Slip")
    run(*arguments, cwd=tmp_path, check=1)
