"""Word Rain's canvas, keys, focus and small screens."""

import pytest
from playwright.sync_api import expect

from tests.browser.pages import open_keyboard, open_panel
from tests.browser.word_rain import Player, rain_site

PLAY_PARTS = ["canvas", ".compose", "[data-rack]", "[data-time]", "#pause"]


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    """In another language, to show that it takes content only."""
    words = {
        "language": "sv",
        "sources": ["ord.txt"],
        "alphabet": "AEKLRSTÅÄÖ",
        "tiles": {letter: {"points": 7, "count": 1} for letter in "ÅÄÖRT"},
    }
    files = {"wordlists/ord.txt": "år\nrät\ntår\n"}
    with rain_site(tmp_path_factory.mktemp("rain"), english=words, files=files) as address:
        yield address


@pytest.fixture
def composing(new_context, site):
    """A player with a full rack, which holds every letter: no five in a row repeat one."""
    player = Player(new_context(), site).start()
    assert set(player.fill_rack()) == set("ÅÄÖRT")
    return player


def assert_fits(player, selectors, width, height):
    page = player.page
    for selector in selectors:
        box = page.locator(selector).bounding_box()
        assert box["x"] >= 0 and box["x"] + box["width"] <= width, selector
        assert box["y"] >= 0 and box["y"] + box["height"] <= height, selector
    assert page.evaluate("document.documentElement.scrollWidth") == width


def test_another_language_brings_its_tiles_and_texts(composing):
    composing.page.keyboard.type("tår")
    composing.press("Enter")
    assert composing.page.locator("html").get_attribute("lang") == "sv"
    assert composing.text("#log li").startswith("TÅR Godkänt +")
    assert int(composing.text("[data-last-word]")) in range(21, 64, 7)


def test_the_canvas_is_sharp_and_taps_land_after_a_resize(new_context, site):
    player = Player(new_context(has_touch=True, device_scale_factor=3), site).start()
    canvas = player.page.locator("canvas")
    for width, height in [(390, 844), (568, 320), (1000, 700)]:
        player.page.set_viewport_size({"width": width, "height": height})
        player.page.wait_for_function(
            """canvas => runFrames(0.001, 60)
              && Math.abs(canvas.width - 3 * canvas.getBoundingClientRect().width) < 1
              && Math.abs(canvas.height - 3 * canvas.getBoundingClientRect().height) < 1""",
            arg=canvas.element_handle(),
            polling=20,
        )
        tile = player.wait(1.5)[-1]
        assert tile["sharpness"] == pytest.approx(3)
        before = player.rack
        player.tap(tile)
        assert player.rack == before + tile["letter"]


def test_a_hidden_tab_pauses_and_a_stall_is_not_caught_up(new_context, site):
    player = Player(new_context(), site).start()
    player.page.evaluate("runFrames(60_000, 1 / 60)")
    assert player.time == 150
    player.page.evaluate(
        """Object.defineProperty(document, "hidden", { value: true });
        document.dispatchEvent(new Event("visibilitychange"))"""
    )
    player.wait(60)
    assert (player.phase, player.time) == ("paused", 150)


def test_a_dialog_pauses_and_takes_the_keys(composing):
    open_panel(composing.page, "help")
    composing.press("t", "Enter", "Escape")
    assert (composing.phase, composing.word) == ("paused", "")
    composing.press("Escape", "t")
    assert (composing.phase, composing.word) == ("playing", "T")


def test_composed_letters_are_typed_and_shortcuts_type_nothing(composing):
    page = composing.page
    keys = page.context.new_cdp_session(page)
    page.evaluate("addEventListener('keydown', event => window.blocked = event.defaultPrevented)")
    for shortcut in ["Control+r", "Meta+r", "Alt+t", "F5"]:
        composing.press(shortcut)
        assert not page.evaluate("blocked")
    assert composing.word == ""

    # Caps Lock, a dead key and AltGr, with the focus elsewhere at first.
    composing.press("T")
    page.evaluate("document.activeElement.blur()")
    keys.send("Input.dispatchKeyEvent", {"type": "rawKeyDown", "key": "Dead"})
    keys.send("Input.imeSetComposition", {"text": "¨", "selectionStart": 1, "selectionEnd": 1})
    keys.send("Input.insertText", {"text": "ä"})
    alt_gr = {"type": "keyDown", "key": "å", "text": "å", "modifiers": 3}
    keys.send("Input.dispatchKeyEvent", alt_gr)
    assert composing.word == "TÄÅ"


def test_a_phone_keyboard_gives_one_tile_a_letter(composing):
    keys = composing.page.context.new_cdp_session(composing.page)
    nameless = {"type": "rawKeyDown", "key": "Unidentified", "windowsVirtualKeyCode": 229}
    for text in ["t", "tå", "tåä", "tå", "tår"]:
        keys.send("Input.dispatchKeyEvent", nameless)
        caret = {"selectionStart": len(text), "selectionEnd": len(text)}
        keys.send("Input.imeSetComposition", {"text": text, **caret})
    keys.send("Input.insertText", {"text": "tår"})
    assert composing.word == "TÅR"


def test_tab_reaches_every_control_and_leaves_again(composing):
    stops = []
    for _ in range(16):
        composing.press("Tab")
        stops.append(composing.page.evaluate("document.activeElement.id"))
        if stops[-1] == "log":
            break
    assert stops == ["erase", *[""] * 7, "shuffle", "sort", "submit", "log"]


def test_enter_presses_a_button_reached_by_tab_but_not_one_clicked(composing):
    composing.press("Tab", "Tab", "Enter", "Tab", "Enter")
    word = composing.word
    assert word == composing.rack[:2]
    composing.page.locator("#erase").click()
    composing.cells.nth(1).click()
    composing.press("Enter")
    expect(composing.page.locator("#log li b")).to_have_text([word])
    assert len(composing.rack) == 5


def test_a_held_or_late_enter_does_one_thing(composing):
    page = composing.page
    page.keyboard.type("rt")
    for _ in range(3):
        page.keyboard.down("Enter")
    expect(page.locator("#log li")).to_have_count(1)
    page.evaluate(
        """runFrames(160_000, 4);
        dispatchEvent(new KeyboardEvent("keydown", { key: "Enter" }))"""
    )
    expect(page.locator("#go")).to_be_enabled()
    page.keyboard.down("Enter")
    assert composing.phase == "over"
    page.keyboard.up("Enter")
    assert composing.start().phase == "playing"


@pytest.mark.parametrize(("width", "height"), [(320, 568), (568, 320)])
def test_every_screen_fits_a_small_phone(new_context, site, width, height):
    size = {"width": width, "height": height}
    player = Player(new_context(viewport=size, has_touch=True, is_mobile=True), site)
    assert_fits(player, [".menu", "#go"], width, height)
    player.start().fill_rack()
    assert_fits(player, [*PLAY_PARTS, "#submit"], width, height)
    for cell in player.cells.all():
        box = cell.bounding_box()
        assert box["width"] == pytest.approx(box["height"], abs=0.1) and box["width"] > 35
    player.finish()
    assert_fits(player, [".menu", "#go", "[data-open=challenge]"], width, height)
    assert player.page.evaluate("document.documentElement.scrollHeight") == height

    # Fast taps do not zoom, and a pinch does.
    assert player.page.evaluate("getComputedStyle(document.body).touchAction") == "manipulation"
    assert "scalable" not in player.page.locator("meta[name=viewport]").get_attribute("content")


@pytest.mark.parametrize(("width", "height", "left"), [(320, 568, 260), (568, 320, 150)])
def test_the_game_stays_above_a_phone_keyboard(new_context, site, width, height, left):
    player = Player(new_context(viewport={"width": width, "height": height}), site).start()
    player.fill_rack()
    open_keyboard(player.page, left)
    assert_fits(player, PLAY_PARTS, width, left)
    assert player.page.locator("canvas").bounding_box()["height"] > 80
