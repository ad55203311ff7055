"""Each case of the schedule, through the commands."""

import json
import re

import pytest

from tests.support import START, build, calendar, level, make_site, problems, run, snapshot, write

TWELVE = [level(n) for n in range(1, 13)]
ORDER = [3, 12, 2, 5, 6, 9, 8, 4, 7, 11, 1, 10]
DAY_5 = "2027-01-05"


@pytest.fixture
def content(tmp_path):
    content = make_site(tmp_path, levels=TWELVE)
    build(content)
    return content


def edit(content, changes=None, without=(), add=()):
    levels = [lv | (changes or {}).get(lv["id"], {}) for lv in TWELVE if lv["id"] not in without]
    write(content / "levels/all.yaml", [*levels, *add])


def set_game(content, **settings):
    site = {"title": "Test", "start": settings.pop("start", START)}
    game = {"kind": "theme-words", "words": "english", **settings}
    write(content / "site.yaml", site | {"games": {"theme-words": game}})


def found(content, today=DAY_5):
    listed = problems("--content", content, "--today", today)
    return [(p["severity"], p["rule"]) for p in listed if p["rule"] != "running-out"]


def refusal(content, *args):
    before = snapshot(content.parent)
    result = run("build", "--today", DAY_5, "--update-lock", *args, cwd=content.parent, check=1)
    assert snapshot(content.parent) == before
    return result.stdout


def test_order_is_fixed_for_ever_and_owes_nothing_to_files(tmp_path):
    files = {f"levels/{99 - lv['id']}.yml": lv for lv in TWELVE}
    content = make_site(tmp_path, levels=[], files=files)
    assert calendar(content, days=13) == ORDER + ORDER[:1]


def test_the_first_lock_format_opens(tmp_path):
    lock = (
        "version 1\r\n\r\ngame theme-words\r\nkind theme-words\r\n"
        "start 2027-01-01\r\nchanged 2027-01-01\r\ncycle 2\r\n"
        "2027-01-01 3\r\n2027-01-02 2\r\n2027-01-03 1\r\npin 2027-01-01 3\r\n\r\nend"
    )
    levels = [level(1), level(2), level(3, date=START)]
    content = make_site(tmp_path, levels=levels, files={"schedule.lock": "\ufeff" + lock})
    assert calendar(content, DAY_5, 6) == [3, 2, 1, 2, 1, 2]


def test_schedule_prints_the_calendar_and_what_is_left(content):
    text = run("schedule", "--content", content, "--today", DAY_5, "--days", 2, check=0).stdout
    assert re.search(r"2027-01-05 Tue +5 +\d+  [A-Z]+ +today, published", text)
    assert "7 unplayed levels left after today, the last on 2027-01-12." in text
    rows = run("schedule", "--content", content, "--today", DAY_5, "--format", "json").stdout
    id = ORDER[4]
    assert json.loads(rows)[0] == {
        "date": DAY_5,
        "number": 5,
        "id": id,
        "themeWord": level(id)["themeWord"],
    }


def test_an_unchanged_site_leaves_the_lock_alone(content):
    lock = content / "schedule.lock"
    written = lock.stat().st_mtime_ns
    build(content, "2031-06-01")
    assert lock.stat().st_mtime_ns == written


def test_a_preview_writes_no_lock_and_never_replans_the_past(content):
    edit(content, add=[level(13, "RAIN")])
    lock = (content / "schedule.lock").read_bytes()
    run("build", "--today", "2027-01-20", cwd=content.parent, check=0)
    assert (content / "schedule.lock").read_bytes() == lock
    build(content, "2027-01-20")
    planned = calendar(content, "2027-01-20", 22)
    assert planned[21] == 13
    edit(content, {ORDER[8]: {"retired": True}}, add=[level(13, "RAIN")])
    assert calendar(content, "2027-01-02", 21) == planned[:21]


def test_new_levels_join_after_the_unplayed_and_before_any_repeat(content):
    edit(content, add=[level(13, "RAIN")])
    assert calendar(content, DAY_5, 14) == [*ORDER, 13, ORDER[0]]


def test_a_pin_sends_the_displaced_level_to_the_end_of_the_unplayed(content):
    edit(content, add=[level(13, "RAIN", date="2027-01-08")])
    assert calendar(content, DAY_5, 26) == [
        *ORDER[:7], 13, *ORDER[8:], ORDER[7], *ORDER[:7], *ORDER[8:], ORDER[7], ORDER[0]
    ]  # fmt: skip


def test_retiring_an_unplayed_level_moves_one_other(content):
    edit(content, {ORDER[7]: {"retired": True}})
    assert calendar(content, DAY_5, 11) == [*ORDER[:7], ORDER[11], *ORDER[8:11]]


@pytest.mark.parametrize("pin", ["2027-01-06", "2027-01-01", "2026-12-31", "2032-02-01"])
def test_a_pin_out_of_reach_is_an_error(content, pin):
    edit(content, {ORDER[11]: {"date": pin}})
    assert found(content) == [("error", "pin-date")]


def test_an_honoured_pin_stays_valid_even_when_replaced(content):
    edit(content, {ORDER[11]: {"date": "2027-01-07"}})
    build(content, DAY_5)
    set_game(content, replace={"2027-01-07": ORDER[0]})
    build(content, "2027-01-07")
    assert found(content, "2035-01-01") == []


def test_replace_cannot_silently_drop_a_pin_that_is_to_come(content):
    edit(content, {ORDER[11]: {"date": "2027-01-20"}})
    set_game(content, replace={"2027-01-20": ORDER[0]})
    assert found(content) == [("error", "replace")]


def test_a_draft_warns_and_never_ships(content):
    edit(content, add=[{"id": 13, "themeWord": "rain", "draft": True}])
    assert sorted(found(content)) == [("warning", "missing"), ("warning", "uppercase")]
    assert 13 not in calendar(content, DAY_5)
    build(content, DAY_5)


def test_a_draft_that_is_full_of_unknown_keys_is_still_a_draft(content):
    edit(content, add=[{f"note{n}": "x" for n in range(25)} | level(13, "RAIN", draft=True)])
    assert found(content) == [("warning", "unknown-key")]
    build(content, DAY_5)


def test_replace_changes_one_published_date_for_good(content):
    set_game(content, replace={DAY_5: ORDER[1]})
    build(content, DAY_5)
    set_game(content)
    assert calendar(content, DAY_5, 6) == [*ORDER[:4], ORDER[1], ORDER[5]]


def test_a_deleted_level_is_withdrawn_and_a_live_date_gets_another(content):
    edit(content, without=[ORDER[0], ORDER[4]])
    assert found(content) == [("warning", "played-level")] * 2
    assert calendar(content, DAY_5, 11) == [*ORDER[:4], ORDER[11], *ORDER[5:11]]
    build(content, DAY_5)
    assert found(content) == []
    text = run("schedule", "--content", content, "--today", DAY_5, "--from", START).stdout
    assert text.count("(withdrawn)") == 1


def test_other_answers_warn_only_for_a_played_level(content):
    def other(id):
        return {id: {"words": level(1, words=["DROP", "CLOUD", "PUDDLE"])["words"]}}

    edit(content, other(ORDER[9]))
    assert found(content) == []
    edit(content, other(ORDER[0]))
    assert found(content) == [("warning", "played-level")]


def test_no_level_left_in_the_rotation(content):
    edit(content, {n: {"retired": True} for n in range(1, 13)})
    assert "no-levels" in refusal(content)


@pytest.mark.parametrize(
    ("damage", "said"),
    [
        (lambda text: text[: len(text) // 2], "damaged"),
        (lambda text: text.removesuffix("end\n"), "cut short"),
        (lambda text: "", "cut short"),
        (lambda text: text.replace("2027-01-03 ", "<<<<<<< HEAD\n2027-01-03 "), "merge conflict"),
        (lambda text: re.sub("2027-01-03 .*\n", "", text), "damaged"),
        (lambda text: re.sub("2027-01-03 .*\n", "2027-01-03 x\n", text), "damaged"),
        (lambda text: text.replace("version 1", "version 2"), "newer Puzzlepress"),
    ],
)
def test_a_bad_lock_stops_the_build(content, damage, said):
    lock = content / "schedule.lock"
    write(lock, damage(lock.read_text("utf-8")))
    assert said in refusal(content)
    build(content, DAY_5, "--new-schedule")
    assert found(content) == []


def test_a_missing_lock_stops_only_the_build(content):
    (content / "schedule.lock").unlink()
    assert found(content) == [("notice", "lock")]
    assert "--new-schedule" in refusal(content)
    result = run("build", "--today", DAY_5, "--new-schedule", cwd=content.parent, check=0)
    assert "The past days use up 4 levels" in result.stdout


def test_start_can_change_only_before_launch(tmp_path):
    content = make_site(tmp_path, levels=TWELVE, start="2027-03-01")
    build(content)
    set_game(content, start="2027-01-03")
    build(content)
    assert calendar(content, days=12) == ORDER
    set_game(content, start="2027-02-01")
    assert "put back 2027-01-03" in refusal(content)


def test_new_schedule_spares_the_games_that_are_not_stuck(content):
    edit(content, add=[level(13, "RAIN")])
    build(content, DAY_5)
    games = {
        "theme-words": {"kind": "theme-words", "words": "english"},
        "five": {"kind": "word-guess", "words": "english", "mode": "daily"},
    }
    write(content / "site.yaml", {"title": "Test", "start": START, "games": games})
    build(content, DAY_5, "--new-schedule")
    assert calendar(content, DAY_5, 13) == [*ORDER, 13]


def test_editing_a_word_list_moves_no_published_day(tmp_path):
    game = {"kind": "word-guess", "words": "english", "mode": "daily"}
    content = make_site(tmp_path, games={"five": game})
    build(content)
    before = calendar(content)
    write(content / "wordlists/english.yaml", {"language": "en", "deny": [before[4], before[9]]})
    after = calendar(content, DAY_5)
    assert [day for day in range(30) if before[day] != after[day]] == [9]
