"""Makes what `builtin.everyday` reads, from the other files of a language."""

from puzzlepress.lexicon import builtin
from puzzlepress.lexicon.forms import stem
from puzzlepress.lexicon.frequency import is_rare
from puzzlepress.model import ANSWER_LENGTHS


def everyday_lines(language: str) -> list[str]:
    """Line N holds the words in which N letters follow the stem."""
    lines: list[list[str]] = [[] for _ in range(max(ANSWER_LENGTHS) + 1)]
    for length in ANSWER_LENGTHS:
        for word in builtin.words(language, length):
            if not is_rare(word, language):
                lines[length - len(stem(word, language))].append(word)
    return list(map(" ".join, lines))
