"""Prints the share of written answers that are among the top 20 suggestions of their length."""

from collections.abc import Callable, Sequence

from puzzlepress.diagnostics import RefusalError
from puzzlepress.model import ANSWER_LENGTHS
from puzzlepress.suggest import fair, suggest
from puzzlepress.suggest.index import Sense
from puzzlepress.wordlist import WordList
from tools.suggest import examples

TOP = 20

Method = Callable[[str], list[str]]


def share(method: Method, cases: Sequence[examples.Example]) -> float:
    """An unknown theme, and an answer that may not be offered, count as misses."""
    found = sum(len({w.lower() for w in method(theme)} & {*answers}) for theme, answers in cases)
    return found / sum(len(answers) for _, answers in cases)


def shipped(theme: str) -> list[str]:
    try:
        return [one.word for listed in suggest(theme, limit=TOP).values() for one in listed]
    except RefusalError:
        return []


def wordnet_only() -> Method:
    """WordNet's links and definitions, weighted by frequency, with no vectors and no learning."""
    from tools.suggest.links import Links
    from tools.suggest.vocabulary import Vocabulary
    from tools.suggest.wordnet import DEBIAN_FOLDER, WordNet

    vocabulary = Vocabulary(WordNet(DEBIAN_FOLDER))
    ties, english = Links(vocabulary).total, WordList.built_in("en")
    frequencies = [min(vocabulary.zipf.get(word, 0), 4) for word in vocabulary.answers]

    def method(theme: str) -> list[str]:
        if theme not in vocabulary.number:
            return []
        scores = ties[[vocabulary.number[theme]]].toarray()[0] * frequencies
        best = (Sense(vocabulary.answers[n].upper(), "") for n in (-scores).argsort()[:1000])
        words = [sense.word for sense in fair(best, theme.upper(), english)]
        return [w for n in ANSWER_LENGTHS for w in [w for w in words if len(w) == n][:TOP]]

    return method


def main() -> None:
    baseline = wordnet_only()
    print(f"{'':<24}{'themes':>7}{'suggest':>9}{'WordNet only':>14}")
    for name, cases in (
        ("even ids, kept aside", examples.levels(tuning=False)),
        ("odd ids, for tuning", examples.levels(tuning=True)),
        ("associations, kept aside", examples.associations(tuning=False)),
    ):
        print(
            f"{name:<24}{len(cases):>7}{share(shipped, cases):>9.1%}{share(baseline, cases):>14.1%}"
        )


if __name__ == "__main__":
    main()
