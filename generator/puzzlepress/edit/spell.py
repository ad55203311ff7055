"""Writes values as YAML that our reader and any other read back the same."""

import re

import yaml

from puzzlepress.phrases import quoted


class Bare(str):
    """A number, date or flag: written without quotes, so that other readers give it its type."""


Value = str | list["Value"] | dict[str, "Value"]

_NOT_PLAIN = re.compile(r"""^[\s\-?:,\[\]{}#&*!|>'"%@`]|^[+.\d]\S*$|^[yYnN]?$|[ :]$|: | #""")
_NOT_PLAIN_IN_FLOW = re.compile(r"[,\[\]{}?:]")
_IMPLICIT = yaml.resolver.Resolver.yaml_implicit_resolvers
_ESCAPES = {"\n": "\\n", "\t": "\\t"}


def scalar(text: str, *, flow: bool = False, quote: str = "") -> str:
    """Text in the `quote` that is asked for, or in none, as far as that can hold it."""
    if isinstance(text, Bare):
        return text
    if not text.isprintable():
        return "".join(c if c.isprintable() else _escape(c) for c in quoted(text))
    if quote == "'":
        return "'" + text.replace("'", "''") + "'"
    if quote or _NOT_PLAIN.search(text) or (flow and _NOT_PLAIN_IN_FLOW.search(text)):
        return quoted(text)
    is_retyped = any(pattern.match(text) for _, pattern in _IMPLICIT.get(text[0], ()))
    return quoted(text) if is_retyped else text


def _escape(char: str) -> str:
    code = ord(char)
    return _ESCAPES.get(char) or (f"\\u{code:04X}" if code <= 0xFFFF else f"\\U{code:08X}")


def inline(value: Value, *, flow: bool = False, quote: str = "") -> str:
    if isinstance(value, str):
        return scalar(value, flow=flow, quote=quote)
    if isinstance(value, list):
        return f"[{', '.join(inline(item, flow=True) for item in value)}]"
    return f"{{{', '.join(f'{key}: {inline(item, flow=True)}' for key, item in value.items())}}}"


def fits_a_line(value: Value) -> bool:
    if isinstance(value, list):
        return all(isinstance(item, str) for item in value)
    return isinstance(value, str) or not value


def lines(value: Value) -> list[str]:
    """A value in block style."""
    if fits_a_line(value):
        return [inline(value)]
    if isinstance(value, dict):
        return [line for key, part in value.items() for line in field(key, part)]
    return [line for part in value for line in item(part)]


def field(key: str, value: Value) -> list[str]:
    if fits_a_line(value):
        return [f"{key}: {inline(value)}"]
    return [f"{key}:", *[f"  {line}" for line in lines(value)]]


def item(value: Value, gap: int = 1, quote: str = "") -> list[str]:
    first, *rest = [scalar(value, quote=quote)] if isinstance(value, str) else lines(value)
    space = " " * gap
    return [f"-{space}{first}", *[f" {space}{line}" for line in rest]]
