"""Open pages under `serve`."""

from urllib.parse import urlsplit

from playwright.sync_api import expect

from tests.browser.pages import axe_violations, open_game
from tests.serve.servers import running, serving
from tests.support import START, level, make_site, write


def test_a_page_follows_saves_and_shows_problems(tmp_path, page):
    content = make_site(tmp_path, levels=[level(1)])
    levels, theme = content / "levels/all.yaml", page.locator("[data-theme-word]")
    panel = page.get_by_role("complementary", name="Problems in the content")
    # Leaving this block also shows that Ctrl+C does not wait for an open page.
    with serving(content, "--today", START) as address:
        open_game(page, f"{address}theme-words/")
        expect(theme).to_have_text("FIRE")

        write(levels, [level(1, "HEAT")])
        expect(theme).to_have_text("HEAT")

        write(levels, [level(1, "GLOW", ["COAL", "FLAMES", "<b>"])])
        expect(
            panel.get_by_text("the second word needs 5 letters, and FLAMES has 6")
        ).to_be_visible()
        expect(panel).to_contain_text("word: <b>")
        expect(theme).to_have_text("HEAT")
        assert axe_violations(page) == []

        write(levels, [level(1, "FLAMES")])
        expect(theme).to_have_text("FLAMES")
        expect(panel.locator("summary")).to_contain_text("1 warning")
        expect(panel.get_by_text("gives away the answer FLAME")).to_be_hidden()


def test_the_games_see_the_date_of_today(tmp_path, page):
    content = make_site(
        tmp_path, levels=[level(1), level(2, date="2030-06-01")], start="2030-05-01"
    )
    with serving(content, "--today", "2030-06-01") as address:
        open_game(page, f"{address}theme-words/")
        expect(page.locator("[data-theme-word]")).to_have_text("OCEAN")


def test_no_service_worker_outlives_a_preview_on_the_same_port(tmp_path, page):
    write(
        tmp_path / "dist/index.html", "<script>navigator.serviceWorker.register('sw.js')</script>"
    )
    write(tmp_path / "dist/sw.js", "onfetch = (event) => event.respondWith(new Response('stale'))")
    with running("preview", "--port", 0, cwd=tmp_path) as address:
        page.goto(address)
        page.evaluate("navigator.serviceWorker.ready.then(() => {})")
        page.reload()
        expect(page.locator("body")).to_have_text("stale")
    content = make_site(tmp_path, title="Fresh")
    with serving(content, "--today", START, "--port", urlsplit(address).port):
        page.reload()
        expect(page).to_have_title("Fresh")
        page.evaluate("void navigator.serviceWorker.register('sw.js')")
        assert page.evaluate("navigator.serviceWorker.getRegistrations()") == []
