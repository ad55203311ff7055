"""An existing Theme Words site moves here, and its players bring their records."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.pages import open_panel, record
from tests.browser.theme_words import (
    ANSWERS,
    DAILY,
    MISS,
    STATS,
    attempt,
    letters,
    start,
    store,
    totals,
)

EMPTY = ".... ..... ......"
TOTALS = {"gamesPlayed": 10, "gamesCompleted": 8, "totalAttempts": 30}
STREAKS = {"currentStreak": 3, "bestStreak": 5}


def solved_board(date, level_id=1):
    rows = [
        {
            "cells": [{"letter": letter, "status": "correct", "locked": True} for letter in word],
            "solved": True,
            "attempts": 4,
        }
        for word in ANSWERS.split()
    ]
    return {"date": date, "levelId": level_id, "words": rows, "completed": True, "totalAttempts": 4}


def arrive(page, site, board, **stats):
    store(page, {DAILY: json.dumps(board), STATS: json.dumps(TOTALS | STREAKS | stats)})
    return start(page, site, "2027-01-10T12:00Z")


def expect_figures(page, figures):
    expect(open_panel(page, "stats").locator(".figures dd")).to_have_text(figures.split())
    page.keyboard.press("Escape")


def test_a_day_solved_before_the_move_stays_solved(page, fire):
    arrive(page, fire, solved_board("2027-01-10"), lastCompletedDate="2027-01-10", bestScore=2)
    expect(page.locator(".result h3")).to_have_text("Solved in 4 attempts")
    expect(page.locator("[data-relation]")).to_have_count(3)
    expect_figures(page, "10 80% 3 5 2")
    attempt(start(page, fire, "2027-01-11T12:00Z"), ANSWERS)
    expect_figures(page, "11 82% 4 5 1")


def test_a_day_won_on_another_level_is_not_counted_again(page, fire):
    arrive(page, fire, solved_board("2027-01-10", level_id=77), lastCompletedDate="2027-01-10")
    assert letters(page) == EMPTY
    attempt(page, MISS)
    attempt(page, ANSWERS)
    assert totals(page) == [10, 8, 3]


@pytest.mark.parametrize(
    ("last", "before", "after"), [("2027-01-09", 3, 4), ("2027-01-08", 0, 1), ("2026-06-01", 0, 1)]
)
def test_an_earlier_board_gives_way_and_its_streak_goes_by_date(page, fire, last, before, after):
    arrive(page, fire, solved_board(last), lastCompletedDate=last)
    assert (letters(page), record(page, DAILY)["date"]) == (EMPTY, "2027-01-10")
    expect(page.locator("#notices")).to_be_empty()
    expect_figures(page, f"10 80% {before} 5 –")
    attempt(page, ANSWERS)
    expect_figures(page, f"11 82% {after} 5 1")


def test_records_are_written_in_the_shapes_that_are_read(page, fire):
    attempt(start(page, fire), "COAL THUMB SUBMIT")
    page.keyboard.type("f")
    first, second, _ = record(page, DAILY)["words"]
    assert first == solved_board("")["words"][0] | {"attempts": 1}
    assert second["cells"][:2] == [
        {"letter": "F", "status": "empty", "locked": False},
        {"letter": "H", "status": "absent", "locked": False},
    ]
    page.keyboard.press("Backspace")
    attempt(page, ANSWERS)
    board = {"date": "2027-01-02", "levelId": 1, "completed": True, "totalAttempts": 2}
    assert record(page, DAILY).items() >= board.items()
    assert [row["attempts"] for row in record(page, DAILY)["words"]] == [1, 2, 2]
    stats = {"gamesPlayed": 1, "gamesCompleted": 1, "totalAttempts": 2, "bestScore": 2}
    stats |= {"currentStreak": 1, "bestStreak": 1, "lastCompletedDate": "2027-01-02"}
    assert record(page, STATS).items() >= stats.items()
