"""What a build writes, and what it leaves alone."""

import re
import shutil

import pytest

from puzzlepress import pipeline
from puzzlepress.dates import parse_date
from tests.support import ROOT, START, build, level, make_site, run, snapshot, write


def test_the_site_has_its_pages_and_hashed_bundles(tmp_path):
    files = snapshot(build(make_site(tmp_path)))
    pages = {"index.html", "404.html", "credits/index.html", "theme-words/rules/index.html"}
    assert pages | {"theme-words/index.html"} <= files.keys()
    bundles = [name for name in files if name.endswith(".bin")]
    assert len(bundles) == 2
    assert all(re.search(r"\b[0-9a-f]{10}\b", name) for name in bundles)


def test_no_answer_or_relation_is_readable(tmp_path):
    secret = level(1, "SPACE", ["ZORP", "QUASK", "SATURN"])
    english = {"language": "en", "allow": ["ZORP", "QUASK", "SATURN"]}
    everything = b"".join(
        snapshot(build(make_site(tmp_path, levels=[secret], english=english))).values()
    )
    assert not re.search(b"zorp|quask|saturn|for a moment", everything, re.IGNORECASE)


def test_the_page_does_not_grow_with_the_levels(tmp_path):
    def page(folder, number):
        content = make_site(tmp_path / folder, levels=[level(n) for n in range(1, number)])
        return len((build(content) / "theme-words/index.html").read_bytes())

    assert page("large", 800) - page("small", 13) < 100


def test_the_same_input_gives_the_same_bytes(tmp_path):
    sites = []
    for name, zone, locale in (("a", "Pacific/Kiritimati", "C"), ("b ü", "America/Adak", "tr_TR")):
        content = shutil.copytree(ROOT / "content", tmp_path / name / "content")
        write(content / "wordlists/english.yaml", {"language": "en", "allow": ["ZORP", "QUASK"]})
        environment = {"TZ": zone, "LC_ALL": locale, "PYTHONHASHSEED": str(len(name))}
        run("build", "--today", "2027-06-01", cwd=content.parent, env=environment, check=0)
        sites.append(snapshot(content.parent / "dist"))
    assert sites[0] == sites[1]


def test_errors_leave_the_site_and_lock_as_they_were(tmp_path):
    content = make_site(tmp_path)
    build(content)
    write(content / "levels/new.yaml", [level(7), level(8, "lower")])
    before = snapshot(tmp_path)
    build(content, check=1)
    assert snapshot(tmp_path) == before


def test_a_rebuild_removes_its_own_old_files_and_no_others(tmp_path):
    content = make_site(tmp_path)
    out = build(content)
    (old,) = out.glob("theme-words/days/*")
    theirs = {"CNAME": b"games.example", ".git/HEAD": b"x", "theme-words/notes.txt": b"y"}
    for name, data in theirs.items():
        write(out / name, data)
    (out / "empty").mkdir()
    write(content / "levels/new.yaml", level(7))
    build(content)
    assert not old.exists()
    assert (out / "empty").is_dir()
    assert theirs.items() <= snapshot(out).items()
    assert {path.name for path in tmp_path.iterdir()} == {"content", "dist"}


def test_a_file_of_someone_else_is_not_overwritten(tmp_path):
    content = make_site(tmp_path)
    mine = write(build(content) / "rain/index.html", "mine")
    make_site(tmp_path, games={"rain": {"kind": "word-rain", "words": "english"}})
    build(content, check=1)
    assert mine.read_text("utf-8") == "mine"


@pytest.mark.parametrize("out", [".", "..", "content", "content/out", "photos", "photos/cat.jpg"])
def test_a_folder_that_it_did_not_make_is_refused(tmp_path, out):
    make_site(tmp_path)
    write(tmp_path / "photos/cat.jpg", b"cat")
    before = snapshot(tmp_path)
    assert "--out" in run("build", "--out", out, "--today", START, cwd=tmp_path, check=1).stderr
    assert snapshot(tmp_path) == before


def test_where_folders_cannot_be_swapped_at_once(tmp_path, monkeypatch):
    monkeypatch.setattr("puzzlepress.write.swap._swap_at_once", lambda *folders: False)
    content = make_site(tmp_path)
    out = build(content)
    write(out / "CNAME", "games.example")
    expected = snapshot(out)
    # As a build leaves it that is killed between its two renames.
    (tmp_path / ".dist.puzzlepress").mkdir()
    out.rename(tmp_path / ".dist.puzzlepress/old")
    pipeline.build(content, out, parse_date(START))
    assert snapshot(out) == expected
