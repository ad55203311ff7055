"""Installs the programs that the tests drive, where they are not there already."""

import os
import shutil
import subprocess
import sys

BROWSERS = ("chromium", "chromium-browser", "google-chrome", "chrome")

# Each program's name on PATH, and its Debian package.
_DEBIAN = {
    "firefox-esr": "firefox-esr",
    "WebKitWebDriver": "webkit2gtk-driver",
    "Xvfb": "xvfb",
    "nginx": "nginx-light",
}


def find_browser() -> str | None:
    """None leaves it to Playwright to use its own Chromium."""
    found = filter(None, map(shutil.which, BROWSERS))
    return os.environ.get("PUZZLEPRESS_BROWSER") or next(found, None)


def install() -> None:
    packages = [package for program, package in _DEBIAN.items() if not shutil.which(program)]
    apt_install(packages if find_browser() else [*packages, "chromium"])
    if not find_browser():
        subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"], check=True)


def apt_install(packages: list[str]) -> None:
    """Only as root, as in a container: on a person's own machine, that is for them to do."""
    is_root = hasattr(os, "geteuid") and os.geteuid() == 0
    if packages and is_root and shutil.which("apt-get"):
        environment = os.environ | {"DEBIAN_FRONTEND": "noninteractive"}
        for command in (["update"], ["install", "--yes", "--no-install-recommends", *packages]):
            subprocess.run(["apt-get", "-qq", *command], env=environment, check=False)
