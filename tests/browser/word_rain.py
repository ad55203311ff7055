"""A player of Word Rain, for the browser tests. Game time passes only when the test says so."""

from contextlib import contextmanager
from pathlib import Path

from tests.browser.pages import open_game, record, set_time
from tests.support import build, make_site, serve_folder

# The daily game of this date begins E T O R(red) W N I, and goes on E A(green) T(blue) J D O L.
TODAY = "2027-01-02"
FRAMES = Path(__file__).with_name("word_rain_frames.js")


@contextmanager
def rain_site(folder, **options):
    """Gives the address of a built game."""
    games = {"rain": {"kind": "word-rain", "title": "Word Rain", "words": "english"}}
    games["rain"] |= {"storage": "rain"} | options.pop("game", {})
    with serve_folder(build(make_site(folder, games=games, **options))) as address:
        yield f"{address}rain/"


class Player:
    def __init__(self, context, address, *, now=f"{TODAY}T12:00Z", fps=4, wait=True):
        self.page = context.new_page()
        self.fps = fps
        set_time(self.page, now)
        self.page.add_init_script(path=FRAMES)
        if wait:
            open_game(self.page, address)
        else:
            self.page.goto(address, wait_until="domcontentloaded")

    def text(self, selector):
        return self.page.locator(selector).text_content()

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def record(self, name):
        return record(self.page, f"rain_{name}_v1")

    @property
    def phase(self):
        return self.page.locator(".rain").get_attribute("data-phase")

    @property
    def score(self):
        return int(self.text("[data-score]"))

    @property
    def time(self):
        return int(self.text("[data-time]"))

    @property
    def cells(self):
        return self.page.locator("[data-rack] [data-cell]")

    @property
    def rack(self):
        return self.text("[data-rack]")

    @property
    def word(self):
        return self.text("#word")

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)

    def start(self):
        self.press("Enter")
        return self

    def wait(self, seconds):
        """Gives the letters that are then in the sky, the newest last."""
        return self.page.evaluate("args => runFrames(...args)", [seconds * 1000, self.fps])

    def catch(self, tile):
        self.page.keyboard.type(tile["letter"].lower())

    def tap(self, tile):
        self.page.touchscreen.tap(tile["x"], tile["y"])

    def fill_rack(self, catch=None):
        """Catches the oldest tile in the sky, every 0.9 s."""
        while len(self.rack) < 7 and self.time:
            for tile in self.wait(0.9)[:1]:
                (catch or self.catch)(tile)
        return self.rack

    def play(self, word):
        self.page.keyboard.type(word.lower())
        self.press("Enter")

    def finish(self):
        self.wait(self.time)
        assert self.phase == "over"
