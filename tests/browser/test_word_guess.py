"""Word Guess with a random secret: its rules, its keys, its screens and its weight."""

import gzip
import re

import pytest
from playwright.sync_api import expect

from tests.browser.pages import axe_violations, open_panel, record, wait_until_ready
from tests.browser.word_guess import (
    POOL,
    SWEDISH,
    copied,
    expect_headline,
    guess,
    open_result,
    rows,
    secret,
    start,
    tap,
    write,
)
from tests.support import build, make_site, serve_folder


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    """The secret is always STARK, except in the game "pool"."""
    games = {
        "stark": SWEDISH | {"words": "one", "storage": "stark"},
        "pool": SWEDISH | {"words": "four", "storage": "pool"},
    }
    files = {
        "wordlists/one.yaml": {"language": "sv", "answers": ["STARK"]},
        "wordlists/four.yaml": {"language": "sv", "answers": POOL},
    }
    content = make_site(tmp_path_factory.mktemp("guess"), games=games, files=files)
    with serve_folder(build(content)) as address:
        yield address


def totals(page, storage="stark"):
    stats = record(page, f"{storage}_stats_v1")
    return stats["gamesPlayed"], stats["gamesCompleted"], stats["currentStreak"]


def test_a_game_by_keyboard_alone(page, site):
    start(page, site)
    expect(page.locator("html")).to_have_attribute("lang", "sv")
    guess(page, "SVAL")
    expect(page.locator("#toast")).to_have_text("Ordet ska ha 5 bokstäver.")
    guess(page, "QQ")
    expect(page.locator("#toast")).to_have_text("SVALQ finns inte i ordlistan.")
    assert record(page, "stark_stats_v1") is None
    page.keyboard.press("Backspace")
    guess(page, "A", "ÄLSKA", "STARK", "ALARM")
    assert rows(page) == ["SVALA G-G--", "ÄLSKA --YYY", "STARK GGGGG"]
    expect_headline(page, "rätt svar")
    assert totals(page) == (1, 1, 1)
    page.keyboard.press("Space")
    assert rows(page) == []
    expect(page.locator("[data-mark]")).to_have_count(0)


def test_a_game_by_touch_alone_and_without_its_extras(new_context, site):
    page = new_context(has_touch=True, is_mobile=True).new_page()
    page.route("**/extras.*", lambda route: route.abort())
    start(page, site)
    tap(page, "FRÅGÖ")
    page.get_by_role("button", name="Sudda").tap()
    tap(page, "A")
    tap(page, "STARK")
    assert rows(page) == ["FRÅGA -Y--Y", "STARK GGGGG"]
    expect_headline(page, "rätt svar")
    page.get_by_role("button", name="Nytt ord").tap()
    assert rows(page) == []
    expect(page.get_by_role("textbox")).to_have_attribute("inputmode", "none")


def test_marks_are_spoken_and_shaped_and_keys_keep_their_best(page, site):
    guess(start(page, site), "ANDRA")
    expect(page.locator("#live")).to_have_text(
        re.compile(r"^ANDRA: A fel plats, N .*, R rätt plats, A .*\. Gissning 2$")
    )
    cells = page.get_by_role("group", name="Gissning 1").get_by_role("img")
    expect(cells.nth(3)).to_have_accessible_name("R rätt plats")
    expect(cells.nth(1)).to_have_css("background-color", re.compile(r"rgb\(1[5-9]\d, \d\d, \d\d\)"))
    shape = (
        "cell => getComputedStyle(cell).borderRadius + getComputedStyle(cell, ':after').transform"
    )
    assert len({cells.nth(place).evaluate(shape) for place in (0, 1, 3)}) == 3
    expect(page.get_by_role("button", name="A fel plats")).to_have_attribute("data-mark", "present")
    guess(page, "FRÅGA")
    expect(page.get_by_role("button", name="R rätt plats")).to_have_attribute(
        "data-mark", "correct"
    )


@pytest.mark.parametrize("way", ["space", "button", "reload"])
def test_starting_over_shows_the_word_and_ends_the_streak(page, site, way):
    start(page, site, "pool/")
    guess(page, secret(page, "pool"))
    page.keyboard.press("Space")
    old = secret(page, "pool")
    guess(page, "SVALA")
    if way == "space":
        page.keyboard.press("Space")
    elif way == "button":
        page.get_by_role("button", name="Nytt ord").click()
    else:
        page.reload()
    expect(page.locator("#prompt")).to_contain_text(f"Ordet var {old}")
    assert (rows(page), totals(page, "pool")) == ([], (2, 1, 0))
    assert secret(page, "pool") != old
    page.reload()
    wait_until_ready(page)
    expect(page.locator("#prompt")).to_have_text("Gissa ett ord på 5 bokstäver.")


def test_no_secret_returns_across_reloads_and_tabs(page, site):
    def reveal(tab):
        tab.keyboard.press("Space")
        return tab.locator("#prompt").text_content().split()[2].rstrip(".")

    first = secret(start(page, site, "pool/"), "pool")
    page.reload()
    wait_until_ready(page)
    other = start(page.context.new_page(), site, "pool/")
    page.wait_for_function("() => JSON.parse(localStorage.pool_seen_v1).length === 3")
    assert sorted([first, reveal(page), reveal(page), reveal(other)]) == sorted(POOL)


@pytest.mark.parametrize("broken", ["blocked", "unreadable"])
def test_the_game_plays_whatever_storage_holds(page, site, broken):
    scripts = {
        "blocked": "Object.defineProperty(window, 'localStorage', { get() { throw Error() } })",
        "unreadable": """for (const name of ["seen", "abandoned", "settings", "stats"])
            localStorage[`stark_${name}_v1`] = '{"secret": 1, "guesses": [2]}'""",
    }
    page.add_init_script(scripts[broken])
    guess(start(page, site), "SVALA", "STARK")
    expect_headline(page, "rätt svar")
    expect(page.locator("[data-notice=storage]")).to_have_count(int(broken == "blocked"))


def test_dead_keys_caps_lock_altgr_and_shortcuts(page, site):
    start(page, site)
    keys = page.context.new_cdp_session(page)

    def press(key, text="", modifiers=0):
        event = {"type": "keyDown", "key": key, "text": text, "modifiers": modifiers}
        keys.send("Input.dispatchKeyEvent", event)

    page.evaluate("document.activeElement.blur()")
    press("Dead")
    keys.send("Input.imeSetComposition", {"text": "¨", "selectionStart": 1, "selectionEnd": 1})
    press(" ")
    keys.send("Input.insertText", {"text": "ä"})
    press("L", "L")
    press("å", modifiers=3)
    keys.send("Input.insertText", {"text": "å"})
    for shortcut in ("Control+b", "Alt+x", "Control+Space", "1", "F2"):
        page.keyboard.press(shortcut)
    keys.send("Input.dispatchKeyEvent", {"type": "rawKeyDown", "windowsVirtualKeyCode": 229})
    page.keyboard.insert_text("o\u0308é")
    assert rows(page) == ["ÄLÅÖE"]


def test_enter_and_space_go_to_a_button_only_after_tab(page, site):
    start(page, site)
    write(page, "SVAL")
    page.get_by_role("button", name="A", exact=True).click()
    for _ in range(3):
        page.keyboard.down("Enter")
    page.keyboard.up("Enter")
    assert rows(page) == ["SVALA G-G--"]
    expect(page.locator("#toast")).to_be_empty()
    for _ in range(4):
        page.keyboard.press("Tab")
    page.keyboard.press("Space")
    page.keyboard.press("Enter")
    assert rows(page) == ["SVALA G-G--", "QQ"]
    page.get_by_role("button", name="Nytt ord").focus()
    page.keyboard.press("Enter")
    guess(page, "STARK")
    assert rows(page) == ["STARK GGGGG"]


@pytest.mark.parametrize(("width", "height"), [(320, 568), (568, 320)])
def test_many_guesses_fit_a_small_screen(new_context, site, width, height):
    page = start(new_context(viewport={"width": width, "height": height}).new_page(), site)
    guess(page, *["SVALA"] * 12)
    expect(page.locator("[data-row]")).to_have_count(13)
    for part in ("[data-row] >> nth=11", "[data-row] >> nth=12", ".keys", ".heading"):
        expect(page.locator(part)).to_be_in_viewport(ratio=0.99)
    cell = page.locator("[data-cell]").last.bounding_box()
    assert cell["width"] == cell["height"] >= 32
    size = page.evaluate("[document.documentElement.scrollWidth, document.body.scrollHeight]")
    assert size == [width, height]
    page.keyboard.press("Space")
    expect(page.locator("[data-row]")).to_have_count(6)


def test_hard_mode_says_why_it_refuses_and_is_remembered(page, site):
    open_panel(start(page, site), "settings").get_by_role("switch", name="Svårt läge").check()
    start(page, site)
    guess(page, "ANDRA")
    for word, reason in [("SVALA", "bokstav 4 måste vara R"), ("STÖRD", "A måste vara med")]:
        guess(page, word)
        expect(page.locator("#toast")).to_have_text(f"Svårt läge: {reason}.")
        for _ in word:
            page.keyboard.press("Backspace")
    guess(page, "STARK")
    open_result(page)
    assert copied(page, "Kopiera resultatet").startswith(
        "Gissa ordet · 2 gissningar · Svårt läge\n"
    )


def test_the_result_counts_the_words_left_and_shares_no_letters(page, site):
    guess(start(page, site), "SVALA", "SPARK", "STARK")
    result = open_result(page)
    left = [re.compile(r"^SVALA\d\d ord kvar$"), re.compile(r"^SPARK\d ord kvar$"), "STARKRätt"]
    expect(result.locator(".review li")).to_have_text(left)
    expect(result.locator(".chart dd")).to_have_text(list("0010000000"))
    *lines, link = copied(page, "Kopiera resultatet").splitlines()
    assert lines == ["Gissa ordet · 3 gissningar", "🟩🔻🟩🔻🔻", "🟩🔻🟩🟩🟩", "🟩🟩🟩🟩🟩"]
    assert link.startswith(f"{site}stark/?challenge=")


def test_a_challenge_carries_a_chosen_word_and_stays_out_of_the_stats(new_context, page, site):
    start(page, site).get_by_role("button", name="Utmana").click()
    field = page.get_by_label("Ditt ord på 5 bokstäver")
    field.fill("qqqqq")
    expect(page.locator("#verdict")).to_have_text("QQQQQ finns inte i ordlistan.")
    field.fill("Mjölk ")
    link = copied(page, "Kopiera länken").splitlines()[-1]
    assert re.fullmatch(re.escape(site) + r"stark/\?challenge=\w{1,7}", link)

    friend = start(new_context().new_page(), link, "")
    guess(friend, "MJÖLK")
    expect_headline(friend, "rätt svar")
    assert record(friend, "stark_stats_v1") is None
    friend.keyboard.press("Space")
    expect(friend).to_have_url(f"{site}stark/")

    friend.goto(link[:-1])
    expect(friend.get_by_role("alert")).to_contain_text("Länken till utmaningen fungerar inte")
    friend.get_by_role("link", name="Spela Gissa ordet").click()
    wait_until_ready(friend)


def test_axe_finds_nothing_on_any_screen(page, site):
    guess(start(page, site), *["ANDRA"] * 7, "ST")
    found = axe_violations(page)
    guess(page, "ARK")
    page.locator("#toast p").wait_for(state="detached")
    found += axe_violations(page)
    for panel in ("stats", "help", "settings"):
        open_panel(page, panel)
        found += axe_violations(page)
        page.keyboard.press("Escape")
    page.get_by_role("button", name="Utmana en vän").click()
    page.get_by_label("Ditt ord").fill("svala")
    assert found + axe_violations(page) == []


def test_the_shipped_page_is_one_request_of_at_most_20_kb(page, tmp_path):
    url = "https://example.github.io/puzzles/"
    content = make_site(tmp_path, games={"gissa-ordet": SWEDISH}, url=url)
    out = build(content)
    assert len(gzip.compress((out / "gissa-ordet/index.html").read_bytes(), 6)) <= 20_000
    with serve_folder(out) as address:
        page.route(lambda url: url != f"{address}gissa-ordet/", lambda route: route.abort())
        guess(start(page, address, "gissa-ordet/"), "SVALA")
        expect(page.locator("[data-cell][data-mark]")).to_have_count(5)
