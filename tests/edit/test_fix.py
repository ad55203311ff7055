import json
import random

import pytest

from puzzlepress import pipeline
from puzzlepress.edit.fixes import mend_all
from tests.support import START, level, make_site, run, snapshot, write

CLEAN = """\
# Ours
- id: 1
  themeWord: FIRE  # hot
  words:
    # about coal
    - word: 'COAL'
      relation: "Coal is the #1 fuel."
      # more on coal

    - word: FLAME  # bright
      relation: "Look: it glows."
    # about tinder
    - {word: TINDER, relation: It takes a spark.}  # dry
  draft: false
"""
MESSY = """\
# Ours
- id:\u00a01
  themeword: fire  # hot
  words:
    # about tinder
    - {word: “tinder”, relation: It takes a spark.}  # dry

    # about coal
    - word: ' coal '
      relation: Coal is the #1 fuel.
      # more on coal
    - word: FLA\u200bME  # bright
      relation: Look: it glows.
  draft: false
"""


def check(content, *args, **options):
    return run("check", "--content", content, "--today", START, *args, **options)


@pytest.mark.parametrize(("newline", "encoding"), [("\n", "utf-8"), ("\r\n", "utf-16")])
def test_mends_everything_and_keeps_the_rest(tmp_path, newline, encoding):
    content = make_site(tmp_path, levels=MESSY.replace("\n", newline).encode(encoding))
    assert "check --fix` can mend 9 of them." in check(content, check=1).stdout
    assert "Mended 9 problems in 1 file." in check(content, "--fix", check=0).stdout
    expected = CLEAN.replace("\n", newline).encode(encoding)
    assert (content / "levels/all.yaml").read_bytes() == expected
    assert "Mended" not in check(content, "--fix", check=0).stdout


def test_json_holds_only_what_remains(tmp_path):
    content = make_site(tmp_path, levels=[level(1, words=["coal", "FLAMES", "TINDER"])])
    result = check(content, "--fix", "--format", "json", check=1)
    errors = [d for d in json.loads(result.stdout)["diagnostics"] if d["severity"] == "error"]
    assert [found["rule"] for found in errors] == ["word-length"]
    assert "mended[uppercase]" in result.stderr


def test_mends_only_the_files_that_are_named(tmp_path):
    files = {"levels/b.yaml": [level(7, "school")]}
    english = "language: en\nallow: [saturn]\n"
    content = make_site(tmp_path, levels=[level(1, "fire")], english=english, files=files)
    before = snapshot(content)
    check(content, "--fix", content / "levels/b.yaml")
    before["levels/b.yaml"] = before["levels/b.yaml"].replace(b"school", b"SCHOOL")
    assert snapshot(content) == before


def test_mends_a_lone_file(tmp_path):
    path = write(tmp_path / "mine.yaml", MESSY)
    run("check", "--fix", path, cwd=tmp_path, check=0)
    assert path.read_text("utf-8") == CLEAN


def test_mends_word_lists_and_their_answers(tmp_path):
    english = "language: en\nallow: [saturn, SATURN] # ours\ndeny:\n- 'no'\nanswers: a.txt\n"
    files = {"wordlists/a.txt": "# Ours\r\nflame\r\nFLAME\r\nFlame\r\nhouse\r\n"}
    content = make_site(tmp_path, english=english, files=files)
    check(content, "--fix", "--strict", check=0)
    after = snapshot(content / "wordlists")
    assert after["a.txt"] == b"# Ours\r\nflame\r\nhouse\r\n"
    assert after["english.yaml"].decode() == english.replace("saturn, ", "").replace("no", "NO")


def mended(tmp_path, text):
    path = write(tmp_path / "levels.yaml", text)
    _, refused, report = mend_all(lambda: pipeline.check_lone([path]), lambda found: found.fix)
    return path.read_bytes().decode(), refused, report


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("themeWord: 'true'", "themeWord: 'TRUE'"),
        ("themeWord: null", 'themeWord: "NULL"'),
        ("themeWord: &a fire", "themeWord: &a FIRE"),
        ("words:\n- relation: So: it\n    burns.", 'words:\n- relation: "So: it\n    burns."'),
        ("words:\n- relation: #1 for heat.", 'words:\n- relation: "#1 for heat."'),
        ("words:\n- relation: & so it burns.", 'words:\n- relation: "& so it burns."'),
        ("words:\n- relation: >\n    It\u200b burns.\n", "words:\n- relation: >-\n    It burns.\n"),
        (
            "words: [{word: FLAME}, {word: COAL}, {word: TINDER}] # all",
            "words: [{word: COAL}, {word: FLAME}, {word: TINDER}] # all",
        ),
        (
            "words: [\n {word: TINDER}, # t\n # c\n {word: COAL},\n {word: FLAME} # f\n]",
            "words: [\n # c\n {word: COAL},\n {word: FLAME}, # f\n {word: TINDER} # t\n]",
        ),
        (
            "words:\n- word: TINDER\n- word: FLAME\n- word: COAL\n  relation: |\n    Hot.\n",
            "words:\n- word: COAL\n  relation: |\n    Hot.\n- word: FLAME\n- word: TINDER\n",
        ),
    ],
)
def test_layouts(tmp_path, before, after):
    assert mended(tmp_path, f"id: 1\n{before}")[:2] == (f"id: 1\n{after}", {})


def test_a_value_that_an_alias_shares_is_left_and_the_rest_mended(tmp_path):
    text = "themeWord: &t fire\nwords:\n- word: coal\n  relation: *t\n"
    after, refused, _ = mended(tmp_path, text)
    assert after == text.replace("coal", "COAL")
    assert "alias" in str(*refused.values())


def test_mutated_files_give_no_traceback_and_get_no_worse(tmp_path):
    rng = random.Random(3)
    pieces = [*"\n :-#\"'[]{},&*!|>\t\r", "", "  ", "- ", "&a ", "*a", "\u00a0", "\u2028"]
    for _ in range(300):
        text = MESSY
        for _ in range(rng.randint(1, 3)):
            at = rng.randrange(len(text))
            text = text[:at] + rng.choice(pieces) + text[at + rng.randrange(3) :]
        path = write(tmp_path / "levels.yaml", text)
        was_read = all(found.rule != "syntax" for found in pipeline.check_lone([path]))
        after, _, report = mended(tmp_path, text)
        assert after.count("#") == text.count("#"), text
        assert not was_read or all(found.rule != "syntax" for found in report), text


def test_a_large_file_is_mended_as_each_of_its_levels_would_be(tmp_path):
    def file(spoilt):
        levels = (MESSY if id in spoilt else CLEAN for id in range(1, 101))
        return "".join(text.replace("1\n", f"{id}\n", 1) for id, text in enumerate(levels, 1))

    content = make_site(tmp_path, levels=file({1, *range(15, 45), 100}))
    check(content, "--fix")
    assert (content / "levels/all.yaml").read_text("utf-8") == file(())
