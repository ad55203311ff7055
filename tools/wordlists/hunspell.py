"""Expands a Hunspell dictionary that, like the Swedish ones, has suffixes but no prefixes."""

import re
from collections import defaultdict
from pathlib import Path
from typing import NamedTuple


class Suffix(NamedTuple):
    strip: str
    add: str
    condition: re.Pattern[str]


class Dictionary(NamedTuple):
    families: dict[str, set[str]]
    forbidden: set[str]
    """Misspellings that the suffixes would otherwise let through."""
    not_suggested: set[str]


def expand(dic: Path) -> Dictionary:
    """Each stem with its forms, leaving out those that stand only in compounds."""
    rows = [line.split() for line in dic.with_suffix(".aff").read_text("utf-8").splitlines()]
    setting = {row[0]: row[1] for row in rows if len(row) == 2}
    suffixes = defaultdict(list)
    for _, flag, strip, added, condition in (r for r in rows if len(r) == 5 and r[0] == "SFX"):
        add, _, then = added.partition("/")
        if setting["ONLYINCOMPOUND"] not in then:
            suffixes[flag].append(
                Suffix(strip.strip("0"), add.strip("0"), re.compile(f"{condition}$"))
            )

    result = Dictionary({}, set(), set())
    for line in dic.read_text("utf-8").splitlines()[1:]:
        stem, _, flags = line.partition("/")
        if setting["ONLYINCOMPOUND"] in flags:
            continue
        forms = {
            stem.removesuffix(suffix.strip) + suffix.add
            for flag in flags
            for suffix in suffixes[flag]
            if stem.endswith(suffix.strip) and suffix.condition.search(stem)
        }
        if setting["NEEDAFFIX"] not in flags:
            forms.add(stem)
        if setting["FORBIDDENWORD"] in flags:
            result.forbidden.add(stem)
            continue
        if setting["NOSUGGEST"] in flags:
            result.not_suggested.add(stem)
        result.families.setdefault(stem, set()).update(forms)
    return result
