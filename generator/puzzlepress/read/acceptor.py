"""Tells quickly whether data fits a JSON Schema, by stating the schema as a msgspec type.

That is ten times as quick as a validator in Python. It knows the keywords that our schemas use.
"""

from collections.abc import Callable
from functools import cache
from itertools import chain
from typing import Annotated, Any, Literal, Union

from msgspec import Meta, ValidationError, convert, defstruct

from puzzlepress.dates import parse_date

Json = dict[str, Any]

LIMITS = {
    "string": {"minLength": "min_length", "maxLength": "max_length", "pattern": "pattern"},
    "integer": {"minimum": "ge", "maximum": "le"},
    "boolean": {},
    "array": {"minItems": "min_length", "maxItems": "max_length"},
    "object": {"minProperties": "min_length"},
}
_SCALARS = {"string": str, "integer": int, "boolean": bool}


class _Date:
    """msgspec's own dates may be of any century, so it asks `_check_date` about this type."""


def _check_date(_: type, value: object) -> _Date:
    if not (type(value) is str and parse_date(value)):
        raise ValueError
    return _Date()


def acceptor(schema: Json) -> Callable[..., bool]:
    required, parts = schema.get("required", ()), schema.get("properties", {})

    @cache
    def wanted(keys: frozenset[str]) -> Any:
        """Making a type takes longer than using it, so it has only the keys that are in use."""
        used = {key: part for key, part in parts.items() if key in keys or key in required}
        return _container({"items": schema | {"properties": used}})

    def accepts(*values: Any) -> bool:
        keys = chain.from_iterable([value for value in values if type(value) is dict])
        try:
            convert(values, wanted(frozenset(keys).intersection(parts)), dec_hook=_check_date)
        except ValidationError:
            return False
        return True

    return accepts


def kinds(schema: Json) -> list[str]:
    named = schema.get("type", "string")
    return [named] if isinstance(named, str) else list(named)


def _type(schema: Json) -> Any:
    if "enum" in schema:
        return Literal[tuple(schema["enum"])]
    if "format" in schema:
        return _Date
    return Union[tuple(_limited(kind, schema) for kind in kinds(schema))]  # noqa: UP007


def _limited(kind: str, schema: Json) -> Any:
    limits = {name: schema[key] for key, name in LIMITS[kind].items() if key in schema}
    plain = _SCALARS.get(kind) or _container(schema)
    return Annotated[plain, Meta(**limits)] if limits else plain


def _container(schema: Json) -> Any:
    if "items" in schema:
        return list[_type(schema["items"])]  # type: ignore[misc]
    if values := schema["additionalProperties"]:
        return dict[_type(schema.get("propertyNames", {})), _type(values)]  # type: ignore[misc]
    fields = [
        (key, _type(part)) if key in schema.get("required", ()) else (key, _type(part), None)
        for key, part in schema["properties"].items()
    ]
    return defstruct("Block", fields, kw_only=True, forbid_unknown_fields=True)
