"""Makes the English index of suggestions. docs/suggestions.md says how to run it."""

from pathlib import Path

import click

from puzzlepress.suggest import index
from tools.suggest.entries import Entries
from tools.suggest.evidence import Evidence
from tools.suggest.ranker import Ranker
from tools.suggest.vocabulary import Vocabulary
from tools.suggest.wordnet import DEBIAN_FOLDER, WordNet

_BATCH = 128


@click.command(help=__doc__)
@click.argument("work", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option("--out", type=click.Path(path_type=Path), default=index.index_of("en"))
@click.option("--only", multiple=True, metavar="THEME", help="Print this theme, and write nothing.")
def main(work: Path, out: Path, only: tuple[str, ...]) -> None:
    vocabulary = Vocabulary(WordNet(DEBIAN_FOLDER))
    evidence = Evidence(vocabulary, work)
    ranker, entries = Ranker(evidence), Entries(evidence)
    themes = only or vocabulary.themes
    found: dict[str, list[index.Sense]] = {}
    for start in range(0, len(themes), _BATCH):
        batch = themes[start : start + _BATCH]
        answers, features = evidence.shortlist([vocabulary.number[theme] for theme in batch])
        for theme, listed, scores in zip(batch, answers, ranker.scores(features), strict=True):
            found.setdefault(index.key_of(theme), entries.of(theme, listed[(-scores).argsort()]))
        click.echo(f"\r{start + len(batch):,} of {len(themes):,} themes", nl=False, err=True)
    if only:
        for theme, senses in found.items():
            click.echo("\n".join(f"{theme} {word}: {why}" for word, why in senses))
    else:
        index.write(out, found)
        click.echo(f"\n{len(found):,} themes, {out.stat().st_size:,} bytes")


if __name__ == "__main__":
    main()
