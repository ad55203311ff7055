import asyncio
import shutil
from concurrent.futures import ThreadPoolExecutor
from datetime import date
from urllib.parse import urlsplit

from playwright.sync_api import expect

from puzzlepress.serve import live
from tests.browser.pages import axe_violations, open_game
from tests.serve.servers import fetch, running, serving
from tests.support import START, build, level, make_site, run, snapshot, write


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


def test_it_survives_any_content_and_writes_nothing(tmp_path):
    content = make_site(tmp_path)
    build(content)
    good = snapshot(tmp_path)
    write(content / "site.yaml", "games: [")
    with serving(content, "--today", START, cwd=tmp_path) as address:
        assert "error[syntax]" in fetch(address, "/theme-words/").text
        write(content / "site.yaml", good["content/site.yaml"])
        assert "data-theme-word" in fetch(address, "/theme-words/").text

        for name in ("site.yaml", "levels/all.yaml", "wordlists/english.yaml", "schedule.lock"):
            for bad in (b"\xff\x00\xfe", b"[" * 5000, b"- - -"):
                write(content / name, bad)
                shown = fetch(address, "/theme-words/").text
                assert "error[" in shown
                assert "data-theme-word" in shown
            write(content / name, good[f"content/{name}"])

        shutil.move(content, tmp_path / "away")
        assert "there is no site.yaml" in fetch(address).text
        shutil.move(tmp_path / "away", content)

        added = write(content / "levels/more/new.yaml", level(7))
        assert "has 6 unplayed levels" in fetch(address).text
        added.unlink()
        assert fetch(address, "/no/such/page").status == 404
    assert snapshot(tmp_path) == good


def test_it_hears_of_a_file_outside_the_folder_and_of_midnight(tmp_path, monkeypatch):
    content = make_site(tmp_path)
    outside = write(tmp_path / "linked.yaml", level(7))
    (content / "levels/linked.yaml").symlink_to(outside)
    monkeypatch.setattr(live, "utc_today", lambda: date(2027, 1, 1))

    async def follow():
        site = live.LiveSite(content, None, lambda report: None)
        watcher, versions = asyncio.create_task(site.watch()), site.versions()
        await anext(versions)
        write(outside, level(7, "LESSONS"))
        await anext(versions)
        assert site.snapshot.checked.site.games[0].levels[-1].theme == "LESSONS"
        monkeypatch.setattr(live, "utc_today", lambda: date(2027, 1, 2))
        await anext(versions)
        assert site.snapshot.checked.today == date(2027, 1, 2)
        site.stop()
        await watcher

    # Playwright may have this thread's event loop.
    with ThreadPoolExecutor() as pool:
        pool.submit(asyncio.run, asyncio.wait_for(follow(), 60)).result()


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


def test_it_stops_where_there_is_no_content(tmp_path):
    assert "there is no site.yaml in content" in run("serve", cwd=tmp_path, check=1).stderr
