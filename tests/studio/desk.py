"""Calls the studio as its page does."""

import json

from tests.serve.servers import fetch

GAME = "theme-words"


def call(address, name, status=200, **asked):
    response = fetch(address, f"/studio/api/{name}", {"game": GAME, **asked})
    assert response.status == status, response.text
    return json.loads(response.text)


def form(theme="HEAT", words=("WARM", "SWEAT", "SUMMER"), **more):
    entries = [{"word": word, "relation": f"Think of {word.lower()}."} for word in words]
    blank = {"id": None, "pin": "", "draft": False, "retired": False, "ignore": []}
    return {"fields": blank | {"theme": theme, "words": entries} | more}


def opened(address, key, **changes):
    """A level's form, with these changes typed into it."""
    levels = call(address, "overview")["game"]["levels"]
    level = next(level for level in levels if level["key"] == str(key))
    fields = level["fields"]
    return {
        "key": str(key),
        "revision": level["revision"],
        "base": fields,
        "fields": fields | changes,
    }
