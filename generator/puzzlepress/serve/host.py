"""Runs an application on this computer only, until Ctrl+C."""

import asyncio
import gc
import signal
import socket
import sys
from collections.abc import Callable
from contextlib import suppress

import uvicorn
from starlette.types import ASGIApp

from puzzlepress.diagnostics import RefusalError

LOOPBACK = "127.0.0.1"


def listen(port: int | None, usual: int) -> socket.socket:
    """Without a port, the usual one, or any that is free."""
    try:
        listener = socket.create_server((LOOPBACK, usual if port is None else port))
    except OSError as error:
        if port is None:
            return listen(0, usual)
        cause = (error.strerror or "").partition(" (while")[0].lower()
        message = f"port {port} cannot be used: {cause}"
        raise RefusalError(message, "choose another, or leave --port out") from None
    # Otherwise a response's body waits 40 ms for its head to be acknowledged.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def address(listener: socket.socket) -> str:
    return f"http://{LOOPBACK}:{listener.getsockname()[1]}/"


def run(app: ASGIApp, listener: socket.socket, stopping: Callable[[], None] = lambda: None) -> None:
    """`stopping` should end the responses that would otherwise stay open."""

    class Server(uvicorn.Server):
        async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
            stopping()
            closing = asyncio.create_task(super().shutdown(sockets))
            # A connection that a browser opens just now would be missed, and never end.
            while not (await asyncio.wait([closing], timeout=0.2))[0]:
                for connection in list(self.server_state.connections):
                    if not connection.transport.is_closing():
                        connection.shutdown()

    # At the usual threshold, collecting would take longer than reading the levels does.
    gc.set_threshold(100_000)
    gc.enable()
    if sys.platform == "win32":
        # Ctrl+Break is the only signal that another program can send to this one alone.
        signal.signal(signal.SIGBREAK, signal.default_int_handler)
    config = uvicorn.Config(app, log_level="error", ws="none", proxy_headers=False)
    with suppress(KeyboardInterrupt):
        Server(config).run([listener])
