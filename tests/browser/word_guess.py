"""Plays Word Guess."""

from playwright.sync_api import expect

from tests.browser.pages import open_game, record

SWEDISH = {"kind": "word-guess", "title": "Gissa ordet", "words": "swedish", "absentColor": "red"}
POOL = ["STARK", "ALARM", "FRÅGA", "SÖDER"]


def start(page, site, game="stark/"):
    open_game(page, site + game)
    return page


def write(page, word):
    page.keyboard.type(word.lower())


def guess(page, *words):
    for word in words:
        write(page, word)
        page.keyboard.press("Enter")


def tap(page, word, submit="Gissa"):
    for letter in word:
        page.locator("[data-key]", has_text=letter).tap()
    page.get_by_role("button", name=submit, exact=True).tap()


def rows(page):
    """The rows that hold letters, such as "SVALA G-G--"."""
    return page.locator("[data-row]").evaluate_all(
        """rows => rows.map((row) => {
          const signs = { correct: "G", present: "Y", absent: "-" };
          const marks = [...row.children].map((cell) => signs[cell.dataset.mark] ?? "");
          return `${row.textContent} ${marks.join("")}`.trim();
        }).filter(Boolean)"""
    )


def secret(page, storage):
    return record(page, f"{storage}_seen_v1")[-1]


def expect_headline(page, text):
    expect(page.get_by_role("heading", level=2)).to_have_text(text)


def open_result(page):
    page.locator(".result [data-open=stats]").click()
    return page.get_by_role("dialog")


def copied(page, label):
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    page.get_by_role("button", name=label).click()
    expect(page.locator(".share .status")).not_to_be_empty()
    return page.evaluate("navigator.clipboard.readText()")
