"""One player's week with the shipped site, on a small phone."""

import pytest
from playwright.sync_api import expect

from tests.browser.pages import set_time, wait_until_ready
from tests.browser.shipped_site import build_shipped
from tests.browser.theme_words import MISS, expect_attempts, letters, marks
from tests.support import serve_folder

PHONE = {
    "viewport": {"width": 320, "height": 568},
    "has_touch": True,
    "is_mobile": True,
    "timezone_id": "Europe/Stockholm",
    "permissions": ["clipboard-read", "clipboard-write"],
}


@pytest.fixture(scope="module")
def shipped(tmp_path_factory):
    """The site's address, and the answers for each day of January."""
    out, answers = build_shipped(tmp_path_factory.mktemp("shipped"), days=9)
    with serve_folder(out) as address:
        yield address, dict(enumerate(answers, 1))


class Phone:
    """Its owner only taps, and types on a keyboard that names no keys."""

    def __init__(self, context, site):
        self.page, self.site = context.new_page(), site

    def set_clock(self, day, time="08:00"):
        set_time(self.page, f"2027-01-{day:02}T{time}+01:00")

    def visit(self, day, time="08:00"):
        self.set_clock(day, time)
        self.page.goto(self.site)
        self.follow("Theme Words", day)

    def follow(self, name, day):
        self.page.get_by_role("link", name=name, exact=True).tap()
        expect(self.page.locator(".dateline")).to_contain_text(f"No. {day} ")
        wait_until_ready(self.page)

    def tap(self, *names):
        for name in names:
            self.page.get_by_role("button", name=name).tap()

    def attempt(self, words):
        before = int(self.page.locator("#attempts").text_content())
        self.page.locator("[data-cell]:not([data-mark=correct])").first.tap()
        for letter, mark in zip(words, marks(self.page), strict=True):
            if mark not in "G ":
                self.page.keyboard.insert_text(letter)
        self.expect_whole("[data-row]", "#submit")
        self.tap("Submit")
        expect_attempts(self.page, before + 1)

    def solve(self, answers):
        self.attempt(answers)
        self.expect_whole(".result")

    def expect_whole(self, *selectors):
        for part in self.page.locator(",".join(selectors)).all():
            expect(part).to_be_in_viewport(ratio=0.99)

    def expect_stats(self, figures, calendar):
        """Played, win rate, streak, best streak and best score; and a sign for each day."""
        self.tap("Statistics")
        expect(self.page.locator(".figures dd")).to_have_text(figures.split())
        days = self.page.locator(".day").evaluate_all("days => days.map((day) => day.dataset.mark)")
        signs = {"correct": "W", "absent": "L", "present": "?", None: "."}
        assert "".join(signs[mark] for mark in days).rstrip(".") == calendar
        self.tap("Close")


def test_a_week_on_a_small_phone(new_context, shipped):
    site, answers = shipped
    phone = Phone(new_context(**PHONE), site)
    page = phone.page

    # Two wins, either side of midnight.
    phone.visit(1, "23:50")
    phone.attempt(MISS)
    phone.solve(answers[1])
    phone.visit(2, "00:10")
    phone.solve(answers[2])
    phone.expect_stats("2 100% 2 2 1", "WW")

    # Giving up ends the streak at once.
    phone.visit(3)
    phone.attempt(MISS)
    phone.expect_stats("3 67% 2 2 1", "WW?")
    phone.tap("Hint", "Give up", "Show the answers")
    assert letters(page) == answers[3]
    phone.expect_stats("3 67% 0 2 1", "WWL")

    # The 4th is missed. Catching up fills the calendar, and leads back to today.
    phone.visit(5)
    phone.tap("Archive")
    phone.follow("January 4, 2027", 4)
    phone.solve(answers[4])
    phone.expect_stats("3 67% 0 2 1", "WWLW")
    phone.follow("Play today’s puzzle", 5)
    phone.solve(answers[5])
    phone.expect_stats("4 75% 1 2 1", "WWLWW")

    # A game runs past midnight, and the new day follows in the same tab.
    phone.visit(6, "23:58")
    phone.attempt(MISS)
    phone.set_clock(7, "00:05")
    expect(page.locator("#notices")).to_contain_text("A new puzzle is ready.")
    phone.solve(answers[6])
    phone.tap("Share and stats")
    expect(page.locator(".countdown")).to_have_text("A new puzzle is ready.")
    phone.tap("Close")
    phone.follow("Play today’s puzzle", 7)
    phone.solve(answers[7])
    phone.expect_stats("6 83% 3 3 1", "WWLWWWW")

    # The new phone is played on before the old one's stats reach it.
    phone.tap("Statistics", "Back up, move or reset", "Copy a code")
    expect(page.get_by_role("dialog")).to_contain_text("Copied.")
    code = page.evaluate("navigator.clipboard.readText()")
    phone = Phone(new_context(**PHONE), site)
    phone.visit(8)
    phone.solve(answers[8])
    phone.tap("Statistics", "Back up, move or reset")
    phone.page.get_by_label("Paste a code").fill(code)
    phone.tap("Import the code")
    expect(phone.page.locator(".chart dd")).to_have_text(list("42000000"))
    phone.tap("Close")
    phone.expect_stats("7 86% 4 4 1", "WWLWWWWW")
    phone.visit(9)
    phone.solve(answers[9])
    phone.expect_stats("8 88% 5 5 1", "WWLWWWWWW")
