"""The pages around the games."""

import pytest
from playwright.sync_api import expect

from tests.browser.pages import axe_violations, open_panel, set_time
from tests.browser.theme_words import ANSWERS, GAMES, attempt, start
from tests.support import build, level, make_site, serve_folder

MARKUP = '</script><!--<img src=x> & "so" {{ on }}'


@pytest.fixture(scope="module")
def family(tmp_path_factory):
    games = GAMES | {
        "word-rain": {"kind": "word-rain", "words": "english"},
        "gissa": {"kind": "word-guess", "words": "swedish", "absentColor": "red"},
    }
    with serve_folder(build(make_site(tmp_path_factory.mktemp("family"), games=games))) as address:
        yield address


def test_every_link_works_under_a_sub_path_and_no_other_host_is_asked(new_context, family):
    page = new_context(viewport={"width": 320, "height": 568}).new_page()
    responses = []
    page.on("response", lambda response: responses.append(response))
    set_time(page, "2027-01-02T12:00Z")
    found = [family]
    for address in found:
        if address.endswith(".txt"):
            assert page.request.get(address).ok
            continue
        page.goto(address)
        assert page.evaluate("document.documentElement.scrollWidth") == 320
        if address == family or address.endswith(("rules/", "credits/")):
            assert axe_violations(page) == []
        links = page.locator("a[href]").evaluate_all("links => links.map((link) => link.href)")
        inside = (link for link in dict.fromkeys(links) if link.startswith("http://127.0.0.1"))
        found.extend([link for link in inside if link not in found])
    assert {family + name for name in ("gissa/", "word-rain/rules/", "credits/")} <= set(found)
    assert all(response.ok and response.url.startswith(family) for response in responses)


@pytest.mark.parametrize("missing", ["nowhere", "theme-words/x/y/"])
def test_the_404_page_finds_the_way_home_from_any_depth(page, fire, fire_folder, missing):
    page.route(
        fire + missing, lambda route: route.fulfill(status=404, path=fire_folder / "404.html")
    )
    page.goto(fire + missing)
    expect(page.get_by_role("link")).to_have_attribute("href", fire)
    assert axe_violations(page) == []


def test_markup_in_content_stays_text(page, tmp_path):
    fire = level(1)
    fire["words"][0]["relation"] = relation = f"Coal is {MARKUP} too."
    texts = {"theme.rules.goal": MARKUP.replace("{{ on }}", ""), "theme.won.one": "<b>Won</b>"}
    games = {"theme-words": GAMES["theme-words"] | {"title": MARKUP, "description": MARKUP}}
    content = make_site(tmp_path, levels=[fire], games=games, title=MARKUP, texts=texts)
    with serve_folder(build(content)) as site:
        attempt(start(page, site), ANSWERS)
        expect(page.locator("[data-relation]").first).to_have_text(relation)
        expect(page.locator(".result h3")).to_have_text("<b>Won</b>")
        expect(page).to_have_title(MARKUP)
        expect(open_panel(page, "help")).to_contain_text(texts["theme.rules.goal"])
        expect(page.locator("img")).to_have_count(0)
        page.goto(site)
        expect(page.get_by_role("heading")).to_have_text([MARKUP, MARKUP])
