"""Serves a built site from its folder."""

from functools import partial
from pathlib import Path

from starlette.applications import Starlette
from starlette.middleware import Middleware
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from puzzlepress.serve.static import respond


def preview_app(folder: Path) -> Starlette:
    def page(request: Request) -> Response:
        return respond(request, partial(_read, folder))

    return Starlette(routes=[Route("/{path:path}", page)], middleware=[Middleware(GZipMiddleware)])


def _read(folder: Path, name: str) -> bytes | None:
    """The folder is looked up every time, since a build swaps it for a new one."""
    # On Windows, merely resolving //host/share would send that host the user's credentials.
    if Path(name).anchor:
        return None
    try:
        path = (folder / name).resolve()
        return path.read_bytes() if path.is_relative_to(folder.resolve()) else None
    except (OSError, ValueError, RuntimeError):
        return None
