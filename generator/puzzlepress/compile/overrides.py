"""A publisher's own templates. They run in a sandbox, since CI builds what strangers propose."""

from collections.abc import Callable, Mapping
from traceback import walk_tb
from typing import Any

from jinja2 import BaseLoader, Environment, TemplateNotFound, TemplateSyntaxError
from jinja2.exceptions import SecurityError
from jinja2.sandbox import SandboxedEnvironment
from markupsafe import Markup

from puzzlepress.compile.templates import built_in, environment
from puzzlepress.diagnostics import RefusalError
from puzzlepress.document import Document, Span
from puzzlepress.phrases import closest, short

BUILT_IN = "builtin/"

# Jinja's sandbox allows any public attribute, and through a Path that would be any file.
PUBLIC = {
    "Site": "title description language url games",
    "Game": "name kind title description language daily start length lengths guesses "
    "absent_color words",
    "WordList": "language alphabet keyboard tiles",
    "Credit": "name by licence url",
    "Brand": "color logos icons favicon stylesheet",
    "Logo": "path width theme is_wide",
}
_DOCS = "docs/theming.md lists what a template can use"


class TemplateFaultError(RefusalError):
    def __init__(self, span: Span, message: str, help: str) -> None:
        super().__init__(f"{span}: {message}", help)
        self.span, self.message = span, message


class _Sandbox(SandboxedEnvironment):
    def is_safe_attribute(self, obj: Any, attr: str, value: Any) -> bool:
        kind = type(obj)
        if kind.__module__.startswith("puzzlepress."):
            return attr in PUBLIC.get(kind.__name__, "").split()
        return super().is_safe_attribute(obj, attr, value)

    def join_path(self, template: str, parent: str) -> str:
        """An override that names itself means the template that it stands in for."""
        return BUILT_IN + template if template == parent else template


class Overrides(BaseLoader):
    def __init__(self, templates: Mapping[str, Document]) -> None:
        self._templates = templates
        self.used: list[str] = []
        self._environment = environment(self, _Sandbox)

    def get_source(
        self, environment: Environment, template: str
    ) -> tuple[str, str | None, Callable[[], bool] | None]:
        if document := self._templates.get(template):
            self.used.append(template)
            return document.text, document.path.as_posix(), None
        return built_in.get_source(environment, template.removeprefix(BUILT_IN))

    def parse(self, name: str) -> None:
        document = self._templates[name]
        try:
            self._environment.compile(document.text, name, document.path.as_posix())
        except (TemplateSyntaxError, RecursionError, SyntaxError) as error:
            line = error.lineno if isinstance(error, TemplateSyntaxError) else 1
            raise TemplateFaultError(document.line_span(line), *self._explain(error)) from None

    def render(self, template: str, **values: object) -> Markup:
        try:
            page = self._environment.get_template(template).render(values)
            page.encode()
        except Exception as error:  # a template can raise whatever Python's own types do
            raise TemplateFaultError(self._place(error), *self._explain(error)) from None
        return Markup(page)

    def require(self, page: str, template: str, **parts: str) -> None:
        for name, text in parts.items():
            if text not in page:
                frames = (template, "game.html" if "/" in template else "page.html", "base.html")
                blamed = next(each for each in (*frames, *self.used) if each in self._templates)
                message = f"the page made from {template} has lost its {{{{ {name} }}}}"
                help = (
                    f'begin with {{% extends "{BUILT_IN}{blamed}" %}}, and keep a block\'s '
                    "content with {{ super() }}"
                )
                raise TemplateFaultError(self._templates[blamed].line_span(1), message, help)

    def _place(self, error: Exception) -> Span:
        """Jinja gives a traceback the templates' own files and lines."""
        by_file = {document.path.as_posix(): document for document in self._templates.values()}
        for frame, line in reversed(list(walk_tb(error.__traceback__))):
            if document := by_file.get(frame.f_code.co_filename):
                return document.line_span(line)
        if not self.used:
            raise error
        return self._templates[self.used[-1]].line_span(1)

    def _explain(self, error: Exception) -> tuple[str, str]:
        if isinstance(error, TemplateSyntaxError):
            return str(error.message), "see that every {{, {% and block is closed, and spelt right"
        if isinstance(error, TemplateNotFound):
            own = [*self._templates, *(BUILT_IN + name for name in built_in.list_templates())]
            meant = closest(str(error.name), own)
            message = f"there is no template {short(str(error.name))}"
            return message, f"did you mean {meant}?" if meant else _DOCS
        if isinstance(error, RecursionError):
            help = f'to build on a built-in template, write {{% extends "{BUILT_IN}NAME" %}}'
            return "this goes round in a circle, or nests too deep", help
        if isinstance(error, SecurityError):
            return f"a template may not do this: {error}", _DOCS
        if isinstance(error, KeyError):
            return f"there is nothing called {error}", "`puzzlepress texts` lists the texts' keys"
        return short(str(error) or type(error).__name__, 200), _DOCS
