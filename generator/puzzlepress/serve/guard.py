"""Keeps other web sites from using the editor's browser to reach this server."""

import re

from starlette.datastructures import Headers
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Receive, Scope, Send

# Any port, so that a forwarded one works.
_OWN_HOST = re.compile(r"(localhost|127\.0\.0\.1|\[::1\])(:[0-9]+)?", re.IGNORECASE)


class Guard:
    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        reason = scope["type"] == "http" and _objection(scope["method"], Headers(scope=scope))
        app = PlainTextResponse(f"Refused: {reason}.", 403) if reason else self.app
        await app(scope, receive, send)


def _objection(method: str, headers: Headers) -> str | None:
    host = headers.get("host", "")
    if not _OWN_HOST.fullmatch(host):
        return "this server answers only at localhost and 127.0.0.1"
    is_reading = method in ("GET", "HEAD")
    follows_link = is_reading and headers.get("sec-fetch-dest") == "document"
    is_foreign = headers.get("sec-fetch-site") in ("cross-site", "same-site") and not follows_link
    if is_foreign or headers.get("origin", f"http://{host}") != f"http://{host}":
        return "this request comes from another site"
    # No form can send JSON, and no other site's script can without asking first.
    if not is_reading and headers.get("content-type", "").split(";")[0] != "application/json":
        return "changes are taken only from the studio"
    return None
