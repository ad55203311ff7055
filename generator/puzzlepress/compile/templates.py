"""Jinja, and the compiled scripts and styles."""

import json
import re
from collections.abc import Callable, Mapping
from functools import cache

from jinja2 import BaseLoader, Environment, FileSystemLoader, ModuleLoader, StrictUndefined
from markupsafe import Markup

from puzzlepress.paths import TEMPLATE

PRECOMPILED = TEMPLATE / "compiled" / "pages"


class _CompactLoader(FileSystemLoader):
    """Drops the templates' indentation. A line break between tags leaves no space behind."""

    def get_source(
        self, environment: Environment, template: str
    ) -> tuple[str, str, Callable[[], bool]]:
        source, name, is_current = super().get_source(environment, template)
        source = re.sub(r"(?<=[>}])\n\s*(?=[<{])", "", source.strip())
        return re.sub(r"\n\s*", " ", source), name, is_current


built_in = _CompactLoader(TEMPLATE / "pages")


def environment(loader: BaseLoader, kind: type[Environment] = Environment) -> Environment:
    made = kind(loader=loader, autoescape=True, undefined=StrictUndefined)
    made.filters["script_json"] = script_json
    return made


@cache
def _ours() -> Environment:
    """`built_in`, as `npm run compile` has left it. Compiling is a fifth of a small build."""
    return environment(ModuleLoader(PRECOMPILED))


def render(template: str, **values: object) -> Markup:
    return Markup(_ours().get_template(template).render(values))


def compiled(name: str) -> Markup:
    return Markup((TEMPLATE / "compiled" / name).read_text(encoding="utf-8"))


def script_json(value: object) -> Markup:
    """JSON that cannot end the script element that holds it."""
    text = json.dumps(value, ensure_ascii=False, separators=(",", ":"))
    return Markup(text.replace("<", "\\u003c"))


def translator(texts: Mapping[str, str]) -> Callable[..., str]:
    """The templates' `t(key, name=value)`, which works as the scripts' does."""

    def translate(key: str, **values: object) -> str:
        text = (values.get("n") == 1 and texts.get(f"{key}.one")) or texts[key]
        return re.sub(r"{(\w+)}", lambda found: str(values.get(found[1], found[0])), text)

    return translate
