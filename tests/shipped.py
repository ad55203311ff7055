"""The levels of the shipped site."""

import yaml

from tests.support import ROOT


def shipped_levels():
    files = sorted((ROOT / "content" / "levels").glob("*.yaml"))
    return [level for path in files for level in yaml.load(path.read_bytes(), yaml.CSafeLoader)]
