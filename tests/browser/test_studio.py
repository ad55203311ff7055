"""The studio in a browser, as an editor uses it."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.pages import PHONE, axe_violations, open_game, set_time
from tests.serve.servers import serving
from tests.studio.repositories import git, isolate_git, share
from tests.support import START, build, calendar, level, make_site, serve_folder, snapshot, write


@pytest.fixture
def page(new_context):
    return new_context(viewport={"width": 1366, "height": 768}).new_page()


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def go(page, name):
    page.get_by_role("navigation").get_by_role("link", name=name).click()


def day(page, date):
    return page.locator(f"[data-date='{date}']")


def expect_accessible(page):
    """To axe-core, and to a phone."""
    assert axe_violations(page) == []
    size = page.viewport_size
    page.set_viewport_size(PHONE)
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE["width"]
    page.set_viewport_size(size)


def test_a_new_editor_makes_a_level_that_a_build_then_serves(tmp_path, page):
    content = make_site(tmp_path)
    build(content)
    with serving(content, "--today", START) as address:
        page.goto(f"{address}studio/")
        page.get_by_role("link", name="New level", exact=True).click()
        expect(page.get_by_label("Theme word")).to_be_focused()
        page.keyboard.type("castle")

        words = []
        for length in (4, 5, 6):
            card = page.get_by_role("region", name=f"{length}-letter word")
            unused = card.get_by_role("button").filter(has_not_text="used in")
            unused.first.click()
            expect(card.get_by_label("Relation")).to_be_focused()
            words.append(card.get_by_role("textbox").first.input_value())
            page.keyboard.type(f"Think of {words[-1].lower()}.")
        assert list(map(len, words)) == [4, 5, 6]

        relation = page.get_by_label("Relation of the 4-letter word")
        spoiler = page.get_by_text(f"This relation gives away the answer {words[1]}")
        relation.fill(f"It goes with the {words[1].lower()}.")
        expect(spoiler).to_be_visible()
        before = snapshot(content)
        button(page, "Save").click()
        expect(page.get_by_role("alert")).to_contain_text("Not saved yet")
        assert snapshot(content) == before
        expect_accessible(page)

        relation.fill("It is <b>old</b>.")
        expect(spoiler).to_be_hidden()

        button(page, "Play-test").click()
        game = page.frame_locator("iframe")
        expect(game.locator("body[data-ready]")).to_be_attached()
        page.wait_for_function("() => document.activeElement.tagName === 'IFRAME'")
        page.keyboard.type("".join(words).lower())
        page.keyboard.press("Enter")
        expect(game.locator("[data-relation]").first).to_have_text("It is <b>old</b>.")
        button(page, "Close the play-test").click()
        assert page.evaluate("localStorage.length") == 0

        page.get_by_label("Pin to a date").fill("2027-02-14")
        button(page, "Save").click()
        expect(page.get_by_text("Saved, pinned to 14 February 2027.")).to_be_visible()
        page.get_by_role("link", name="14 February 2027").click()
        expect(day(page, "2027-02-14")).to_contain_text("CASTLE")

    with serve_folder(build(content)) as site:
        set_time(page, "2027-02-14T12:00Z")
        open_game(page, f"{site}theme-words/")
        expect(page.locator("[data-theme-word]")).to_have_text("CASTLE")


def test_a_level_is_moved_by_dragging_and_by_keyboard(tmp_path, page):
    content = make_site(tmp_path)
    build(content)
    planned, before = calendar(content), snapshot(content)
    with serving(content, "--today", START) as address:
        page.goto(f"{address}studio/")
        expect(day(page, "2027-01-02").get_by_label("published")).to_be_visible()
        expect(day(page, "2027-01-07")).to_contain_text("Runs out")
        expect(day(page, "2027-01-07").get_by_label("repeat")).to_be_visible()
        expect_accessible(page)

        day(page, "2027-01-04").locator("[draggable]").drag_to(day(page, "2027-01-20"))
        expect(day(page, "2027-01-20").get_by_label("pinned")).to_be_visible()
        assert calendar(content)[19] == planned[3]
        button(page, "Undo").click()
        expect(page.get_by_text("is no longer pinned")).to_be_visible()
        assert snapshot(content) == before

        day(page, "2027-01-20").focus()
        for key in ("ArrowUp", "ArrowUp", "ArrowLeft"):
            page.keyboard.press(key)
        expect(page.get_by_role("heading", name="Tuesday 5 January")).to_be_visible()
        move = page.get_by_label("Move to")
        move.fill("2027-01-02")
        move.press("Enter")
        expect(page.get_by_role("alert")).to_contain_text("published already")
        move.fill("2027-01-30")
        move.press("Enter")
        expect(day(page, "2027-01-30").get_by_label("pinned")).to_be_visible()
        assert calendar(content)[29] == planned[4]


def test_neither_version_is_lost_when_the_file_changes_meanwhile(tmp_path, page):
    content = make_site(tmp_path)
    file = content / "levels/all.yaml"
    page.on("dialog", lambda dialog: dialog.accept())
    with serving(content, "--today", START) as address:
        page.goto(f"{address}studio/#/levels/1")
        theme = page.get_by_label("Theme word")
        expect(theme).to_have_value("FIRE")
        write(file, file.read_text().replace("FIRE", "BLAZE"))
        expect(theme).to_have_value("BLAZE")

        theme.fill("HEAT")
        page.reload()
        expect(theme).to_have_value("HEAT")
        write(file, file.read_text().replace("BLAZE", "GLOW"))
        expect(page.locator("mark")).to_have_text(["HEAT", "GLOW"])
        expect_accessible(page)
        page.get_by_role("button", name="Keep both").click()
        expect(page.get_by_role("heading", name="Level 7", exact=True)).to_be_visible()
    assert re.findall("GLOW|HEAT|draft", file.read_text()) == ["GLOW", "HEAT", "draft"]


def test_levels_are_found_and_their_problems_mended(tmp_path, page):
    drafts = [{"id": id, "themeWord": "<i>A", "draft": True} for id in range(1000, 1200)]
    odd = level(3, "RIVERS", ["FLOW", "RIVER", "THAMES"])
    content = make_site(tmp_path, levels=[level(1), level(2), odd, *drafts])
    with serving(content, "--today", START) as address:
        page.goto(f"{address}studio/#/levels")
        rows = page.get_by_role("listitem")
        expect(rows).to_have_count(50)
        expect(rows.first).to_contain_text("<i>A")
        page.get_by_label("Search levels").fill("thames")
        expect(rows).to_have_text([re.compile("RIVERS.*THAMES is not in the dictionary")])
        expect_accessible(page)

        rows.first.click()
        button(page, "Allow THAMES").click()
        expect(page.get_by_text("THAMES is not in the dictionary")).to_be_hidden()
        button(page, "Keep it as it is").click()
        button(page, "Save").click()
        expect(page.get_by_text("Saved.", exact=True)).to_be_visible()

        write(content / "site.yaml", "games: [")
        expect(page.get_by_role("heading", name="Problems")).to_be_visible()
        expect(page.get_by_text("YAML cannot read this line")).to_be_visible()
    assert "ignore: [spoiler]" in (content / "levels/all.yaml").read_text()
    assert "THAMES" in (content / "wordlists/english.yaml").read_text()


def test_a_word_is_denied_and_sent_for_publishing(tmp_path, page, monkeypatch):
    isolate_git(tmp_path, monkeypatch)
    content = make_site(tmp_path / "mine", english="language: en\ndeny: []  # never accepted\n")
    _, shared = share(content.parent)
    with serving(content, "--today", START) as address:
        page.goto(f"{address}studio/#/words")
        word = page.get_by_label("Look a word up")
        word.fill("coal")
        expect(page.get_by_role("link", name="FIRE")).to_be_visible()
        button(page, "Deny").click()
        expect(page.get_by_role("alert")).to_contain_text("Not saved")

        word.fill("moist")
        expect(page.get_by_text("MOIST is accepted")).to_be_visible()
        button(page, "Deny").click()
        expect(page.get_by_text("MOIST is not accepted")).to_be_visible()
        expect_accessible(page)

        go(page, "Publish")
        expect(page.get_by_role("listitem")).to_have_text("Changed content/wordlists/english.yaml")
        button(page, "Get latest").click()
        expect(page.get_by_text("You have the latest version already.")).to_be_visible()
        button(page, "Send for publishing").click()
        expect(page.get_by_text("Sent for publishing.")).to_be_visible()
        expect(page.get_by_text("Nothing is waiting to be sent.")).to_be_visible()
        expect_accessible(page)
    sent = git(shared, "show", "main:content/wordlists/english.yaml")
    assert sent == "language: en\ndeny: [MOIST]  # never accepted\n"


def test_a_typed_word_is_allowed_in_its_own_language_s_capitals(tmp_path, page):
    german = {"language": "de", "sources": ["de.txt"], "alphabet": "AEFHLMRSTUẞ"}
    files = {"wordlists/de.txt": "haus\nmauer\nmutter\n"}
    levels = [level(1, "STAU", ["HAUS", "MAUER", "MUTTER"])]
    content = make_site(tmp_path, levels=levels, english=german, files=files)
    with serving(content, "--today", START) as address:
        page.goto(f"{address}studio/#/levels/1")
        page.locator("#word-2").fill("straße")
        button(page, "Allow STRAẞE").click()
        expect(page.get_by_text("Players can now enter STRAẞE.")).to_be_visible()
    assert "STRAẞE" in (content / "wordlists/english.yaml").read_text("utf-8")
