"""Says in an editor's words why data does not fit its schema."""

import re
from collections.abc import Callable, Iterator
from functools import lru_cache
from typing import Any

from puzzlepress.dates import DATE_HELP, parse_date
from puzzlepress.diagnostics import Report, Rule, Severity, Splice
from puzzlepress.document import Place, Span
from puzzlepress.phrases import character, closest, listing, quoted, short

UNKNOWN_KEY = Rule(
    "unknown-key",
    "error",
    "A key that Puzzlepress does not know is never ignored, because it is usually a misspelt one.",
    bad="themeword: FIRE",
    good="themeWord: FIRE",
)
MISSING = Rule(
    "missing",
    "error",
    "Something that is required is left out or empty. A level that is not finished can be marked "
    "`draft: true`: it then only warns, and is not published.",
    bad="relation:",
    good="relation: Coal keeps a fire going long after the wood is gone.",
)
VALUE = Rule(
    "value",
    "error",
    "A value is of the wrong kind, such as text where a number or a list belongs, or is not one "
    "of the choices.",
    bad="id: six",
    good="id: 6",
)
DATE = Rule(
    "date",
    "error",
    "A date is written year-month-day, since 05/01/2027 means different days in different "
    "countries, and it must exist in the calendar.",
    bad="date: 05/01/2027",
    good="date: 2027-05-01",
)

_KINDS = {
    "string": "text",
    "integer": "a whole number",
    "boolean": "true or false",
    "array": "a list",
    "object": "a block of `key: value` lines",
}
# Names that people reach for, which are too far from ours to be found as misspellings.
_SYNONYMS = {"theme": "themeWord", "pinned": "date", "pin": "date", "clue": "relation"}

Problem = tuple[Rule, Place | Span, str, str, Splice | None]
_validators: dict[int, Any] = {}
_closest = lru_cache(maxsize=1000)(closest)


def explain(
    root: Place,
    schema: dict[str, Any],
    fits: Callable[[Place], bool],
    report: Report,
    severity: Severity,
) -> None:
    """Report every fault below `root`, and leave only what fits.

    `fits` gives the values their types, and tells quickly whether any fault is left.
    """
    validator = _validator(schema)
    is_joined = _join_split_words(root, report, severity)
    # A misspelt key is read as the right one, so that it is not also reported as missing.
    errors = list(validator.iter_errors(root.value))
    while unknown := list(filter(_keys, errors)):
        for error in unknown:
            for problem in _unknown_keys(root.at(*error.absolute_path), error):
                report.add(*problem, severity=severity)
        errors = [] if fits(root) else list(validator.iter_errors(root.value))
    faulty = _unfinished(root, errors, report, severity)
    for error in errors:
        place = root.at(*error.absolute_path)
        if error.validator == "required":
            report.add(*_missing(place, error), severity=severity)
            continue
        is_key = "propertyNames" in error.absolute_schema_path
        place = place.at(error.instance) if is_key else place
        if (id(place.parent), place.key) not in faulty:
            rule, message, help = _fault(place, error, is_key)
            where = place.key_span if is_key or place.value == "" else place
            report.add(rule, where, message, help, severity=severity)
            faulty[id(place.parent), place.key] = place
    for place in faulty.values():
        place.parent[place.key] = None
    if is_joined:  # the list is no longer the one in the file, so nothing may be mended by it
        root.value["words"] = None


def _join_split_words(root: Place, report: Report, severity: Severity) -> bool:
    """A dash before `relation` makes two half words of one, which is a single mistake."""
    words = root.value.get("words") if type(root.value) is dict else None
    if type(words) is not list:
        return False
    starts = root.document.starts
    shapes = [list(entry) if type(entry) is dict else None for entry in words]
    for index in reversed(range(1, len(words))):
        if shapes[index - 1 : index + 1] == [["word"], ["relation"]]:
            span = root.at("words", index, "relation").key_span
            help = "type a space in the place of the dash: only `word` has one"
            message = "the dash before `relation` parts it from its word"
            report.add(VALUE, span, message, help, severity=severity)
            starts[id(words[index - 1])].extend(starts[id(words[index])])
            words[index - 1] |= words.pop(index)
            del starts[id(words)][index]
    return len(words) < len(shapes)


def _unfinished(
    root: Place, errors: list[Any], report: Report, severity: Severity
) -> dict[tuple[int, Any], Place]:
    """One message for a level that is mostly blank, as `new` and `import` may leave it."""
    paths = [list(error.absolute_path) for error in errors if error.instance == ""]
    places = [root.at(*path) for path in paths if len(path) == 3 and path[0] == "words"]
    blanks = {(id(place.parent), place.key): place for place in places}
    if len(blanks) < 3:
        return {}
    message = f"this level is not finished: {len(blanks)} of its words and relations are empty"
    help = "fill them in" + (", or make it a draft with `draft: true`" * (severity == "error"))
    first = min((place.key_span for place in places), key=lambda span: span.start)
    report.add(MISSING, first, message, help, severity=severity)
    return blanks


def _validator(schema: dict[str, Any]) -> Any:
    if id(schema) not in _validators:
        from jsonschema import Draft7Validator, FormatChecker

        formats = FormatChecker(())
        formats.checks("date")(lambda value: type(value) is not str or bool(parse_date(value)))
        _validators[id(schema)] = Draft7Validator(schema, format_checker=formats)
    return _validators[id(schema)]


def _keys(error: Any) -> list[str]:
    if error.validator != "additionalProperties":
        return []
    return [key for key in error.instance if key not in error.schema["properties"]]


def _unknown_keys(block: Place, error: Any) -> Iterator[Problem]:
    known = tuple(error.schema["properties"])
    keys = _keys(error)
    if len(keys) > 20:
        message = f"{len(keys):,} keys here are unknown, starting with `{short(keys[0])}`"
        yield UNKNOWN_KEY, block.at(keys[0]).key_span, message, f"use {listing(known, 'or')}", None
        block.keep_only(known)
        return
    for key in keys:
        place = block.at(key)
        span, message = place.key_span, f"`{short(key)}` is not a key here"
        meant = _SYNONYMS.get(key.lower()) or _closest(key, known)
        if hidden := [char for char in key if not char.isprintable()]:
            message = f"this key holds {character(hidden[0])}"
        if meant and meant in known and meant not in block.value:
            fix = Splice(span, meant) if key.lower() == meant.lower() else None
            yield UNKNOWN_KEY, span, message, f"did you mean {meant}?", fix
            place.rename(meant)
            continue
        help = f"the keys here are {listing(known)}; see that the line is indented as you meant"
        if place.value == "" and span.document.text[: span.start].endswith(", "):
            help = "inside { }, a comma ends the text: put the whole sentence in double quotes"
        yield UNKNOWN_KEY, span, message, help, None
        place.remove()


def _missing(block: Place, error: Any) -> Problem:
    keys = [key for key in error.validator_value if key not in error.instance]
    what = error.schema.get("title", "block").lower()
    lines = [f"`{key}: {_example(error.schema['properties'][key])}`" for key in keys]
    message = f"this {what} has no {listing([f'`{key}`' for key in keys], 'or')}"
    return MISSING, block, message, f"add {listing(lines)}", None


def _example(schema: dict[str, Any]) -> str:
    return str(schema.get("examples", schema.get("enum", ["..."]))[0]).replace("'", "")


def _fault(place: Place, error: Any, is_key: bool) -> tuple[Rule, str, str]:
    schema, value, wanted = error.schema, error.instance, error.validator_value
    named = type(place.key) is str and not is_key
    name = f"`{short(place.key)}`" if named else f"this {schema.get('title', 'item').lower()}"
    help = schema.get("errorMessage") or f"write it like this: {_example(schema)}"
    if named and "errorMessage" not in schema:
        help = f"write it like this: `{short(place.key)}: {_example(schema)}`"
    if type(value) is str and not value.strip():
        return MISSING, f"{name} is empty", help
    if error.validator == "format":
        return DATE, f"{short(value)} is not a date that can be used", DATE_HELP
    if error.validator == "enum":
        meant = _closest(str(value), tuple(wanted))
        help = f"did you mean {meant}?" if meant else f"choose {listing(wanted, 'or')}"
        return VALUE, f"{name} cannot be {short(str(value))}", help
    if error.validator == "type":
        kinds = [wanted] if type(wanted) is str else wanted
        found = f"'{short(value)}'" if type(value) is str else _found(value)
        if kinds == ["string"] and place.span.text.startswith(("[", "{")):
            help = f"if it is meant as text, write it in quotes: {quoted(place.span.text)}"
        elif kinds == ["array"] and type(value) is str and "errorMessage" not in schema:
            items = ", ".join(re.findall(r"[^\s,;-][^\s,;]*", short(value)))
            help = f"put it in square brackets, with commas between the items: [{items}]"
        return VALUE, f"{name} should be {listing(map(_KINDS.get, kinds), 'or')}, not {found}", help
    limits = {
        "minimum": "should be at least {:,}",
        "maximum": "should be at most {:,}",
        "maxLength": "is longer than {:,} characters",
        "minItems": "is empty",
        "minProperties": "is empty",
    }
    if error.validator in limits:
        return VALUE, f"{name} {limits[error.validator].format(wanted)}", help
    return VALUE, f"{name} cannot be '{short(str(value))}'", help


def _found(value: object) -> str:
    return _KINDS["array" if type(value) is list else "object"]
