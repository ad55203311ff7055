"""The data files that `tools/wordlists` makes: a folder for each built-in language."""

from pathlib import Path

DATA = Path(__file__).with_name("data")
LANGUAGES = ("en", "sv")


def read_bytes(language: str, name: str) -> bytes:
    """One of a language's files, or nothing where we ship no such file."""
    path = DATA / language / name
    return path.read_bytes() if language in LANGUAGES and path.is_file() else b""


def read_words(language: str, name: str) -> list[str]:
    return read_bytes(language, name).decode().split()
