"""A whole game of each kind on the shipped site, in Firefox and in WebKit."""

from pathlib import Path

import pytest
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.by import By

from tests.browser.engines import Window, firefox, webkit
from tests.browser.hosts import running_host
from tests.browser.shipped_site import build_shipped
from tests.browser.theme_words import MISS
from tests.browser.word_rain import FRAMES
from tests.support import snapshot

PROBE = Path(__file__).with_name("engines_probe.js")
SECRET = """const seen = Object.keys(localStorage).find((key) => key.endsWith("_seen_v1"));
            return JSON.parse(localStorage[seen]).pop()"""
CHARSET = b'<meta charset="utf-8">'


def with_script(page, script):
    """WebKit's driver cannot add a script to a page. One that precedes the policy may run."""
    assert CHARSET in page
    return page.replace(CHARSET, CHARSET + b"<script>" + script.read_bytes() + b"</script>", 1)


@pytest.fixture(scope="module")
def shipped(tmp_path_factory):
    """The site's files, and Theme Words' answers on the probe's date."""
    out, answers = build_shipped(tmp_path_factory.mktemp("shipped"), days=2)
    files = snapshot(out)
    for game in ("theme-words", "gissa-ordet", "word-rain"):
        files[f"{game}/index.html"] = with_script(files[f"{game}/index.html"], PROBE)
    files["word-rain/index.html"] = with_script(files["word-rain/index.html"], FRAMES)
    return files, answers[1]


def look_at_dialog(window, panel, selector, *texts):
    window.click(f"header [data-open={panel}]")
    window.expect(f"[role=dialog] {selector}", *texts)
    window.press(Keys.ESCAPE)
    window.expect("[role=dialog]")


def play_theme_words(window, site, answers):
    window.open(site + "theme-words/")
    window.press(MISS.lower(), "x", Keys.BACKSPACE, "t", Keys.ENTER)
    window.expect(".earlier li", "1" + MISS.replace(" ", ""))
    assert len(window.texts("[data-cell][data-mark]")) == 15
    pairs = zip(answers.lower(), MISS.lower(), strict=True)
    window.press(*(right for right, tried in pairs if right != tried))
    window.click("#submit")
    window.expect(".result h3", "Solved in 2 attempts")

    window.reload()
    window.expect("[data-cell][data-mark=correct]", *answers.replace(" ", ""))
    assert len(window.texts("[data-relation]")) == 3
    look_at_dialog(window, "stats", ".figures dd", "1", "100%", "1", "1", "2")
    window.click("header [data-open=archive]")
    assert window.find(".months select").value_of_css_property("appearance") == "none"


def play_word_guess(window, site):
    window.open(site + "gissa-ordet/")
    secret = window.run(SECRET)
    typed, clicked = [word for word in ("FRÅGA", "MJÖLK", "ÄLSKA") if word != secret][:2]
    window.press(typed.lower(), Keys.ENTER)
    window.expect("[data-cell][data-mark]", *typed)
    keys = window.texts("[data-key]")
    buttons = window.driver.find_elements(By.CSS_SELECTOR, "[data-key]")
    for letter in clicked:
        buttons[keys.index(letter)].click()
    window.press(Keys.ENTER)
    window.expect("[data-cell][data-mark]", *typed, *clicked)
    window.press(secret.lower(), Keys.ENTER)
    window.expect(".result h2", "rätt svar")
    look_at_dialog(window, "stats", ".figures dd", "1", "100\xa0%", "1", "1", "3")
    window.press(Keys.SPACE)
    window.expect("[data-mark]")


def play_word_rain(window, site):
    window.open(site + "word-rain/")
    window.click("#go")
    for caught, letter in enumerate("ETORWNI", 1):
        tile = window.run("return runFrames(900, 4)")[0]
        if letter == "R":
            mouse = ActionChains(window.driver, duration=0)
            mouse.w3c_actions.pointer_action.move_to_location(tile["x"], tile["y"]).click()
            mouse.perform()
        else:
            window.press(letter.lower())
        window.expect("[data-rack] [data-cell]", *"ETORWNI"[:caught])
    window.press("tower", Keys.ENTER)
    window.expect("[data-last-word]", "+10")
    window.run("runFrames(150_000, 4)")
    window.expect("#final, [data-score]", "-20", "-20")
    assert window.find("#final").is_displayed()
    look_at_dialog(window, "stats", ".figures dd", "1", "1", "1", "-20")


# Selenium warns of its own way of starting WebKit.
@pytest.mark.filterwarnings("ignore:setting remote_server_addr")
@pytest.mark.parametrize("engine", [firefox, webkit])
def test_every_game_is_played_to_its_end(engine, shipped, tmp_path):
    """One test for all three, so that no two workers start the same browser."""
    files, answers = shipped
    with running_host() as host, engine(tmp_path, host) as driver:
        site, window = host.deploy(files), Window(driver)
        play_theme_words(window, site, answers)
        play_word_guess(window, site)
        play_word_rain(window, site)
        assert window.run("return sessionStorage.faults") is None
