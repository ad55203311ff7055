"""`serve` and the studio, as an editor's browser meets them."""

import re
import statistics
import subprocess
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import Page

from benchmarks.content import TODAY, make_levels, make_site
from benchmarks.pages import open_browser
from benchmarks.timing import PUZZLEPRESS, Job, print_table, verdict

RUNS = 7
SAVE_TARGET = 200

# The page notes what it has painted, since Playwright takes a while to look into a new page.
# The time is not Date.now(), which `serve --today` moves.
_NOTE_PAINTS = """
window.paints = [];
let frame;
new MutationObserver(() => (frame ||= requestAnimationFrame(() => {
  frame = 0;
  const text = document.body?.textContent ?? "";
  setTimeout(() => paints.push({ text, at: performance.timeOrigin + performance.now() }));
}))).observe(document, { childList: true, characterData: true, subtree: true });
"""
_WHEN_SHOWN = """([wanted, since]) =>
  paints.find(({ text, at }) => at > since && text.includes(wanted))?.at"""


def run(work: Path, sizes: Sequence[int], seed: int) -> None:
    sizes, columns = sizes[:2], []
    with open_browser() as browser:
        for size in sizes:
            content = make_site(work / str(size), make_levels(size, seed))
            Job([PUZZLEPRESS, "build", f"--today={TODAY}", "--update-lock"], content.parent).run()
            with _serving(content) as address, browser.new_page() as page:
                columns.append(dict(_waits(page, address, content)))
    rows = [[name, *(f"{column[name]:.0f} ms" for column in columns)] for name in columns[0]]
    rows[0][1] += f" (target {SAVE_TARGET}: {verdict(columns[0][rows[0][0]] <= SAVE_TARGET)})"
    print_table("serve and the studio", ["Levels", *(f"{size:,}" for size in sizes)], rows)


@contextmanager
def _serving(content: Path) -> Iterator[str]:
    command = [PUZZLEPRESS, "serve", "--port=0", f"--today={TODAY}", f"--content={content}"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            found = filter(None, (re.search(r"http://\S+", line) for line in server.stdout or ()))
            yield next(found)[0]
        finally:
            server.terminate()


def _waits(page: Page, address: str, content: Path) -> Iterator[tuple[str, float]]:
    def until_shown(act: Callable[[int], str]) -> float:
        """`act` gives the text that it should bring onto the page."""
        times = []
        for turn in range(RUNS):
            page.wait_for_timeout(500)
            started = time.time() * 1000
            text = act(turn)
            page.wait_for_timeout(500)
            at = page.wait_for_function(_WHEN_SHOWN, arg=[text, started]).json_value()
            times.append(at - started)
        return float(statistics.median(times))

    page.add_init_script(_NOTE_PAINTS)
    page.goto(f"{address}theme-words/")
    theme, file = page.locator("[data-theme-word]").inner_text(), content / "levels/all.yaml"
    original = file.read_text("utf-8")

    def save_file(turn: int) -> str:
        file.write_text(original.replace(theme, new := f"EDIT{'ABCDEFGHIJ'[turn]}"), "utf-8")
        return new

    def opening(route: str, text: str) -> Callable[[int], str]:
        def act(turn: int) -> str:
            page.goto(f"{address}studio/?{route}{turn}#/{route}", wait_until="commit")
            return text

        return act

    def typing(label: str, typed: Callable[[int], tuple[str, str]]) -> Callable[[int], str]:
        def act(turn: int) -> str:
            text, answer = typed(turn)
            page.get_by_role("textbox", name=label, exact=True).fill(text)
            return answer

        return act

    yield "A saved file shows in the game's page", until_shown(save_file)
    yield "Open the calendar", until_shown(opening("calendar", "EDIT"))
    yield "Open the levels", until_shown(opening("levels", "Plays"))
    yield "Open a level", until_shown(opening("levels/1", "Difficulty"))
    mistakes = typing("4-letter word", lambda n: (w := f"QQQ{'ABCDEFGHIJ'[n]}", f"{w} is not"))
    yield "A message as one types", until_shown(mistakes)
    themes = [("OCEAN", "CORAL"), ("PIANO", "PEDAL")]
    yield "Suggestions for a theme", until_shown(typing("Theme word", lambda n: themes[n % 2]))
