"""Answers for a site's files as a static host would."""

from collections.abc import Callable
from mimetypes import MimeTypes
from urllib.parse import quote

from starlette.requests import Request
from starlette.responses import PlainTextResponse, RedirectResponse, Response

Read = Callable[[str], bytes | None]

NO_CACHE = {"Cache-Control": "no-cache"}

# Python's own table: the system's can be wrong about scripts.
_TYPES = MimeTypes()


def respond(request: Request, read: Read) -> Response:
    """`read` gives a file by its name, for the route's `path`."""
    path: str = request.path_params["path"]
    name = f"{path}index.html" if not path or path.endswith("/") else path
    if (data := read(name)) is not None:
        return file_response(name, data)
    if read(f"{name}/index.html") is not None:
        query = request.scope["query_string"].decode("latin-1")
        folder = f"./{quote(name.rpartition('/')[2])}/"
        # Not permanent: a browser would remember that for the next site on this port.
        return RedirectResponse(f"{folder}?{query}" if query else folder, 302)
    if (data := read("404.html")) is not None:
        return file_response("404.html", data, 404)
    return PlainTextResponse("Not found", 404, NO_CACHE)


def file_response(name: str, data: bytes, status: int = 200) -> Response:
    kind = _TYPES.guess_type(name)[0] or "application/octet-stream"
    return Response(data, status, NO_CACHE, kind)
