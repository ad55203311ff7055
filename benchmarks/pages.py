"""What players wait for, on a slow phone and a slow network."""

import gzip
import mimetypes
import statistics
import threading
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import NamedTuple
from urllib.parse import urlsplit

from playwright.sync_api import Browser, BrowserContext, Page, sync_playwright

from benchmarks.content import ROOT
from benchmarks.timing import print_table, verdict
from puzzlepress import pipeline
from puzzlepress.dates import utc_today
from tools.programs import apt_install, find_browser

RUNS = 7
ROUND_TRIP = 0.15
NETWORK = {"latency": ROUND_TRIP * 1000, "downloadThroughput": 200_000, "uploadThroughput": 94_000}
FRAME_TARGET = 8

_PROBE = Path(__file__).with_name("probe.js").read_text("utf-8")


class Case(NamedTuple):
    name: str
    folder: str
    guess: str  # Word Rain has none: it counts as ready when it could judge a word
    most_bytes: int | None = None
    most_ms: int | None = None


CASES = [
    Case("Empty page", "empty", ""),
    Case("Theme Words", "theme-words", "teamstoneplanet", 48_000, 800),
    Case("Gissa ordet", "gissa-ordet", "svala", 20_000, 430),
    Case("Word Rain", "word-rain", "", 85_000),
]


class Host(ThreadingHTTPServer):
    """Serves gzip with a 10-minute cache, as GitHub Pages does."""

    def __init__(self, files: Mapping[str, bytes]) -> None:
        super().__init__(("127.0.0.1", 0), _Handler)
        self.files = {name: gzip.compress(data, 6) for name, data in files.items()}
        self.address = f"http://127.0.0.1:{self.server_port}/"
        self.delay = 0.0

    def name_of(self, address: str) -> str:
        path = urlsplit(address).path
        return (path + "index.html" if path.endswith("/") else path)[1:]


class _Handler(BaseHTTPRequestHandler):
    server: Host

    def do_GET(self) -> None:
        name = self.server.name_of(self.path)
        if name not in self.server.files:
            return self.send_error(404)
        time.sleep(self.server.delay)
        self.send_response(200)
        self.send_header("Content-Type", mimetypes.guess_type(name)[0] or "text/plain")
        self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Length", str(len(self.server.files[name])))
        self.send_header("Cache-Control", "max-age=600")
        self.end_headers()
        self.wfile.write(self.server.files[name])

    def log_message(self, format: str, *args: object) -> None:
        pass


@contextmanager
def open_browser() -> Iterator[Browser]:
    apt_install([] if find_browser(whole=True) else ["chromium"])
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=find_browser(whole=True))


def run(work: Path, sizes: Sequence[int], seed: int) -> None:
    files = pipeline.compile_checked(pipeline.check(ROOT / "content", utc_today()))
    host = Host(files | {"empty/index.html": b"<!doctype html><body data-ready>Empty"})
    threading.Thread(target=host.serve_forever, daemon=True).start()
    with open_browser() as browser:
        header = ["Page", "Bytes", "First visit", "Repeat visit", "Key to paint", "Target"]
        print_table("Players", header, (_visits(browser, host, case) for case in CASES))
        header = ["Frames", "Median", "99th percentile", "Target"]
        print_table("Word Rain, script and drawing", header, [_frames(browser, host)])
    host.shutdown()


def _phone(browser: Browser) -> BrowserContext:
    return browser.new_context(viewport={"width": 390, "height": 844}, device_scale_factor=3)


def _visit(context: BrowserContext, host: Host, case: Case, *, first: bool, also: str = "") -> Page:
    page = context.new_page()
    page.add_init_script(f"{_PROBE}; measureGuess({case.guess!r}); {also}")
    session = context.new_cdp_session(page)
    session.send("Emulation.setCPUThrottlingRate", {"rate": 4})
    # The browser's throttle would miss a service worker's requests, so the host delays those.
    host.delay = 0 if first else ROUND_TRIP
    if first:
        session.send("Network.enable")
        session.send("Network.emulateNetworkConditions", {"offline": False, **NETWORK})
    # A new tab keeps the machine busy for up to a second, which is no part of the page's time.
    page.wait_for_timeout(1500)
    page.goto(f"{host.address}{case.folder}/", wait_until="commit")
    page.wait_for_timeout(1200)
    return page


def _visits(browser: Browser, host: Host, case: Case) -> Sequence[object]:
    firsts = []
    for _ in range(RUNS):
        with _phone(browser) as context:
            judged = _visit(context, host, case, first=True).evaluate("judged")
            firsts.append(judged["at"])
    names = {host.name_of(address) for address in (f"/{case.folder}/", *judged["fetched"])}
    weight = sum(len(host.files.get(name, b"")) for name in names)
    repeats = []
    with _phone(browser) as context:
        page = _visit(context, host, case, first=True)
        page.wait_for_timeout(6000)  # time for the site to be kept for offline play
        for _ in range(RUNS):
            page.evaluate("localStorage.clear()")
            page.close()
            page = _visit(context, host, case, first=False)
            repeats.append(page.evaluate("judged")["at"])
        for key in ["Enter", *["a", "Backspace"] * 15]:
            page.keyboard.press(key)
            page.wait_for_timeout(110)
        key_delay = statistics.median(page.evaluate("keyDelays"))
    first = statistics.median(firsts)
    targets = [
        f"{most:,} {unit}: {verdict(value <= most)}"
        for value, most, unit in ((weight, case.most_bytes, "bytes"), (first, case.most_ms, "ms"))
        if most
    ]
    times = (f"{ms:.0f} ms" for ms in (first, statistics.median(repeats), key_delay))
    return case.name, f"{weight:,}", *times, "; ".join(targets)


def _frames(browser: Browser, host: Host) -> Sequence[object]:
    """Twenty seconds of play: catch whatever falls, and submit whatever can be typed."""
    with _phone(browser) as context:
        page = _visit(context, host, CASES[-1], first=True, also="measureFrames()")
        page.evaluate("judged")
        page.keyboard.press("Enter")
        end = time.monotonic() + 20
        while time.monotonic() < end:
            page.keyboard.type("etaoinsrhldcumfpgwyb\n", delay=30)
        costs: list[float] = page.evaluate("frameCosts.slice(1)")
    worst = statistics.quantiles(costs, n=100)[-1]
    target = f"{FRAME_TARGET} ms: {verdict(worst <= FRAME_TARGET)}"
    return f"{len(costs):,}", f"{statistics.median(costs):.1f} ms", f"{worst:.1f} ms", target
