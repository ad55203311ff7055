"""Sites of any size, for timing."""

import random
import re
import shutil
from datetime import date
from itertools import cycle
from pathlib import Path

from puzzlepress import pipeline
from puzzlepress.lexicon import builtin, forms, offensive
from puzzlepress.lexicon.frequency import is_rare
from puzzlepress.model import ANSWER_LENGTHS
from puzzlepress.schedule.plan import NO_PLAN, amend

ROOT = Path(__file__).parent.parent
TODAY = date(2027, 1, 1)

_SITE = f"""\
title: Benchmark
start: {TODAY}
games:
  theme-words: {{kind: theme-words, words: english}}
"""
_LEVEL = "- id: {}\n  themeWord: {}\n  words:\n"
_WORD = "    - word: {}\n      relation: {}\n"


def make_levels(number: int, seed: int, *, mistakes: bool = False) -> list[str]:
    """Each level's YAML: random answers in the shipped levels' sentences, with no warnings."""
    rng = random.Random(seed)
    shipped = pipeline.check(ROOT / "content", TODAY).site
    assert shipped
    sentences = [
        (word, relation)
        for level in shipped.games[0].levels
        for word, relation in zip(level.words, level.relations, strict=True)
        if relation[0].isalpha() and ": " not in relation
    ]
    said = {word for _, text in sentences for word in re.findall(r"\w+", text.upper())}
    unfit = offensive.unsuitable("en")

    def shuffled(words: list[str]) -> list[str]:
        return rng.sample(words, len(words))

    def is_fair(word: str) -> bool:
        family = forms.forms(word, "en")
        # The peers' YAML readers take NULL and TRUE for something other than words.
        is_base = word == min(sorted(family), key=len) and word not in ("NULL", "TRUE", "FALSE")
        return is_base and family.isdisjoint(said) and not (word in unfit or is_rare(word, "en"))

    answers = [
        cycle(shuffled(list(filter(is_fair, builtin.words("en", length)))))
        for length in ANSWER_LENGTHS
    ]
    themes = shuffled([w for n in (10, 11, 12) for w in builtin.words("en", n) if w not in unfit])
    ids = [str(id) for id in range(1, number + 1)]
    levels = {}
    # Dealt in the order of the schedule, so that no answer returns too soon.
    for id in amend(NO_PLAN, published=0, rotation=ids, fixed={}).days:
        words = [next(source) for source in answers]
        text = _LEVEL.format(id, themes.pop())
        for word in words:
            old, sentence = rng.choice(sentences)
            text += _WORD.format(word, re.sub(f"(?i){old}", word.lower(), sentence))
        levels[id] = _spoil(text, words, rng) if mistakes else text
    return [levels[id] for id in ids]


def _spoil(text: str, words: list[str], rng: random.Random) -> str:
    word = rng.choice(words)
    right, wrong = rng.choice(
        [
            (f"word: {word}", f"word: {word.lower()}"),
            (f"word: {word}", f"word: {word[:-1]}Q"),
            (f"word: {word}", f"word: {word}S"),
            ("themeWord", "themeword"),
            ("relation: ", "relation: Mind this: "),
            ("relation: ", "relation: Mind this. "),
        ]
    )
    return text.replace(right, wrong, 1)


def make_site(folder: Path, levels: list[str], *, one_file: bool = True) -> Path:
    """Write `folder/content`, and give its path."""
    content = folder / "content"
    shutil.rmtree(content, ignore_errors=True)
    files = {"site.yaml": _SITE, "wordlists/english.yaml": "language: en\n"}
    if one_file:
        files["levels/all.yaml"] = "\n".join(levels)
    else:
        files |= {f"levels/{id}.yaml": text for id, text in enumerate(levels, 1)}
    for name, text in files.items():
        (content / name).parent.mkdir(parents=True, exist_ok=True)
        (content / name).write_text(text, "utf-8")
    return content
