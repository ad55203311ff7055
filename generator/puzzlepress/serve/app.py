"""The application behind `serve`."""

import asyncio
import re
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager

from starlette.applications import Starlette
from starlette.middleware import Middleware
from starlette.requests import Request
from starlette.responses import Response, StreamingResponse
from starlette.routing import BaseRoute, Mount, Route

from puzzlepress.compile.templates import compiled
from puzzlepress.serve.guard import Guard
from puzzlepress.serve.live import LiveSite
from puzzlepress.serve.pages import empty_page, with_client
from puzzlepress.serve.static import NO_CACHE, file_response, respond

# What is named after its content need not be fetched again at each reload.
_HASHED = re.compile(r"\.[0-9a-f]{10}\.\w+$")
_FOR_GOOD = "max-age=86400, immutable"


def serve_app(live: LiveSite, studio: Sequence[BaseRoute]) -> Starlette:
    async def page(request: Request) -> Response:
        if "service-worker" in request.headers:
            return file_response("sw.js", compiled("live/retire.js").encode())
        snapshot = await live.current()
        report = snapshot.checked.report

        def read(name: str) -> bytes | None:
            data = (snapshot.files or {"404.html": empty_page()}).get(name)
            if data is None or not name.endswith(".html"):
                return data
            settings = {"version": snapshot.version, "today": live.fixed_today}
            return with_client(data, settings, report)

        response = respond(request, read)
        if not snapshot.files:
            response.status_code = 200
        is_hashed = response.status_code == 200 and _HASHED.search(request.path_params["path"])
        response.headers["Cache-Control"] = (
            _FOR_GOOD if is_hashed and snapshot.files else "no-store"
        )
        return response

    async def changes(request: Request) -> Response:
        events = (f"retry: 500\ndata: {version}\n\n" async for version in live.versions())
        return StreamingResponse(events, headers=NO_CACHE, media_type="text/event-stream")

    @asynccontextmanager
    async def watching(app: Starlette) -> AsyncIterator[None]:
        watcher = asyncio.create_task(live.watch())
        yield
        await watcher

    own = [Route("/changes", changes), *(asset("live", name) for name in ("live.js", "live.css"))]
    routes = [Mount("/.live", routes=own), *studio, Route("/{path:path}", page)]
    return Starlette(routes=routes, middleware=[Middleware(Guard)], lifespan=watching)


def asset(part: str, name: str) -> Route:
    async def send(request: Request) -> Response:
        response = file_response(name, compiled(f"{part}/{name}").encode())
        if "v" in request.query_params:
            response.headers["Cache-Control"] = _FOR_GOOD
        return response

    return Route(f"/{name}", send)
