"""What a publisher's stylesheet and templates ask for that a page will not get."""

import posixpath
import re
from collections.abc import Iterator
from urllib.parse import unquote

from puzzlepress.diagnostics import Report, Rule
from puzzlepress.document import Document, Span
from puzzlepress.look import ASSETS, STYLESHEET, Look
from puzzlepress.phrases import closest, short

BLOCKED = Rule(
    "blocked",
    "warning",
    "The pages' Content-Security-Policy lets them load nothing from other hosts, and run no "
    "script or style that is written into a template. Put styles in `style.css`, and fonts, "
    "pictures and scripts in `assets/`.",
)
NO_ASSET = Rule(
    "no-asset",
    "warning",
    "`style.css` refers to a file that is not in `assets/`, and so is not published.",
)
TEMPLATE = Rule(
    "template",
    "error",
    "A file in `templates/` cannot be rendered, reaches outside Jinja's sandbox, or leaves out "
    "what a page needs in order to work safely.",
)
UNUSED_TEMPLATE = Rule(
    "unused-template",
    "warning",
    "A file in `templates/` takes the place of no template that this site uses, and no other "
    "includes it. Its name is probably misspelt.",
)

_COMMENT = re.compile(r"/\*.*?\*/|<!--.*?-->|\{#.*?#\}", re.DOTALL)
_CSS_ADDRESS = re.compile(
    r"""(?:url\(\s*|@import\s+(?=["']))(?:"([^"]*)"|'([^']*)'|([^\s)]+))""", re.IGNORECASE
)
_OTHER_HOST = re.compile("(https?:)?//", re.IGNORECASE)
_FETCH_HELP = f"save a copy in {ASSETS}/, and refer to that"
_IN_TEMPLATES = {
    r"<style\b|(?<=\s)style=": ("a style in a template", f"move it to {STYLESHEET}"),
    r"<script\b(?![^>]*(?:\ssrc=|json|>\s*\{\{ *(?:script|look) *\}\}))|(?<=\s)on[a-z]+=": (
        "a script in a template",
        f"save it in {ASSETS}/, and load it with <script src=\"{{{{ asset('name.js') }}}}\">",
    ),
    r"""(?<=\s)src=["']?(?:https?:)?//[^\s"'>]*|<link\b(?=[^>]*stylesheet)[^>]*//[^>]*>""": (
        "a file from another host",
        _FETCH_HELP,
    ),
}


def check_own_code(look: Look, report: Report) -> None:
    if look.stylesheet:
        _check_stylesheet(look.stylesheet, look, report)
    for template in look.templates.values():
        for pattern, (what, help) in _IN_TEMPLATES.items():
            for found in _find(re.compile(pattern, re.IGNORECASE), template):
                if not re.match(r"<style>\s*\{\{ *css *\}\}", template.text[found.start() :]):
                    span = Span(template, *found.span())
                    report.add(BLOCKED, span, f"browsers will block {what}", help)


def _check_stylesheet(sheet: Document, look: Look, report: Report) -> None:
    for found in _find(_CSS_ADDRESS, sheet):
        span = Span(sheet, *found.span(found.lastindex or 0))
        name = posixpath.normpath(unquote(re.split("[?#]", span.text)[0]))
        if _OTHER_HOST.match(span.text):
            report.add(BLOCKED, span, "browsers will block a file from another host", _FETCH_HELP)
        elif not span.text.startswith(("data:", "#", "/")) and name not in look.assets:
            meant = closest(name, look.assets)
            help = (
                f"did you mean {meant}?" if meant else f"write url({ASSETS}/NAME), and put it there"
            )
            report.add(NO_ASSET, span, f"{short(name)} is not among the site's assets", help)


def _find(pattern: re.Pattern[str], document: Document) -> Iterator[re.Match[str]]:
    return pattern.finditer(_COMMENT.sub(lambda found: " " * len(found[0]), document.text))
