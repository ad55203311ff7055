"""The shipped site, built on its first day, and the answers that its schedule gives."""

import shutil

from tests.shipped import shipped_levels
from tests.support import ROOT, START, build, calendar


def build_shipped(folder, days):
    """Gives the built folder, and Theme Words' answers for the first days."""
    content = shutil.copytree(ROOT / "content", folder / "content")
    out = build(content)
    words = {level["id"]: level["words"] for level in shipped_levels()}
    ids = calendar(content, START, days)
    return out, [" ".join(entry["word"] for entry in words[id]) for id in ids]
