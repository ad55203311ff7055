import os
import subprocess

import yaml

from tests.support import PROGRAM, START, build, level, make_site, run, snapshot, write


def new(content, *theme, **options):
    return run("new", *theme, "--content", content, "--today", START, **options)


def last_level(content):
    return yaml.safe_load((content / "levels/all.yaml").read_bytes())[-1]


def on_terminal(content, theme, *answers):
    """What the screen shows when the answers are typed."""
    ours, theirs = os.openpty()
    command = [*PROGRAM, "new", theme, "--content", content, "--today", START]
    environment = os.environ | {"NO_COLOR": "1"}
    screen = b""
    with subprocess.Popen(command, stdin=theirs, stdout=theirs, stderr=theirs, env=environment):
        os.close(theirs)
        # Ends of input follow, so that a question too many fails and does not hang.
        os.write(ours, "".join(f"{answer}\n" for answer in answers).encode() + b"\4\4")
        try:
            while chunk := os.read(ours, 4096):
                screen += chunk
        except OSError:  # how Linux says that the program has left
            pass
    os.close(ours)
    return screen.decode()


def test_writes_a_draft_that_does_not_fail_the_check(tmp_path):
    content = make_site(tmp_path)
    assert "Level 7 is a draft at" in new(content, "ice", "cream", check=0).stdout
    blank = {"word": "", "relation": ""}
    assert last_level(content) == {
        "id": 7,
        "themeWord": "ICE CREAM",
        "words": [blank] * 3,
        "draft": True,
    }
    run("check", "--content", content, "--today", START, check=0)


def test_an_id_in_the_lock_is_not_given_out_again(tmp_path):
    content = make_site(tmp_path)
    build(content)
    write(content / "levels/all.yaml", [level(1), level(2)])
    new(content, "snow", check=0)
    assert last_level(content)["id"] == 7


def test_follows_a_site_that_has_a_file_for_each_level(tmp_path):
    content = make_site(tmp_path, levels=level(1), files={"levels/two.yaml": level(2)})
    new(content, "../Snow", check=0)
    assert sorted(snapshot(content / "levels")) == ["3-snow.yaml", "all.yaml", "two.yaml"]


def test_stops_when_the_ids_in_use_are_not_known(tmp_path):
    for name in ("levels/broken.yaml", "schedule.lock"):
        content = make_site(tmp_path / name[:3], files={name: "- id: 9\n   x: ["})
        before = snapshot(content)
        assert name in new(content, "snow", check=1).stderr
        assert snapshot(content) == before


if os.name == "posix":

    def test_on_a_terminal_the_editor_picks_and_types(tmp_path):
        content = make_site(tmp_path)
        answers = ["1", "It is near the sleet.", "99", "snow", "sleex", "sleet", "So: wet.", ""]
        screen = on_terminal(content, "weather", *answers)
        first, second, third = last_level(content)["words"]
        assert f"  1  {first['word']}  " in screen
        assert second == {"word": "SLEET", "relation": "So: wet."}
        assert third == {"word": "", "relation": ""}
        for said in (
            "number 99",
            "SNOW has 4 letters",
            "not in the dictionary",
            "warning[spoiler]",
        ):
            assert said in screen

    def test_on_a_terminal_a_language_needs_no_suggestions(tmp_path):
        games = {"tema": {"kind": "theme-words", "words": "swedish"}}
        content = make_site(tmp_path, games=games, levels="")
        screen = on_terminal(content, "väder", "åska", "Det mullrar.", "", "")
        assert "No suggestions" in screen
        (draft,) = yaml.safe_load((content / "levels/new.yaml").read_bytes())
        assert (draft["id"], draft["themeWord"], draft["words"][0]["word"]) == (1, "VÄDER", "ÅSKA")
