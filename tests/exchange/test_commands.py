import csv
import json
import random
import shutil

import pytest
import yaml
from python_calamine import CalamineWorkbook

from tests.support import PUZZLES, START, build, calendar, level, make_site, run, snapshot, write

HEADER = "id,theme,word 4,relation 4,word 5,relation 5,word 6,relation 6"


def row(number, id=""):
    theme, *words = PUZZLES[number - 1]
    cells = (f"{word.lower()},Think of {word.lower()} for a moment." for word in words)
    return f"{id},{theme},{','.join(cells)}"


def command(name, content, file, *args, check=0):
    return run(name, file, "--content", content, "--today", START, *args, check=check).stdout


def import_rows(content, *rows, header=HEADER, args=(), check=0):
    file = write(content.parent / "Spring plan.csv", "\n".join([header, *rows]))
    return command("import", content, file, *args, check=check)


def levels_of(content):
    files = sorted((content / "levels").iterdir())
    return [level for file in files for level in yaml.safe_load(file.read_bytes())]


def test_into_a_site_without_levels_and_then_again(tmp_path):
    content = make_site(tmp_path)
    shutil.rmtree(content / "levels")
    rows = row(3), row(2, id=2), row(4), row(3)
    assert "Added 3 levels to" in import_rows(content, *rows)
    assert levels_of(content) == [level(3), level(2), level(4)]
    before = snapshot(content)
    assert "levels/spring-plan.yaml" in before
    assert "Added 0 levels." in import_rows(content, *rows)
    assert snapshot(content) == before


def test_levels_with_problems_are_imported_once_and_reported(tmp_path):
    content = make_site(tmp_path)
    rows = row(7).replace("chalk,", "chalks,") + ",", row(8).replace("SPACE", "A" * 50) + ",typo"
    for added in (2, 0):
        said = import_rows(content, *rows, header=f"{HEADER},ignore", check=1)
        assert f"Added {added} levels" in said
        assert "error[word-length]" in said
    path = content / "levels/spring-plan.yaml"
    write(path, path.read_text("utf-8").replace("CHALKS", "CHALK"))
    said = import_rows(content, *rows, header=f"{HEADER},ignore", check=1)
    assert "row 2: this looks like another version of level 7" in said


@pytest.mark.parametrize("bad", [row(8, id="eight"), row(8, id=9), row(8, id=1)])
def test_one_bad_row_stops_everything(tmp_path, bad):
    content = make_site(tmp_path)
    before = snapshot(content)
    said = import_rows(content, row(7, id=9), bad, check=1)
    assert "row 3: " in said
    assert "Spring plan.csv:3:1" in said
    assert snapshot(content) == before


def test_a_difference_is_shown_and_update_changes_only_that(tmp_path):
    text = "# Mine\n" + yaml.safe_dump([level(1), level(2, retired=True)], sort_keys=False)
    content = make_site(tmp_path, levels=text)
    changed = row(2, id=2).replace("Think of wave", "Ride a wave")
    said = import_rows(content, changed, check=1)
    assert "relation 4 is 'Ride a wave for a moment.' here and 'Think of wave for" in said
    assert "Updated 1 level." in import_rows(content, changed, args=["--update"])
    assert (content / "levels/all.yaml").read_text("utf-8") == text.replace(
        "Think of wave", "Ride a wave"
    )


def test_an_id_in_the_lock_goes_only_to_the_level_that_had_it(tmp_path):
    content = make_site(tmp_path)
    build(content)
    write(content / "levels/all.yaml", [level(n) for n in range(1, 5)])
    assert "id 6 is in the schedule lock" in import_rows(content, row(7, id=6), check=1)
    import_rows(content, row(7), row(5, id=5))
    assert levels_of(content)[-2:] == [level(7), level(5)]


def test_game_picks_the_levels(tmp_path):
    games = {name: {"kind": "theme-words", "words": "english"} for name in "ab"}
    games["b"]["levels"] = "b.yaml"
    content = make_site(tmp_path, games=games, files={"b.yaml": level(1)})
    import_rows(content, row(2), args=["--game", "b"])
    assert yaml.safe_load((content / "b.yaml").read_bytes()) == [level(1), level(2)]


def odd_levels():
    rng = random.Random(1)
    pieces = [
        *"=+-@'\",;#:\\{[*&é🔥",
        "_x0041_",
        "TRUE",
        "<b>",
        "http://a",
        "1e3",
        " a ",
        "\u00a0!",
    ]
    levels = [level(n) for n in range(1, 41)]
    for entry in (entry for one in levels for entry in one["words"]):
        entry["relation"] = " ".join("".join(rng.choices(pieces, k=4)).strip().split(" ")) + "x"
        entry["relation"] = entry["relation"].replace("  ", " ")
    levels[0] |= {"date": "2027-11-05", "ignore": ["spoiler", "vulgar"]}
    levels[1] |= {"retired": True, "themeWord": "TRUE"}
    levels[2] |= {"draft": True}
    return levels


@pytest.mark.parametrize("suffix", ["csv", "tsv", "xlsx", "json"])
def test_a_round_trip_changes_nothing(tmp_path, suffix):
    drafts = [
        {"themeWord": "idea", "draft": True},
        {"id": 50, "draft": True, "words": [{"word": "FLAME"}]},
        level(51, words=["COAL", "FLAME", "TINDER", "EMBER"], draft=True),
    ]
    content = make_site(tmp_path, levels=odd_levels(), files={"levels/drafts.yaml": drafts})
    before, file = snapshot(content), tmp_path / f"out.{suffix}"
    assert "Wrote 43 levels" in command("export", content, file)
    assert "Added 0 levels. The site already had 43" in command("import", content, file, "--update")
    assert snapshot(content) == before
    other = make_site(tmp_path / "other", levels="[]")
    command("import", other, file)
    assert json.loads(json.dumps(levels_of(other)[:40], default=str)) == odd_levels()


def test_export_names_the_dates_and_keeps_formulas_text(tmp_path):
    levels = [level(1), level(2), level(3, draft=True), level(4, retired=True)]
    levels[0]["words"][0]["relation"] = "=1+1 is two."
    content = make_site(tmp_path, levels=levels)
    command("export", content, tmp_path / "a.csv")
    rows = list(csv.DictReader((tmp_path / "a.csv").read_text("utf-8-sig").splitlines()))
    dates = dict(zip(calendar(content, days=2), ["2027-01-01", "2027-01-02"], strict=True))
    assert [row["scheduled"] for row in rows] == [dates[1], dates[2], "", ""]
    assert rows[0]["relation 4"] == "'=1+1 is two."
    command("export", content, tmp_path / "a.xlsx")
    sheet = CalamineWorkbook.from_path(tmp_path / "a.xlsx").get_sheet_by_index(
        0, load_merged_cells=False
    )
    assert sheet.to_python()[1][3] == "=1+1 is two."


def test_a_failed_export_leaves_the_old_file(tmp_path):
    content = make_site(tmp_path, levels=[level(1, words=["COAL"])])
    file = write(tmp_path / "a.csv", "old")
    command("export", content, file, check=1)
    command("export", content, tmp_path / "a.pdf", check=2)
    assert file.read_text("utf-8") == "old"
