import random
from functools import cache

import pytest

from puzzlepress.lexicon import builtin
from puzzlepress.lexicon.spelling import Speller


@cache
def slips(a, b):
    if not a or not b:
        return len(a + b)
    ways = [slips(a[1:], b) + 1, slips(a, b[1:]) + 1, slips(a[1:], b[1:]) + (a[0] != b[0])]
    if a[:2] == b[1::-1]:
        ways.append(slips(a[2:], b[2:]) + 1)
    return min(ways)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [("HOUES", "HOUSE"), ("FLAMME", "FLAME"), ("WATR", "WATER"), ("OSHAN", "OCEAN")],
)
def test_the_word_that_was_meant_is_offered(typed, meant):
    assert meant in Speller(builtin.words("en", 5), "en").near(typed)


def test_commonest_first_and_never_unsuitable():
    speller = Speller(["SHIM", "SHIT", "SHIP", "SHIN", "THIS"], "en")
    assert speller.near("SHIX", limit=9) == ["SHIP", "SHIN", "SHIM", "THIS"]
    assert speller.near("SHIX", limit=1) == ["SHIP"]


def test_an_empty_list_offers_nothing():
    assert Speller([], "en").near("AB") == []


@pytest.mark.parametrize("length", range(1, 7))
def test_agrees_with_the_plain_edit_distance(length):
    rng = random.Random(length)
    words = {"".join(rng.choices("AÖ01", k=length)) for _ in range(60)}
    speller = Speller(words, "tlh")
    for _ in range(60):
        typed = "".join(rng.choices("AÖ01X", k=rng.randint(0, length + 3)))
        ranked = sorted((slips(typed, word), word) for word in words)
        assert speller.near(typed, limit=99) == [word for far, word in ranked if far in (1, 2)]
