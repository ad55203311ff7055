"""Word Guess in daily mode."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.pages import axe_violations, open_panel, record, set_time
from tests.browser.word_guess import (
    SWEDISH,
    copied,
    expect_headline,
    guess,
    open_result,
    rows,
    start,
)
from tests.support import build, make_site, serve_folder, write

DAILY = SWEDISH | {"words": "one", "storage": "daily", "mode": "daily", "guesses": 3}


def make_daily(folder, answers=("STARK",), game=None, **words):
    files = {"wordlists/one.yaml": {"language": "sv", "answers": list(answers), **words}}
    return make_site(folder, games={"stark": DAILY | (game or {})}, files=files)


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    with serve_folder(build(make_daily(tmp_path_factory.mktemp("daily")))) as address:
        yield address


@pytest.fixture(autouse=True)
def second_day(page):
    set_time(page, "2027-01-02T23:58Z")


def stats(page):
    found = record(page, "daily_stats_v1")
    return found["gamesPlayed"], found["currentStreak"], found.get("lastCompletedDate")


def test_the_board_is_kept_and_two_tabs_give_one_result(page, site):
    guess(start(page, site), "SVALA")
    page.keyboard.press("Space")
    other = start(page.context.new_page(), site)
    assert rows(other) == rows(page) == ["SVALA G-G--"]
    guess(other, "STARK")
    expect_headline(page, "rätt svar")
    guess(page, "STARK")
    assert stats(start(page, site)) == (1, 1, "2027-01-02")
    expect(open_result(page).get_by_role("timer")).to_have_text("00:02:00")
    assert copied(page, "Kopiera resultatet").splitlines() == [
        "Gissa ordet Nr 2 · 2/3",
        "🟩🔻🟩🔻🔻",
        "🟩🟩🟩🟩🟩",
        f"{site}stark/?day=2027-01-02",
    ]


def test_a_game_that_crosses_midnight_counts_for_its_own_day(page, site):
    guess(start(page, site), "SVALA")
    set_time(page, "2027-01-03T00:05Z")
    guess(page, "STARK")
    assert stats(page) == (1, 1, "2027-01-02")
    page.locator("#notices a").click()
    expect(page.locator(".dateline")).to_have_text("Nr 3 · 3 jan.")
    guess(page, "STARK")
    assert stats(page) == (2, 2, "2027-01-03")


def test_an_archive_day_has_its_own_board_and_can_be_given_up(page, site):
    guess(start(page, site), "SVALA")
    open_panel(page, "archive").get_by_role("link", name=re.compile("^1 januari")).click()
    expect(page.locator(".dateline")).to_contain_text("Nr 1")
    page.get_by_role("button", name="Ge upp").click()
    page.get_by_role("button", name="Visa ordet").click()
    expect_headline(page, "Ordet var STARK")
    expect(page.locator(".active")).to_have_count(0)
    assert axe_violations(page) == []
    page.reload()
    page.get_by_role("link", name="Dagens ord").click()
    expect(page.locator(".dateline")).to_contain_text("Nr 2")
    assert (rows(page), stats(page)) == (["SVALA G-G--"], (1, 0, None))
    page.goto(f"{site}stark/?day=2027-01-03")
    expect(page.get_by_role("alert")).to_be_visible()


def test_the_days_secret_is_accepted_after_it_has_left_the_list(page, tmp_path):
    content = make_daily(tmp_path)
    build(content)
    write(
        content / "wordlists/one.yaml", {"language": "sv", "answers": ["ALARM"], "deny": ["STARK"]}
    )
    with serve_folder(build(content, "2027-01-02")) as address:
        guess(start(page, address), "STARK")
        expect_headline(page, "rätt svar")


def test_a_replaced_word_gets_a_fresh_board(page, tmp_path):
    with serve_folder(build(make_daily(tmp_path))) as address:
        guess(start(page, address), "SVALA")
        build(
            make_daily(tmp_path, ["STARK", "ALARM"], {"replace": {"2027-01-02": "ALARM"}}),
            "2027-01-02",
        )
        guess(start(page, address, "stark/?again"), "ALARM")
        expect(page.locator("#notices")).to_contain_text("Ordet har bytts ut")
        assert (rows(page), stats(page)) == (["ALARM GGGGG"], (1, 1, "2027-01-02"))
