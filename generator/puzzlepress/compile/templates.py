"""Jinja, the compiled scripts and styles, and the policy that lets a page run them."""

import json
import re
from base64 import b64encode
from collections.abc import Callable, Iterable, Mapping
from functools import cache
from hashlib import sha256

from jinja2 import Environment, FileSystemBytecodeCache, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from puzzlepress.cache import folder
from puzzlepress.paths import TEMPLATE


class _CompactLoader(FileSystemLoader):
    """Drops the templates' indentation. A line break between tags leaves no space behind."""

    def get_source(
        self, environment: Environment, template: str
    ) -> tuple[str, str, Callable[[], bool]]:
        source, name, is_current = super().get_source(environment, template)
        source = re.sub(r"(?<=[>}])\n\s*(?=[<{])", "", source.strip())
        return re.sub(r"\n\s*", " ", source), name, is_current


@cache
def _environment() -> Environment:
    place = folder("jinja")
    environment = Environment(
        loader=_CompactLoader(TEMPLATE / "pages"),
        autoescape=True,
        undefined=StrictUndefined,
        bytecode_cache=FileSystemBytecodeCache(str(place)) if place else None,
    )
    environment.filters["script_json"] = script_json
    return environment


def render(template: str, **values: object) -> Markup:
    return Markup(_environment().get_template(template).render(values))


def render_page(
    template: str, css: Markup, script: Markup | None = None, later_css: str = "", **values: object
) -> bytes:
    """A whole page, whose policy allows its own inline code, and `later_css` from its extras."""
    look = compiled("shell/look.js")
    policy = (
        "default-src 'self';img-src 'self' data:;base-uri 'none';form-action 'none';"
        f"object-src 'none';script-src 'self' {_hashes([look, script])};"
        f"style-src 'self' {_hashes([css, later_css])}"
    )
    return render(
        template, css=css, script=script, look=look, policy=Markup(policy), **values
    ).encode()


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


def _hashes(sources: Iterable[str | None]) -> str:
    sums = (b64encode(sha256(source.encode()).digest()).decode() for source in sources if source)
    return " ".join(f"'sha256-{value}'" for value in sums)
