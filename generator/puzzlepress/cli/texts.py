import click
import yaml

from puzzlepress.read.texts import shipped


@click.command("texts")
@click.argument("language", default="en")
def command(language: str) -> None:
    """Print every text of the pages as YAML, in English unless LANGUAGE is built in.

    Save it as content/texts/LANGUAGE.yaml, and reword or translate what you like.
    """
    texts = shipped("en") | shipped(language if language.isalpha() else "en")
    click.echo(yaml.safe_dump(texts, allow_unicode=True, sort_keys=False, width=10_000), nl=False)
