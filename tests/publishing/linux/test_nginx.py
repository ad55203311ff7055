"""The built site behind nginx, set up as the manual says."""

import gzip
import re
import socket
import subprocess
from fnmatch import fnmatchcase
from http.client import HTTPConnection
from urllib.parse import urljoin, urlsplit

import pytest

from tests.publishing.tools import page_config, recipe
from tests.support import START, build, program, run, snapshot, write

CONFIG = """
daemon off; master_process off; pid nginx.pid; error_log stderr;
events {}
http {
  types { text/html html; application/javascript js; text/xml xml; text/plain txt; }
  default_type application/octet-stream;
  access_log off;
  client_body_temp_path .; proxy_temp_path .; fastcgi_temp_path .; uwsgi_temp_path .;
  scgi_temp_path .;
  server { listen 127.0.0.1:PORT; root nowhere; LOCATIONS }
}
"""


@pytest.fixture(scope="module")
def dist(tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    run("init", folder, "--today", START, check=0)
    return build(folder / "content", "2027-01-10")


@pytest.fixture(scope="module", params=["/", "/games/"])
def host(request, dist, tmp_path_factory):
    prefix, folder = request.param, tmp_path_factory.mktemp("nginx")
    locations = recipe("A web server", "nginx")
    if prefix == "/":
        locations = locations.partition("\n")[2].replace("/games/", "/")
    locations = locations.replace("/srv/my-site/dist", str(dist))
    # The port stays ours, bound but not listening, until nginx answers on it.
    with socket.socket() as reserved:
        reserved.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        reserved.bind(("127.0.0.1", 0))
        port = reserved.getsockname()[1]
        text = CONFIG.replace("PORT", str(port)).replace("LOCATIONS", locations)
        options = ("-e", "stderr", "-p", folder, "-c", write(folder / "conf", text))
        server = subprocess.Popen([program("nginx"), *options])
        while not (folder / "nginx.pid").exists():  # which it writes once it listens
            with pytest.raises(subprocess.TimeoutExpired):
                server.wait(0.02)

    def get(path, **headers):
        connection = HTTPConnection("127.0.0.1", port, timeout=30)
        connection.request("GET", path, headers={"Accept-Encoding": "gzip", **headers})
        response = connection.getresponse()
        body = response.read()
        connection.close()
        packed = response.headers["Content-Encoding"] == "gzip"
        return response, gzip.decompress(body) if packed else body

    yield prefix, get
    server.terminate()
    server.wait()


def test_every_file_is_served_and_cached_as_the_host_headers_have_it(dist, host):
    prefix, get = host
    files = snapshot(dist)
    for_ever = re.findall(r"^/(.*)\n .*immutable", files["_headers"].decode(), re.MULTILINE)
    assert for_ever
    for name, data in files.items():
        response, body = get(prefix + name.removesuffix("index.html"))
        assert (response.status, body) == (200, data), name
        is_hashed = any(fnmatchcase(name, pattern) for pattern in for_ever)
        assert response.headers["Cache-Control"].endswith("immutable" if is_hashed else "no-cache")
        if name.endswith((".html", ".js", ".bin", ".xml")):
            assert response.headers["Content-Encoding"] == "gzip", name


def test_every_link_and_request_stays_in_the_site_and_is_answered(dist, host):
    prefix, get = host
    files = snapshot(dist)
    links = {
        urljoin(prefix + name, link)
        for name, data in files.items()
        if name.endswith(("index.html", "feed.xml"))
        for link in re.findall(r'<\w+ [^<>]*?(?:href|src)="([^"$]*)"', data.decode())
    }
    for game in ("theme-words", "word-rain", "gissa-ordet"):
        config = page_config(files, game)
        wanted = [config["extras"], config.get("dictionaryFile", "")]
        wanted += [f"{config['days']['folder']}/0.bin"] if "days" in config else []
        links |= {f"{prefix}{game}/{name}" for name in wanted}
    own = {link for link in links if not urlsplit(link).scheme}
    assert {f"{prefix}feed.xml", f"{prefix}theme-words/?day=2027-01-10"} <= own
    for link in own:
        assert link.startswith(prefix)
        assert get(link)[0].status == 200, link


def test_slips_and_repeat_visits(dist, host):
    prefix, get = host
    for folder in {prefix, f"{prefix}theme-words/"} - {"/"}:
        assert get(folder[:-1])[0].headers["Location"].endswith(folder)
    response, body = get(f"{prefix}theme-words/words.0123456789.bin")
    assert (response.status, body) == (404, (dist / "404.html").read_bytes())
    assert "immutable" not in response.headers.get("Cache-Control", "")
    tag = get(prefix)[0].headers["ETag"]
    assert get(prefix, **{"If-None-Match": tag})[0].status == 304
