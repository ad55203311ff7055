"""A player's own word list in Word Rain."""

from itertools import islice, product

import pytest
from playwright.sync_api import expect

from tests.browser.pages import open_panel, wait_until_ready
from tests.browser.word_rain import Player, rain_site


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    with rain_site(tmp_path_factory.mktemp("rain")) as address:
        yield address


def load(player, data, name="mine.txt"):
    """Gives the line that says what happened."""
    dialog = player.page.get_by_role("dialog")
    if not dialog.count():
        open_panel(player.page, "settings")
    with player.page.expect_file_chooser() as chooser:
        player.button("Load a list").click()
    chooser.value.set_files({"name": name, "mimeType": "text/plain", "buffer": data})
    return dialog.locator(".own-list .status")


def verdicts(player, *words):
    """Plays on in the daily game, and says which of the words counted."""
    player.press("Escape")
    player.start()
    for word in words:
        player.fill_rack()
        player.play(word)
    plays = player.record("daily")["progress"]["plays"][-len(words) :]
    assert [play["word"] for play in plays] == list(words)
    return [play["valid"] for play in plays]


def test_a_list_too_large_for_local_storage_is_kept_until_removed(new_context, site):
    filler = islice(map("".join, product("bcdfghkm", repeat=7)), 700_000)
    player = Player(new_context(), site)
    status = load(player, "\r\n".join(["My words", "wt", *filler]).encode(), "<b>big.txt")
    expect(status).to_contain_text("Your list has been loaded. 1 entry was left out")
    expect(player.page.get_by_text("<b>big.txt is in use, with 700,001 words.")).to_be_visible()

    player.page.reload()
    wait_until_ready(player.page)
    assert player.text("#facts") == "Word list: <b>big.txt"
    assert verdicts(player, "WT", "ORE") == [True, False]

    open_panel(player.page, "settings")
    player.button("Remove my list").click()
    expect(player.page.get_by_text("Your list has been removed.")).to_be_visible()
    assert verdicts(player, "IN") == [True]
    player.page.reload()
    wait_until_ready(player.page)
    assert player.text("#facts") == ""


def test_an_unusable_file_changes_nothing(new_context, site, tmp_path):
    player = Player(new_context(), site)
    expect(load(player, '["wt"]'.encode("utf-16"))).to_have_text("Your list has been loaded.")
    for data, message in [
        (b"", "bad has no word that 2 to 7 of this game’s tiles can spell."),
        (b"\x89PNG\r\n\x1a\n\0\0", "bad could not be read as text."),
        ("ore\ncafé\n".encode("cp1252"), "Line 2 of bad has a character that could not be read."),
        (b'{"ore": 1}', "bad is not a JSON array of words"),
        (b"ore,3\nin,2\n", "bad needs one word on each line and nothing else. See line 1."),
    ]:
        status = load(player, data, "bad")
        expect(status).to_contain_text(message)
        expect(status).to_contain_text("Nothing has changed.")
    with (tmp_path / "huge").open("wb") as huge:
        huge.truncate(31_000_000)
    player.page.locator(".own-list input").set_input_files(tmp_path / "huge")
    expect(status).to_contain_text("huge is larger than 30 MB.")
    assert player.record("word_list") == {"name": "mine.txt", "count": 1}
    assert verdicts(player, "WT", "ORE") == [True, False]


def test_a_vulgar_word_counts_but_is_never_named_as_the_best(new_context, site):
    # This day's first rack is O H S R A E T.
    player = Player(new_context(), site, now="2027-01-12T12:00Z")
    expect(load(player, b"arse\nat")).to_have_text("Your list has been loaded.")
    assert verdicts(player, "ARSE") == [True]
    assert player.record("daily")["progress"]["plays"][0]["best"]["word"] == "AT"


def test_a_list_plays_where_it_cannot_be_kept(new_context, site):
    context = new_context()
    context.add_init_script("indexedDB.open = () => { throw new DOMException() }")
    player = Player(context, site)
    expect(load(player, b"wt")).to_contain_text("it lasts until you leave the page")
    assert verdicts(player, "WT") == [True]


def test_a_list_that_the_browser_has_lost_gives_way_to_the_sites(new_context, site):
    context = new_context()
    player, other_tab = Player(context, site), Player(context, site)
    load(player, b"wt")
    expect(other_tab.page.locator("#facts")).to_have_text("Word list: mine.txt")
    player.page.evaluate(
        "new Promise(ok => indexedDB.deleteDatabase('rain_word_list_v1').onsuccess = () => ok())"
    )
    player.page.reload()
    wait_until_ready(player.page)
    expect(player.page.get_by_text("Your own word list could not be opened")).to_be_visible()
    assert verdicts(player, "ORE") == [True]
