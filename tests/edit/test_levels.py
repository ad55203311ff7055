import random
from datetime import date
from pathlib import Path

import pytest
import yaml

from puzzlepress.diagnostics import RefusalError
from puzzlepress.edit.fields import Entry, LevelFields
from puzzlepress.edit.levels import append_levels, change_levels, format_levels
from puzzlepress.read.files import Reader
from puzzlepress.read.levels import read_levels
from puzzlepress.wordlist import WordList

FIRE = LevelFields(
    1, "FIRE", (Entry("COAL", "It burns."), Entry("FLAME", "It glows."), Entry("TINDER", "Dry."))
)
ICE = LevelFields(2, "ICE", (Entry("COLD", "Brr."),), draft=True)
ICE_TEXT = """\
- id: 2
  themeWord: ICE
  words:
    - word: COLD
      relation: Brr.
  draft: true
"""
BLOCK = """\
# c1
- id: 1  # c2
  themeWord: 'FIRE'
  words:  # c3
    # c4
    - word: COAL
      relation: "It burns."  # c5
    - word: FLAME
      relation: >  # c6
        It
        glows.

    - {word: TINDER, relation: Dry.}  # c7
  draft: no  # c8
"""
LAYOUTS = [
    BLOCK,
    BLOCK.replace("\n", "\r\n"),
    BLOCK.rstrip() + "\n\n" + ICE_TEXT.rstrip(),
    "---\nid: 1\nthemeWord: FIRE # c1\nwords:\n- word: COAL # c2\n- relation: Hot.\n-\n...\n",
    "- draft: true # c1\n  date: 2027-03-04\n  ignore:\n  - spoiler # c2\n  words:\n",
    "-   retired: yes\n    words: []  # c1\n    themeWord:\n    ignore: [vulgar, spoiler]",
    "- {id: 1, words: [{word: COAL}, {}, {relation: }], draft: true, date: 2027-01-02} # c1\n",
    '[\n {\n  "id": 1, # c1\n  "words": [\n   {"word": "A"}, # c2\n   {"word": "B"}\n  ],\n'
    '  "draft": true\n }\n]\n',
    "{id: 1, themeWord: FIRE}\n",
    "  - id: 1\n    words:\n      -\n        word: COAL\n      - FLAME # c1\n",
    "- id: 1\n  words:\n    - word: ÅSKA\n      relation: Fuel: the\n        best 🔥.\n",
    "- id: 1\n  themeword: FIRE\n  words:\n    - word: COAL\n      clue: Fuel.\n",
    "- id: 1\n  words:\n    - word: COAL\n      relation: The #1 fuel.\n",
]
TEXTS = [
    *["TRUE", "NULL", "no", "y", "~", "1e3", "0o7", "12:30", "2027-01-01", "=", "<<", "", " a"],
    *["a: b", "a #1.", "- a", "a, [b]", "'a'", '"a" b', "it's", "a\\b", "a\tb", "a\u2028b", "a:"],
    *["*a b", "&a b", "!a", "% a", "Å 🔥", "Why?", "Unfinished", "Plain words."],
]


def read(text):
    path = Path("levels.yaml")
    levels, _ = read_levels(Reader(unsaved={path: text}), [path], WordList.built_in("en"))
    return [LevelFields.of(level) for level in levels]


@pytest.mark.parametrize("text", TEXTS)
def test_any_reader_gets_the_same_text_back(text):
    written = format_levels([FIRE._replace(theme=text, words=(Entry(text, text),))])
    (level,) = yaml.safe_load(written)
    assert level == {"id": 1, "themeWord": text, "words": [{"word": text, "relation": text}]}


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("", ICE_TEXT),
        ("# Mine", "# Mine\n" + ICE_TEXT),
        ("[]\n", "\n" + ICE_TEXT),
        ("- id: 1", "- id: 1\n\n" + ICE_TEXT),
        ("- id: 0\n- id: 1\n", "- id: 0\n- id: 1\n" + ICE_TEXT),
        ("# Mine\nid: 1 # a\ndraft: no\n", "# Mine\n- id: 1 # a\n  draft: no\n\n" + ICE_TEXT),
        ("---\n- id: 1\n...\n", "---\n- id: 1\n\n" + ICE_TEXT + "...\n"),
        ("- id: 1\r\n", ("- id: 1\n\n" + ICE_TEXT).replace("\n", "\r\n")),
    ],
)
def test_append(before, after):
    assert append_levels(before, [ICE]) == after


def test_a_change_touches_only_what_differs():
    assert change_levels(BLOCK, {0: FIRE}) == BLOCK
    words = (Entry("COKE", "It's hot."), Entry("FLAME", "So: red."), Entry("TINDER", "Dry, too."))
    new = FIRE._replace(theme="HEAT", words=words, pin=date(2027, 5, 1), ignore=("spoiler",))
    assert change_levels(BLOCK, {0: new}) == (
        BLOCK.replace("'FIRE'", "'HEAT'")
        .replace("COAL", "COKE")
        .replace("It burns.", "It's hot.")
        .replace(">  # c6\n        It\n        glows.", ">-  # c6\n        So: red.")
        .replace("Dry.}  # c7\n", '"Dry, too."}  # c7\n  date: 2027-05-01\n')
        + "  ignore: [spoiler]\n"
    )


def test_what_cannot_be_read_is_not_lost():
    text = "- id: 1\n  date: 05/01/2027\n  author: me\n"
    changed = change_levels(text, {0: LevelFields(1, "ICE")})
    assert changed == "- id: 1\n  themeWord: ICE\n  date: 05/01/2027\n  author: me\n"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("- {id: 1, themeWord: &t FIRE}\n- {id: 2, themeWord: *t}\n", "anchor"),
        ("- id: 1\n   themeWord: FIRE\n", "line 2"),
        ("- id: 1\n  id: 2\n", "written twice"),
    ],
)
def test_refuses_rather_than_damage(text, cause):
    with pytest.raises(RefusalError, match=cause):
        change_levels(text, {0: LevelFields(1, "ICE")})


@pytest.mark.parametrize("layout", LAYOUTS)
def test_any_run_of_edits_gives_its_fields_and_keeps_every_comment(layout):
    rng = random.Random(layout)
    texts = [text for text in TEXTS if text == " ".join(text.split())]
    for _ in range(40):
        text = layout
        for _ in range(4):
            levels = read(text)
            words = [Entry(*rng.sample(texts, 2)) for _ in range(rng.randrange(5))]
            other = LevelFields(
                rng.choice([None, 1, 70]),
                rng.choice(texts),
                tuple(words),
                rng.choice([None, date(2028, 2, 29)]),
                rng.random() < 0.5,
                rng.random() < 0.5,
                tuple(rng.sample(["spoiler", "vulgar", "same-stem"], rng.randrange(4))),
            )
            if rng.random() < 0.2:
                levels.append(other)
                text = append_levels(text, [other])
            else:
                at = rng.randrange(len(levels))
                levels[at] = LevelFields(*map(rng.choice, zip(levels[at], other, strict=True)))
                text = change_levels(text, {at: levels[at]})
            assert read(text) == levels, text
            assert all(text.count(f"# c{n}") == layout.count(f"# c{n}") for n in range(9)), text
            assert text.count("\r") == (text.count("\n") if "\r" in layout else 0)
