"""The levels that come with Puzzlepress: the site's year and the starters from `init`."""

from collections import Counter

import pytest
import yaml

from tests.support import ROOT


def read(*paths):
    return [level for path in paths for level in yaml.safe_load(path.read_bytes())]


def repeated(words):
    return [word for word, count in Counter(words).items() if count > 1]


@pytest.fixture(scope="module")
def year():
    return read(*(ROOT / "content/levels").rglob("*.yaml"))


@pytest.fixture(scope="module")
def shipped(year):
    return year + read(ROOT / "generator/puzzlepress/starter/levels.yaml")


def test_the_levels_last_a_leap_year(year):
    assert sum(not (level.get("draft") or level.get("retired")) for level in year) >= 366


def test_no_theme_comes_twice(shipped):
    assert repeated(level["themeWord"].upper() for level in shipped) == []


def test_no_answer_comes_twice(shipped):
    assert repeated(entry["word"].upper() for level in shipped for entry in level["words"]) == []


def test_no_level_silences_a_warning(shipped):
    assert [level["themeWord"] for level in shipped if "ignore" in level] == []
