"""The built pages as files, and the committed files that are made from others."""

import gzip
import re
import subprocess
import sys

import pytest
import yaml

from tests.shipped import shipped_levels
from tests.support import ROOT, START, build, make_site, run, snapshot
from tools.templates import precompile

TEMPLATE = ROOT / "site_template"


@pytest.fixture(scope="module")
def shipped(tmp_path_factory):
    out = tmp_path_factory.mktemp("shipped") / "dist"
    run("build", "--content", ROOT / "content", "--out", out, "--today", START, check=0)
    return snapshot(out)


def test_the_compiled_files_are_current(tmp_path):
    subprocess.run(["node", "tools/compile.mjs", "--out", tmp_path], cwd=ROOT, check=True)
    precompile(tmp_path / "pages")
    fresh, committed = snapshot(tmp_path), snapshot(TEMPLATE / "compiled")
    names = [name for name in fresh | committed if "__pycache__" not in name]
    stale = [name for name in names if fresh.get(name) != committed.get(name)]
    assert not stale, "run `npm run compile`"


def test_the_rules_file_is_current(tmp_path):
    subprocess.run(
        [sys.executable, ROOT / "tools/player_rules.py", tmp_path / "RULES.md"], check=True
    )
    fresh, committed = (path.joinpath("RULES.md").read_text("utf-8") for path in (tmp_path, ROOT))
    assert fresh == committed, "run `python tools/player_rules.py`"


@pytest.mark.parametrize("part", sorted(path.name for path in TEMPLATE.glob("texts/en/*.yaml")))
def test_swedish_has_every_text_with_the_same_placeholders(part):
    def placeholders(language):
        texts = yaml.load((TEMPLATE / "texts" / language / part).read_bytes(), yaml.BaseLoader)
        return {key: set(re.findall(r"{\w+}", text)) for key, text in texts.items()}

    assert placeholders("sv") == placeholders("en")


def test_no_answer_or_relation_can_be_found_in_the_shipped_site(shipped):
    # Licences are other people's texts, with disclaimers in capitals.
    pages = b"\n".join(data for name, data in shipped.items() if not name.endswith(".txt"))
    text = pages.decode(errors="replace")
    words = [word for level in shipped_levels() for word in level["words"]]
    capitals = set(re.findall(r"(?<![\w+/])[A-Z]{4,6}(?![\w+/])", text))
    assert capitals & {word["word"] for word in words} == set()
    assert [word for word in words if word["relation"] in text] == []


def test_theme_words_weighs_at_most_48_kb_up_to_the_first_guess(shipped):
    first = [name for name in shipped if re.match(r"theme-words/(index\.html|words\.)", name)]
    assert len(first) == 2
    assert sum(len(gzip.compress(shipped[name], 6)) for name in first) <= 48_000


def test_every_page_has_a_strict_policy(shipped):
    for page in (data.decode() for name, data in shipped.items() if name.endswith(".html")):
        policy = re.search(r'Content-Security-Policy" content="([^"]+)"', page)[1]
        assert policy.startswith("default-src 'self';")
        assert not re.search(r"unsafe|\*|http", re.sub(r"'sha256-\S+?'", "", policy))


def test_the_public_address_is_used_for_previews_and_the_404_page(tmp_path):
    files = snapshot(build(make_site(tmp_path, url="https://example.org/games")))
    preview = b'property="og:url" content="https://example.org/games/theme-words/"'
    assert preview in files["theme-words/index.html"]
    assert b'id="home" href="https://example.org/games/"' in files["404.html"]
