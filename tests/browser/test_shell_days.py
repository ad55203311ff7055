"""Dates, midnight, streaks and the archive."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.pages import axe_violations, open_panel, record, set_time, wait_until_ready
from tests.browser.theme_words import (
    ANSWERS,
    DAILY,
    GAMES,
    MISS,
    STATS,
    attempt,
    figure,
    letters,
    start,
    totals,
)
from tests.support import START, build, level, make_site, run, serve_folder, write

EMPTY = ".... ..... ......"


@pytest.fixture(scope="module")
def six(tmp_path_factory):
    """The content of a site with six levels, and its address."""
    content = make_site(tmp_path_factory.mktemp("six"), games=GAMES)
    with serve_folder(build(content)) as address:
        yield content, address


def scheduled(content, date):
    options = ("--content", content, "--today", START, "--from", date, "--days", 1)
    return json.loads(run("schedule", "--format", "json", *options, check=0).stdout)[0]


@pytest.mark.parametrize(
    ("zone", "moment", "date"),
    [
        ("Europe/Stockholm", "2027-03-28T22:30Z", "2027-03-29"),
        ("America/New_York", "2027-11-08T04:30Z", "2027-11-07"),
        ("Pacific/Kiritimati", "2026-12-31T10:00Z", "2027-01-01"),
        ("Pacific/Pago_Pago", "2039-06-02T10:59Z", "2039-06-01"),
    ],
)
def test_a_local_date_has_the_level_that_schedule_prints(new_context, six, zone, moment, date):
    content, site = six
    page = start(new_context(timezone_id=zone).new_page(), site, moment)
    day = scheduled(content, date)
    expect(page.locator("[data-theme-word]")).to_have_text(day["themeWord"])
    expect(page.locator(".dateline")).to_contain_text(f"No. {day['number']} ")
    assert (record(page, DAILY)["date"], record(page, DAILY)["levelId"]) == (date, day["id"])


def test_a_game_begun_before_midnight_counts_for_its_own_day(page, fire):
    attempt(start(page, fire, "2027-01-02T23:58Z"), MISS)
    set_time(page, "2027-01-03T00:05Z")
    offer = page.get_by_role("link", name="Play today’s puzzle")
    expect(offer).to_be_visible()
    attempt(page, ANSWERS)
    assert record(page, STATS)["lastCompletedDate"] == "2027-01-02"
    offer.click()
    expect(page.locator(".dateline")).to_contain_text("No. 3 ")
    assert letters(page) == EMPTY
    attempt(page, ANSWERS)
    assert totals(page) == [2, 2, 2]


def test_yesterdays_tab_leaves_todays_board_alone(page, fire):
    attempt(start(page, fire, "2027-01-02T23:58Z"), MISS)
    today = start(page.context.new_page(), fire, "2027-01-03T00:05Z")
    attempt(today, ANSWERS)
    attempt(page, ANSWERS)
    assert (record(page, DAILY)["date"], record(page, DAILY)["totalAttempts"]) == ("2027-01-03", 1)
    assert totals(page) == [2, 2, 2]


def test_a_streak_goes_by_calendar_days(page, fire):
    for moment in ("2027-01-01T23:59Z", "2027-01-02T00:01Z"):
        attempt(start(page, fire, moment), ANSWERS)
    for moment, streak in (("2027-01-03T23:59Z", "2"), ("2027-01-04T00:01Z", "0")):
        stats = open_panel(start(page, fire, moment), "stats")
        expect(figure(stats, "Streak")).to_have_text(streak)
        expect(figure(stats, "Best streak")).to_have_text("2")
    expect(stats.get_by_role("timer")).to_have_text("23:59:00")
    expect(stats.locator(".day[data-mark=correct]")).to_have_text(["1", "2"])


def test_an_archive_day_has_its_own_board_and_leaves_the_stats_alone(page, fire):
    attempt(start(page, fire, "2027-01-30T12:00Z"), MISS)
    attempt(start(page, fire, "2027-02-02T12:00Z"), ANSWERS)
    archive = open_panel(page, "archive")
    expect(archive.get_by_role("link")).to_have_text(["1", "2"])
    archive.get_by_role("button", name="Previous month").click()
    archive.get_by_role("link", name="January 30, 2027, started").click()
    page.wait_for_url("**/theme-words/?day=2027-01-30")
    wait_until_ready(page)
    assert letters(page) == MISS
    attempt(page, ANSWERS)
    attempt(start(page, fire, "2027-02-02T12:00Z", "?day=2027-02-01"), ANSWERS)
    assert totals(page) == [2, 1, 1]
    assert record(page, DAILY)["date"] == "2027-02-02"
    solved = open_panel(page, "archive").get_by_role("link", name="February 1, 2027, solved")
    expect(solved).to_be_visible()


def test_a_day_off_the_calendar_gets_a_plain_message(page, fire):
    for moment, query, message in [
        ("2026-12-31T23:00Z", "", "The first puzzle arrives on January 1, 2027."),
        ("2027-01-02T12:00Z", "?day=2027-01-03", "That puzzle is not out yet."),
        ("2027-01-02T12:00Z", "?day=2026-12-31", "There is no puzzle for that day."),
        ("2027-03-02T12:00Z", "?day=2027-02-30", "There is no puzzle for that day."),
    ]:
        set_time(page, moment)
        page.goto(f"{fire}theme-words/{query}")
        expect(page.get_by_role("alert")).to_contain_text(message)
    assert axe_violations(page) == []
    expect(figure(open_panel(page, "stats"), "Played")).to_have_text("0")


def test_embargoed_and_withdrawn_days_offer_the_archive(page, tmp_path):
    content = make_site(tmp_path, games={"theme-words": GAMES["theme-words"] | {"embargo": 2}})
    build(content)
    first = scheduled(content, START)["id"]
    write(content / "levels/all.yaml", [level(id) for id in range(1, 7) if id != first])
    set_time(page, "2027-01-07T12:00Z")
    with serve_folder(build(content, "2027-01-04")) as site:
        for query, message in (("", "not been published yet"), (f"?day={START}", "withdrawn")):
            page.goto(f"{site}theme-words/{query}")
            expect(page.get_by_role("alert")).to_contain_text(message)
        page.get_by_role("button", name="Open the archive").click()
        page.get_by_role("link", name="January 6, 2027").click()
        expect(page.locator(".dateline")).to_contain_text("No. 6 ")
