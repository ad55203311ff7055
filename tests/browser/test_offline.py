"""Playing without a network, installing, and what a new deploy does to a player."""

import json
import re
from datetime import date, timedelta

import pytest
from playwright.sync_api import expect

from tests.browser import word_guess
from tests.browser.hosts import running_host
from tests.browser.pages import axe_violations, open_game, open_panel, set_time, wait_until_ready
from tests.browser.releases import NOW, cut_off, until, visit, wait_until_kept
from tests.browser.theme_words import ANSWERS, GAMES, MISS, attempt, start
from tests.support import build, level, make_site, snapshot

FAMILY = GAMES | {
    "rain": {"kind": "word-rain", "words": "english"},
    "gissa": word_guess.SWEDISH,
    "dagens": word_guess.SWEDISH | {"mode": "daily"},
}


@pytest.fixture(scope="module")
def site_files(tmp_path_factory):
    def make(today="2027-01-01", **site):
        folder = tmp_path_factory.mktemp("offline")
        content = make_site(folder, **({"levels": [level(1)], "games": GAMES} | site))
        if today != "2027-01-01":
            build(content)
        return snapshot(build(content, today))

    return make


@pytest.fixture(scope="module")
def family(site_files):
    return site_files(games=FAMILY)


@pytest.fixture(scope="module")
def first(site_files):
    return site_files()


@pytest.fixture(scope="module")
def second(site_files):
    """It shares no page, script, dictionary or bundle with the first."""
    english = {"language": "en", "deny": ["TUSK"]}
    return site_files(levels=[level(2)], english=english, texts={"stats.title": "Figures"})


@pytest.fixture
def host():
    with running_host() as running:
        yield running


def wait_for_days(page, files, game, first, days):
    """Until the bundles are kept of a game whose calendar has not yet begun to repeat."""
    folder = next(name for name in files if name.startswith(f"{game}/days/")).rpartition("/")[0]
    day = (date.fromisoformat(first) - date(2027, 1, 1)).days
    names = [f"/a/b/{folder}/{n // 8}.bin" for n in range(day, day + days + 1)]
    condition = "async (all) => (await Promise.all(all.map((x) => caches.match(x)))).every(Boolean)"
    until(page, condition, names)


def test_after_one_visit_every_game_plays_offline_with_its_dialogs(page, host, family):
    site = host.deploy(family)
    set_time(page, NOW)
    page.goto(site + "credits/")
    wait_until_kept(page, site, family)
    wait_for_days(page, family, "dagens", "2027-01-01", 2)
    cut_off(page, host)
    failed = []
    page.on("requestfailed", lambda request: failed.append((request.url, request.failure)))

    attempt(start(page, site), ANSWERS)
    expect(open_panel(page, "stats")).to_contain_text("Solved in 1 attempt")
    for address in ("rain/", "rain/?day=2027-01-01", "dagens/index.html?day=2027-01-01", "gissa"):
        open_game(page, site + address)
        expect(open_panel(page, "help")).to_be_visible()
    assert page.url == site + "gissa/"
    page.keyboard.press("Escape")
    word_guess.guess(page, "svala")
    expect(page.locator("[data-row] [data-mark]")).to_have_count(5)

    page.locator(".heading [data-open=challenge]").click()
    page.get_by_role("dialog").get_by_role("textbox").fill("stark")
    page.keyboard.press("Enter")
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    page.locator(".share button").last.click()
    expect(page.locator(".share .status")).not_to_be_empty()
    open_game(page, re.search(r"http\S+", page.evaluate("navigator.clipboard.readText()"))[0])
    word_guess.guess(page, "stark")
    word_guess.expect_headline(page, re.compile("rätt svar", re.IGNORECASE))

    for address in ("index.html", "rain/rules/", ""):
        assert page.goto(site + address).ok
    assert [each for each in failed if each[1] != "net::ERR_ABORTED"] == []


def test_the_days_kept_are_counted_from_each_visit(page, host, family):
    for today in (date(2029, 3, 1), date(2029, 6, 1)):
        host.network = "up"
        site = visit(page, host, family, f"{today}T12:00Z")
        wait_for_days(page, family, "dagens", str(today - timedelta(7)), 21)
        cut_off(page, host)
        for later in (7, 14):
            set_time(page, f"{today + timedelta(later)}T12:00Z")
            open_game(page, site + "dagens/")
        open_game(page, f"{site}dagens/?day={today - timedelta(7)}")
    assert sum("dagens/days/" in path for path in set(host.asked)) < 25

    page.goto(f"{site}dagens/?day=2028-06-01")
    expect(page.get_by_role("alert")).to_contain_text(re.compile("kunde inte|gick inte"))
    page.goto(site + "credits/deep/down")
    expect(page.get_by_role("heading")).to_have_text("You are offline")
    assert axe_violations(page) == []
    page.get_by_role("link", name="Go to Test").click()
    page.wait_for_url(site)


@pytest.mark.parametrize("end", ["wins", "leaves", "closes the tab"])
def test_a_visit_that_ends_before_any_timer_is_enough(page, host, first, end):
    site = host.deploy(first)
    page.add_init_script("window.setTimeout = () => 0")
    start(page, site)
    assert len(host.asked) == 2, "only the page and its words come before the first guess"
    other = page.context.new_page()
    other.goto(site + "manifest.webmanifest")
    if end == "wins":
        attempt(page, ANSWERS)
    elif end == "leaves":
        page.goto("about:blank")
    else:
        page.close(run_before_unload=True)
    wait_until_kept(other, site, first)
    cut_off(other, host)
    expect(open_panel(start(other, site), "help")).to_be_visible()


def test_a_deploy_arrives_at_the_next_visit_and_leaves_an_open_game_whole(
    page, host, first, second
):
    site = visit(page, host, first)
    page.add_init_script("window.setTimeout = () => 0")
    attempt(start(page, site), MISS)

    later = page.context.new_page()
    visit(later, host, second)
    start(later, site, "2027-01-01T12:00Z")
    expect(later.locator("[data-theme-word]")).to_have_text("OCEAN")
    expect(open_panel(later, "stats")).to_contain_text("Figures")

    cut_off(page, host)
    expect(open_panel(page, "stats")).to_contain_text("Statistics")
    page.keyboard.press("Escape")
    attempt(page, ANSWERS)
    page.close()
    later.goto(site)
    until(later, "async () => (await caches.keys()).length === 1")
    expect(start(later, site).locator("[data-theme-word]")).to_have_text("OCEAN")


def test_half_a_deploy_is_not_kept_and_a_rollback_is(page, host, first, second):
    site = visit(page, host, first)
    host.deploy(second | {"theme-words/index.html": first["theme-words/index.html"]})
    state = page.evaluate(
        """async () => {
          const registration = await navigator.serviceWorker.ready;
          const { installing: next } = await registration.update();
          while (next?.state === "installing") await new Promise((go) => (next.onstatechange = go));
          return next?.state ?? "redundant";
        }"""
    )
    assert state == "redundant"
    for files, theme in ((None, "FIRE"), (second, "OCEAN"), (first, "FIRE")):
        if files:
            host.network = "up"
            visit(page, host, files)
            until(page, "async () => (await navigator.serviceWorker.ready).update()")
            wait_until_kept(page, site, files)
        cut_off(page, host)
        expect(start(page, site).locator("[data-theme-word]")).to_have_text(theme)


def test_a_network_that_never_answers_does_not_hang_a_repeat_visit(page, host, first):
    site = visit(page, host, {name: first[name] for name in first if "manifest" not in name})
    cut_off(page, host)
    host.network = "stalled"
    attempt(start(page, site), ANSWERS)
    expect(open_panel(page, "stats")).to_contain_text("Solved in 1 attempt")


def test_a_kept_page_gives_way_to_changed_puzzles_before_play_begins(page, host, first, second):
    site = visit(page, host, first)
    host.deploy(second)
    cut_off(page, host)
    expect(start(page, site).locator("[data-theme-word]")).to_have_text("FIRE")
    expect(page.locator("link[rel=manifest]")).to_be_attached()
    host.network = "up"
    page.evaluate("dispatchEvent(new Event('online'))")
    expect(page.locator("[data-theme-word]")).to_have_text("OCEAN")


def test_an_embargo_ends_offline_play_until_the_next_deploy_arrives(page, host, site_files):
    games = {"theme-words": GAMES["theme-words"] | {"embargo": 5}}
    site = visit(page, host, site_files(games=games), "2027-01-01T12:00Z")
    cut_off(page, host)
    start(page, site, "2027-01-06T12:00Z")
    set_time(page, "2027-01-07T12:00Z")
    page.reload()
    expect(page.get_by_role("alert")).to_contain_text("not been published yet")
    expect(open_panel(page, "archive")).to_be_visible()
    host.deploy(site_files("2027-01-07", games=games))
    host.network = "up"
    page.evaluate("dispatchEvent(new Event('online'))")
    wait_until_ready(page)


def test_two_sites_under_one_host_keep_apart(page, host, first, second, family):
    outer = visit(page, host, first, prefix="/")
    start(page, outer)
    open_panel(page, "settings").get_by_label("Light").check()
    inner = visit(page, host, family, prefix="/inner/")
    visit(page, host, second, prefix="/inner/")
    cut_off(page, host)
    for site, theme, look in ((outer, "FIRE", "light"), (inner, "OCEAN", "dark")):
        expect(start(page, site).locator("[data-theme-word]")).to_have_text(theme)
        expect(page.locator("html")).to_have_attribute("data-theme", look)


def test_the_404_page_takes_no_other_sites_settings(page, host, first):
    site = host.deploy(first)
    page.add_init_script("""localStorage["puzzlepress_/_look_v1"] = '{"theme":"light"}'""")
    page.route("**/credits/", lambda route: route.abort())
    page.goto(site + "404.html")
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")


def test_a_game_needs_no_service_worker(page, host, first):
    page.add_init_script("delete Navigator.prototype.serviceWorker")
    site = host.deploy(first)
    page.goto(site)
    attempt(start(page, site), ANSWERS)
    expect(open_panel(page, "stats")).to_contain_text("Solved in 1 attempt")
    assert "/a/b/sw.js" not in host.asked


@pytest.mark.parametrize("address", ["", "theme-words/"])
def test_the_site_can_be_installed_from_any_page(page, host, first, address):
    site = host.deploy(first)
    set_time(page, NOW)
    page.goto(site + address)
    if address:
        open_panel(page, "settings").get_by_label("Light").check()
    colour = "#faf8f3" if address else "#14161a"
    expect(page.locator("meta[name=theme-color]")).to_have_attribute("content", colour)
    found = page.context.new_cdp_session(page).send("Page.getAppManifest")
    assert found["errors"] == []
    assert found["manifest"]["startUrl"] == found["manifest"]["id"] == site
    icons = json.loads(found["data"])["icons"]
    assert {icon["purpose"] for icon in icons} == {"any", "maskable"}
    links = page.locator("link[rel$=icon]").evaluate_all("all => all.map((link) => link.href)")
    widths = page.evaluate(
        """(all) => Promise.all(all.map(async (src) => {
          const image = Object.assign(new Image(), { src });
          await image.decode();
          return image.naturalWidth;
        }))""",
        [site + icon["src"] for icon in icons] + links,
    )
    assert widths == [192, 512, 512, 150, 180]


def test_the_worker_does_not_grow_with_the_levels(site_files, first):
    many = site_files(levels=[level(id) for id in range(1, 400)])
    assert len(many) > len(first) + 40
    # Only the digits of two numbers differ.
    assert len(many["sw.js"]) - len(first["sw.js"]) <= 4
