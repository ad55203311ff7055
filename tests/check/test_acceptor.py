"""msgspec and jsonschema must agree on what fits, since one accepts and the other explains."""

import copy
import random

import pytest
import yaml
from jsonschema import Draft7Validator, FormatChecker

from puzzlepress.dates import parse_date
from puzzlepress.read import acceptor, schema
from tests.check.test_mutations import FILES

LEVEL = yaml.safe_load(FILES["levels/all.yaml"])[1] | {"date": "2027-03-01", "draft": False}
SITE = yaml.safe_load(FILES["site.yaml"].replace("2027-", "2027_")) | {
    "start": "2027-01-01",
    "language": "en-GB",
    "colors": {"page": "#000", "dark": {"ink": "#ffffff"}},
    "footer": [{"text": "Home", "url": "/"}],
}
SITE["games"]["daily"]["replace"] = {"2027-01-02": 1}
SITE["games"]["five"]["replace"] = {"2027-01-05": "CRANE"}
SAMPLES = {
    ("levels", "level"): LEVEL,
    ("levels", "level", "complete"): LEVEL,
    ("site",): SITE,
    ("texts",): {"stats.title": "Scores"},
    ("wordlist",): yaml.safe_load(FILES["wordlists/english.yaml"]),
}
TEXTS = ["", " ", "en", "en\n", "red", "studio", "#12", "2027-02-30", "1999-01-01", "2027-02-28"]
TEXTS += ["é" * length for length in (40, 41, 60, 61, 200, 201, 500, 501, 2001)]
VALUES = [*TEXTS, None, True, -1, 0, 3, 11, 100, 10**9, 10**30, [], ["A"], [[]], {}, {"a": "b"}]
NOTES = {"$schema", "title", "description", "examples", "errorMessage", "x-kinds", "default"}
SHAPES = {"type", "enum", "format", "items", "properties", "required"}
SHAPES |= {"additionalProperties", "propertyNames"}


def slots(value):
    for key in range(len(value)) if type(value) is list else value if type(value) is dict else ():
        yield value, key
        yield from slots(value[key])


def keywords(definition):
    yield from definition
    parts = [definition.get(key) for key in ("items", "additionalProperties", "propertyNames")]
    for part in filter(None, [*parts, *definition.get("properties", {}).values()]):
        yield from keywords(part)


@pytest.mark.parametrize("name", SAMPLES, ids="-".join)
def test_it_knows_every_keyword_of_the_schema(name):
    known = NOTES.union(SHAPES, *acceptor.LIMITS.values())
    assert set(keywords(schema.load(*name).definition)) <= known


@pytest.mark.parametrize("name", SAMPLES, ids="-".join)
def test_it_agrees_with_jsonschema(name):
    shape, rng, outcomes = schema.load(*name), random.Random(1), set()
    formats = FormatChecker(())
    formats.checks("date")(lambda value: type(value) is not str or bool(parse_date(value)))
    exact = Draft7Validator(shape.definition, format_checker=formats)
    assert shape.accepts(SAMPLES[name])
    for _ in range(1500):
        top = [copy.deepcopy(SAMPLES[name])]
        parent, key = rng.choice(list(slots(top)))
        if type(parent) is dict and rng.random() < 0.3:
            value = parent.pop(key)
            parent |= rng.choice([{}, {rng.choice(TEXTS): value}])
        else:
            parent[key] = rng.choice(VALUES)
        outcomes.add(fits := exact.is_valid(top[0]))
        assert shape.accepts(top[0]) == fits, top
    assert outcomes == {True, False}
