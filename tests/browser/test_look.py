"""A publisher's own look in a browser, and the games inside the publisher's page."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser import word_guess
from tests.browser.hosts import running_host
from tests.browser.pages import axe_violations, open_game, open_panel, set_time
from tests.browser.releases import cut_off, visit
from tests.browser.theme_words import ANSWERS, GAMES, attempt, start
from tests.looks import SQUARE_SVG, WIDE_SVG, picture
from tests.support import ROOT, build, level, make_site, serve_folder, snapshot, write

MARKUP = "<b>Terms</b> & more"
LOOK = {
    "logo": "logo.svg",
    "lightLogo": "light.svg",
    "colors": {
        "correct": "#006d77",
        "absent": "#444444",
        "dark": {"page": "#102030", "ink": "#ffeecc"},
        "light": {"surface": "#fff0e0", "accent": "#b3261e"},
    },
    "footer": [
        {"text": MARKUP, "url": 'https://example.org/terms?a="b"&c'},
        {"text": "Feed", "url": "./feed.xml"},
    ],
    "files": {
        "logo.svg": WIDE_SVG,
        "light.svg": SQUARE_SVG,
        "style.css": 'body { background-image: url("assets/art/på papper.png") }',
        "assets/art/på papper.png": picture(2, 2, "#102030"),
        "assets/count.js": "document.documentElement.dataset.counted = ''",
        "assets/unused.pdf": "%PDF",
        "templates/base.html": """{% extends "builtin/base.html" %}
{% block head %}<script src="{{ asset('count.js') }}"></script>{% endblock %}""",
        "templates/theme-words/rules.html": """{% include "theme-words/rules.html" %}
<p>Set by {{ site.title }}.</p>""",
    },
}


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    games = GAMES | {"rain": {"kind": "word-rain", "words": "english"}, "gissa": word_guess.SWEDISH}
    content = make_site(tmp_path_factory.mktemp("look"), levels=[level(1)], games=games, **LOOK)
    return build(content)


@pytest.fixture(scope="module")
def site(folder):
    with serve_folder(folder) as address:
        yield address


def token(page, name):
    read = "name => getComputedStyle(document.documentElement).getPropertyValue(name).trim()"
    return page.evaluate(read, name)


def test_colours_hold_by_theme_and_give_way_to_high_contrast(page, site):
    attempt(start(page, site), ANSWERS)
    expect(page.locator("[data-cell]").first).to_have_css("background-color", "rgb(0, 109, 119)")
    names = ("--page", "--accent", "--correct", "--absent")
    assert [token(page, name) for name in names] == ["#102030", "#ffeecc", "#006d77", "#444444"]
    settings = open_panel(page, "settings")
    settings.get_by_label("Light").check()
    assert [token(page, name) for name in names] == ["#faf8f3", "#b3261e", "#006d77", "#444444"]
    settings.get_by_label("High contrast").check()
    assert token(page, "--correct") == "#f5793a"
    settings.get_by_label("High contrast").uncheck()
    open_game(page, site + "gissa/")
    assert token(page, "--absent") == "#b23a36"


@pytest.mark.parametrize(("theme", "face"), [("dark", [255, 238, 204]), ("light", [255, 240, 224])])
def test_word_rains_canvas_follows_the_colours(page, site, theme, face):
    set_time(page, "2027-01-02T12:00Z")
    open_game(page, site + "rain/?day=2027-01-02")
    page.evaluate("theme => document.documentElement.dataset.theme = theme", theme)
    page.keyboard.press("Enter")
    page.wait_for_function(
        """(face) => {
          const canvas = document.querySelector("canvas");
          const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
          const wanted = new Uint32Array(Uint8Array.of(...face, 255).buffer)[0];
          return new Uint32Array(data.buffer).filter((pixel) => pixel === wanted).length > 500;
        }""",
        arg=face,
    )


def test_the_logo_stylesheet_and_templates_reach_every_page_also_offline(new_context, folder):
    page = new_context(viewport={"width": 320, "height": 568}).new_page()
    with running_host() as host:
        site = visit(page, host, snapshot(folder))
        assert not any(path.endswith(".pdf") for path in host.asked)
        cut_off(page, host)
        for address in ("", "credits/", "theme-words/rules/", "x/y/", "rain/", "theme-words/"):
            with page.expect_response("**/p%C3%A5%20papper.png") as paper:
                page.goto(site + address)
            assert paper.value.ok
            expect(page.locator("html")).to_have_attribute("data-counted", "")
            assert page.evaluate("document.documentElement.scrollWidth") == 320
        page.set_viewport_size({"width": 800, "height": 600})
        for theme, ratio in (("dark", 5), ("light", 1)):
            page.evaluate("theme => document.documentElement.dataset.theme = theme", theme)
            logo = page.locator(".logo:visible")
            logo.evaluate("image => image.decode()")
            assert logo.evaluate("image => image.naturalWidth / image.naturalHeight") == ratio
        expect(open_panel(page, "help")).to_contain_text("Set by Test.")


def test_the_404_page_finds_the_stylesheet(page, site, folder):
    page.route(site + "x/y/", lambda route: route.fulfill(status=404, path=folder / "404.html"))
    page.goto(site + "x/y/")
    expect(page.locator("body")).to_have_css("background-image", re.compile("papper"))


def test_footer_links_are_text_and_lead_where_they_say(page, site):
    page.goto(site + "rain/rules/")
    for _ in ("the rules page", "the help dialog"):
        terms = page.get_by_role("link", name=MARKUP)
        expect(terms).to_have_attribute("href", LOOK["footer"][0]["url"])
        feed = page.get_by_role("link", name="Feed")
        assert feed.evaluate("link => link.href") == site + "feed.xml"
        assert axe_violations(page) == []
        open_panel(start(page, site), "help")


@pytest.mark.parametrize("storage", ["allowed", "blocked"])
def test_the_documented_frame_plays_on_another_origin(page, site, tmp_path, storage):
    docs = (ROOT / "docs/theming.md").read_text("utf-8")
    snippet = re.search(r"<iframe.*?</iframe>", docs, re.DOTALL)[0].replace('loading="lazy"', "")
    if storage == "blocked":
        snippet = snippet.replace("<iframe", '<iframe sandbox="allow-scripts allow-same-origin"')
        page.add_init_script(
            """for (const [owner, name] of [[window, "localStorage"], [window, "indexedDB"]])
                 Object.defineProperty(owner, name, { get() { throw new Error("Blocked") } })"""
        )
    games = ("theme-words", "gissa", "rain")
    frames = (re.sub(r'src="[^"]*"', f'src="{site}{game}/"', snippet) for game in games)
    write(tmp_path / "index.html", f'<input autofocus><p style="height:200vh">{"".join(frames)}')
    set_time(page, "2027-01-02T12:00Z")
    with serve_folder(tmp_path) as host:
        # Another port is another origin; another name is also another site.
        page.goto(host.replace("127.0.0.1", "localhost") if storage == "blocked" else host)
        words, guess, rain = (page.locator("iframe").nth(n).content_frame for n in range(3))
        for frame in (words, guess, rain):
            expect(frame.locator("body[data-ready]")).to_be_attached()
        expect(page.locator("input")).to_be_focused()
        assert page.evaluate("scrollY") == 0

        words.locator("[data-cell]").first.click()
        page.keyboard.type("coalflametinder\n")
        words.get_by_role("button", name="Share and stats").click()
        expect(words.get_by_role("dialog")).to_contain_text("Solved in 1 attempt")
        expect(words.locator("[data-notice=storage]")).to_have_count(int(storage == "blocked"))
        guess.locator("[data-cell]").first.click()
        word_guess.guess(page, "svala")
        expect(guess.locator("[data-row] [data-mark]")).to_have_count(5)
        rain.get_by_role("button", name=re.compile("^(Start|Play)")).first.click()
        expect(rain.locator(".rain")).not_to_have_attribute("data-phase", "ready")
    assert page.context.service_workers == []


def test_no_link_traps_a_frame(page, site):
    """A link opens a tab, or leads to one of the site's pages, which all lead home."""
    found = [site]
    for address in found:
        page.goto(address)
        links = page.locator("a[href]:not([target=_blank])")
        staying = links.evaluate_all("links => links.map((link) => link.href)")
        assert all(link.startswith(site) and link.endswith("/") for link in staying), address
        assert address == site or site in staying
        found.extend(set(staying) - set(found))
    assert len(found) == 8
