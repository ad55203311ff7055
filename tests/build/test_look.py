"""The files that a publisher's look becomes."""

import json
import re
from io import BytesIO

import pytest
from PIL import Image

from tests.looks import SQUARE_SVG, WIDE_SVG, picture
from tests.support import ROOT, START, build, make_site, run, snapshot

BUILT_IN = ROOT / "site_template/icons"


def built(folder, **site):
    return snapshot(build(make_site(folder, **site)))


def linked(files, pattern):
    return files[re.search(pattern, files["index.html"].decode())[1]]


def test_a_square_logo_becomes_every_icon(tmp_path):
    logo = picture(3000, 2400, format="JPEG")
    files = built(tmp_path, logo="l.jpg", url="https://example.org/g", files={"l.jpg": logo})
    icons = [files[icon["src"]] for icon in json.loads(files["manifest.webmanifest"])["icons"]]
    icons += [
        linked(files, r'"apple-touch-icon" href="\./(.*?)"'),
        linked(files, r'"icon" href="\./(.*?)"'),
        linked(files, r'"og:image" content="https://example.org/g/(.*?)"'),
        linked(files, r'class="logo" src="\./(.*?)"'),
    ]
    images = [Image.open(BytesIO(icon)).convert("RGB") for icon in icons]
    assert [image.height for image in images] == [192, 512, 512, 180, 192, 512, 192]
    for image in images:
        assert image.getpixel((90, 90)) == pytest.approx((0xB3, 0x26, 0x1E), abs=3)


@pytest.mark.parametrize(
    ("settings", "favicon"),
    [
        ({"logo": "square.svg"}, SQUARE_SVG.encode()),
        ({"logo": "wide.svg"}, (BUILT_IN / "icon.svg").read_bytes()),
        ({"logo": "wide.svg", "icon": "square.svg"}, SQUARE_SVG.encode()),
    ],
    ids=["square", "wide", "wide with an icon"],
)
def test_an_svg_is_the_favicon_if_it_fits(tmp_path, settings, favicon):
    files = built(tmp_path, **settings, files={"square.svg": SQUARE_SVG, "wide.svg": WIDE_SVG})
    assert linked(files, r'"icon" href="\./(.*?)"') == favicon


def test_the_same_look_gives_the_same_bytes_however_it_was_saved(tmp_path):
    css = "a {\n  color: red;\n}\n"
    page = '{% extends "page.html" %}\n{% block links %}\nÅ\n{% endblock %}\n'
    sites = []
    for name, encoding, end in (("unix", "utf-8", "\n"), ("windows", "utf-16", "\r\n")):
        texts = {"style.css": css, "templates/page.html": page}
        files = {path: text.replace("\n", end).encode(encoding) for path, text in texts.items()}
        content = make_site(tmp_path / name, logo="l.png", files=files | {"l.png": picture()})
        options = ("--content", content, "--out", tmp_path / name / "dist", "--today", START)
        run("build", *options, env={"PUZZLEPRESS_CACHE": str(tmp_path / name / "cache")}, check=0)
        sites.append(snapshot(tmp_path / name / "dist"))
    assert sites[0] == sites[1]


def test_a_template_that_prints_whole_values_shows_no_level_and_no_file(tmp_path):
    values = ["site", "site.games", "site.games[0].words", "brand", "site|pprint", "'%r' % site"]
    shown = " ".join(f"{{{{ {value} }}}}" for value in values)
    page = f'{{% extends "home.html" %}}{{% block main %}}[[{shown}]]{{% endblock %}}'
    home = built(tmp_path, files={"templates/home.html": page})["index.html"].decode()
    printed = re.search(r"\[\[(.*)\]\]", home)[1]
    assert "Site" in printed
    assert not re.search("COAL|FIRE|yaml", printed)


def test_a_site_without_a_look_pays_nothing_for_it(tmp_path):
    options = ("--content", make_site(tmp_path), "--out", tmp_path / "dist", "--today", START)
    imported = run("build", *options, env={"PYTHONPROFILEIMPORTTIME": "1"}, check=0).stderr
    assert "jinja2" in imported
    assert not re.search(
        r"\b(PIL|jinja2\.sandbox|xml\.etree|jsonschema|read\.look|contrast)\b", imported
    )
    page = (tmp_path / "dist/theme-words/index.html").read_text("utf-8")
    assert not re.search("logo|assets/|manifest|stylesheet", page)
