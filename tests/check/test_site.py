"""site.yaml and word lists."""

import pytest

from tests.check.samples import brief, rules
from tests.support import level, make_site, run

RAIN = {"kind": "word-rain", "words": "english"}


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("allow: [saturn]", ("uppercase", 2, 9)),
        ("deny: [DON'T]", ("alphabet", 2, 8)),
        ("allow: [SATURN, SATURN]", ("duplicate-word", 2, 17)),
        ("allow: [SATURN]\ndeny: [SATURN]", ("allowed-and-denied", 2, 9)),
        ("sources: [builtin, twl.txt]", ("source", 2, 20)),
        ("sources: [empty.txt]", ("source", 1, 1)),
        ("answers: [CRANE, QQQQQ]", ("not-in-dictionary", 2, 18)),
        ("keyboard: [QWERTY]", ("letters", 2, 1)),
        ("alow: [SATURN]", ("unknown-key", 2, 1)),
        ("allow: SATURN", ("value", 2, 8)),
    ],
)
def test_word_list_mistakes(check, text, expected):
    found = check(english=f"language: en\n{text}\n", files={"wordlists/empty.txt": "\n"})
    assert brief(found) == [expected]


def test_a_language_without_a_built_in_list(check):
    assert rules(check(english="language: de\n")) == ["untranslated", "source"]


@pytest.mark.parametrize(
    ("site", "rule", "said"),
    [
        (
            {"games": {"a": RAIN | {"storage": "x"}, "b": RAIN | {"storage": "x"}}},
            "shared-storage",
            "x",
        ),
        ({"games": {"a": RAIN | {"words": "englsh"}}}, "file", "did you mean english?"),
        ({"games": {"a": RAIN | {"kind": "wordrain"}}}, "value", "did you mean word-rain?"),
        ({"games": {"a": RAIN | {"guesses": 6}}}, "wrong-kind", "word-guess"),
        ({"games": {"../up": RAIN}}, "value", "address"),
        ({"games": {"credits": RAIN}}, "value", "address"),
        ({"games": {"Credits": RAIN}}, "value", "address"),
        ({"games": {"ASSETS": RAIN}}, "value", "address"),
        ({"start": "1.1.2027"}, "date", "year-month-day"),
        ({"url": "example.org"}, "value", "https://"),
        ({"texts": {"stats.titel": "Scores"}}, "text", "did you mean stats.title?"),
        ({"texts": {"stats.title": "{n} scores"}}, "text", "{n}"),
        ({"levels": []}, "no-levels", "no levels"),
    ],
)
def test_site_mistakes(check, site, rule, said):
    (found,) = check(**site)
    assert found.rule == rule
    assert said in f"{found.message} {found.help}"


def test_a_title_cut_by_a_hash(check):
    text = f"title: Puzzle #1\nstart: 2027-01-01  # launch\ngames: {{a: {RAIN}}}"
    assert brief(check(files={"site.yaml": text})) == [("needs-quotes", 1, 8)]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_words_command(tmp_path, encoding):
    english = {
        "language": "en",
        "sources": ["own.txt"],
        "allow": ["SATURN"],
        "deny": ["SOOT"],
        "neverAnswer": ["ASH"],
    }
    own = "# mine\r\nCoal\r\n flame \r\nTINDER\r\n\r\nsoot\r\nash\r\ndon't".encode(encoding)
    make_site(tmp_path, levels=[level(1)], english=english, files={"wordlists/own.txt": own})

    def words(*args):
        return run("words", "english", *args, cwd=tmp_path, check=0).stdout.splitlines()

    assert words() == ["ASH", "COAL", "FLAME", "SATURN", "TINDER"]
    assert words("--length", 6) == ["SATURN", "TINDER"]
    assert "ASH" not in words("--answers")
    assert words("coal", "saturn", "soot", "ash", "flme") == [
        "COAL: accepted, because it is in own.txt",
        "SATURN: accepted, because it is in allow",
        "SOOT: refused, because it is in deny",
        "ASH: accepted, because it is in own.txt, but never as an answer (neverAnswer)",
        "FLME: refused, because it is in no source, and not in allow (near it: FLAME)",
    ]
    run("words", "klingon", cwd=tmp_path, check=2)
