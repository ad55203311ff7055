"""Tells a site's workflows where to get the Puzzlepress that is running.

It is not on PyPI, so a bare name would install whatever a stranger has put there.
"""

import json
import re
from contextlib import suppress
from importlib import metadata
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import urlsplit
from urllib.request import url2pathname

from puzzlepress.git import Git, GitError
from puzzlepress.starter.wheel import make_wheel, package_files

PIN = ".github/puzzlepress.txt"
WHEELS = ".github/puzzlepress-*.whl"
_HEADER = "# What the workflows install. `puzzlepress publish pin` writes this file."
# No user, password or query: those are secret, and an address that needs them is closed to CI.
_OPEN_ADDRESS = re.compile(r"https://[\w.-]+(:\d+)?/[\w./~%+-]+")


class Pinned(NamedTuple):
    files: dict[str, bytes]
    told: str


def pin(*, copy: bool = False) -> Pinned:
    """An address that CI can reach or, failing that, a copy of the program."""
    installed = metadata.distribution("puzzlepress")
    origin = json.loads(installed.read_text("direct_url.json") or "{}")
    files = {}
    if address := not copy and address_of(origin):
        line = f"puzzlepress @ {address}"
        told = (
            f"The workflows install Puzzlepress from {address}\n"
            "If that is not public, run `publish pin --copy` in the site's folder."
        )
    else:
        name, wheel = make_wheel(installed)
        line, files = f"./.github/{name}", {f".github/{name}": wheel}
        told = f"The workflows install Puzzlepress from a copy, .github/{name}: commit it too."
    lines = [_HEADER, line, *sorted(_dependencies(installed)), ""]
    return Pinned(files | {PIN: "\n".join(lines).encode()}, told)


def address_of(origin: dict[str, Any]) -> str | None:
    """From the installer's direct_url.json. None unless it names exactly this code."""
    url = origin.get("url", "")
    if "dir_info" in origin:
        with suppress(GitError, OSError):
            return _clone_address(Path(url2pathname(urlsplit(url).path)))
    if not _OPEN_ADDRESS.fullmatch(url) or "subdirectory" in origin:
        return None
    if origin.get("vcs_info", {}).get("vcs") == "git":
        return f"git+{url}@{origin['vcs_info']['commit_id']}"
    digest = origin.get("archive_info", {}).get("hashes", {}).get("sha256")
    return f"{url}#sha256={digest}" if digest else None


def _clone_address(clone: Path) -> str | None:
    git = Git(clone)
    url = git("config", "remote.origin.url")
    sources = ("pyproject.toml", "generator", "schemas", "site_template")
    is_pushed = git("for-each-ref", "--contains", "HEAD", "refs/remotes/origin")
    is_edited = git("status", "--porcelain", "--", *sources)
    is_below_top = git("rev-parse", "--show-prefix")
    if is_edited or is_below_top or not (is_pushed and _OPEN_ADDRESS.fullmatch(url)):
        return None
    # The clone may have moved on since it was installed.
    for name, path in package_files().items():
        home = clone if name.startswith(sources[2:]) else clone / "generator" / "puzzlepress"
        if (home / name).read_bytes() != path.read_bytes():
            return None
    return f"git+{url}@{git('rev-parse', 'HEAD')}"


def _dependencies(package: metadata.Distribution) -> set[str]:
    """The releases in use here, so that a new one cannot stop the daily build."""
    found: dict[str, str] = {}
    waiting = [package]
    while waiting:
        for requirement in waiting.pop().requires or ():
            name = re.split(r"[^\w.-]", requirement)[0].lower()
            # One with a condition may be for this system only.
            if ";" not in requirement and name not in found:
                with suppress(metadata.PackageNotFoundError):
                    waiting.append(metadata.distribution(name))
                    found[name] = waiting[-1].version
    return {f"{name}=={v}" for name, v in found.items() if re.fullmatch(r"[0-9.]+", v)}
