"""Holds data to the JSON Schemas: gives text its types, and finds what does not fit."""

import json
import re
from collections.abc import Callable
from functools import cache
from typing import Any

from puzzlepress.diagnostics import Report, Severity
from puzzlepress.document import Place
from puzzlepress.paths import SCHEMAS
from puzzlepress.read.acceptor import Json, acceptor, kinds

_INTEGER = re.compile(r"[-+]?[0-9]{1,15}")
_BOOLEANS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
_NOTHING = {"", "~", "null", "Null", "NULL"}

Retype = Callable[[Place], None]


class Schema:
    def __init__(self, definition: Json) -> None:
        self.definition = definition
        self._retype = _retyper(definition)
        self.accepts = acceptor(definition)

    def _fits(self, place: Place) -> bool:
        if self._retype:
            self._retype(place)
        return self.accepts(place.value)

    def fit(self, place: Place, report: Report) -> None:
        """Report what does not fit and set it to None, so that the rest can be relied on."""
        if not self._fits(place):
            # jsonschema finds every fault, but is too slow to import and run when there is none.
            from puzzlepress.read.structure import explain

            explain(place, self.definition, self._fits, report, self.severity(place))

    def severity(self, place: Place) -> Severity:
        is_draft = type(place.value) is dict and place.value.get("draft") is True
        return "warning" if is_draft and "draft" in self.definition["properties"] else "error"


@cache
def load(name: str, *parts: str) -> Schema:
    """A file in `schemas/`, or the sum of some of its definitions."""
    whole = json.loads((SCHEMAS / f"{name}.schema.json").read_bytes())
    definition: Json = {}
    for part in [whole["definitions"][part] for part in parts] or [whole]:
        definition = _merge(definition, _inline(part, whole))
    return Schema({**definition, "$schema": whole["$schema"]})


def _inline(node: Any, whole: Json) -> Any:
    if type(node) is list:
        return [_inline(item, whole) for item in node]
    if type(node) is not dict:
        return node
    own = {key: _inline(node[key], whole) for key in node if key not in ("$ref", "definitions")}
    if "$ref" in node:
        return _inline(whole["definitions"][node["$ref"].rpartition("/")[2]], whole) | own
    return own


def _merge(first: Any, second: Any) -> Any:
    if type(first) is not dict:
        return second
    return first | {key: _merge(first.get(key), value) for key, value in second.items()}


def _retyper(schema: Json) -> Retype | None:
    """A function that turns text into what the schema asks for, or None if all stays text."""
    types = kinds(schema)
    fields = {
        key: (retype, may_be_blank)
        for key, part in schema.get("properties", {}).items()
        for retype in [_retyper(part)]
        for may_be_blank in [kinds(part) != ["string"] or "format" in part]
        if retype or may_be_blank
    }
    rest = schema.get("items") or schema.get("additionalProperties")
    each = _retyper(rest) if rest else None
    if not (fields or each or "integer" in types or "boolean" in types):
        return None

    def retype(place: Place) -> None:
        document, parent, own_key = place
        value = parent[own_key]
        if type(value) is str:
            if "integer" in types and _INTEGER.fullmatch(value := value.strip()):
                parent[own_key] = int(value)
            elif "boolean" in types and (value := value.strip().lower()) in _BOOLEANS:
                parent[own_key] = _BOOLEANS[value]
        elif each:
            for child in place.children():
                each(child)
        elif type(value) is dict:
            for key, (retype_field, may_be_blank) in fields.items():
                if key not in value:
                    continue
                if may_be_blank and type(value[key]) is str and value[key] in _NOTHING:
                    Place(document, value, key).remove()
                elif retype_field:
                    retype_field(Place(document, value, key))

    return retype
