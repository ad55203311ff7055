"""A static host that a test can redeploy, cut off or stall."""

import threading
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from mimetypes import guess_type
from urllib.parse import unquote, urlsplit


class Host(ThreadingHTTPServer):
    """Like GitHub Pages, it lets browsers keep everything for ten minutes."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.origin = f"http://127.0.0.1:{self.server_port}"
        self.files = {}
        self.asked = []
        self.network = "up"  # or "down", or "stalled"
        self.cache = "max-age=600"
        self.closing = threading.Event()

    def deploy(self, files, prefix="/a/b/"):
        """Puts a site in place of the one at that prefix, and gives its address."""
        others = {path: data for path, data in self.files.items() if not path.startswith(prefix)}
        self.files = others | {prefix + name: data for name, data in files.items()}
        return self.origin + prefix


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        host = self.server
        path = unquote(urlsplit(self.path).path)
        host.asked.append(path)
        if host.network == "stalled":
            host.closing.wait()
        if host.network != "up":
            return
        name = path + "index.html" * path.endswith("/")
        data = host.files.get(name)
        with suppress(ConnectionError):
            self.send_response(404 if data is None else 200)
            self.send_header("Content-Type", guess_type(name)[0] or "application/octet-stream")
            self.send_header("Cache-Control", host.cache)
            self.send_header("Content-Length", str(len(data or b"")))
            self.end_headers()
            self.wfile.write(data or b"")

    def log_message(self, *args):
        pass


@contextmanager
def running_host():
    with Host() as host:
        threading.Thread(target=host.serve_forever, args=(0.02,), daemon=True).start()
        try:
            yield host
        finally:
            host.closing.set()
            host.shutdown()
