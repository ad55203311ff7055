"""The example site, whose English and German games are content only."""

import shutil

import pytest
from playwright.sync_api import expect

from tests.browser.pages import open_panel
from tests.browser.word_guess import expect_headline, guess, rows, secret, start, tap
from tests.support import ROOT, build, problems, serve_folder

EXAMPLE = ROOT / "examples/languages/content"


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    content = shutil.copytree(EXAMPLE, tmp_path_factory.mktemp("example") / "content")
    with serve_folder(build(content)) as address:
        yield address


def test_the_example_has_no_problem_and_no_untranslated_text():
    assert problems("--content", EXAMPLE) == []


def test_the_english_game_ends_after_six_guesses(page, site):
    start(page, site, "six-guesses/")
    guess(page, *["PLAYS"] * 5)
    expect(page.locator("#prompt")).to_have_text("Guess 6 of 6")
    guess(page, "PLAYS", "PLAYS")
    assert len(rows(page)) == 6
    expect_headline(page, f"The word was {secret(page, 'two-languages_six-guesses')}")


def test_sharp_s_and_umlauts_are_letters_of_their_own(new_context, site):
    page = new_context(has_touch=True).new_page()
    answers = (EXAMPLE / "wordlists/german-answers.txt").read_text(encoding="utf-8")
    others = [word for word in answers.replace("ß", "ẞ").upper().split() if word != "GRÖẞE"]
    start(page, site, "wort-raten/")
    page.evaluate(
        "seen => localStorage['two-languages_wort-raten_seen_v1'] = JSON.stringify(seen)", others
    )
    page.keyboard.press("Space")
    guess(page, "große", "Masse")
    tap(page, "GRÜẞE", "Raten")
    guess(page, "Größe")
    assert rows(page) == ["GROẞE GG-GG", "MASSE ----G", "GRÜẞE GG-GG", "GRÖẞE GGGGG"]
    expect_headline(page, "Richtig!")
    expect(page.locator("html")).to_have_attribute("lang", "de")
    expect(open_panel(page, "help")).to_contain_text("Ä, Ö, Ü und ẞ sind eigene Buchstaben.")
