import pytest

from puzzlepress.diagnostics import RefusalError
from puzzlepress.edit.wordlists import add_word, remove_word

HEAD = "language: en\n"


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("", "allow: [MARS]\n"),
        ("allow:\n", "allow: [MARS]\n"),
        ("allow: ~ # none\n", "allow: [MARS] # none\n"),
        ("allow: []   # ours\ndeny: []\n", "allow: [MARS]   # ours\ndeny: []\n"),
        ("allow: [mars]", "allow: [mars]"),
        ("allow: ['A']", "allow: ['A', 'MARS']"),
        ("allow: [\n  A, # a\n]\n", "allow: [\n  A, # a\n  MARS,\n]\n"),
        ("allow: [\n  A # a\n]\n", "allow: [\n  A, # a\n  MARS\n]\n"),
        ("allow:\n- A # a\n# next\ndeny: []", "allow:\n- A # a\n- MARS\n# next\ndeny: []"),
    ],
)
def test_add(before, after):
    assert add_word(HEAD + before, "allow", "Mars") == HEAD + after


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("", ""),
        ("deny: [MARS]  # ours", "deny: []  # ours"),
        ("deny: [mars, A, MARS, B, MARS]", "deny: [A, B]"),
        ("deny: [\n  A,\n  MARS\n]\n", "deny: [\n  A\n]\n"),
        ("deny: [\n  MARS, # red\n  A,\n]\n", "deny: [\n  # red\n  A,\n]\n"),
        ("deny:\n  - A\n  - MARS\n  - B\n", "deny:\n  - A\n  - B\n"),
        ("deny: # ours\n  - MARS\nallow: []\n", "deny: [] # ours\nallow: []\n"),
        ("allow: &a [MARS, A]\ndeny: *a\n", "allow: &a [MARS, A]\ndeny: [A]\n"),
    ],
)
def test_remove(before, after):
    assert remove_word(HEAD + before, "deny", "MARS") == HEAD + after


def test_a_word_that_yaml_would_retype_gets_quotes():
    assert add_word(HEAD, "deny", "no") == HEAD + 'deny: ["NO"]\n'


@pytest.mark.parametrize("text", ["allow: SATURN\n", "allow: &a [A]\ndeny: *a\n"])
def test_refuses_rather_than_damage(text):
    with pytest.raises(RefusalError):
        add_word(HEAD + text, "allow", "MARS")
