"""What the tests share: the CLI as a process, small sites, and a static host."""

import json
import os
import shutil
import subprocess
import sys
import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest
import yaml

ROOT = Path(__file__).parent.parent
PROGRAM = [sys.executable, "-m", "puzzlepress"]
START = "2027-01-01"

# Themes with their answers, none of which draws a warning.
PUZZLES = [
    line.split()
    for line in """\
FIRE COAL FLAME TINDER
OCEAN WAVE CORAL ISLAND
MUSIC DRUM PIANO MELODY
GARDEN SEED HEDGE FLOWER
WINTER SNOW FROST MITTEN
KITCHEN OVEN SPOON KETTLE
SCHOOL DESK CHALK LESSON
SPACE MOON COMET PLANET
FOREST MOSS TRAIL BRANCH
TRAVEL TAXI HOTEL TICKET
BAKERY LOAF DOUGH PASTRY
CASTLE MOAT TOWER KNIGHT""".splitlines()
]


def run(*args, cwd=None, env=None, check=None, **options):
    """Run `puzzlepress`. With `check`, assert that exit status."""
    environment = {k: v for k, v in os.environ.items() if k != "PUZZLEPRESS_COMMAND"} | (env or {})
    result = subprocess.run(
        [*PROGRAM, *map(str, args)],
        cwd=cwd,
        env=environment,
        capture_output=True,
        encoding="utf-8",
        timeout=120,
        **options,
    )
    assert "Traceback" not in result.stderr, result.stderr
    assert check is None or result.returncode == check, result.stdout + result.stderr
    return result


def program(*names):
    """A system program that only root can install. In CI it must be there."""
    path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"], "/usr/sbin"])
    for name in names:
        if found := shutil.which(name, path=path):
            return found
    stop = pytest.fail if os.environ.get("CI") else pytest.skip
    stop(f"{names[0]} is not installed")


def problems(*args, **options):
    """What `check` finds."""
    return json.loads(run("check", "--format", "json", *args, **options).stdout)["diagnostics"]


def level(id, theme=None, words=None, **more):
    """A clean level; ids 1 to 12 differ in theme and words."""
    default_theme, *default_words = PUZZLES[(id - 1) % len(PUZZLES)]
    entries = [
        {"word": word, "relation": f"Think of {word.lower()} for a moment."}
        for word in words or default_words
    ]
    return {"id": id, "themeWord": theme or default_theme, "words": entries, **more}


def write(path, content):
    """Write bytes or text as they are, and anything else as YAML."""
    if not isinstance(content, str | bytes):
        content = yaml.safe_dump(content, sort_keys=False, allow_unicode=True, width=1000)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    return path


def make_site(folder, *, levels=None, games=None, english=None, files=None, **site):
    """Write `folder/content` and give its path. It starts on START, and has no lock yet."""
    content = folder / "content"
    games = games or {"theme-words": {"kind": "theme-words", "words": "english"}}
    write(content / "site.yaml", {"title": "Test", "start": START, "games": games, **site})
    write(content / "wordlists/english.yaml", english or {"language": "en"})
    if any(game["words"] == "swedish" for game in games.values()):
        write(content / "wordlists/swedish.yaml", {"language": "sv"})
    write(
        content / "levels/all.yaml", [level(n) for n in range(1, 7)] if levels is None else levels
    )
    for name, data in (files or {}).items():
        write(content / name, data)
    return content


def build(content, today=START, *args, check=0):
    """Build into `dist` beside the content, as a real build on that day would."""
    out = content.parent / "dist"
    options = ("--content", content, "--out", out, "--today", today, "--update-lock")
    run("build", *options, *args, check=check)
    return out


def snapshot(folder):
    files = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


@contextmanager
def serve_folder(folder, prefix="/a/b/"):
    """A plain static host on loopback. Gives the address of `folder`."""

    class Handler(SimpleHTTPRequestHandler):
        def translate_path(self, path):
            inside = path.removeprefix(prefix[:-1]) if path.startswith(prefix) else "/\x7fnowhere"
            return super().translate_path(inside)

        def log_message(self, *args):
            pass

    server = ThreadingHTTPServer(("127.0.0.1", 0), partial(Handler, directory=folder))
    threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
    try:
        yield f"http://127.0.0.1:{server.server_port}{prefix}"
    finally:
        server.shutdown()
        server.server_close()


def served(files, folder, length, cycle, per_file, day):
    """The puzzle that a page finds for a day, counted from 0."""
    slot = day if day < length else length - cycle + (day - length) % cycle
    bundle = files[f"{folder}/{slot // per_file}.bin"]
    return json.loads(bytes((byte - 91) * 23 % 256 for byte in bundle))[slot % per_file]


def calendar(content, today=START, days=30, *args, first=START):
    """The ids that `schedule` names, from the first day."""
    options = ("--content", content, "--today", today, "--from", first, "--days", days)
    rows = json.loads(run("schedule", *options, "--format", "json", *args, check=0).stdout)
    return [row["id"] for row in rows]
