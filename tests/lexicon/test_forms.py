import pytest

from puzzlepress.lexicon.forms import forms


def pairs(text):
    return [pair.split("/") for pair in text.split()]


@pytest.mark.parametrize(
    ("one", "other"),
    pairs("""
        FLAME/FLAMES FLAME/FLAMING FLAMED/FLAMES MOUSE/MICE RUN/RAN RAN/RUNNING HAPPY/HAPPIER
        LEAF/LEAVES BERRY/BERRIES TOOTH/TEETH WOMAN/WOMEN BURN/BURNED BURN/BURNT HOP/HOPPED
        BIG/BIGGEST POTATO/POTATOES ECHO/ECHOES SKI/SKIING DYE/DYEING LIGHTHOUSE/LIGHTHOUSES
        SELFIE/SELFIES BLOG/BLOGGING POKEMON/POKEMONS STAIR/STAIRS SING/SINGING PANIC/PANICKED
        CRISIS/CRISES TEXT/TEXTING GAMER/GAMERS
    """),
)
def test_forms_of_one_word(one, other):
    assert {one, other} <= forms(one, "en") & forms(other, "en")


@pytest.mark.parametrize(
    ("one", "other"),
    pairs("""
        CORN/CORNER WING/WIN SEED/SEE TOWER/TOW NEWS/NEW EVENING/EVEN BEE/BEING DOE/DOES HOP/HOPED
        NUMB/NUMBER ROSE/RISE SING/SINGED SINGE/SINGING GROUND/GRIND CAR/CARED BUTT/BUTTER
        HI/HIS BE/IS FLOW/FLOWER FEE/FEED SAW/SEE LEAVES/LEFT PRINCE/PRINCESS MOTH/MOTHER
        WICK/WICKED STAR/STARED PLAN/PLANES EAR/EARRING WELL/BETTER CAN/CANES BASE/BASIS
    """),
)
def test_words_that_only_look_related(one, other):
    assert other not in forms(one, "en")
    assert one not in forms(other, "en")


def test_other_languages():
    assert {"BIL", "BILEN", "BILARNA"} <= forms("BILAR", "sv")
    assert "MEDAN" not in forms("MEDE", "sv")
    assert forms("AUTOS", "de") == {"AUTOS"}


@pytest.mark.parametrize("word", ["", "S", "THE", "X" * 99, "É"])
def test_a_word_is_a_form_of_itself(word):
    assert word in forms(word, "en")
