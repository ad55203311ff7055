"""An editor who takes the id that a message names gets no new problem."""

import re

from tests.support import START, build, level, make_site, problems, write

PUBLISHED = [level(n) for n in (1, 2, 3, 12)]


def offered(content, levels):
    write(content / "levels/all.yaml", levels)
    found = problems("--content", content, "--today", START)
    errors = [each for each in found if each["severity"] == "error"]
    return [int(re.findall("[0-9]+", each["help"])[-1]) for each in errors]


def without_id(fields):
    return {key: value for key, value in fields.items() if key != "id"}


def test_each_level_is_offered_an_id_that_none_has_had(tmp_path):
    content = make_site(tmp_path, levels=PUBLISHED)
    build(content)
    new = [level(5) | {"id": 1}, without_id(level(6)), level(7) | {"id": "seven"}]
    assert offered(content, [*PUBLISHED[:-1], *new, level(8) | {"id": None}]) == [13, 14, 15, 16]


def test_a_published_level_is_offered_the_id_that_it_has_lost(tmp_path):
    content = make_site(tmp_path, levels=PUBLISHED)
    build(content)
    levels = [level(1), without_id(level(2)), without_id(level(6)), level(3) | {"id": "3a"}]
    assert offered(content, levels) == [2, 13, 3]


def test_each_game_has_ids_of_its_own(tmp_path):
    game = {"kind": "theme-words", "words": "english"}
    files = {"more/all.yaml": [level(40), without_id(level(5))]}
    content = make_site(tmp_path, games={"a": game, "b": game | {"levels": "more"}}, files=files)
    assert offered(content, [level(1), without_id(level(2))]) == [2, 41]
