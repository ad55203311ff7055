"""What `serve` adds to the site's pages: its script, and the checker's problems."""

import re
from collections.abc import Mapping
from functools import cache

from markupsafe import Markup

from puzzlepress.compile.bundles import digest
from puzzlepress.compile.templates import compiled, render
from puzzlepress.diagnostics import Report
from puzzlepress.render import as_text, summary

_SHOWN = 50
_POLICY = re.compile(rb'<meta http-equiv="Content-Security-Policy"[^>]*>')


def with_client(page: bytes, data: Mapping[str, object], problems: Report | None = None) -> bytes:
    """The script comes before the page's own, and is a file, which the page's policy allows."""
    head = render("serve/head.html", data=data, script=_script_version(), styled=problems).encode()
    page = _POLICY.sub(lambda found: found[0] + head, page, count=1)
    before, end, after = page.rpartition(b"</body>")
    return before + _panel(problems).encode() + end + after if problems and end else page


def empty_page() -> bytes:
    """Stands in for every page until the content has no errors."""
    return render("serve/empty.html").encode()


@cache
def _script_version() -> str:
    return digest(compiled("live/live.js").encode())


def _panel(report: Report) -> Markup:
    found = sorted(report, key=lambda found: found.severity != "error")
    return render(
        "serve/problems.html",
        failed=report.fails(),
        summary=summary(report),
        problems=[(each.severity, *as_text(each).split("\n", 1)) for each in found[:_SHOWN]],
        more=max(len(found) - _SHOWN, 0),
    )
