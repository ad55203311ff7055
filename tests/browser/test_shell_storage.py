"""Players' records: two tabs, two sites, failing storage, and moving to another device."""

import json
import shutil
from datetime import date

import pytest
from playwright.sync_api import expect

from puzzlepress.compile.bundles import Bundles
from puzzlepress.compile.days import compile_one
from puzzlepress.compile.dictionary import compile_dictionary
from puzzlepress.compile.pages import render_game
from puzzlepress.pipeline import check
from tests.browser.pages import BLOCKED, FULL, open_panel, record
from tests.browser.theme_words import (
    ANSWERS,
    DAILY,
    MISS,
    STATS,
    attempt,
    expect_attempts,
    figure,
    letters,
    start,
    store,
    totals,
)
from tests.support import build, level, make_site, serve_folder, write


def test_two_tabs_converge_on_one_result(page, fire):
    other = start(page.context.new_page(), fire)
    attempt(start(page, fire), MISS)
    expect_attempts(other, 1)
    attempt(other, ANSWERS)
    expect(page.locator("[data-relation]")).to_have_count(3)
    page.keyboard.press("Enter")
    assert totals(page) == [1, 1, 1]
    assert record(page, STATS)["totalAttempts"] == 2


@pytest.mark.parametrize("fault", [BLOCKED, FULL], ids=["blocked", "full"])
def test_without_storage_the_game_plays_and_says_so(page, fire, fault):
    page.add_init_script(fault)
    attempt(start(page, fire), MISS)
    attempt(page, ANSWERS)
    expect(page.locator("#notices")).to_contain_text("cannot save")
    expect(figure(open_panel(page, "stats"), "Best score")).to_have_text("2")


@pytest.mark.parametrize(
    "text", ['{"date":"2027-01-02","wor', "[]", '{"date":"2027-01-02","words":[1,2,3]}']
)
def test_an_unreadable_record_is_set_aside(page, fire, text):
    store(page, {DAILY: text, STATS: text, f"{STATS}_unreadable": "an earlier one"})
    attempt(start(page, fire), ANSWERS)
    assert totals(page) == [1, 1, 1]
    kept = page.evaluate("Object.values(localStorage)")
    assert (kept.count(text), kept.count("an earlier one")) == (2, 1)


def test_an_unreadable_record_stays_where_there_is_no_room_for_a_copy(page, fire):
    store(page, {STATS: "{broken"})
    page.add_init_script(
        """const set = Storage.prototype.setItem;
        Storage.prototype.setItem = function (key, text) {
          if (!(key in this)) throw new Error("full");
          set.call(this, key, text);
        }"""
    )
    attempt(start(page, fire), ANSWERS)
    assert page.evaluate(f"localStorage.{STATS}") == "{broken"


def test_two_sites_under_one_host_keep_their_records_apart(page, tmp_path):
    for title in ("one", "two"):
        site = build(make_site(tmp_path / title, levels=[level(1)], title=title))
        shutil.copytree(site, tmp_path / "host" / title)
    with serve_folder(tmp_path / "host") as host:
        attempt(start(page, host + "one/"), ANSWERS)
        open_panel(page, "settings").get_by_label("Light").check()
        start(page, host + "two/")
        assert letters(page) == ".... ..... ......"
        expect(page.locator("html")).to_have_attribute("data-theme", "dark")
    assert page.context.cookies() == []


def test_a_playtest_uses_no_storage_and_no_service_worker(page, tmp_path):
    site = check(make_site(tmp_path, levels=[level(1)]), date(2027, 1, 1)).site
    game = site.games[0]
    bundles = Bundles(compile_dictionary(game), compile_one(game.levels[0]))
    files = render_game(site, game, bundles, date(2027, 1, 1), playtest=True)
    files |= {f"{game.name}/{name}": data for name, data in bundles.days.files.items()}
    for name, data in files.items():
        write(tmp_path / "out" / name, data)
    page.add_init_script("Object.defineProperty(window, 'localStorage', { get: () => used = 1 })")
    page.add_init_script("navigator.serviceWorker.register = async () => void (used = 1)")
    with serve_folder(tmp_path / "out") as address:
        attempt(start(page, address, "2020-05-05T12:00Z"), ANSWERS)
        open_panel(page, "settings").get_by_label("Light").check()
    assert page.evaluate("window.used") is None


def open_transfer(page):
    open_panel(page, "stats").get_by_role("button", name="Back up, move or reset").click()
    return page.get_by_role("dialog")


def import_file(page, data):
    with page.expect_file_chooser() as chooser:
        page.get_by_role("button", name="Open a file").click()
    chooser.value.set_files({"name": "stats.json", "mimeType": "text/plain", "buffer": data})


def test_stats_move_by_file_and_by_code_and_no_game_counts_twice(new_context, fire):
    old = new_context(permissions=["clipboard-read", "clipboard-write"]).new_page()
    new = new_context().new_page()
    for page, days in ((old, (1, 2)), (new, (2, 3))):
        for day in days:
            attempt(start(page, fire, f"2027-01-0{day}T12:00Z"), ANSWERS)
    with old.expect_download() as download:
        open_transfer(old).get_by_role("button", name="Save a file").click()
    old.get_by_role("button", name="Copy a code").click()
    expect(old.get_by_role("dialog")).to_contain_text("Copied.")

    open_transfer(new)
    import_file(new, b"\xef\xbb\xbf" + download.value.path().read_bytes())
    expect(figure(new, "Played")).to_have_text("3")
    new.get_by_role("button", name="Back up, move or reset").click()
    new.get_by_label("Paste a code").fill(old.evaluate("navigator.clipboard.readText()"))
    new.get_by_role("button", name="Import the code").click()
    expect(figure(new, "Played")).to_have_text("3")
    assert totals(new) == [3, 3, 3]


def test_a_bad_file_changes_nothing_and_a_reset_asks_first(page, fire):
    attempt(start(page, fire), ANSWERS)
    before = record(page, STATS)
    dialog = open_transfer(page)
    foreign = {"puzzlepress": 1, "game": "other", "tables": {"stats": before}}
    for data, message in [
        (b"\x89PNG\r\n\0", "not a copy"),
        (json.dumps(foreign).encode(), "another game"),
        (json.dumps(foreign).encode()[:-20], "not a copy"),
    ]:
        import_file(page, data)
        expect(dialog.get_by_role("alert")).to_contain_text(message)
    page.get_by_role("button", name="Reset statistics").click()
    assert record(page, STATS) == before
    page.get_by_role("button", name="Erase them").click()
    expect(figure(page, "Played")).to_have_text("0")
