"""The quick check as one types must say what a save's whole check says."""

import random
from datetime import date

import pytest
import yaml

from puzzlepress import pipeline
from puzzlepress.studio import change, levels
from puzzlepress.studio.change import StoppedError
from puzzlepress.studio.forms import as_form, keyed
from tests.studio.desk import GAME
from tests.support import level, make_site, write

TODAY = date(2027, 1, 1)
CHOICES = {
    "theme": ["", "OCEAN", "flames", "ICE CREAM", "1"],
    "pin": ["", "2027-01-02", "2027-01-20", "2026-01-01"],
    "draft": [True, False],
    "retired": [True, False],
    "ignore": [[], ["spoiler"]],
    "word": ["", "wave", "COEL", "FLAMES", "CORAL", "MELODY", "OAST", "a: b"],
    "relation": [
        "",
        "One. Two.",
        "A flame, coral, piano, hedge or frost.",
        "It's #1: yes",
        "\u200bHidden.",
    ],
}
LEVELS = [
    *map(level, range(1, 5)),
    level(5, date="2027-01-20"),
    level(6, words=["COEL", "SPOONS", "KETTLE"], colour="red"),
    {"themeWord": "IDEA", "draft": True},
]
LAYOUTS = {
    "block": "# Levels\n" + yaml.safe_dump(LEVELS, sort_keys=False).replace("\n", "\r\n"),
    "flow": yaml.safe_dump(LEVELS, sort_keys=False, default_flow_style=True),
}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_it_gives_the_same_problems_as_a_save(tmp_path, monkeypatch, layout):
    content = make_site(tmp_path, levels=LEVELS[:5], files={"levels/one.yaml": level(8)})
    pipeline.build(content, tmp_path / "dist", TODAY)
    write(content / "levels/all.yaml", LAYOUTS[layout])
    monkeypatch.setattr(change, "save", lambda *args: None)
    checked, dice, rules = pipeline.check(content, TODAY), random.Random(1), set()
    for _ in range(150):
        key, old = dice.choice(list(keyed(checked.site.games[0]).items()))
        fields = as_form(old)
        for name in dice.sample(list(CHOICES), 2):
            holder = fields if name in fields else dice.choice(fields["words"] or [{}])
            holder[name] = dice.choice(CHOICES[name])
        asked = {"game": GAME, "key": key, "base": as_form(old), "fields": fields}
        try:
            whole = levels.save(checked, asked)["problems"]
        except StoppedError as stop:
            whole = stop.problems
        quick = levels.review(checked, asked)["problems"]
        # The lines below a level may shift when it is saved.
        assert [found | {"line": 0} for found in quick] == [found | {"line": 0} for found in whole]
        rules.update(found["rule"] for found in whole)
    assert rules >= {"spoiler", "pin-clash", "pin-date", "repeated-answer", "unknown-key"}
