"""Themes with answers that were written for them, to learn from and to measure on."""

from pathlib import Path
from typing import NamedTuple

from puzzlepress.model import ANSWER_LENGTHS

_HERE = Path(__file__).parent


class Example(NamedTuple):
    theme: str
    answers: list[str]


def levels(*, tuning: bool) -> list[Example]:
    """The odd ids are for tuning, and the even ids are kept aside."""
    return [
        Example(theme, answers)
        for id, theme, *answers in _rows("levels.tsv", "\t")
        if int(id) % 2 == tuning
    ]


def associations(*, tuning: bool) -> list[Example]:
    """Plainer answers than the levels have. A theme that is kept aside there is here too."""
    aside = {level.theme for level in levels(tuning=False)}
    return [
        Example(theme, [word for word in answers if len(word) in ANSWER_LENGTHS])
        for theme, *answers in _rows("associations.txt", " ")
        if (theme not in aside) == tuning
    ]


def _rows(name: str, separator: str) -> list[list[str]]:
    lines = (_HERE / name).read_text("utf-8").lower().splitlines()
    return [line.split(separator) for line in lines if not line.startswith("#")]
