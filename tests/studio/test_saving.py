from operator import itemgetter
from pathlib import Path

import pytest

from tests.serve.servers import fetch, serving
from tests.studio.desk import call, form, opened
from tests.support import START, build, level, make_site, problems, snapshot, write

BY_HAND = """\
# Autumn's levels\r
- id: 1  # the first\r
  themeWord: 'FIRE'\r
  words:\r
    - {word: COAL, relation: Coal burns slowly.}\r
    # too easy?\r
    - word: FLAME\r
      relation: A flame is hot.\r
    - word: TINDER\r
      relation: Tinder takes a spark.\r
"""


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    content = make_site(tmp_path_factory.mktemp("site"))
    build(content)
    with serving(content, "--today", START) as address:
        yield address, content, snapshot(content)


@pytest.fixture
def site(server):
    """One server for all, with its content put back for each test."""
    address, content, first = server
    for name in snapshot(content):
        (content / name).unlink()
    for name, data in first.items():
        write(content / name, data)
    return address, content


def test_a_save_keeps_comments_layout_and_encoding(site):
    address, content = site
    file = write(content / "levels/all.yaml", BY_HAND.encode("utf-16"))
    edit = opened(address, 1, theme=" heat ")
    edit["fields"]["words"] = [dict(entry) for entry in edit["base"]["words"]]
    edit["fields"]["words"][1]["relation"] = "Hot: very #1."
    call(address, "save", **edit)
    expected = BY_HAND.replace("FIRE", "HEAT").replace("A flame is hot.", '"Hot: very #1."')
    assert file.read_bytes() == expected.encode("utf-16")


def test_the_form_gets_the_messages_that_check_gives(site):
    address, content = site
    edit = form("HEAT", ["COEL", "FLAMES", "SUMMER"], draft=True)
    edit["fields"]["words"][2]["relation"] = "It is hot. Very."
    shown = call(address, "review", **edit)["problems"]
    assert [(found["field"], found["rule"]) for found in shown] == [
        ("word-0", "not-in-dictionary"),
        ("word-1", "word-length"),
        ("relation-2", "one-sentence"),
    ]
    assert call(address, "save", **edit)["key"] == "7"
    checked = problems("--content", content, "--today", START)
    warned = [found for found in checked if found["severity"] == "warning"]
    words = itemgetter("severity", "rule", "message", "help")
    assert list(map(words, shown)) == list(map(words, warned))


def test_an_error_stops_a_save_even_when_it_is_in_another_level(site):
    address, content = site
    call(address, "save", **opened(address, 5, pin="2027-02-01"))
    before = snapshot(content)
    for edit, rule in [
        (opened(address, 2, pin="2027-02-01"), "pin-clash"),
        (opened(address, 2, pin="2026-02-01"), "pin-date"),
        (form(words=["WARM", "", "SUMMER"]), "missing"),
    ]:
        said = call(address, "save", 422, anyway=True, **edit)
        assert [found["rule"] for found in said["problems"]] == [rule]
    assert snapshot(content) == before


def test_a_change_on_the_disk_is_never_overwritten(site):
    address, content = site
    file = content / "levels/all.yaml"
    first, second = opened(address, 1, theme="HEAT"), opened(address, 2, theme="SEA")
    write(file, "# a note\n" + file.read_text("utf-8").replace("FIRE", "BLAZE"))
    theirs = file.read_text("utf-8")

    assert "changed elsewhere" in call(address, "save", 409, **first)["message"]
    assert file.read_text("utf-8") == theirs
    assert call(address, "save", **second)["hadChanged"]
    assert file.read_text("utf-8") == theirs.replace("OCEAN", "SEA")


def test_an_id_is_never_given_out_twice(site):
    address, content = site
    write(content / "levels/all.yaml", [level(1), level(2), level(3, "TUNES") | {"id": 2}])
    assert call(address, "save", anyway=True, **opened(address, "2-2", id=None))["key"] == "7"
    assert call(address, "save", anyway=True, **form(id=1))["key"] == "8"


def test_difficulty_grows_with_rarity_and_neighbours(site):
    address, _ = site
    easy, hard = (
        call(address, "review", **form(words=words))["difficulty"]
        for words in (["CITY", "MUSIC", "SCHOOL"], ["BALE", "SHALE", "BATTEN"])
    )
    assert (easy["grade"], hard["grade"]) == ("Easy", "Hard")
    assert easy["words"][2]["why"] == "Very common. No word is one letter away."
    assert "words one letter away: " in hard["words"][0]["why"]


def test_it_writes_only_inside_the_content_folder(site):
    address, content = site
    outside = write(content.parent / "outside/levels.yaml", [level(7)])
    words = write(outside.with_name("english.txt"), "language: en\n")
    before = snapshot(outside.parent)

    (content / "levels/linked.yaml").symlink_to(outside)
    refusals = [call(address, "save", 422, **opened(address, 7, theme="LESSONS", draft=True))]
    (content / "wordlists/english.yaml").unlink()
    (content / "wordlists/english.yaml").symlink_to(words)
    asked = {"list": "english", "word": "QWERTZ", "part": "allow", "listed": True}
    refusals.append(call(address, "set-word", 422, **asked))
    for levels in ("../outside", str(outside.parent), "../outside/new"):
        game = {"kind": "theme-words", "words": "english", "levels": levels}
        write(content / "site.yaml", {"title": "T", "start": START, "games": {"other": game}})
        refusals.append(call(address, "save", 422, game="other", **form(draft=True)))

    for refusal in refusals:
        assert "outside the content folder" in refusal["message"]
    assert snapshot(outside.parent) == before
    assert not Path(outside.parent, "new").exists()


def test_other_sites_are_refused(site):
    address, content = site
    before, asked = snapshot(content), {"game": "theme-words", **form()}
    for headers in [
        {"Host": "example.test"},
        {"Host": "localhost.example.test"},
        {"Origin": "https://example.test"},
        {"Origin": "null"},
        {"Origin": "http://127.0.0.1:1"},
        {"Sec-Fetch-Site": "cross-site"},
    ]:
        assert fetch(address, "/studio/api/save", asked, headers).status == 403
        assert fetch(address, "/studio/", None, headers).status == 403
    for kind in ("text/plain", "application/x-www-form-urlencoded", "multipart/form-data"):
        assert fetch(address, "/studio/api/save", asked, {"Content-Type": kind}).status == 403
    assert fetch(address, "/studio/api/save").status == 405
    assert snapshot(content) == before

    link = {"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Dest": "document"}
    policy = fetch(address, "/studio/", None, link).headers["Content-Security-Policy"]
    assert "frame-ancestors 'none'" in policy
    assert fetch(address, "/studio/api/save", asked, {"Origin": address[:-1]}).status == 200


def test_a_malformed_request_changes_nothing(site):
    address, content = site
    before = snapshot(content)
    odd = [None, 1, [], {}, "\ud800", "x" * 120_000]
    forms = [form(**{key: value}) for key in ("theme", "pin") for value in odd[1:2] + odd[4:]]
    for asked in [*odd[1:], *({"game": "theme-words", **each} for each in forms)]:
        assert fetch(address, "/studio/api/save", asked).status in (400, 422)
    assert snapshot(content) == before


def test_a_built_site_has_none_of_the_studio(server):
    _, content, _ = server
    for name, data in snapshot(content.parent / "dist").items():
        assert b"studio" not in name.encode() + data
        assert b"/.live/" not in data


def test_a_game_without_levels_can_get_its_first(site):
    address, content = site
    game = {"kind": "theme-words", "words": "english", "levels": "none/yet"}
    write(content / "site.yaml", {"title": "T", "start": START, "games": {"other": game}})
    assert call(address, "save", game="other", **form(draft=True))["key"] == "1"
    assert "HEAT" in (content / "none/yet/new.yaml").read_text("utf-8")
