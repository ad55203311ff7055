"""No input gives a traceback, and whatever passes can be built."""

import random
import re
from datetime import date

import pytest

from puzzlepress import pipeline, render
from tests.check.samples import FIRE
from tests.support import START, build, make_site, write

ROUNDS = 200
FILES = {
    "levels/all.yaml": FIRE + FIRE.replace("1", "2") + "  date: 2027-03-01\n  ignore: [spoiler]\n",
    "wordlists/english.yaml": """\
language: en
sources: [builtin]
allow: [SATURN]
deny:
  - SOOT
answers: [CRANE, SLATE]
alphabet: ABCDEFGHIJKLMNOPQRSTUVWXYZ
tiles: {A: {points: 1, count: 9}, T: {points: 1, count: 6}}
""",
    "site.yaml": """\
title: Test
start: 2027-01-01
url: https://example.org/
texts: {stats.title: Scores}
games:
  daily:
    kind: theme-words
    words: english
    levels: levels
    replace: {2027-01-02: 1}
    embargo: 3
  rain: {kind: word-rain, words: english}
  five: {kind: word-guess, words: english, mode: daily, length: 5, replace: {2027-01-05: CRANE}}
""",
}
PIECES = [
    *"\t\n\r\0 -:#[]{},&*!|>'\"%@`?~\\\xa0\u200b\u2028\ufeffßİ😀",
    *[
        "",
        ": ",
        " #",
        "- ",
        "---\n",
        "[]",
        "{}",
        "null",
        "0",
        "9" * 30,
        "*a",
        "&a ",
        "<<: ",
        "!!int ",
    ],
    *['"\\ud800"', '"\\0"', "..", "/", "x" * 300, "2999-12-31", "2000-01-01", "[[a]]", "{a: {}}"],
]


def mutate(text, rng):
    lines = text.splitlines(keepends=True)
    at, line, piece = rng.randrange(len(text)), rng.randrange(len(lines)), rng.choice(PIECES)
    match rng.randrange(6):
        case 0:
            return text[:at] + piece + text[at + rng.choice([0, 1, 8]) :]
        case 1:
            lines.insert(line, rng.choice(lines))
        case 2:
            lines[line] = "\n"
        case 3:
            lines[line] = lines[line].partition(":")[0] + f": {piece}\n"
        case _:
            value = rng.choice(re.findall(r"[\w.-]+", text))
            return text.replace(value, piece, 1) or "x"
    return "".join(lines)


@pytest.mark.parametrize("name", [*FILES, "schedule.lock"])
def test_mutated_files(tmp_path, name):
    content = make_site(tmp_path, files=FILES)
    build(content)
    original, rng, outcomes = (content / name).read_text("utf-8"), random.Random(name), set()
    for _ in range(ROUNDS):
        text = original
        for _ in range(rng.choice([1, 1, 2, 4])):
            text = mutate(text, rng)
        write(content / name, text)
        checked = pipeline.check(content, date.fromisoformat(START), publishing=True)
        for found in checked.report:
            assert found.line >= 1 and found.column >= 1 and found.help, text
            render.as_text(found).encode()
        if not checked.report.fails():
            assert "index.html" in pipeline.compile_checked(checked), text
        outcomes.add(checked.report.fails())
    assert outcomes == {True, False}
