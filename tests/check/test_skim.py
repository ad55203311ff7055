"""The quick way to read levels gives just what the exact one does."""

import random
from itertools import product
from pathlib import Path

import pytest

from puzzlepress.document import Document
from puzzlepress.read import level_file, levels, schema, survey
from puzzlepress.read.files import Reader
from puzzlepress.read.skim import skim
from puzzlepress.wordlist import WordList
from tests.check.samples import FIRE, RELATION, fire, saying
from tests.check.test_mutations import mutate
from tests.support import ROOT

PATH = Path("levels.yaml")
SHAPE = schema.load("levels", "level", "complete")
PLAIN = [
    FIRE,
    FIRE.replace("\n", "\r\n"),
    fire("- id", "# A note: on fire\n- id"),
    fire("  words:", "  # checked: yes\n  words:"),
    FIRE.replace("\n    ", "\n  "),
    FIRE.replace("- id", "-   id").replace("\n  ", "\n    "),
    saying('"Mind this: coal is hot."'),
    saying("'Coal''s black!'"),
    saying("Coal & coke burn."),
    saying("Is coal in a café?"),
    saying(">-\n        Coal\n        burns."),
    FIRE + "  date: 2027-03-01\n  draft: no\n  ignore: [spoiler, same-stem]\n",
    FIRE + "  ignore:\n    - spoiler\n",
]
# ryaml, left to itself, would read each of these otherwise than we do, or fail.
MISLEADING = [
    *(fire("id: 1", f"id: {id}") for id in ("010", "0x10", "1_0", "1:30", "1.0", "+1", "'1'")),
    *(fire("id: 1", f"{key}: 010") for key in ('"id"', "id ", "id\t", '"i\\x64"', "? id\n  ")),
    *(fire("COAL", word) for word in ("TRUE", "NULL", "1e3", "=", "2027-02-30", "1" + ":1" * 250)),
    fire("COAL", "1" + ":11" * 200 + ".5"),
    fire("  words:", "  themeWord: ICE\n  words:"),
    fire("  themeWord:", "  ? themeWord\n  themeWord:"),
    fire("  themeWord: FIRE", "  <<:\n    themeWord: FIRE"),
    fire("  themeWord:", "  # a note\r  themeWord: ICE\n  themeWord:"),
    fire("  themeWord:", "  # a note\x85  themeWord: ICE\n  themeWord:"),
    fire(f"word: COAL\n      relation: {RELATION}", "{word, word: COAL, relation: Hot.}"),
    saying('"Coal\n  # is: hot."\n      word: SOOT'),
    saying('"Coal\n- is hot."'),
    saying('"Coal is hot.\n- or so."'),
    saying("Mind this: coal is hot."),
    saying("Coal is the #1 fuel."),
    saying("&c is short for and so on."),
    saying("!!str Hot."),
    saying("& so on."),
    saying("&a Hot.") + fire("COAL", "*a"),
    saying("\xa0Coal is hot."),
    saying("Cafe\u0301s have coal."),
    saying('"Cafe\\u0301s have coal."'),
    saying("[" * 50_000 + "]" * 50_000),
    FIRE + "...\n",
    FIRE + "---\n",
    FIRE + "%YAML 1.1\n",
    FIRE + "  date: 2027-03-01 10:00:00\n",
    FIRE + "  draft:\n",
    "- {id: 1}\n",
    "-\n",
]


@pytest.fixture(autouse=True)
def small_pieces(monkeypatch):
    monkeypatch.setattr(level_file, "_PIECE", 2 * len(FIRE) + 50)


def outline(place):
    """Every value with its type and position."""
    value = [outline(child) for child in place.children()] or place.value
    return place.key, type(value), value, place.key_span.start, place.span.start


def brief(problem):
    fix = problem.fix and (problem.fix.span[1:], problem.fix.text)
    return problem[:7], problem.span[1:], fix


def read(text):
    reader = Reader(unsaved={PATH: text})
    found, is_complete = levels.read_levels(reader, [PATH], WordList.built_in("en"))
    # From the end, since a position must be found whichever is asked for first.
    seen = [(level.written, level.position, outline(level.place)) for level in reversed(found)]
    return is_complete, [*map(brief, reader.report)], seen


def assert_read_exactly(text, monkeypatch):
    quick = read(text)
    with monkeypatch.context() as patch:
        patch.setattr(level_file, "_PIECE", len(text))
        patch.setattr(survey, "skim", lambda *_: None)
        assert quick == read(text), text


def in_files(level):
    yield level
    yield "".join(line[2:] for line in level.splitlines(keepends=True))
    for before in range(8):
        yield FIRE * before + level + FIRE * (7 - before)


def level_file_of(text):
    file = level_file.LevelFile(Document(PATH, text), SHAPE)
    file.cut()
    return file


def unsure(text):
    """The pieces that are left for the exact way."""
    file = level_file_of(text)
    return [
        number for number in range(len(file.edges) - 1) if not skim([file.piece(number)], SHAPE)
    ]


@pytest.mark.parametrize("level", PLAIN + MISLEADING, ids=lambda level: "")
def test_ways_to_write_a_level(level, monkeypatch):
    for text in in_files(level):
        assert_read_exactly(text, monkeypatch)


def test_usual_ways_to_write_are_read_quickly():
    assert [unsure(level * times) for level in PLAIN for times in (1, 40)] == [[]] * 2 * len(PLAIN)
    assert unsure(FIRE * 5 + fire("COAL", "TRUE") + FIRE * 5) == [1]


def test_files_that_are_loaded_together_stay_apart():
    kept = FIRE.rpartition("relation: ")[0] + "relation: |+\n        It comes first."
    whole = [FIRE, FIRE.rstrip(), "---\n" + FIRE, FIRE + "...\n", kept, kept + "\n"]
    first, second = saying('"Coal is\n        hot."').split("is\n")
    broken = ["", FIRE + "---\n" + FIRE, FIRE + "%YAML 1.1\n", first + "\n", second]
    for texts in product(whole + broken, repeat=3):
        alone = [skim([(text, False)], SHAPE) for text in texts]
        assert [*map(bool, alone)] == [text in whole for text in texts]
        together = skim([(text, False) for text in texts], SHAPE)
        assert together == ([own for (own,) in alone] if all(alone) else None)


def test_plain_levels_are_not_parsed_even_where_no_rule_is_tried():
    found, _ = levels.read_levels(Reader(unsaved={PATH: FIRE}), [PATH], WordList.built_in("en"))
    assert [(level.has_passed, level.file.document.top) for level in found] == [(False, [])]


def test_shipped_levels(monkeypatch):
    for path in (ROOT / "content/levels").iterdir():
        assert_read_exactly(path.read_text("utf-8"), monkeypatch)


def test_mutated_levels(monkeypatch):
    rng, outcomes = random.Random(1), set()
    for _ in range(1000):
        level = rng.choice(PLAIN)
        for _ in range(rng.choice([1, 1, 2])):
            level = mutate(level, rng)
        text = rng.choice(list(in_files(level)))
        assert_read_exactly(text, monkeypatch)
        outcomes.add(bool(unsure(text)))
    assert outcomes == {True, False}


def test_a_large_file_that_is_too_deep_from_its_start_is_not_skimmed(monkeypatch):
    text = "- " * 40 + "a\n" + FIRE * 400
    assert level_file_of(text).edges == [0, len(text)]
    assert_read_exactly(text, monkeypatch)
