"""Word Rain's rack and scoring, as a player meets them."""

import pytest
from playwright.sync_api import expect

from tests.browser.word_rain import Player, rain_site


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    with rain_site(tmp_path_factory.mktemp("rain")) as address:
        yield address


@pytest.fixture
def player(new_context, site):
    """With a plain T, a blue T and a green A in a full rack."""
    player = Player(new_context(), site).start()
    player.fill_rack()
    player.play("win")
    assert player.fill_rack() == "ETOREAT"
    return player


def test_typing_takes_the_better_copy_and_a_green_tile_adds_time(player):
    before = player.time
    player.play("at")
    assert (player.text("[data-last-word]"), player.time) == ("+3", before + 5)
    assert player.rack == "ETORE"
    expect(player.page.locator("#live")).to_have_text("AT: Valid +3 +5s")


def test_tapping_takes_the_copy_that_is_tapped(player):
    for place in (5, 1):
        player.cells.nth(place).click()
    player.button("Submit").click()
    assert (player.text("[data-last-word]"), player.rack) == ("+2", "EORET")
    expect(player.cells.last).to_have_accessible_name("T, 1 point, ×2")


def test_one_letter_is_no_word_and_seven_wrong_ones_lose_no_bonus(player):
    before = player.time
    player.play("t")
    assert (player.word, player.rack, player.text("[data-last-word]")) == ("T", "ETOREAT", "+6")
    player.play("teeaor")
    assert (player.text("[data-last-word]"), player.time, player.rack) == ("-10", before - 5, "")


def test_the_clock_and_the_rain_go_on_while_a_word_is_composed(player):
    player.page.keyboard.type("to")
    time, score, sky = player.time, player.score, player.wait(0.01)
    assert player.wait(10) not in ([], sky)
    assert (player.time, player.score, player.word) == (time - 10, score - 2, "TO")


def test_the_game_cannot_start_without_words(new_context, site):
    context = new_context()
    context.route("**/words.*", lambda route: route.abort())
    player = Player(context, site, wait=False)
    expect(player.page.get_by_role("alert")).to_contain_text("The game could not load.")
    player.start()
    assert player.page.evaluate("[localStorage.length, document.body.dataset.ready]") == [0, None]
