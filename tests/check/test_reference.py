"""The rule reference and the schemas say what the checker does."""

import json
import re

import jsonschema
import pytest
import yaml

from puzzlepress.diagnostics import RULES
from tests.check.samples import FIRE, fire, rules
from tests.support import ROOT, level
from tools.rule_reference import PAGE, reference

SITE = "title: Test\nstart: 2027-01-01\n"
GAMES = "games: {daily: {kind: theme-words, words: english}}\n"
WITH_EXAMPLES = [rule for rule in RULES.values() if rule.bad]


def site_with(rule, example):
    """An example of one line takes the place of the first such line of a clean level."""
    if rule.example_of == "word list":
        return {"english": f"language: en\n{example}"}
    if rule.example_of == "site":
        return {"files": {"site.yaml": SITE + GAMES * ("games:" not in example) + example}}
    if example.startswith("words:"):
        example = FIRE[: FIRE.index("words:")] + example.replace("\n", "\n  ")
    elif not example.startswith("- "):
        old = re.search(rf"(?i)\b{example.partition(':')[0]}:.*", FIRE)
        example = fire(old[0], example) if old else f"{FIRE}  {example}"
    return {
        "levels": example,
        "files": {"levels/other.yaml": level(99, "RAIN", ["DROP", "CLOUD", "PUDDLE"])},
    }


@pytest.mark.parametrize("rule", WITH_EXAMPLES, ids=lambda rule: rule.name)
def test_examples(check, rule):
    assert rule.name in rules(check(**site_with(rule, rule.bad)))
    if rule.good:
        assert check(**site_with(rule, rule.good)) == []


def test_the_reference_is_current():
    assert PAGE.read_text("utf-8") == reference()


def schema(name):
    return json.loads((ROOT / f"schemas/{name}.schema.json").read_bytes())


def test_the_schema_offers_the_rules_of_taste():
    ignore = schema("levels")["definitions"]["level"]["properties"]["ignore"]
    assert set(ignore["items"]["enum"]) == {rule.name for rule in RULES.values() if rule.taste}


@pytest.mark.parametrize(
    ("text", "is_valid"),
    [
        (FIRE, True),
        (FIRE[2:].replace("\n  ", "\n"), True),
        ("- {id: 1, draft: true}", True),
        ("- {id: 1}", False),
        (fire("COAL", "coal"), False),
        (fire("FLAME", "FLAMES"), False),
        (fire("themeWord", "theme"), False),
    ],
)
def test_a_text_editor_underlines_what_check_refuses(check, text, is_valid):
    validator = jsonschema.Draft7Validator(schema("levels"))
    assert validator.is_valid(yaml.safe_load(text)) == is_valid
    found = check(text, files={"levels/other.yaml": level(2)})
    assert any(problem.severity == "error" for problem in found) != is_valid
