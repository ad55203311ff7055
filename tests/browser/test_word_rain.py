"""Whole games of Word Rain, its modes and its records."""

import gzip
import re

import pytest
from playwright.sync_api import expect

from tests.browser.pages import axe_violations, open_panel, set_time, wait_until_ready
from tests.browser.word_rain import TODAY, Player, rain_site

CLIPBOARD = ["clipboard-read", "clipboard-write"]


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    with rain_site(tmp_path_factory.mktemp("rain")) as address:
        yield address


def copied(player, button):
    player.button(button).click()
    expect(player.page.get_by_text("Copied.")).to_be_visible()
    return player.page.evaluate("navigator.clipboard.readText()")


def test_a_game_by_keyboard_alone(new_context, site):
    player = Player(new_context(permissions=CLIPBOARD), site)
    player.wait(3)
    assert (player.score, player.time) == (0, 150)
    assert player.start().fill_rack() == "ETORWNI"
    player.press("ArrowUp")
    assert player.rack == "EINORTW"

    player.page.keyboard.type("towwzni")
    assert (player.word, player.text("#projected")) == ("TOWNI", "+8")
    player.press("Backspace")
    player.play("ier")
    assert (player.score, player.text("[data-last-word]"), player.rack) == (61, "+62", "")

    assert player.fill_rack() == "EATJDOL"
    assert player.time == 138
    player.play("ajt")
    assert (player.score, player.time, player.rack) == (49, 133, "EDOL")
    assert player.text("[data-last-word]") == "-11"
    expect(player.page.locator("#log li")).to_have_text(
        ["AJT Not a word -11 -5s Best: JOLTED 15", "TOWNIER Valid +62 Best possible!"]
    )

    player.finish()
    assert (player.score, player.time, player.text("#final")) == (62 - 11 - 29, 0, "22")
    stats = player.record("stats")
    assert (stats["gamesPlayed"], stats["bestScore"], stats["currentStreak"]) == (1, 22, 1)
    player.button("Share").click()
    assert copied(player, "Copy result") == (
        f"Word Rain No. 2\n22 points · 1 word\n⭐🔻\n{site}?day={TODAY}"
    )


def test_a_game_by_touch_alone(new_context, site):
    player = Player(new_context(has_touch=True, is_mobile=True, device_scale_factor=3), site)
    player.button("Start").tap()
    assert player.fill_rack(player.tap) == "ETORWNI"
    player.tap(player.wait(1)[0])
    assert player.rack == "ETORWNI"
    assert player.page.evaluate("document.activeElement.id") != "compose"

    player.button("Shuffle").tap()
    assert sorted(player.rack) == sorted("ETORWNI")
    player.button("Sort").tap()
    for letter in "WEROETI":
        player.cells.filter(has_text=letter).tap()
    assert player.word == "WROTI"
    player.button("Erase a letter").tap()
    player.cells.filter(has_text="E").tap()
    assert player.word == "WROTE"
    player.button("Submit").tap()
    assert (player.text("[data-last-word]"), player.rack) == ("+10", "IN")

    player.button("Pause").tap()
    player.wait(20)
    player.button("Resume").tap()
    assert player.time == 143
    player.finish()
    assert player.score == 10 - 30
    player.button("Play a free game").tap()
    assert (player.phase, player.score, player.time, player.rack) == ("playing", 0, 150, "")


@pytest.mark.parametrize("fps", [30, 60, 144])
def test_a_seeded_game_is_the_same_at_any_frame_rate(new_context, site, fps):
    player = Player(new_context(), site, fps=fps).start()
    # Blind inputs at set moments: each lands or misses by where the rain is just then.
    player.page.evaluate(
        """fps => {
          const press = (key) => dispatchEvent(new KeyboardEvent("keydown", { key }));
          const time = document.querySelector("[data-time]");
          for (let turn = 0; time.textContent !== "0"; turn++) {
            runFrames(1337, fps);
            [..."etaoinsrhldcum".slice(turn % 9, 5 + (turn % 9)), "Enter"].forEach((key) => {
              if (time.textContent !== "0") press(key);
            });
          }
        }""",
        fps,
    )
    assert (player.score, player.page.locator("#log li").count()) == (-46, 20)


def test_enter_before_the_words_arrive_starts_the_game_when_they_do(new_context, site):
    context, held = new_context(), []
    context.route("**/words.*", lambda route: held.append(route))
    player = Player(context, site, wait=False).start()
    expect(player.button("Loading words…")).to_be_visible()
    player.wait(5)
    held[0].continue_()
    wait_until_ready(player.page)
    assert (player.phase, player.time) == ("playing", 150)


def test_the_page_is_light_and_plays_to_its_end_without_extras(new_context, site):
    context, responses = new_context(), []
    context.route("**/extras.*", lambda route: route.abort())
    context.on("response", lambda response: responses.append(response))
    player = Player(context, site).start()
    player.fill_rack()
    player.play("tower")
    assert sum(len(gzip.compress(response.body())) for response in responses) < 85_000
    player.finish()
    assert player.text("#final") == "-20"


def test_a_reload_keeps_the_game_and_the_day_has_one_try(new_context, site):
    player = Player(new_context(), site).start()
    player.fill_rack()
    player.play("tow")
    sky = player.wait(2)
    player.page.reload()
    wait_until_ready(player.page)
    assert (player.phase, player.score, player.time, player.rack) == ("paused", 5, 142, "ERNI")
    player.start()
    assert [tile["letter"] for tile in player.wait(0.1)] == [tile["letter"] for tile in sky]
    player.finish()

    player.page.reload()
    expect(player.button("Free play")).to_have_attribute("aria-pressed", "true")
    player.button("Daily").click()
    assert (player.phase, player.score) == ("over", -24)


def test_two_tabs_share_one_game(new_context, site):
    context = new_context()
    first, second = Player(context, site), Player(context, site)
    first.start().fill_rack()
    first.play("tower")
    expect(second.page.locator("[data-last-word]")).to_have_text("+10")
    second.start().finish()
    expect(first.page.locator("#final")).to_have_text("-20")
    expect(first.page.locator(".rain")).to_have_attribute("data-phase", "over")
    assert first.record("stats")["gamesPlayed"] == 1


def test_streaks_midnight_and_the_archive(new_context, site):
    context = new_context()
    late = Player(context, site, now=f"{TODAY}T23:59Z").start()
    set_time(late.page, "2027-01-03T00:01Z")
    late.finish()
    expect(late.page.get_by_role("link", name="Play today’s puzzle")).to_be_visible()
    player = Player(context, site, now="2027-01-03T00:05Z")
    player.start().finish()

    open_panel(player.page, "archive").locator("a[href$='2027-01-01']").click()
    expect(player.page.locator("#heading")).to_have_text("No. 1 · January 1, 2027")
    wait_until_ready(player.page)
    player.start().finish()
    stats = player.record("stats")
    assert (stats["gamesPlayed"], stats["currentStreak"], len(stats["games"])) == (2, 2, 3)

    player.page.goto(f"{site}?day=2027-01-04")
    expect(player.page.get_by_role("alert")).to_contain_text("not out yet")
    open_panel(player.page, "stats")


def test_free_play_is_open_before_the_first_day_and_keeps_a_best_score(new_context, site):
    player = Player(new_context(), site, now="2026-06-01T12:00Z")
    expect(player.button("Daily")).to_be_hidden()
    player.page.evaluate("Math.random = () => 2027 / 2 ** 32; 0")
    player.button("Free play").click()
    assert player.start().fill_rack() == "FSNBORF"
    player.finish()
    assert player.text("#facts") == "Best score: -30"
    set_time(player.page, "2026-06-01T12:05Z")
    player.button("Play again").click()
    player.fill_rack()
    player.play("snob")
    player.finish()
    assert not player.page.locator(".flash").is_visible()
    assert (player.score, player.text("#facts")) == (-24, "A new best score!")


def test_a_challenge_at_the_slower_pace(new_context, site):
    player = Player(new_context(permissions=CLIPBOARD), site)
    player.button("Free play").click()
    player.page.get_by_label("Slower pace").check()
    sky = player.start().wait(3.9)
    assert len(sky) == 4
    player.finish()
    assert (player.record("stats_free_slow")["bestScore"], player.record("stats_free")) == (
        -30,
        None,
    )
    player.button("Challenge a friend").click()
    link = copied(player, "Copy the link").split()[-1]
    assert re.fullmatch(re.escape(site) + r"\?challenge=[0-9a-z]{21}", link)

    friend = Player(new_context(), link)
    assert friend.text("#heading") == "Your friend got -30 points at the slower pace."
    assert friend.start().wait(3.9) == sky
    friend.finish()
    assert friend.text("#heading") == "You matched your friend’s -30 points."

    friend.page.goto(link[:-3])
    expect(friend.page.get_by_text("That challenge link is not complete.")).to_be_visible()
    expect(friend.button("Start")).to_be_visible()


def test_an_unreadable_game_is_set_aside(new_context, site):
    player = Player(new_context(), site)
    broken = '{"date":"2027-01-02","progress":{"rack":[null]}}'
    player.page.evaluate("text => localStorage.rain_daily_v1 = text", broken)
    player.page.reload()
    wait_until_ready(player.page)
    assert player.start().fill_rack() == "ETORWNI"
    assert player.page.evaluate("localStorage.rain_daily_v1_unreadable") == broken


@pytest.mark.parametrize("size", [(320, 568), (1366, 768)])
def test_no_screen_has_an_accessibility_violation(new_context, site, size):
    player = Player(new_context(viewport={"width": size[0], "height": size[1]}), site)
    found = axe_violations(player.page)
    player.start().fill_rack()
    player.play("tow")
    player.fill_rack()
    player.play("jr")
    found += axe_violations(player.page)
    player.fill_rack()
    player.page.keyboard.type("ta")
    found += axe_violations(player.page)
    player.press("Escape")
    found += axe_violations(player.page)
    player.start().finish()
    found += axe_violations(player.page)
    for panel in ["stats", "challenge", "settings", "help"] if size[0] == 320 else []:
        player.page.locator(f"[data-open={panel}]").first.click()
        expect(player.page.get_by_role("dialog")).to_be_visible()
        found += axe_violations(player.page)
        player.press("Escape")
    assert not found
