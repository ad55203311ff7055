"""Keyboards, focus and small screens."""

import pytest
from playwright.sync_api import expect

from tests.browser.pages import next_frame, open_keyboard, open_panel
from tests.browser.theme_words import MISS, attempt, expect_attempts, fill, letters, start


def compose(page, *stages):
    """Types as a phone's keyboard or a dead key does: no named keys, and text that is replaced."""
    keyboard = page.context.new_cdp_session(page)
    for text in stages:
        keyboard.send(
            "Input.dispatchKeyEvent",
            {"type": "rawKeyDown", "key": "Unidentified", "windowsVirtualKeyCode": 229},
        )
        ends = {"selectionStart": len(text), "selectionEnd": len(text)}
        keyboard.send("Input.imeSetComposition", {"text": text, **ends})


def test_a_composition_gives_one_cell_for_each_letter(page, fire):
    compose(start(page, fire), "c", "co", "cox", "co", "coa")
    assert letters(page) == "COA. ..... ......"
    page.keyboard.insert_text("coa")
    compose(page, "l", "lf")
    page.keyboard.insert_text("lf ")
    assert letters(page) == "COAL F.... ......"


def test_autocorrect_changes_nothing(page, fire):
    compose(start(page, fire), "t", "te", "teh")
    page.keyboard.insert_text("the ")
    assert letters(page) == "TEH. ..... ......"


def test_a_phone_erases_without_naming_the_key(page, fire):
    start(page, fire).keyboard.insert_text("coal")
    page.evaluate("document.execCommand('delete'), document.execCommand('delete')")
    assert letters(page) == "CO.. ..... ......"


def test_dead_keys_type_and_shortcuts_do_not(page, fire):
    compose(start(page, fire), "´")
    page.keyboard.insert_text("é")
    for key in ("Shift+A", "Control+b", "Alt+c", "1", "Space", "Control+z", "Control+a", "d"):
        page.keyboard.press(key)
    assert letters(page) == "EAD. ..... ......"


def test_enter_after_a_click_or_held_down_submits_once(page, fire):
    open_panel(start(page, fire), "help").get_by_role("button", name="Close").click()
    fill(page, MISS)
    for _ in range(4):
        page.keyboard.down("Enter")
    page.keyboard.up("Enter")
    expect_attempts(page, 1)
    expect(page.get_by_role("dialog")).to_have_count(0)
    expect(page.locator("#toast")).to_be_empty()


def test_tab_leaves_the_board_and_enter_presses_what_it_reaches(page, fire):
    fill(start(page, fire), MISS)
    page.keyboard.press("Shift+Tab")
    page.keyboard.press("Enter")
    dialog = page.get_by_role("dialog", name="Settings")
    expect(dialog).to_be_focused()
    for key in ["Tab"] * 5 + ["Shift+Tab"] * 7 + ["Backspace", "x"]:
        page.keyboard.press(key)
        expect(dialog.locator(":focus")).to_have_count(1)
    page.keyboard.press("Escape")
    expect(page.get_by_role("button", name="Settings")).to_be_focused()
    expect_attempts(page, 0)
    page.keyboard.press("Backspace")
    page.keyboard.type("x")
    assert letters(page) == "TUSK THUMB SUBMIX"


def assert_fits(page, height):
    next_frame(page)
    boxes = page.locator("[data-row]:not(.open) [data-cell], [data-theme-word]").evaluate_all(
        "cells => cells.map((cell) => cell.getBoundingClientRect().toJSON())"
    )
    for box in boxes:
        assert 0 <= box["top"] < box["bottom"] <= height
        assert 0 <= box["left"] < box["right"] <= page.viewport_size["width"]
    assert all(abs(box["width"] - box["height"]) < 0.5 for box in boxes[1:])
    assert page.evaluate(
        "[...document.querySelectorAll('html, main')].every((x) => x.scrollWidth <= x.clientWidth)"
    )


@pytest.mark.parametrize(("width", "height", "keyboard"), [(320, 568, 310), (568, 320, 190)])
def test_the_rows_stay_in_view_above_a_keyboard(new_context, fire, width, height, keyboard):
    page = start(new_context(viewport={"width": width, "height": height}).new_page(), fire)
    assert_fits(page, height)
    expect(page.locator("#submit")).to_be_in_viewport(ratio=1)
    open_keyboard(page, height - keyboard)
    assert_fits(page, height - keyboard)
    attempt(page, "COAL THUMB SUBMIT")
    assert_fits(page, height - keyboard)


def test_fast_taps_do_not_zoom_and_pinching_does(page, fire):
    start(page, fire)
    expect(page.locator("body")).to_have_css("touch-action", "manipulation")
    expect(page.locator("main")).to_have_css("touch-action", "manipulation")
    expect(page.locator("input")).to_have_css("font-size", "16px")
    viewport = page.locator("meta[name=viewport]")
    expect(viewport).to_have_attribute("content", "width=device-width,initial-scale=1")


def test_an_attempt_is_laid_out_once_and_not_for_each_letter(page, fire):
    devtools = start(page, fire).context.new_cdp_session(page)
    devtools.send("Performance.enable")
    page.evaluate("""() => {
      const input = document.querySelector("main input");
      input.value += "teamstoneplanet";
      input.dispatchEvent(new InputEvent("input", { inputType: "insertText" }));
    }""")
    page.keyboard.press("Enter")
    expect_attempts(page, 1)
    metrics = devtools.send("Performance.getMetrics")["metrics"]
    assert next(each["value"] for each in metrics if each["name"] == "LayoutCount") < 10


def test_cells_flip_in_turn_and_every_refusal_shakes(new_context, fire):
    page = start(new_context(reduced_motion="no-preference").new_page(), fire)
    page.evaluate("""() => {
      window.played = [];
      addEventListener("animationend", ({ animationName, target }) =>
        played.push(`${animationName} ${getComputedStyle(target).animationDelay}`), true);
    }""")
    for times in (1, 2):
        page.keyboard.press("Enter")
        page.wait_for_function(f"() => played.length === {3 * times}")
    assert page.evaluate("played.splice(0)") == ["shake 0s"] * 6
    attempt(page, MISS)
    page.wait_for_function("() => played.includes('flip 0.35s')")
    flips = [each for each in page.evaluate("played") if each.startswith("flip")]
    assert sorted(flips) == sorted(f"flip {place * 0.025:g}s" for place in range(15))
