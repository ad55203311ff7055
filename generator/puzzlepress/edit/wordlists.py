"""Adds words to a word list's `allow`, `deny` and `neverAnswer`, and takes them out."""

from typing import Literal

from puzzlepress.diagnostics import RefusalError
from puzzlepress.edit.editor import Editor
from puzzlepress.read.words import tidy

Part = Literal["allow", "deny", "neverAnswer"]


def add_word(text: str, part: Part, word: str) -> str:
    """Nothing changes if the word is there already, in whatever case."""
    editor, word, found = _find(text, part, word)
    data = editor.root.value
    if not found:
        listed = data[part] if type(data.get(part)) is list else []
        editor.put(editor.root, data | {part: [*listed, word]})
    return editor.finish()


def remove_word(text: str, part: Part, word: str) -> str:
    editor, _, found = _find(text, part, word)
    if found:
        editor.remove(editor.root.at(part), found)
    return editor.finish()


def _find(text: str, part: Part, word: str) -> tuple[Editor, str, set[int]]:
    """An editor, the word in the list's capitals, and the positions where the part has it."""
    editor = Editor(text)
    data = editor.root.value
    if type(data) is not dict or not data:
        raise RefusalError("this file is not a word list", "begin it with the line `language: en`")
    listed = data.get(part, [])
    if listed in ("", "~", "null", "Null", "NULL"):
        listed = []
    if type(listed) is not list:
        raise RefusalError(f"`{part}` is not a list", "put its words in square brackets")
    language = str(data.get("language", "en")).partition("-")[0]
    word = tidy(word, language)
    words = (tidy(item, language) if type(item) is str else None for item in listed)
    return editor, word, {index for index, other in enumerate(words) if other == word}
