"""The dialogs, and what happens when a page's files do not come."""

import pytest
from playwright.sync_api import expect

from tests.browser.pages import axe_violations, open_panel, set_time, wait_until_ready
from tests.browser.theme_words import ANSWERS, MISS, attempt, start

NO_CLIPBOARD = "delete Navigator.prototype.clipboard; document.execCommand = () => false;"


def finish(page, site):
    attempt(start(page, site), MISS)
    attempt(page, ANSWERS)
    page.get_by_role("button", name="Share and stats").click()
    return page.get_by_role("dialog")


def test_the_shared_result_has_a_grid_a_number_and_a_link(new_context, fire):
    page = new_context(permissions=["clipboard-read", "clipboard-write"]).new_page()
    dialog = finish(page, fire)
    expect(dialog.locator(".chart dd")).to_have_text(["0", "1", "0", "0", "0", "0", "0", "0"])
    dialog.get_by_role("button", name="Copy result").click()
    expect(dialog.get_by_role("status")).to_have_text("Copied.")
    assert page.evaluate("navigator.clipboard.readText()").splitlines() == [
        "Theme Words No. 2",
        "Solved in 2 attempts",
        "⬛⬛⬛⬛ ⬛⬛⬛🟩⬛ ⬛⬛⬛⬛🟡🟡",
        "🟩🟩🟩🟩 🟩🟩🟩🟩🟩 🟩🟩🟩🟩🟩🟩",
        f"{fire}theme-words/?day=2027-01-02",
    ]


def test_sharing_claims_no_success_that_it_did_not_have(page, fire):
    cancel = "navigator.share = () => Promise.reject(new DOMException('', 'AbortError'));"
    page.add_init_script(NO_CLIPBOARD + cancel)
    dialog = finish(page, fire)
    dialog.get_by_role("button", name="Share", exact=True).click()
    expect(dialog.get_by_role("status")).to_be_empty()
    dialog.get_by_role("button", name="Copy result").click()
    expect(dialog.get_by_role("status")).to_have_text("Select the text and copy it.")
    assert "Solved in 2 attempts" in dialog.get_by_role("textbox").input_value()


def test_the_look_holds_for_the_whole_site(new_context, fire):
    page = start(new_context(color_scheme="light").new_page(), fire)
    root = page.locator("html")
    expect(root).to_have_attribute("data-theme", "dark")
    settings = open_panel(page, "settings")
    settings.get_by_label("Automatic").check()
    settings.get_by_role("switch", name="High contrast").check()
    expect(root).to_have_attribute("data-theme", "light")
    page.emulate_media(color_scheme="dark")
    expect(root).to_have_attribute("data-theme", "dark")
    settings.get_by_label("Light").check()
    page.goto(fire + "theme-words/rules/")
    expect(root).to_have_attribute("data-theme", "light")
    expect(page.locator("[data-mark=correct]")).to_have_css("background-color", "rgb(245, 121, 58)")
    assert axe_violations(page) == []


def test_the_help_is_the_rules_page_and_shows_a_surplus_letter(page, fire):
    rules = open_panel(start(page, fire), "help").locator(".rules")
    expect(rules.get_by_role("img", name="A elsewhere, A absent")).to_be_visible()
    help = rules.inner_html()
    page.goto(fire + "theme-words/rules/")
    assert page.locator(".rules").inner_html() == help


def test_axe_finds_nothing_in_any_dialog(new_context, fire):
    page = new_context(viewport={"width": 320, "height": 568}).new_page()
    finish(page, fire)
    for button in (None, "Back up, move or reset", "Reset statistics"):
        if button:
            page.get_by_role("button", name=button).click()
        expect(page.get_by_role("dialog")).to_be_visible()
        assert axe_violations(page) == []
    for name in ("help", "archive", "settings"):
        page.keyboard.press("Escape")
        assert open_panel(page, name).evaluate("box => box.scrollWidth <= box.clientWidth")
        assert axe_violations(page) == []


def test_a_first_guess_needs_only_the_page_and_the_dictionary(page, fire):
    asked = []
    page.on("request", lambda request: asked.append(request.url.removeprefix(fire)))
    page.clock.install(time="2027-01-02T12:00:00+00:00")
    page.clock.pause_at("2027-01-02T13:00:00+00:00")
    page.goto(fire + "theme-words/")
    wait_until_ready(page)
    attempt(page, MISS)
    assert [name.partition(".")[0] for name in asked] == ["theme-words/", "theme-words/words"]
    with page.expect_request("**/extras.*"):
        page.clock.run_for(3000)


def test_the_game_can_be_finished_without_its_extras(new_context, fire):
    page = new_context(service_workers="block").new_page()
    page.route("**/extras.*", lambda route: route.abort())
    attempt(start(page, fire), MISS)
    attempt(page, ANSWERS)
    page.get_by_role("button", name="Share and stats").click()
    expect(page.locator("#toast")).to_contain_text("could not load")
    expect(page.locator(".result")).to_contain_text("Solved in 2 attempts")
    page.get_by_role("link", name="How to play").click()
    page.wait_for_url("**/theme-words/rules/")


@pytest.mark.parametrize("name", ["words.", "days/", "extras."])
def test_an_old_page_whose_files_are_gone_reloads_into_the_new_one(page, fire, fire_folder, name):
    html = (fire_folder / "theme-words/index.html").read_text(encoding="utf-8")
    old = html.replace(f'"{name}', f'"gone-{name}')
    page.route(
        "**/theme-words/", lambda route: route.fulfill(body=old, content_type="text/html"), times=1
    )
    set_time(page, "2027-03-01T12:00Z")
    page.goto(fire + "theme-words/", wait_until="commit")
    page.wait_for_function("() => window.puzzlepress && !document.body.innerHTML.includes('gone-')")
    wait_until_ready(page)
    attempt(page, ANSWERS)
    expect(open_panel(page, "stats")).to_contain_text("Solved in 1 attempt")


def test_a_file_that_stays_missing_gets_one_reload_and_a_message(page, fire):
    loads = []
    page.on("request", lambda request: request.is_navigation_request() and loads.append(request))
    page.route("**/words.*", lambda route: route.fulfill(status=404))
    set_time(page, "2027-01-02T12:00Z")
    page.goto(fire + "theme-words/", wait_until="commit")
    expect(page.get_by_role("alert")).to_contain_text("The game could not load.")
    page.wait_for_load_state("networkidle")
    assert len(loads) == 2
    page.unroute("**/words.*")
    page.get_by_role("button", name="Try again").click()
    wait_until_ready(page)
