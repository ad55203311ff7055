"""The studio's addresses. Every call is a POST of JSON, which only the studio's page can make."""

import asyncio
import json
from collections.abc import Callable
from contextlib import nullcontext

from starlette.requests import ClientDisconnect, Request
from starlette.responses import HTMLResponse, RedirectResponse, Response
from starlette.routing import BaseRoute, Mount, Route

from puzzlepress.compile.bundles import Files, digest
from puzzlepress.compile.templates import render
from puzzlepress.diagnostics import RefusalError
from puzzlepress.edit.files import ChangedError
from puzzlepress.pipeline import Checked
from puzzlepress.serve.app import asset
from puzzlepress.serve.live import LiveSite
from puzzlepress.serve.pages import with_client
from puzzlepress.serve.static import NO_CACHE, respond
from puzzlepress.studio import levels, overview, publishing, words
from puzzlepress.studio.change import StoppedError
from puzzlepress.studio.clone import Clone
from puzzlepress.studio.forms import Json
from puzzlepress.studio.setbacks import PublishingError

Call = Callable[[Checked, Json], object]

_MAX_REQUEST = 100_000
_KEPT_PLAY_TESTS = 10
_POLICY = (
    "default-src 'self';img-src data:;base-uri 'none';form-action 'none';frame-ancestors 'none'"
)


class _Studio:
    def __init__(self, live: LiveSite) -> None:
        self.live = live
        self.writing = asyncio.Lock()
        self.play_tests: dict[str, Files] = {}

    def call(self, name: str, answer: Call, *, writes: bool = False) -> Route:
        async def endpoint(request: Request) -> Response:
            try:
                asked = await _read(request)
                async with self.writing if writes else nullcontext():
                    checked = (await self.live.current()).checked
                    return _json(await asyncio.to_thread(answer, checked, asked))
            except RefusalError as refusal:
                return _refusal(refusal)
            except OSError as error:
                message = f"{error.filename or 'A file'} cannot be used: {error.strerror}."
                return _refusal(RefusalError(message, "Put that right, and try again."))
            except (LookupError, TypeError, ValueError, AttributeError, ClientDisconnect) as error:
                said = {"message": "The studio cannot use that.", "details": ascii(error)[:200]}
                return _json(said, 400)

        return Route(f"/api/{name}", endpoint, methods=["POST"])

    def start_play_test(self, checked: Checked, asked: Json) -> Json:
        files = levels.play_test(checked, asked)
        name = digest(b"".join(files.values()))
        earlier = [pair for pair in self.play_tests.items() if pair[0] != name]
        self.play_tests = dict([*earlier[-_KEPT_PLAY_TESTS:], (name, files)])
        return {"address": f"play/{name}/{asked['game']}/"}

    async def play_test(self, request: Request) -> Response:
        files = self.play_tests.get(request.path_params["name"], {})

        def read(name: str) -> bytes | None:
            data = files.get(name)
            return with_client(data, {}) if data and name.endswith(".html") else data

        return respond(request, read)

    def unsent(self, checked: Checked, asked: Json) -> Json | None:
        clone = Clone.holding(self.live.folder)
        return publishing.status(clone, checked) if clone else None

    def get_latest(self, checked: Checked, asked: Json) -> str:
        return publishing.get_latest(self._clone(), checked, gives_way=bool(asked.get("givesWay")))

    def send(self, checked: Checked, asked: Json) -> str:
        return publishing.send(self._clone(), checked, asked["note"])

    def _clone(self) -> Clone:
        if not (clone := Clone.holding(self.live.folder)):
            raise RefusalError("This site is not in a git clone.")
        return clone


def studio_routes(live: LiveSite) -> list[BaseRoute]:
    studio = _Studio(live)
    routes = [
        Route("/", _page),
        asset("studio", "studio.js"),
        asset("studio", "studio.css"),
        Route("/play/{name}/{path:path}", studio.play_test),
        studio.call("overview", overview.overview),
        studio.call("month", overview.month),
        studio.call("suggestions", words.suggestions),
        studio.call("look-up", words.look_up),
        studio.call("review", levels.review),
        studio.call("play-test", studio.start_play_test),
        studio.call("unsent", studio.unsent),
        studio.call("save", levels.save, writes=True),
        studio.call("set-word", words.set_word, writes=True),
        studio.call("get-latest", studio.get_latest, writes=True),
        studio.call("send", studio.send, writes=True),
    ]
    return [Route("/studio", RedirectResponse("/studio/")), Mount("/studio", routes=routes)]


async def _page(request: Request) -> Response:
    headers = NO_CACHE | {"Content-Security-Policy": _POLICY}
    return HTMLResponse(render("serve/studio.html"), headers=headers)


async def _read(request: Request) -> Json:
    body = b""
    async for part in request.stream():
        body += part
        if len(body) > _MAX_REQUEST:
            raise RefusalError("That is too much text.", "Shorten it.")
    asked: Json = json.loads(body)
    return asked


def _refusal(refusal: RefusalError) -> Response:
    said: Json = {"message": str(refusal), "help": refusal.help}
    if isinstance(refusal, StoppedError):
        said["problems"] = refusal.problems
    if isinstance(refusal, PublishingError):
        said |= {"details": refusal.details, "mayGiveWay": refusal.may_give_way}
    return _json(said, 409 if isinstance(refusal, ChangedError) else 422)


def _json(value: object, status: int = 200) -> Response:
    """In ASCII, which can also spell a file name that is not Unicode."""
    return Response(json.dumps(value), status, media_type="application/json")
