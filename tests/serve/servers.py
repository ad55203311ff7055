"""`serve` and `preview` as processes, and a plain client for them."""

import json
import re
import signal
import subprocess
import sys
import tempfile
import threading
from contextlib import contextmanager
from http.client import HTTPConnection
from urllib.parse import urlsplit

from tests.support import PROGRAM

STOP, OWN_GROUP = signal.SIGINT, 0
if sys.platform == "win32":
    STOP, OWN_GROUP = signal.CTRL_BREAK_EVENT, subprocess.CREATE_NEW_PROCESS_GROUP


@contextmanager
def running(*args, **options):
    """Gives the address. Afterwards, Ctrl+C must stop the server without a word."""
    with (
        tempfile.TemporaryFile("w+", encoding="utf-8") as errors,
        subprocess.Popen(
            [*PROGRAM, *map(str, args)],
            stdout=subprocess.PIPE,
            stderr=errors,
            encoding="utf-8",
            creationflags=OWN_GROUP,
            **options,
        ) as process,
    ):
        try:
            found = filter(None, (re.search(r"http://\S+", line) for line in process.stdout))
            address = next(found)[0]
            # A pipe on Windows is small, and a full one would stop the server.
            threading.Thread(target=process.stdout.read, daemon=True).start()
            yield address
            process.send_signal(STOP)
            status = process.wait(30)
        finally:
            process.kill()
        errors.seek(0)
        assert (status, errors.read()) == (0, "")


def serving(content, *args, **options):
    return running("serve", "--content", content, "--port", 0, *args, **options)


def fetch(address, path="/", data=None, headers=None):
    """One request, sent just as it is given. `data` is posted as JSON."""
    connection = HTTPConnection(urlsplit(address).netloc, timeout=60)
    if data is None:
        connection.request("GET", path, headers=headers or {})
    else:
        headers = {"Content-Type": "application/json", **(headers or {})}
        connection.request("POST", path, json.dumps(data), headers)
    response = connection.getresponse()
    response.body = response.read()
    response.text = response.body.decode(errors="replace")
    connection.close()
    return response
