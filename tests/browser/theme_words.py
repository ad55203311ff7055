"""Plays Theme Words. Unless a test builds its own site, every day's level is FIRE."""

import json

from playwright.sync_api import expect

from tests.browser.pages import open_game, record, set_time

GAMES = {"theme-words": {"kind": "theme-words", "words": "english", "storage": "themewords"}}
ANSWERS = "COAL FLAME TINDER"
MISS = "TUSK THUMB SUBMIT"
DAILY, STATS = "themewords_daily_v1", "themewords_stats_v1"


def start(page, site, moment="2027-01-02T12:00Z", query=""):
    set_time(page, moment)
    open_game(page, f"{site}theme-words/{query}")
    return page


def fill(page, words):
    """Types three words as a player does, passing over the locked letters."""
    locked = [mark == "G" for mark in marks(page).replace(" ", "")]
    letters = words.replace(" ", "").lower()
    page.keyboard.type("".join(x for x, skip in zip(letters, locked, strict=True) if not skip))


def attempt(page, words):
    before = int(page.locator("#attempts").text_content())
    fill(page, words)
    page.keyboard.press("Enter")
    expect_attempts(page, before + 1)


def expect_attempts(page, number):
    expect(page.locator("#attempts")).to_have_text(str(number))


def _read_rows(page, of_cell):
    return page.locator("[data-row]").evaluate_all(
        f"""rows => rows.map((row) =>
              [...row.querySelectorAll("[data-cell]")].map({of_cell}).join("")).join(" ")"""
    )


def letters(page):
    return _read_rows(page, "cell => cell.textContent || '.'")


def marks(page):
    signs = "{ correct: 'G', present: 'Y', absent: '-' }"
    return _read_rows(page, f"cell => ({signs})[cell.dataset.mark] ?? '.'")


def totals(page):
    """Games played, games won and the streak, as stored."""
    stats = record(page, STATS) or {}
    return [stats.get(name, 0) for name in ("gamesPlayed", "gamesCompleted", "currentStreak")]


def figure(dialog, name):
    return dialog.locator(f".figures div:has(dt:text-is('{name}')) dd")


def store(page, records):
    """Fills storage with these texts before the first page loads."""
    page.context.add_init_script(
        f"if (!localStorage.length) Object.assign(localStorage, {json.dumps(records)})"
    )
