import asyncio
import shutil
import socket
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress
from datetime import date
from urllib.parse import urlsplit

from puzzlepress.serve import live
from tests.serve.servers import fetch, serving
from tests.support import START, build, level, make_site, run, snapshot, write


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


def test_the_first_file_in_an_empty_folder_is_noticed(tmp_path):
    content = make_site(tmp_path, files={"style.css": "a { background: url(assets/art/a.png) }"})
    for name in ("assets/art", "templates"):
        (content / name).mkdir(parents=True)
    with serving(content, "--today", START) as address:
        assert "warning[no-asset]" in fetch(address).text
        write(content / "assets/art/a.png", b"picture")
        assert "warning[no-asset]" not in fetch(address).text
        write(content / "templates/home.html", "{% broken")
        assert "error[template]" in fetch(address).text


def test_it_stops_where_there_is_no_content(tmp_path):
    assert "there is no site.yaml in content" in run("serve", cwd=tmp_path, check=1).stderr


def test_ctrl_c_does_not_wait_for_connections_that_open_as_it_stops(tmp_path):
    def connect(port):
        with suppress(OSError):
            for _ in range(300):
                held.enter_context(socket.create_connection(("127.0.0.1", port), 5))

    with (
        ExitStack() as held,
        ThreadPoolExecutor() as pool,
        serving(make_site(tmp_path), "--today", START) as address,
    ):
        assert fetch(address).status == 200
        pool.submit(connect, urlsplit(address).port)
