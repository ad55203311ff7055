import gzip
import socket
from urllib.parse import urlsplit

from puzzlepress.serve.host import listen
from tests.serve.servers import fetch, running
from tests.support import build, make_site, run, write


def test_it_answers_as_a_static_host_does_across_a_rebuild(tmp_path):
    content = make_site(tmp_path)
    out = build(content)
    (out / "link.txt").symlink_to(write(tmp_path / "private.txt", "private"))
    with running("preview", "--out", out, "--port", 0) as address:
        assert urlsplit(address).hostname == "127.0.0.1"
        assert fetch(address).body == (out / "index.html").read_bytes()

        moved = fetch(address, "/theme-words?day=2027-01-01")
        assert (moved.status, moved.headers["Location"]) == (302, "./theme-words/?day=2027-01-01")

        packed = fetch(address, "/theme-words/", headers={"Accept-Encoding": "gzip"})
        assert packed.headers["Content-Type"] == "text/html; charset=utf-8"
        assert gzip.decompress(packed.body) == (out / "theme-words/index.html").read_bytes()

        outside = [
            "/../private.txt",
            "/%2e%2e/private.txt",
            f"/{tmp_path}/private.txt",
            f"/{out}/index.html",
            "/link.txt",
        ]
        for path in ["/no/such/page", "/index.html/", "/%00", "/" + "x" * 5000, *outside]:
            missing = fetch(address, path)
            assert (missing.status, missing.body) == (404, (out / "404.html").read_bytes())

        build(make_site(tmp_path, title="Second edition"))
        assert "Second edition" in fetch(address).text


def test_it_says_when_nothing_is_built(tmp_path):
    said = run("preview", cwd=tmp_path, check=1).stderr
    assert "there is no built site in dist" in said
    assert "puzzlepress build" in said


def test_a_taken_port_is_an_error_only_if_it_was_asked_for(tmp_path):
    write(tmp_path / "dist/index.html", "home")
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert (
            f"port {port} cannot be" in run("preview", "--port", port, cwd=tmp_path, check=1).stderr
        )
        with listen(None, port) as other:
            assert other.getsockname()[1] != port
    with listen(None, port) as usual:
        assert usual.getsockname() == ("127.0.0.1", port)
