"""Theme Words, played by its rules."""

import json
import shutil

import pytest
from playwright.sync_api import expect

from tests.browser.pages import axe_violations, open_panel, record, wait_until_ready
from tests.browser.theme_words import (
    ANSWERS,
    DAILY,
    GAMES,
    MISS,
    STATS,
    attempt,
    expect_attempts,
    figure,
    fill,
    letters,
    marks,
    start,
    store,
    totals,
)
from tests.shipped import shipped_levels
from tests.support import ROOT, build, level, make_site, run, serve_folder, write


def test_the_shipped_site_is_played_to_a_win_and_remembers_it(new_context, tmp_path):
    content = shutil.copytree(ROOT / "content", tmp_path / "content")
    out, when = tmp_path / "dist", ("--content", content, "--today")
    run("build", "--out", out, *when, "2027-01-01", check=0)
    days = run("schedule", "--format", "json", "--from", "2027-03-05", *when, "2027-01-01")
    day = json.loads(days.stdout)[0]
    words = next(item for item in shipped_levels() if item["id"] == day["id"])["words"]
    answers = " ".join(word["word"] for word in words)

    with serve_folder(out) as site:
        page = start(
            new_context(reduced_motion="no-preference").new_page(), site, "2027-03-05T09:00Z"
        )
        expect(page.locator("[data-theme-word]")).to_have_text(day["themeWord"])
        expect(page.locator(".dateline")).to_contain_text(f"No. {day['number']} ")
        attempt(page, MISS)
        page.locator("[data-cell]:not([data-mark=correct])").first.click()
        attempt(page, answers)
        page.reload()
        wait_until_ready(page)
        assert (letters(page), marks(page)) == (answers, "GGGG GGGGG GGGGGG")
        expect(page.locator("[data-relation]")).to_have_text([word["relation"] for word in words])
        stats = open_panel(page, "stats")
        expect(stats).to_contain_text("Solved in 2 attempts")
        expect(stats.locator(".figures dd")).to_have_text(["1", "100%", "1", "1", "2"])


def test_marks_locks_and_relations(page, fire):
    start(page, fire)
    attempt(page, MISS)
    assert marks(page) == "---- ---G- ----YY"
    assert totals(page) == [1, 0, 0]
    assert "Think of" not in page.content()
    page.keyboard.type("coalbloo")
    assert (letters(page), marks(page)) == ("COAL BLOMO SUBMIT", ".... ...G. ----YY")
    page.reload()
    wait_until_ready(page)
    page.keyboard.press("Backspace")
    page.keyboard.press("Backspace")
    assert letters(page) == "COAL BL.M. SUBMIT"
    page.keyboard.type("ae\n")
    expect(page.locator("[data-relation]")).to_have_text(["Think of coal for a moment."])
    assert "flame" not in page.content().lower()
    expect(page.locator(".earlier li")).to_have_text(["2COALBLAMESUBMIT", "1TUSKTHUMBSUBMIT"])


def test_a_refused_or_repeated_attempt_costs_nothing(page, fire):
    toast = start(page, fire).locator("#toast")
    page.keyboard.type("tuxk")
    expect(page.locator("[data-row][data-invalid]")).to_have_count(1)
    page.keyboard.press("Enter")
    expect(toast).to_have_text("Fill every row first.")
    page.keyboard.type("thumbsubmitextra\n")
    expect(toast).to_have_text("TUXK is not in the word list.")
    assert totals(page) == [0, 0, 0]
    page.locator("[data-cell]").nth(2).click()
    page.keyboard.type("s\n")
    expect_attempts(page, 1)
    fill(page, MISS)
    page.keyboard.press("Enter")
    expect(toast).to_have_text("You have tried those words already.")
    expect_attempts(page, 1)


def test_arrows_and_taps_move_the_cursor(new_context, fire):
    page = start(new_context(has_touch=True, is_mobile=True).new_page(), fire)
    page.locator("[data-cell]").nth(5).tap()
    expect(page.locator("input")).to_be_focused()
    for key in ("a", "ArrowDown", "b", "ArrowLeft", "ArrowLeft", "c", "ArrowLeft", "Backspace"):
        page.keyboard.press(key)
    assert letters(page) == ".... .A... ..B..."


def test_the_tracker_keeps_a_letter_alive_while_a_copy_may_remain(page, fire):
    attempt(start(page, fire), MISS)
    state = page.locator(".tracker li").evaluate_all(
        "items => Object.fromEntries(items.map((item) => [item.textContent, item.dataset.mark]))"
    )
    assert [state[letter] for letter in "TMUA"] == ["present", "correct", "absent", None]


def test_a_guess_made_before_the_dictionary_arrives_waits_for_it(page, fire):
    held = []
    page.route("**/words.*", lambda route: held.append(route))
    page.clock.set_fixed_time("2027-01-02T12:00:00+00:00")
    page.goto(fire + "theme-words/", wait_until="domcontentloaded")
    expect(page.locator("input")).to_be_focused()
    page.keyboard.type("tuskthumbsubmit\n\n")
    assert (letters(page), totals(page)) == (MISS, [0, 0, 0])
    held[0].continue_()
    expect_attempts(page, 1)
    expect(page.locator("#toast")).to_be_empty()


def test_a_revealed_letter_locks_and_shows_in_the_result(page, fire):
    start(page, fire).locator("[data-cell]").nth(4).click()
    page.get_by_role("button", name="Hint").click()
    page.get_by_role("button", name="Reveal a letter").click()
    assert (letters(page), marks(page)) == (".... F.... ......", ".... G.... ......")
    page.locator("[data-cell]").first.click()
    attempt(page, ANSWERS)
    expect(page.locator(".result")).to_contain_text("Solved in 1 attempt, with 1 letter revealed")


def test_giving_up_asks_first_and_counts_as_a_loss(page, fire):
    attempt(start(page, fire, "2027-01-01T12:00Z"), ANSWERS)
    start(page, fire)
    for answer in ("Cancel", "Show the answers"):
        assert totals(page) == [1, 1, 1]
        page.get_by_role("button", name="Hint").click()
        page.get_by_role("button", name="Give up").click()
        page.get_by_role("button", name=answer).click()
    page.reload()
    expect(page.locator("[data-relation]")).to_have_count(3)
    assert letters(page) == ANSWERS
    stats = open_panel(page, "stats")
    expect(figure(stats, "Win rate")).to_have_text("50%")
    expect(figure(stats, "Streak")).to_have_text("0")


def test_records_from_another_theme_words_site_load(page, fire):
    statuses = {"G": "correct", "Y": "present", "-": "absent"}
    rows = [
        {
            "cells": [
                {"letter": letter, "status": statuses[mark], "locked": mark == "G"}
                for letter, mark in zip(word, marked, strict=True)
            ],
            "solved": word == "COAL",
            "attempts": 3,
        }
        for word, marked in [("COAL", "GGGG"), ("THUMB", "---G-"), ("SUBMIT", "----YY")]
    ]
    daily = {"date": "2027-01-02", "levelId": 1, "words": rows, "completed": False}
    stats = {"gamesPlayed": 31, "gamesCompleted": 25, "totalAttempts": 100, "bestScore": 2}
    stats |= {"currentStreak": 4, "bestStreak": 9, "lastCompletedDate": "2027-01-01"}
    store(page, {DAILY: json.dumps(daily | {"totalAttempts": 3}), STATS: json.dumps(stats)})
    start(page, fire)
    assert (letters(page), marks(page)) == ("COAL THUMB SUBMIT", "GGGG ---G- ----YY")
    expect(page.locator("[data-relation]")).to_have_count(1)
    attempt(page, ANSWERS)
    assert totals(page) == [31, 26, 5]
    assert record(page, STATS)["totalAttempts"] == 104
    assert record(page, DAILY).keys() >= daily.keys()


def test_a_changed_level_gives_a_new_board_and_keeps_the_win(page, tmp_path):
    content = make_site(tmp_path, levels=[level(1)], games=GAMES)
    with serve_folder(build(content)) as site:
        attempt(start(page, site), ANSWERS)
        write(content / "levels/all.yaml", [level(1, words=["HEAT", "FLAME", "TINDER"])])
        build(content, "2027-01-02")
        # The test's host dates files by the second, so it cannot tell the two builds apart.
        start(page, site, query="?new")
        assert letters(page) == ".... ..... ......"
        expect(page.locator("#notices")).to_contain_text("This puzzle has changed")
        attempt(page, "HEAT FLAME TINDER")
        assert totals(page) == [1, 1, 1]


def test_a_screen_reader_hears_the_game(page, fire):
    live = start(page, fire).locator("#live")
    page.keyboard.type("coal")
    expect(live).to_have_text("COAL. Word 2, letter 1 of 5: empty.")
    page.keyboard.type("thumbsubmit\n")
    expect(live).to_have_text(
        "COAL is right. Think of coal for a moment. "
        "THUMB: M correct. SUBMIT: I elsewhere, T elsewhere."
    )
    page.keyboard.press("ArrowRight")
    expect(live).to_have_text("Word 2, letter 2 of 5: H, absent.")
    row = page.get_by_role("group", name="Word 2, 5 letters")
    expect(row.get_by_role("img", name="M, correct")).to_be_visible()
    page.keyboard.press("ArrowLeft")
    attempt(page, ANSWERS)
    expect(live).to_contain_text("Solved in 2 attempts")
    expect(page.locator(".result")).to_be_focused()


@pytest.mark.parametrize("forced", ["none", "active"])
def test_marks_differ_in_shape(new_context, fire, forced):
    page = start(new_context(forced_colors=forced).new_page(), fire)
    attempt(page, MISS)
    shapes = {
        page.locator(f"[data-cell][data-mark={mark}]").last.evaluate(
            """cell => {
              const [tile, sign] = [getComputedStyle(cell), getComputedStyle(cell, "::after")];
              return [tile.borderRadius, sign.content, sign.borderLeftStyle].join();
            }"""
        )
        for mark in ("correct", "present", "absent")
    }
    assert len(shapes) == 3


def test_axe_finds_nothing_at_any_stage(page, fire):
    start(page, fire).keyboard.type("tuxk")
    assert axe_violations(page) == []
    page.locator("[data-cell]").first.click()
    attempt(page, "COAL THUMB SUBMIT")
    assert axe_violations(page) == []
    for name in ("Attempts", "Hint"):
        page.get_by_role("button", name=name).click()
        expect(page.get_by_role("dialog")).to_be_visible()
        assert axe_violations(page) == []
        page.keyboard.press("Escape")
    attempt(page, ANSWERS)
    assert axe_violations(page) == []
