"""The commands, the YAML and the links that the docs show all work."""

import re
import shlex
import shutil

import pytest
import yaml

from tests.serve.servers import fetch, running
from tests.support import ROOT, START, problems, run, write

# The examples of docs/rules.md are run by tests/check/test_reference.py.
PAGES = [ROOT / "README.md", *sorted({*ROOT.glob("docs/*.md")} - {ROOT / "docs/rules.md"})]


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page.read_text("utf-8"), re.M | re.S)


def commands(page):
    """Optional parts are left out. Publishing needs a remote, which tests/publishing gives it."""
    lines = (line for block in blocks(page, "sh") for line in block.splitlines())
    wanted = (line for line in lines if re.match("puzzlepress (?!publish)|cd ", line))
    return [shlex.split(re.sub(r"\[.*?\]", "", line), comments=True) for line in wanted]


def content_files(page):
    """Where in `content/` each YAML example belongs. Those for CI have no place there."""
    homes = {"title": "site.yaml", "language": "wordlists/english.yaml", "id": "levels/docs.yaml"}
    for block in blocks(page, "yaml"):
        data = yaml.safe_load(block)
        if home := homes.get(next(iter(data[0] if isinstance(data, list) else data))):
            yield home, block


@pytest.fixture
def site(tmp_path):
    shutil.copytree(ROOT / "content", tmp_path / "content")
    return tmp_path


@pytest.mark.parametrize("page", [*filter(commands, PAGES)], ids=lambda page: page.name)
def test_commands(site, page):
    for program, *arguments in commands(page):
        if program == "cd":
            site /= arguments[0]
        elif arguments[0] == "serve":
            with running(*arguments, "--port", 0, cwd=site) as address:
                assert fetch(address, "/studio/").status == 200
        else:
            run(*arguments, cwd=site, check=0)


@pytest.mark.parametrize(("home", "text"), [file for page in PAGES for file in content_files(page)])
def test_yaml(site, home, text):
    if home == "site.yaml" and "games:" not in text:
        text += f"start: {START}\ngames: {{theme-words: {{kind: theme-words, words: english}}}}\n"
    write(site / "content" / home, text)
    shutil.copy(ROOT / "docs/images/theme-words.png", site / "content/logo.png")
    assert problems("--today", START, cwd=site) == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links(page):
    for target, anchor in re.findall(
        r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")
    ):
        path = page.parent / target if target else page
        assert path.exists(), target
        if anchor:
            headings = re.findall("^#+ (.*)", path.read_text("utf-8"), re.M)
            assert anchor in [re.sub(r"[^\w -]", "", h).lower().replace(" ", "-") for h in headings]
