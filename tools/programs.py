"""Installs the programs that the tests drive, where they are not there already."""

import asyncio
import os
import shutil
import subprocess
import sys
from pathlib import Path

_BROWSERS = ("chromium", "chromium-browser", "google-chrome", "chrome")
# Chromium without its windows, which opens a page in a quarter of the processor time.
_SHELL = "chromium-headless-shell"

# Each program's name on PATH, and its Debian package.
_DEBIAN = {
    _SHELL: _SHELL,
    "firefox-esr": "firefox-esr",
    "WebKitWebDriver": "webkit2gtk-driver",
    "Xvfb": "xvfb",
    "nginx": "nginx-light",
}
_CONDA_FORGE = {
    "actionlint": "actionlint=1.7.12",
    "geckodriver": "geckodriver=0.37.1",
    "shellcheck": "shellcheck",
}


def find_browser(*, whole: bool = False) -> str | None:
    """None leaves it to Playwright to use its own Chromium. A `whole` one is what players have."""
    found = filter(None, map(shutil.which, _BROWSERS if whole else (_SHELL, *_BROWSERS)))
    return os.environ.get("PUZZLEPRESS_BROWSER") or next(found, None)


def install() -> None:
    apt_install([package for program, package in _DEBIAN.items() if not shutil.which(program)])
    if not find_browser():
        subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"], check=True)
    if os.name == "posix" and not all(map(shutil.which, _CONDA_FORGE)):
        asyncio.run(_conda_install(Path(sys.prefix)))


async def _conda_install(venv: Path) -> None:
    import rattler

    system = rattler.VirtualPackage.detect()
    wanted = list(_CONDA_FORGE.values())
    records = await rattler.solve(["conda-forge"], wanted, virtual_packages=system)
    await rattler.install(records, venv / "conda", show_progress=False)
    for program in _CONDA_FORGE:
        if not (link := venv / "bin" / program).exists():
            link.symlink_to(venv / "conda/bin" / program)


def apt_install(packages: list[str]) -> None:
    """Only as root, as in a container: on a person's own machine, that is for them to do."""
    is_root = hasattr(os, "geteuid") and os.geteuid() == 0
    if packages and is_root and shutil.which("apt-get"):
        environment = os.environ | {"DEBIAN_FRONTEND": "noninteractive"}
        for command in (["update"], ["install", "--yes", "--no-install-recommends", *packages]):
            subprocess.run(["apt-get", "-qq", *command], env=environment, check=False)
