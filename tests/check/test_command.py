"""`check` as a process: its formats, its exit status, and FILES."""

import os
import subprocess

import pytest

from tests.check.samples import FIRE, fire, saying
from tests.support import PROGRAM, START, make_site, problems, run, write

TODAY = ("--today", START)


def test_text(tmp_path):
    make_site(tmp_path, levels=fire("TINDER", "TINDERS"))
    assert run("check", *TODAY, cwd=tmp_path, check=1).stdout.startswith(
        "error[word-length]: the third word needs 6 letters, and TINDERS has 7\n"
        " --> content/levels/all.yaml:8:13\n"
        "  |\n"
        "8 |     - word: TINDERS\n"
        "  |             ^^^^^^^\n"
        "  = help: TINDER"
    )


def test_json(tmp_path):
    make_site(tmp_path, levels=fire("COAL", "coal"))
    assert problems(*TODAY, cwd=tmp_path)[0] == {
        "file": "content/levels/all.yaml",
        "line": 4,
        "column": 13,
        "severity": "error",
        "rule": "uppercase",
        "message": "coal should be in capitals",
        "help": "write COAL",
    }


def test_annotations_keep_text_as_text(tmp_path):
    text = FIRE + '  "100%\\n::error::x": 1\n  "5%": 1\n'
    make_site(tmp_path, levels=[], files={"levels/a,b%.yaml": text})
    lines = run("check", "--format", "github", *TODAY, cwd=tmp_path, check=1).stdout.splitlines()
    assert [line.split(" ")[0] for line in lines] == ["::error", "::error", "::notice", "Found"]
    assert lines[1].startswith(
        "::error file=content/levels/a%2Cb%25.yaml,line=11,col=3,title=unknown-key::`5%25` is"
    )


def test_warnings_fail_only_under_strict_and_notices_never(tmp_path):
    make_site(tmp_path, levels=saying("Coal has a low flame."))
    run("check", *TODAY, cwd=tmp_path, check=0)
    run("check", "--strict", *TODAY, cwd=tmp_path, check=1)
    make_site(tmp_path, levels=FIRE)
    assert "notice[running-out]" in run("check", "--strict", cwd=tmp_path, check=0).stdout


def test_wrong_usage(tmp_path):
    run("check", "--today", "2027-02-30", cwd=tmp_path, check=2)
    run("check", "nowhere.yaml", cwd=tmp_path, check=2)
    assert "no site.yaml" in run("check", cwd=tmp_path, check=1).stdout


def test_a_lone_file_is_checked_against_built_in_english(tmp_path):
    write(tmp_path / "one.yml", fire("TINDER", "SATURX"))
    assert [found["rule"] for found in problems("one.yml", cwd=tmp_path)] == ["not-in-dictionary"]


def test_a_file_is_checked_as_a_part_of_its_site(tmp_path):
    other = fire("COAL", "coal").replace("FIRE", "HEAT")
    english = {"language": "en", "allow": ["SATURN"]}
    make_site(
        tmp_path, levels=other, english=english, files={"levels/b.yaml": fire("TINDER", "SATURN")}
    )
    found = problems("content/levels/b.yaml", *TODAY, cwd=tmp_path)
    assert [(problem["file"], problem["rule"]) for problem in found] == [
        ("content/levels/b.yaml", "duplicate-id")
    ]


def test_a_console_that_is_not_utf8(tmp_path):
    make_site(tmp_path, levels=fire("COAL", "“COAL”"))
    legacy = {"PYTHONIOENCODING": "ascii", "LC_ALL": "C", "PYTHONUTF8": "0"}
    assert "“COAL”" in run("check", cwd=tmp_path, env=legacy, check=1).stdout


if os.name == "posix":

    def test_slow_work_shows_progress_on_a_terminal(tmp_path):
        content = make_site(tmp_path)
        os.mkfifo(slow := content / "levels/slow.yaml")
        screen, terminal = os.openpty()
        with subprocess.Popen([*PROGRAM, "check"], cwd=tmp_path, stderr=terminal) as process:
            assert b"Checking... " in os.read(screen, 500)
            slow.write_text("")
        assert process.returncode == 0
        assert os.read(screen, 5000).endswith(b"   \r")

    @pytest.mark.parametrize(("no_color", "coloured"), [("", True), ("1", False)])
    def test_colour_on_a_terminal(tmp_path, no_color, coloured):
        make_site(tmp_path, levels=fire("COAL", "coal"))
        screen, terminal = os.openpty()
        environment = os.environ | {"NO_COLOR": no_color}
        subprocess.run([*PROGRAM, "check"], cwd=tmp_path, stdout=terminal, env=environment)
        assert (b"\x1b[" in os.read(screen, 500)) == coloured
