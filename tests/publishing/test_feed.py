"""The feed, the sitemap, the host headers, and what an embargo keeps out of them all."""

import json
import re
from base64 import b64decode
from datetime import date, datetime, timedelta
from fnmatch import fnmatchcase
from xml.etree import ElementTree

import pytest

from puzzlepress.compile.headers import compile_headers
from puzzlepress.lexicon.scramble import unscramble
from tests.publishing.tools import page_config
from tests.support import PUZZLES, START, build, calendar, level, make_site, snapshot

URL = "https://example.org/a&b/"
ATOM = {"": "http://www.w3.org/2005/Atom"}
THEMES = {"kind": "theme-words", "words": "english"}
GUESS = {"kind": "word-guess", "words": "english", "mode": "daily"}


def launch(folder, **options):
    content = make_site(folder, **options)
    build(content)
    return content


def entries(dist):
    """Checked for what RFC 4287 requires."""
    feed = ElementTree.parse(dist / "feed.xml").getroot()
    assert feed.tag == f"{{{ATOM['']}}}feed"
    assert feed.findtext("author/name", None, ATOM)
    found = []
    for element in (feed, *feed.findall("entry", ATOM)):
        (id,), (title,), (updated,) = (element.findall(n, ATOM) for n in ("id", "title", "updated"))
        assert re.fullmatch("urn:uuid:[0-9a-f-]{36}", id.text)
        assert datetime.fromisoformat(updated.text).tzinfo
        assert not len(title) and not title.attrib
        found.append((id.text, title.text, element.find("link", ATOM).get("href")))
    assert len({id for id, _, _ in found}) == len(found)
    return found[1:]


def addresses(dist):
    root = ElementTree.parse(dist / "sitemap.xml").getroot()
    return [found.text for found in root.iter("{http://www.sitemaps.org/schemas/sitemap/0.9}loc")]


def test_the_days_up_to_today_have_their_theme_and_link_and_no_answer(tmp_path):
    content = launch(tmp_path, url=URL, games={"daily": THEMES, "guess": GUESS})
    dist = build(content, "2027-01-03")
    themes = [PUZZLES[id - 1][0] for id in calendar(content)]
    assert [entry[1:] for entry in entries(dist)] == [
        pair
        for n in (3, 2, 1)
        for pair in (
            (f"Theme Words, No. {n}: {themes[n - 1]}", f"{URL}daily/?day=2027-01-0{n}"),
            (f"Word Guess, No. {n}", f"{URL}guess/?day=2027-01-0{n}"),
        )
    ]
    pages = ("", "credits/", "daily/", "daily/rules/", "guess/", "guess/rules/")
    assert addresses(dist) == [URL + page for page in pages] + [e[2] for e in entries(dist)]
    answers = {word for puzzle in PUZZLES for word in puzzle[1:]}
    answers |= set(calendar(content, START, 5, "--game", "guess"))
    assert not answers & set(re.findall(r"\w+", (dist / "feed.xml").read_text("utf-8")))


def test_the_feed_is_bounded_and_its_ids_outlast_a_move(tmp_path):
    content = launch(tmp_path)
    dist = build(content, "2029-01-01")
    before = entries(dist)
    assert len(before) == 30
    assert before[0][2] == "theme-words/?day=2029-01-01"
    assert not (dist / "sitemap.xml").exists()
    after = entries(build(make_site(tmp_path, url=URL), "2029-01-02"))
    assert [entry[:2] for entry in after[1:]] == [entry[:2] for entry in before[:-1]]


def test_the_sitemap_keeps_to_the_protocols_limit(tmp_path):
    found = addresses(build(launch(tmp_path, url=URL), "2170-01-01"))
    assert len(found) == 50_000
    assert f"{URL}theme-words/?day=2170-01-01" in found


def test_markup_stays_text(tmp_path):
    title = '<b>"Tom" &amp; ]]></title>'
    content = launch(tmp_path, title=title, games={"daily": THEMES | {"title": title}})
    assert entries(content.parent / "dist")[0][1].startswith(f"{title}, No. 1: ")


def test_days_without_a_puzzle_are_left_out(tmp_path):
    content = make_site(tmp_path)
    assert entries(build(content, "2026-12-20")) == []
    first = calendar(content)[0]
    make_site(tmp_path, levels=[level(id) for id in range(1, 7) if id != first])
    days = [link[-2:] for _, _, link in entries(build(content, "2027-01-04"))]
    assert days == ["04", "03", "02"]


def test_a_site_with_no_daily_game_has_no_feed(tmp_path):
    games = {"rain": {"kind": "word-rain", "words": "english"}}
    assert not any(
        b"feed.xml" in data for data in snapshot(build(make_site(tmp_path, games=games))).values()
    )


@pytest.mark.parametrize(("today", "embargo"), [(-9, 2), (-1, 1), (0, 1), (4, 3), (7, 1)])
def test_nothing_past_an_embargo_is_in_the_site(tmp_path, today, embargo):
    games = {"daily": THEMES | {"embargo": embargo}, "guess": GUESS | {"embargo": embargo}}
    content = make_site(tmp_path, url=URL, games=games, levels=[level(n) for n in range(1, 13)])
    build(content, "2026-12-01")
    files = snapshot(build(content, str(date.fromisoformat(START) + timedelta(today))))
    shown = max(today + embargo + 1, 0)
    for game, key in (("daily", 0), ("guess", "word")):
        bundles = [data for name, data in files.items() if name.startswith(f"{game}/days/")]
        bundles.append(b64decode(page_config(files, game)["days"]["current"]))
        found = {puzzle[key] for bundle in bundles for puzzle in json.loads(unscramble(bundle))}
        assert found == set(calendar(content, START, 12, "--game", game)[:shown])
    everything = b"".join(data + unscramble(data) for data in files.values())
    for id in calendar(content, START, 12)[shown:]:
        theme, first, *_ = PUZZLES[id - 1]
        assert f"Think of {first.lower()}".encode() not in everything
        assert theme.encode() not in files["feed.xml"]


def cached_for_ever(headers, names):
    rules = re.findall(r"^/(.*)\n  Cache-Control: (.*)", headers.decode(), re.MULTILINE)
    assert {value for _, value in rules} == {"public, max-age=31536000, immutable"}
    return [name for name in names for pattern, _ in rules if fnmatchcase(name, pattern)]


def test_only_files_named_for_their_content_are_cached_for_ever():
    hashed = ["a/words.0123456789.bin", "a/days/abcdef0123/0.bin", "a/days/abcdef0123/1.bin"]
    hashed += ["credits/licence.00ff00ff00.txt", "logo.0123456789.svg"]
    others = ["index.html", "a/index.html", "sw.js", "manifest.webmanifest", "feed.xml"]
    others += ["2027010100/index.html", "2027010100/rules/index.html", "a/days/0000000000/0.bin"]
    headers = compile_headers(dict.fromkeys(hashed + others[:-1], b""))["_headers"]
    assert cached_for_ever(headers, hashed + others) == hashed


def test_a_huge_site_keeps_to_cloudflares_hundred_rules():
    files = {f"game{n}/extras.0123456789.js": b"" for n in range(200)}
    assert compile_headers(files)["_headers"].count(b"\n  ") == 100
