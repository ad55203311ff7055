"""What holds for every game alike: days, storage, keys, languages and small screens."""

import re
import shutil

import pytest
import yaml
from playwright.sync_api import expect

from tests.browser import theme_words, word_guess
from tests.browser.pages import (
    BLOCKED,
    FULL,
    next_frame,
    open_game,
    open_keyboard,
    open_panel,
    set_time,
)
from tests.browser.word_rain import Player
from tests.support import ROOT, build, level, make_site, serve_folder

SWEDISH = word_guess.SWEDISH | {"words": "one"}
GAMES = {
    "theme-words": {"kind": "theme-words", "words": "english"},
    "rain": {"kind": "word-rain", "words": "english"},
    "random": SWEDISH,
    "daily": SWEDISH | {"mode": "daily"},
}
DATED = ["theme-words", "rain", "daily"]
RELATION = (
    "goes with the theme for a reason that takes as many words to tell as any level does, or more."
)


def build_all(folder, **site):
    wordy = level(1)
    for entry in wordy["words"]:
        entry["relation"] = f"The word {entry['word'].lower()} {RELATION}"
    files = {"wordlists/one.yaml": {"language": "sv", "answers": ["STARK"]}}
    return build(make_site(folder, games=GAMES, levels=[wordy], files=files, **site))


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return build_all(tmp_path_factory.mktemp("every"))


@pytest.fixture(scope="module")
def site(folder):
    with serve_folder(folder) as address:
        yield address


def visit(context, site, game, now="2027-01-02T12:00Z", query=""):
    """The games without rain need their own frames."""
    if game == "rain":
        return Player(context, f"{site}rain/{query}", now=now).page
    page = context.new_page()
    set_time(page, now)
    open_game(page, f"{site}{game}/{query}")
    return page


def finish(page, game):
    if game == "theme-words":
        theme_words.attempt(page, theme_words.ANSWERS)
    elif game == "rain":
        page.keyboard.press("Enter")
        page.evaluate("runFrames(150_000, 4)")
    else:
        word_guess.guess(page, "STARK")
    expect(page.locator("main [data-open=stats]")).to_be_visible()


def expect_played(page, number):
    expect(open_panel(page, "stats").locator(".figures dd").first).to_have_text(str(number))


@pytest.mark.parametrize("game", ["rain", "daily"])
def test_a_date_has_one_number_in_every_zone_and_year(new_context, site, game):
    for zone, now in [
        ("Pacific/Kiritimati", "2039-03-27T10:30Z"),
        ("Europe/Stockholm", "2039-03-27T22:30Z"),
        ("Pacific/Pago_Pago", "2039-03-29T10:30Z"),
    ]:
        page = visit(new_context(timezone_id=zone), site, game, now)
        expect(page.locator("#heading, .dateline")).to_contain_text(" 4470 ")


def test_the_countdown_knows_a_day_of_23_hours(new_context, site):
    page = visit(new_context(timezone_id="Europe/Stockholm"), site, "daily", "2027-03-27T23:30Z")
    expect(open_panel(page, "stats").get_by_role("timer")).to_have_text("22:30:00")


@pytest.mark.parametrize("game", DATED)
def test_an_archive_tab_offers_the_new_day_too(new_context, site, game):
    page = visit(new_context(), site, game, query="?day=2027-01-01")
    set_time(page, "2027-01-03T07:00Z")
    page.locator("#notices a").click()
    expect(page.locator("#heading, .dateline")).to_contain_text(" 3 ")


@pytest.mark.parametrize("game", ["rain", "daily"])
@pytest.mark.parametrize("fault", [BLOCKED, FULL], ids=["blocked", "full"])
def test_a_game_is_finished_without_storage_and_says_so(new_context, site, game, fault):
    context = new_context()
    context.add_init_script(fault)
    page = visit(context, site, game)
    finish(page, game)
    expect(page.locator("[data-notice=storage]")).to_be_visible()
    expect_played(page, 1)


def test_no_two_games_or_sites_under_one_host_share_a_record(new_context, folder, tmp_path):
    shutil.copytree(folder, tmp_path / "host/one")
    shutil.copytree(build_all(tmp_path, title="Another"), tmp_path / "host/two")
    context = new_context(service_workers="block")
    with serve_folder(tmp_path / "host") as host:
        for game in GAMES:
            page = visit(context, host + "one/", game)
            finish(page, game)
            expect_played(page, 1)
            expect_played(visit(context, host + "two/", game), 0)


@pytest.mark.parametrize("game", ["theme-words", "random"])
def test_the_browser_keeps_its_shortcuts_and_tab_is_never_trapped(new_context, site, game):
    page = visit(new_context(), site, game)
    page.evaluate(
        """addEventListener("keydown", (event) => {
          if (event.defaultPrevented) window.taken = event.key;
          if (event.key !== "Tab") event.preventDefault();
        })"""
    )
    for key in ("Control+r", "Meta+r", "Alt+ArrowLeft", "Control+Enter", "F5", "Tab", "Shift+Tab"):
        page.keyboard.press(key)
    assert page.evaluate("window.taken") is None
    home = page.locator("header a").first
    for _ in range(50):
        page.keyboard.press("Tab")
        if home.evaluate("link => link === document.activeElement"):
            break
    expect(home).to_be_focused()


@pytest.mark.parametrize("game", ["theme-words", "random"])
def test_a_letter_typed_at_once_lands_in_the_first_cell(new_context, site, game):
    page = visit(new_context(), site, game)
    page.keyboard.press("s")
    expect(page.locator("[data-row] [data-cell]").first).to_have_text("S")
    expect(page.locator("[data-row] [data-mark], [role=dialog]")).to_have_count(0)


@pytest.mark.parametrize("game", DATED)
@pytest.mark.parametrize(("width", "height"), [(320, 568), (568, 320)])
def test_a_game_ends_in_view_below_the_offer_of_a_new_day(new_context, site, game, width, height):
    page = visit(new_context(viewport={"width": width, "height": height}), site, game)
    set_time(page, "2027-01-03T00:05Z")
    expect(page.locator("#notices a")).to_be_in_viewport(ratio=1)
    for part in page.locator("[data-row].active, #submit:visible, .keys:visible, #go").all():
        expect(part).to_be_in_viewport(ratio=0.99)
    finish(page, game)
    expect(page.locator("main [data-open=stats]")).to_be_in_viewport(ratio=0.99)
    assert page.evaluate("document.documentElement.scrollWidth") == width


def english_words():
    """The words of the English texts that no Swedish text has."""
    found = {}
    for language in ("en", "sv"):
        files = (ROOT / "site_template/texts" / language).glob("*.yaml")
        texts = [text for path in files for text in yaml.safe_load(path.read_bytes()).values()]
        found[language] = set(re.findall(r"\w{3,}", re.sub(r"\{\w+\}", "", str(texts)).lower()))
    return found["en"] - found["sv"]


@pytest.mark.parametrize("game", ["random", "daily"])
def test_the_swedish_game_has_no_english_on_an_english_site(new_context, site, game):
    page = visit(new_context(locale="en-US"), site, game)
    read = """() => [document.title, document.body.innerText,
      ...[...document.querySelectorAll("[aria-label]")].map((x) => x.ariaLabel)].join(" ")"""
    seen = [page.evaluate(read)]
    word_guess.guess(page, "SVALA")
    finish(page, game)
    for opener in page.locator("[data-open]:visible").all():
        opener.click()
        expect(page.get_by_role("dialog")).to_be_visible()
        seen.append(page.evaluate(read))
        page.keyboard.press("Escape")
    page.goto(f"{site}{game}/rules/")
    seen.append(page.evaluate(read))
    words = set(re.findall(r"\w+", " ".join(seen).lower()))
    assert "gissningar" in words
    assert not words & (english_words() | {"january"})


def test_the_swedish_help_shows_a_surplus_letter(new_context, site):
    help = open_panel(visit(new_context(), site, "random"), "help")
    marked = help.locator(".example").last.locator("[data-mark]")
    assert [tile.get_attribute("data-mark") for tile in marked.all()] == ["correct", "absent"]
    assert len(set(marked.all_text_contents())) == 1


def test_red_and_green_differ_in_forced_colours_on_cells_and_keys(new_context, site):
    page = visit(new_context(forced_colors="active"), site, "random")
    word_guess.guess(page, "ANDRA")
    for part in ("[data-cell]", "[data-key]"):
        borders = page.locator(f"{part}[data-mark]").evaluate_all(
            "parts => parts.map((x) => [x.dataset.mark, getComputedStyle(x).borderTopStyle])"
        )
        assert dict(borders) == {"correct": "double", "present": "solid", "absent": "dotted"}


@pytest.mark.parametrize("game", ["theme-words", "rain"])
@pytest.mark.parametrize(("width", "height", "left"), [(320, 568, 260), (568, 320, 150)])
def test_a_notice_pushes_nothing_behind_a_keyboard(new_context, site, game, width, height, left):
    page = visit(new_context(viewport={"width": width, "height": height}), site, game)
    open_keyboard(page, left)
    if game == "rain":
        page.keyboard.press("Enter")
    else:
        theme_words.attempt(page, "COAL FLAME SUBMIT")
        page.keyboard.type("x")
        next_frame(page)
    active = page.locator("[data-row], [data-rack]").last
    before = active.bounding_box()
    set_time(page, "2027-01-03T00:05Z")
    expect(page.locator("#notices")).to_contain_text("A new puzzle is ready.")
    assert active.bounding_box() == before
    # The flag of a row that is no word hangs 8 pixels below it.
    assert before["y"] + before["height"] + (0 if game == "rain" else 8) <= left
