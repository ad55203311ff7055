"""The sieve may doubt a good level, but must never pass one that a rule would report or change."""

import random
from datetime import date

import pytest

from puzzlepress import check, pipeline
from puzzlepress.check.sieve import doubtful
from puzzlepress.model import as_written
from tests.support import PUZZLES, START, level, make_site

ENGLISH = [answers for _, *answers in PUZZLES]
OTHERS = ["BURN", "BURNS", "BURNER", "MICE", "MOUSE", "OAST", "SHIT", "SATURN", "COEL", "coal", ""]
SWEDISH = [["VÅTT", "SÄLAR", "FISKAR"], ["SKOG", "TRÄDA", "STIGEN"], ["KATT", "MJÖLK", "TASSAR"]]
LISTS = {
    "built-in": ({"language": "en"}, ENGLISH),
    "patched": (
        {"language": "en", "allow": ["SATURN"], "deny": ["COAL"], "neverAnswer": ["CORAL"]},
        ENGLISH,
    ),
    "own": ({"language": "en", "sources": ["own.txt"]}, ENGLISH),
    "few letters": ({"language": "en", "alphabet": "ACDEFGHIKLMNOPRSTUVWY"}, ENGLISH),
    "Swedish": ({"language": "sv"}, SWEDISH),
    "Turkish": ({"language": "tr", "sources": ["own.txt"]}, ENGLISH),
}
ASIDES = [
    " TODO",
    " shit",
    " Shit’s",
    " é-fuck2",
    " Ã©",
    ". It",
    "! It",
    "\u200b",
    "\xa0",
    "\n",
    "\t",
]
THEMES = ["fire", "ICE AGE", " FIRE", "SHIT", "ROCK-SHIT", "F1RE", "CAFÉ", ""]


def spoiled(answers, rng):
    made = level(1, "THEME", answers)
    entry, other = rng.sample(made["words"], 2)
    word = other["word"]
    match rng.randrange(8):
        case 0:
            entry["word"] = rng.choice([*OTHERS, word + "S", word])
        case 1:
            entry["relation"] = f"Mind{rng.choice(ASIDES)} this."
        case 2:
            said = rng.choice([word, word + "S", f"{word[:2]}\xad{word[2:]}", "MICE"]).lower()
            entry["relation"] = f"{rng.choice(['Café', 'Mind'])} {said}."
        case 3:
            entry["relation"] = rng.choice(["tbd", " Mind.", "Mind. ", "Mind.\n", " "])
        case 4:
            made["themeWord"] = rng.choice([*THEMES, word, word + "S"])
        case 5:
            made["words"] = rng.choice([made["words"][:2], made["words"][::-1]])
        case 6:
            made = level(1, "THEME", rng.choice([OTHERS[:3], ["MICE", "MOUSE", "TINDER"]]))
            made["words"] = [entry | {"relation": "Quiz."} for entry in made["words"]]
    return as_written(made)


@pytest.mark.parametrize("name", LISTS)
def test_a_level_that_is_not_doubted_passes_every_rule(tmp_path, name):
    settings, puzzles = LISTS[name]
    own = "\n".join([word for answers in ENGLISH for word in answers] + OTHERS[:7])
    content = make_site(tmp_path, english=settings, files={"wordlists/own.txt": own})
    words = pipeline.check(content, date.fromisoformat(START)).site.games[0].words
    rng, outcomes = random.Random(name), set()
    for _ in range(600):
        batch = [spoiled(rng.choice(puzzles), rng) for _ in range(rng.choice([1, 3]))]
        doubts = doubtful(batch, words)
        for at, written in enumerate(batch):
            assert at in doubts or check._pass([written], words), written
            outcomes.add(at in doubts)
    assert outcomes == {True, False}
