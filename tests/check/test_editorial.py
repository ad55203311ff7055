"""The rules that judge whether a puzzle is any good."""

import pytest

from puzzlepress.lexicon import offensive
from tests.check.samples import brief, rules, saying
from tests.support import ROOT, level, run

SLUR = min(word for word in offensive.slurs("en") if len(word) == 6)


@pytest.mark.parametrize("word", ["flame", "Flames", "flaming", "flame's", "flame-red", "“tinder”"])
def test_a_relation_gives_another_answer_away(check, word):
    found = check(saying(f"Coal is {word} stuff."))
    assert brief(found) == [("spoiler", 5, 25 + word.startswith("“"))]


def test_an_irregular_form_is_a_spoiler(check):
    cats = level(1, "CAT", ["PURR", "MOUSE", "KITTEN"])
    cats["words"][0]["relation"] = "Cats purr while dreaming of mice."
    assert rules(check([cats])) == ["spoiler"]


@pytest.mark.parametrize("word", ["inflame", "flamenco", "flamingo", "coals", "Scunthorpe"])
def test_a_word_that_only_holds_the_letters_is_fine(check, word):
    assert check(saying(f"Coal is {word} stuff.")) == []


@pytest.mark.parametrize(
    ("theme", "words", "rule"),
    [
        ("FIRE", ["COAL", "FIRES", "TINDER"], "spoiler"),
        ("COAL MINE", ["COAL", "SHAFT", "HELMET"], "spoiler"),
        ("FIRE", ["BURN", "FLAME", "BURNED"], "same-stem"),
        ("BREAD", ["BAKE", "BAKER", "BUTTER"], "same-stem"),
        ("STORM", ["RAIN", "RAINY", "BREEZE"], "same-stem"),
        ("FIRE", ["OAST", "FLAME", "TINDER"], "rare-answer"),
        ("FIRE", ["SHIT", "FLAME", "TINDER"], "vulgar"),
    ],
)
def test_a_matter_of_taste_warns_and_can_be_ignored(check, theme, words, rule):
    found = check([level(1, theme, words)])
    assert {(problem.severity, problem.rule) for problem in found} == {("warning", rule)}
    assert check([level(1, theme, words, ignore=[rule])]) == []


@pytest.mark.parametrize("pair", ["CORN CORNER", "MOTH MOTHER", "FLOW FLOWER", "TAIL TAILOR"])
def test_words_that_only_begin_alike_share_no_stem(check, pair):
    short, long = pair.split()
    assert check([level(1, words=[short, "FLAME", long])]) == []


@pytest.mark.parametrize(
    ("relation", "column"),
    [("TODO", 17), ("tbd.", 17), ("xxx xxx", 17), ("(TBC)", 18), ("Coal is FIXME years old.", 25)],
)
def test_a_note_to_oneself_is_no_relation(check, relation, column):
    assert brief(check(saying(relation))) == [("placeholder", 5, column)]
    for excuse in ("ignore: [placeholder]", "draft: true"):
        assert check(f"{saying(relation)}  {excuse}\n", files={"levels/b.yaml": [level(2)]}) == []


@pytest.mark.parametrize("relation", ["Todo coal burns.", "TODO COAL BURNS.", "Miners had TBC."])
def test_words_that_only_look_like_such_notes(check, relation):
    assert check(saying(relation)) == []


def test_a_slur_is_an_error_anywhere(check):
    assert rules(check([level(1, SLUR)])) == ["slur"]
    assert rules(check(saying(f"Coal and {SLUR.lower()}."))) == ["slur"]
    assert set(rules(check([level(1, words=["COAL", "FLAME", SLUR])]))) == {"slur"}
    assert rules(check(english={"language": "en", "allow": [SLUR]})) == ["slur"]


@pytest.mark.parametrize("key", ["deny", "neverAnswer"])
def test_a_forbidden_answer(check, key):
    (found,) = check(english={"language": "en", key: ["COAL"]})
    assert (found.rule, found.severity) == ("forbidden-answer", "error")
    assert key in found.message


def test_a_repeated_theme_unless_retired(check):
    assert rules(check([level(1), level(2, "FIRE")])) == ["repeated-theme"]
    assert check([level(1, retired=True), level(2, "FIRE")]) == []


@pytest.mark.parametrize(("second", "expected"), [("2027-04-30", 1), ("2027-05-01", 0)])
def test_an_answer_may_return_after_sixty_days(check, second, expected):
    twin = level(3, words=["COAL", "PIANO", "MELODY"], date=second)
    found = check([level(1, date="2027-03-01"), level(2), twin])
    assert rules(found) == ["repeated-answer"] * expected


@pytest.mark.parametrize("today", ["2027-01-02", "2027-12-30", "2040-01-01"])
def test_the_shipped_levels_are_quiet_at_any_date(today):
    run("check", "--strict", "--content", ROOT / "content", "--today", today, check=0)
