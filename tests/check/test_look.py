"""What `check` says of a publisher's colours, links, pictures, stylesheet and templates."""

import pytest

from puzzlepress.check.contrast import PAIRS, contrast
from puzzlepress.palette import resolve
from tests.looks import SQUARE_SVG, picture
from tests.support import build, make_site, run, write

HOME = '{% extends "builtin/home.html" %}\n\n{% block main %}\n  TEXT\n{% endblock %}\n'


def only(found):
    assert len(found) == 1, found
    return found[0]


def test_contrast_is_measured_as_wcag_does():
    assert contrast("#000000", "#ffffff") == pytest.approx(21)
    assert contrast("#ffffff", "#767676") == pytest.approx(4.54, abs=0.005)


@pytest.mark.parametrize("theme", ["dark", "light"])
def test_the_built_in_colours_have_enough_contrast(theme):
    for front, back, needed in PAIRS:
        assert contrast(resolve(front, theme, {})[0], resolve(back, theme, {})[0]) >= needed


@pytest.mark.parametrize(
    ("colors", "said"),
    [
        ({"correct": "#7ed957"}, "in both themes, onCorrect (#ffffff) on correct (#7ed957)"),
        ({"accent": "#036"}, "in the dark theme, onAccent (#14161a) on accent (#003366)"),
        ({"light": {"muted": "#777777"}}, "in the light theme, muted (#777777) on page (#faf8f3)"),
        ({"dark": {"page": "#FFF"}}, "also too faint"),
        ({"dark": {"key": "#999"}}, "ink (#f3f1ec) on key (#999999) has a contrast of 2.5 to 1"),
        ({"light": {"line": "#ddd"}}, "and needs 3"),
    ],
)
def test_a_colour_that_is_hard_to_read_gets_one_warning(check, colors, said):
    found = only(check(colors=colors))
    assert (found.rule, found.severity) == ("contrast", "warning")
    assert said in found.message
    assert found.span.text.strip("'") in str(colors)


def test_a_themes_own_colour_comes_before_the_shared_one(check):
    assert check(colors={"accent": "#036", "dark": {"accent": "#9cf"}}) == []


@pytest.mark.parametrize(
    "setting",
    [
        {"colors": {"accent": "red"}},
        {"colors": {"accent": "#fff;}body{display:none"}},
        {"colors": {"dark": "#fff"}},
        {"colors": {"acent": "#888888", "onAccent": "#000"}},
        {"colors": ["#fff"]},
        {"footer": "Privacy"},
        {"footer": ["Privacy"]},
        {"footer": [{"text": "Privacy"}]},
        {"logo": ["logo.png"]},
    ],
)
def test_a_malformed_setting_is_one_error(check, setting):
    assert only(check(**setting)).severity == "error"


@pytest.mark.parametrize(
    "url",
    [
        "javascript:alert(1)",
        " JavaScript:alert(1)",
        "java\tscript:alert(1)",
        "data:text/html,x",
        "vbscript:x",
        "file:///notes.txt",
        "//example.org",
        "/\\example.org",
        "www.example.org",
    ],
)
def test_a_footer_link_must_be_an_ordinary_address(check, url):
    found = only(check(footer=[{"text": "Go", "url": url}]))
    assert (found.rule, found.severity) == ("value", "error")
    assert "https://" in found.help


@pytest.mark.parametrize(
    ("name", "data", "said"),
    [
        ("logo.png", picture()[:200], "not a whole"),
        ("logo.png", picture(format="TIFF"), "not a whole"),
        ("logo.png", b"", "not a whole"),
        ("logo.svg", SQUARE_SVG[:-3], "not a whole SVG"),
        ("logo.svg", '<svg viewBox="0 0 1 1"/>', "xmlns"),
        ("logo.svg", '<svg xmlns="http://www.w3.org/2000/svg"/>', "viewBox"),
    ],
    ids=lambda value: str(value)[:12],
)
def test_a_logo_that_browsers_cannot_show_is_refused(check, name, data, said):
    found = only(check(logo=name, files={name: data}))
    assert (found.rule, found.span.text) == ("own-file", name)
    assert said in found.message


def test_a_misspelt_logo_is_found(check):
    found = only(check(logo="logo.png", files={"assets/logo.png": picture()}))
    assert found.help == "did you mean assets/logo.png?"


@pytest.mark.parametrize(
    "link", ["style.css", "assets/a.txt", "assets", "templates/a.html", "logo.svg"]
)
def test_no_link_publishes_a_file_from_outside_the_content(check, tmp_path, link):
    private = write(tmp_path / "private/notes", SQUARE_SVG)
    path = tmp_path / "content" / link
    path.parent.mkdir(parents=True, exist_ok=True)
    path.symlink_to(private.parent if link == "assets" else private)
    found = only(check(**({"logo": link} if link == "logo.svg" else {})))
    assert (found.rule, found.severity) == ("own-file", "error")


def test_a_stylesheet_is_told_what_will_not_load(check):
    css = """\
@import "https://fonts.example.org/a.css";
/* url(old.png) */
a { background: url(assets/papr.png), url("data:image/png;base64,AA"), url(#mask) }
b { background: url( './assets/my%20paper.png?v=1' ), url("assets/my paper.png") }
"""
    found = check(files={"style.css": css, "assets/paper.png": b"", "assets/my paper.png": b""})
    assert [(each.line, each.rule) for each in found] == [(1, "blocked"), (3, "no-asset")]
    assert found[1].help == "did you mean assets/paper.png?"


@pytest.mark.parametrize(
    ("text", "rule", "said"),
    [
        ("{% iff x %}", "template", "iff"),
        ("{{ site.title | lowr }}", "template", "lowr"),
        ("{{ site.titel }}", "template", "titel"),
        ("{{ nothing }}", "template", "nothing"),
        ("{{ 1 / 0 }}", "template", "division"),
        ("{{ t('no.such') }}", "template", "no.such"),
        ("{{ asset('a.png') }}", "template", "assets/a.png"),
        ("{% include 'foot.html' %}", "template", "foot.html"),
        ("{% include '../../pyproject.toml' %}", "template", "no template"),
        ("{% macro m() %}{{ m() }}{% endmacro %}{{ m() }}", "template", "circle"),
        ("{{ site.folder.joinpath('site.yaml').read_text() }}", "template", "may not"),
        ("{{ site['folder'] }}", "template", "may not"),
        ("{{ site | attr('place') }}", "template", "may not"),
        ("{{ '{0.folder}'.format(site) }}", "template", "may not"),
        ("{{ site.games[0].levels }}", "template", "may not"),
        ("{{ t.__globals__ }}", "template", "may not"),
        ('<p style="color:red">', "blocked", "style"),
        ("<script>go()</script>", "blocked", "script"),
        ('<img src="https://example.org/a.png">', "blocked", "another host"),
    ],
)
def test_a_fault_in_a_template_is_shown_at_its_line(check, text, rule, said):
    found = only(check(files={"templates/home.html": HOME.replace("TEXT", text)}))
    assert (found.rule, found.file.rpartition("content/")[2]) == (rule, "templates/home.html")
    assert found.line == 4
    assert said in found.message


@pytest.mark.parametrize(
    ("name", "text", "said"),
    [
        ("hoem.html", "", "home.html"),
        ("base.html", "<p>Hello", "policy"),
        ("game.html", '{% extends "game.html" %}{% block body %}{% endblock %}', "script"),
        ("parts.html", "", "icon"),
    ],
)
def test_a_template_that_does_nothing_or_too_little_is_named(check, name, text, said):
    found = check(files={f"templates/{name}": text})
    assert {each.file.rpartition("/")[2] for each in found} == {name}
    assert said in found[0].message + found[0].help


def test_build_stops_at_a_broken_template(tmp_path):
    content = make_site(tmp_path, files={"templates/home.html": HOME.replace("TEXT", "{{ x }}")})
    assert not build(content, check=1).exists()
    for command in (["check"], ["build", "--out", tmp_path / "dist"]):
        result = run(*command, "--content", content, "--today", "2027-01-01", check=1)
        assert "templates/home.html:4:" in result.stdout
