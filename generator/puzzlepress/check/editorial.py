"""What makes a playable level a poor one."""

from collections.abc import Mapping, Sequence
from functools import cache

from puzzlepress.check.flag import flag, name, word_place
from puzzlepress.check.spelling import SLUR
from puzzlepress.diagnostics import Report, Rule
from puzzlepress.lexicon import builtin, offensive
from puzzlepress.lexicon.forms import SHARED_LETTERS, forms, share_stem
from puzzlepress.lexicon.frequency import RARE_BELOW, is_rare
from puzzlepress.model import Level
from puzzlepress.wordlist import WordList

SPOILER = Rule(
    "spoiler",
    "warning",
    "Relations appear one at a time, so a relation that holds another answer of its level, or an "
    "inflection of one, gives that word away. So does a theme word of which an answer is a form. "
    "A word that merely contains the letters is no spoiler.",
    bad="relation: Coal burns with low flames.",
    good="relation: Coal dust can inflame the lungs.",
    taste=True,
)
SAME_STEM = Rule(
    "same-stem",
    "warning",
    "Two answers of a level are forms of one word or made from one, such as BURN and BURNS or "
    "BAKE and BAKER, so finding one is finding both.",
    bad="words:\n- {word: BURN, relation: It is hot.}\n- {word: BURNS, relation: It is bright.}\n"
    "- {word: TINDER, relation: It comes first.}",
    taste=True,
)
RARE_ANSWER = Rule(
    "rare-answer",
    "warning",
    "Every form of the answer occurs less than once in ten million words (a Zipf frequency below "
    f"{RARE_BELOW:g} in wordfreq), so few players could think of it.",
    bad="word: OAST",
    good="word: KILN",
    taste=True,
)
VULGAR = Rule(
    "vulgar",
    "warning",
    "An answer, a theme word or a word of a relation is one that a family newspaper would not "
    "print.",
    bad="word: SHIT",
    good="word: DUNG",
    taste=True,
)


@cache
def offending(language: str) -> frozenset[str]:
    return offensive.slurs(language) | offensive.vulgar(language)


def offence(word: str, language: str) -> tuple[Rule, str]:
    """The rule and the message for one of the `offending` words."""
    if word in offensive.slurs(language):
        return SLUR, f"{word} is a slur"
    return VULGAR, f"{word} is vulgar"


def check_answers(
    levels: Sequence[Level], stems: Mapping[str, str], words: WordList, report: Report
) -> None:
    language = words.language
    # A word is judged once, however many levels have it.
    answers = set(stems)
    vulgar = answers & offensive.vulgar(language)
    unusual = answers.difference(builtin.everyday(language)) - vulgar if words.usable else ()
    rare = {word for word in unusual if is_rare(word, language)}
    for level in levels:
        earlier: list[str] = []
        for index, word in enumerate(level.words):
            if not word:
                continue
            start, problems = stems[word], []
            if word in vulgar:
                problems.append((VULGAR, f"{word} is vulgar", "choose another word"))
            elif word in rare:
                message = f"{word} is so rare that few players will know it"
                problems.append((RARE_ANSWER, message, "choose a commoner word"))
            if start in level.theme and not forms(word, language).isdisjoint(_theme_words(level)):
                message = f"the theme word {level.theme} gives away the answer {word}"
                problems.append((SPOILER, message, "choose another word"))
            for twin in earlier:
                if twin.startswith(start[:SHARED_LETTERS]) and share_stem(twin, word, language):
                    message = f"{twin} and {word} have the same stem"
                    problems.append((SAME_STEM, message, "let one take another angle on the theme"))
            earlier.append(word)
            for rule, message, help in problems:
                flag(report, level, rule, word_place(level, index), message, help)


def _theme_words(level: Level) -> list[str]:
    return level.theme.replace("-", " ").split()


def check_theme_words(levels: Sequence[Level], language: str, report: Report) -> None:
    watched = offending(language)
    for level in levels:
        for word in watched.intersection(_theme_words(level)):
            rule, message = offence(word, language)
            flag(report, level, rule, level.place.at("themeWord"), message, "choose another theme")


REPEATED_THEME = Rule(
    "repeated-theme",
    "warning",
    "Two levels have the same theme word, and players will think that they have played the "
    "second. Retired levels do not count.",
    bad="- {id: 1, themeWord: FIRE}\n- {id: 2, themeWord: FIRE}",
    taste=True,
)


def check_repeated_themes(levels: Sequence[Level], report: Report) -> None:
    if len({level.theme for level in levels}) == len(levels):
        return
    first: dict[str, Level] = {}
    for level in sorted(levels, key=lambda level: (level.draft, level.id or 0)):
        if not level.theme or level.retired or REPEATED_THEME.name in level.ignore:
            continue
        if (other := first.setdefault(level.theme, level)) is not level:
            message = f"{level.theme} is also the theme of {name(other)}"
            place = level.place.at("themeWord")
            flag(report, level, REPEATED_THEME, place, message, "choose another theme")
