import json
import random
import string

import pytest

from puzzlepress.diagnostics import RefusalError
from puzzlepress.lexicon import offensive
from puzzlepress.lexicon.forms import forms
from puzzlepress.suggest import commonness, index, suggest
from tests.support import level, make_site, problems, run, write
from tools.suggest import examples, measure

INDEX = index.index_of("en")


def asked(*args, **options):
    return json.loads(run("suggest", *args, "--format", "json", check=0, **options).stdout)


def by_word(found):
    return {one["word"]: one for listed in found.values() for one in listed}


def words(theme, limit=20):
    return [one.word for listed in suggest(theme, limit=limit).values() for one in listed]


def some_themes(count):
    keys = {key for first in string.ascii_uppercase for key in index.themes_like(INDEX, first * 6)}
    return random.Random(1).sample(sorted(keys), count)


def test_outside_a_site_it_lists_each_length_from_built_in_english(tmp_path):
    found = asked("ocean", cwd=tmp_path)
    assert {n: [len(one["word"]) for one in listed] for n, listed in found.items()} == {
        str(n): [n] * 20 for n in (4, 5, 6)
    }
    tide = by_word(found)["TIDE"]
    assert tide.keys() == {"word", "why", "zipf", "commonness", "used"}
    assert "sea" in tide["why"]
    assert 3 < tide["zipf"] < 5
    assert tide["used"] == []


def test_a_limit_keeps_the_best(tmp_path):
    all_of_them = asked("OCEAN", "--limit", 10**9, cwd=tmp_path)
    assert asked("OCEAN", "--limit", 3, cwd=tmp_path) == {n: s[:3] for n, s in all_of_them.items()}
    assert "--limit" in run("suggest", "OCEAN", "--limit", 0, cwd=tmp_path, check=2).stderr


def test_it_says_where_the_site_has_used_a_word_or_a_form_of_it(tmp_path):
    levels = [level(2), level(7, "radio", ["dial", "waves", "signal"])]
    content = make_site(tmp_path, levels=levels)
    assert by_word(asked("BEACH", "--content", content))["WAVE"]["used"] == [
        {"id": 2, "theme": "OCEAN"},
        {"id": 7, "theme": "RADIO"},
    ]
    lines = run("suggest", "BEACH", cwd=tmp_path, check=0).stdout.splitlines()
    assert [line for line in lines if line[:1].isdigit()] == ["4 letters", "5 letters", "6 letters"]
    assert next(line for line in lines if "WAVE" in line).endswith("[used: 2 OCEAN, 7 RADIO]")


def test_it_offers_only_what_the_word_list_allows_as_an_answer(tmp_path):
    content = make_site(
        tmp_path, english={"language": "en", "deny": ["TIDE"], "neverAnswer": ["SHORE"]}
    )
    found = by_word(asked("OCEAN", "--content", content))
    assert len(found) == 60
    assert set(words("OCEAN")) - found.keys() == {"TIDE", "SHORE"}


def test_a_word_list_of_the_site_s_own_sets_the_bounds(tmp_path):
    english = {"language": "en", "sources": ["own.txt"]}
    content = make_site(tmp_path, english=english, files={"wordlists/own.txt": "tide\nshore\n"})
    assert list(by_word(asked("OCEAN", "--content", content))) == ["TIDE", "SHORE"]
    assert run("suggest", "OCEAN", cwd=tmp_path, check=0).stdout.endswith("6 letters\n  (none)\n")


def test_levels_made_of_suggestions_pass_the_checker(tmp_path):
    rng = random.Random(2)
    levels = []
    for id, theme in enumerate(some_themes(200), 1):
        answers = [rng.choice(listed).word for listed in suggest(theme, limit=99).values()]
        levels.append(level(id, theme, answers))
        for entry in levels[-1]["words"]:
            entry["relation"] = f"A {entry['word'].lower()} is apt."
    assert problems(write(tmp_path / "levels.yaml", levels)) == []


def test_no_list_has_an_unsuitable_word_or_two_forms_of_one():
    for theme in [*some_themes(100), "FIRE", "MICE", "RUNNING", "DEATH", "INSULT"]:
        found = [one for listed in suggest(theme, limit=99).values() for one in listed]
        offered = {one.word for one in found}
        assert len(offered) == len(found) >= 55, theme
        assert offered.isdisjoint(offensive.unsuitable("en") | forms(theme, "en"))
        assert all(offered & forms(word, "en") == {word} for word in offered)
        assert all(0 < len(one.why) <= 90 for one in found)


@pytest.mark.parametrize(
    ("theme", "variant"),
    [
        ("RAIN", "RAINY"),
        ("SUN", "SUNNY"),
        ("TEACHER", "TEACH"),
        ("ICE CREAM", "CREAM"),
        ("COLOUR", "COLOR"),
    ],
)
def test_a_variant_of_the_theme_is_not_offered(theme, variant):
    assert variant not in words(theme, 99)


@pytest.mark.parametrize(
    ("typed", "plain"),
    [
        ("Ocean", "OCEAN"),
        (" “ocean”\u200b ", "OCEAN"),
        ("volcanoes", "VOLCANO"),
        ("mice", "MOUSE"),
        ("cafe\u0301", "CAFE"),
        ("ice-cream", "ICE CREAM"),
    ],
)
def test_a_theme_is_found_however_it_is_typed(typed, plain):
    assert words(typed) == words(plain)


def test_a_phrase_that_is_not_in_the_index_draws_on_each_of_its_words(tmp_path):
    found = by_word(asked("a", "winter", "picnic", cwd=tmp_path))
    assert {"SNOW", "LUNCH"} <= found.keys()
    assert found.keys().isdisjoint({"WINTER", "PICNIC"})


@pytest.mark.parametrize(
    ("theme", "word", "sign"),
    [("ELEPHANT", "TRUNK", "snout"), ("TREE", "TRUNK", "stem"), ("DOG", "BARK", "sound")],
)
def test_the_definition_is_of_the_sense_that_suits_the_theme(theme, word, sign):
    assert sign in next(one.why for one in suggest(theme)[len(word)] if one.word == word)


@pytest.mark.parametrize(
    ("theme", "word", "other_theme"),
    [("AFRICA", "MONKEY", "JUNGLE"), ("WOMEN", "CHICK", "HEN"), ("GAY", "GHETTO", "SLUM")],
)
def test_a_theme_that_names_people_gets_no_demeaning_word(theme, word, other_theme):
    assert word not in words(theme, 99)
    assert word in words(other_theme, 99)


@pytest.mark.parametrize("theme", ["HANUKKAH", "NARWHAL", "PODCAST", "BEEKEEPING", "EGYPT"])
def test_themes_reach_beyond_everyday_words(theme):
    assert len(words(theme)) == 60


def test_commonness_in_plain_words():
    labels = ["uncommon", "familiar", "common", "very common"]
    assert [commonness(zipf) for zipf in (2.9, 3.0, 4.0, 5.0)] == labels


def test_an_unknown_theme_gets_a_plain_message(tmp_path):
    result = run("suggest", "elephnat", cwd=tmp_path, check=1)
    assert result.stdout == ""
    assert result.stderr.startswith("error: there are no suggestions for ELEPHNAT\n")
    assert "did you mean ELEPHANT?" in result.stderr


@pytest.mark.parametrize("theme", ["", " ", "?!", "'; --", "海", "\udcff", "1999", "fire " * 25])
def test_what_is_no_theme_is_refused_briefly(theme):
    with pytest.raises(RefusalError) as refusal:
        suggest(theme)
    assert 0 < len(str(refusal.value)) < 100


def test_each_game_has_its_own_language(tmp_path):
    games = {
        "tema": {"kind": "theme-words", "words": "swedish"},
        "themes": {"kind": "theme-words", "words": "english"},
    }
    make_site(tmp_path, games=games)
    assert "English only" in run("suggest", "HAV", cwd=tmp_path, check=1).stderr
    assert "TIDE" in by_word(asked("OCEAN", "--game", "themes", cwd=tmp_path))
    assert "tema or themes" in run("suggest", "SEA", "--game", "x", cwd=tmp_path, check=2).stderr


def test_a_broken_level_does_not_stop_it_but_a_broken_word_list_does(tmp_path):
    content = make_site(tmp_path, files={"levels/new.yaml": "- id: [\n"})
    result = run("suggest", "OCEAN", cwd=tmp_path, check=0)
    assert "TIDE" in result.stdout
    assert "could not be read" in result.stderr
    write(content / "wordlists/english.yaml", "language: en\ndeny: [TIDE\n")
    assert "english.yaml:" in run("suggest", "OCEAN", cwd=tmp_path, check=1).stderr


def test_a_content_folder_that_was_named_must_exist(tmp_path):
    assert "no site.yaml" in run("suggest", "SEA", "--content", tmp_path / "x", check=1).stderr


def test_the_index_is_small_and_finds_most_answers_of_the_levels_kept_aside():
    assert INDEX.stat().st_size <= 10_000_000
    assert measure.share(measure.shipped, examples.levels(tuning=False)) >= 0.6
