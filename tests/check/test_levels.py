"""One mistake gives one message, at its line and column, with what to do."""

import json
import re

import pytest

from puzzlepress.diagnostics import RefusalError
from tests.check.samples import FIRE, brief, fire, rules, saying
from tests.support import level

LAST_WORD = FIRE[FIRE.index("    - word: TINDER") :]


@pytest.mark.parametrize(
    ("text", "expected", "said"),
    [
        (fire("FLAME", "FLAMES"), ("word-length", 6, 13), "FLAME"),
        (fire("FLAME", "flame"), ("uppercase", 6, 13), "write FLAME"),
        (fire("FIRE", "Fire"), ("uppercase", 2, 14), "write FIRE"),
        (fire("FLAME", "FLAEM"), ("not-in-dictionary", 6, 13), "did you mean FLAME"),
        (fire("TINDER", "QXZZYX"), ("not-in-dictionary", 8, 13), "allow: [QXZZYX]"),
        (fire("COAL", "CAFÉ"), ("alphabet", 4, 13), "did you mean CAFE"),
        (fire("COAL", "СOAL"), ("alphabet", 4, 13), "CYRILLIC"),
        (fire("COAL", "“COAL”"), ("stray-character", 4, 13), "curly quote"),
        (fire("COAL", '" COAL"'), ("stray-character", 4, 13), "a space"),
        (fire("COAL", '"COAL\\n"'), ("invisible-character", 4, 13), "line break"),
        (fire("COAL", "CO\u200bAL"), ("invisible-character", 4, 13), "ZERO WIDTH SPACE"),
        (fire("COAL", "COAL\xa0"), ("invisible-character", 4, 13), "NO-BREAK SPACE"),
        (fire(": COAL", ":\xa0COAL"), ("invisible-character", 4, 12), "NO-BREAK SPACE"),
        (fire("  words", "\twords"), ("invisible-character", 3, 1), "a tab"),
        (saying("Coal\x0b burns."), ("invisible-character", 5, 21), "U+000B"),
        (saying("Co\u200bal burns."), ("invisible-character", 5, 17), "ZERO WIDTH SPACE"),
        (fire("themeWord", "themeword"), ("unknown-key", 2, 3), "did you mean themeWord?"),
        (fire("themeWord", "theme"), ("unknown-key", 2, 3), "did you mean themeWord?"),
        (fire("relation", "relaton"), ("unknown-key", 5, 7), "did you mean relation?"),
        (FIRE + "  colour: red\n", ("unknown-key", 10, 3), "the keys here are"),
        (fire("  words", "  id: 2\n  words"), ("duplicate-key", 3, 3), "also on line 1"),
        (FIRE + FIRE.replace("- id", "  id"), ("duplicate-key", 10, 3), "put `- ` in front"),
        (fire("id: 1", "id: one"), ("value", 1, 7), "a whole number"),
        (fire("id: 1", "id: -1"), ("value", 1, 7), "at least 0"),
        (FIRE + "  draft: maybe\n", ("value", 10, 10), "true or false"),
        (FIRE + "  ignore: [spoilers]\n", ("value", 10, 12), "did you mean spoiler?"),
        (FIRE + "  ignore: [slur]\n", ("value", 10, 12), "cannot be slur"),
        (FIRE + "  ignore: spoiler\n", ("value", 10, 11), "[spoiler]"),
        (FIRE + "  date: 2027-02-30\n", ("date", 10, 9), "year-month-day"),
        (FIRE + "  date: 05/01/2027\n", ("date", 10, 9), "year-month-day"),
        (fire("  themeWord: FIRE\n", ""), ("missing", 1, 3), "`themeWord: FIRE`"),
        (saying(""), ("missing", 5, 7), "empty"),
        (saying('" "'), ("missing", 5, 17), "empty"),
        (fire(LAST_WORD, ""), ("word-count", 3, 3), "6 letters"),
        (FIRE + "    - {word: SMOKE, relation: It rises.}\n", ("word-count", 3, 3), "has 4"),
        (saying("Coal: it burns."), ("needs-quotes", 5, 17), '"Coal: it burns."'),
        (saying("Coal is #1 here."), ("needs-quotes", 5, 17), '"Coal is #1 here."'),
        (saying("Coal is # one."), ("needs-quotes", 5, 17), '"Coal is # one."'),
        (saying('"Coal" is old.'), ("needs-quotes", 5, 17), r'"\"Coal\" is old."'),
        (saying("'Tis coal."), ("needs-quotes", 5, 17), '"\'Tis coal."'),
        (saying('"Coal is old.'), ("needs-quotes", 5, 17), '"Coal is old."'),
        (saying("*Coal* is old."), ("needs-quotes", 5, 17), '"*Coal* is old."'),
        (saying("&c is coal."), ("needs-quotes", 5, 17), '"&c is coal."'),
        (saying("!Coal is old."), ("needs-quotes", 5, 17), '"!Coal is old."'),
        (saying("[Coal] is old."), ("needs-quotes", 5, 17), '"[Coal] is old."'),
        (saying("Coalâ€™s cafÃ©."), ("encoding", 5, 17), "â€™"),
        (saying("Coal burns. It is black."), ("one-sentence", 5, 17), "It is black"),
        (fire("  words", "   words"), ("syntax", 3, 9), "line this up"),
        (fire("word: COAL", "word:COAL"), ("syntax", 4, 5), "write `word: COAL`"),
        (fire("  relation: Coal", "- relation: Coal"), ("value", 5, 7), "the dash before"),
        (re.sub(r"(relation:) .*", r"\1", FIRE), ("missing", 5, 7), "not finished: 3 of"),
        (fire("id: 1", "id:1"), ("syntax", 1, 1), "after the colon"),
        (fire("- word: COAL", "-word: COAL"), ("syntax", 4, 5), "after the dash"),
        (fire("- word: COAL", "• word: COAL"), ("syntax", 4, 5), "write `- word: COAL`"),
        (fire("- word: COAL", "  word: COAL"), ("syntax", 4, 7), "4 spaces, and then `- word:`"),
        (fire("    - word: FLAME", "- word: FLAME"), ("syntax", 6, 1), "4 spaces"),
        (fire("      relation: Coal", "  relation: Coal"), ("syntax", 5, 3), "6 spaces"),
        (FIRE + "  ignore: []\n    - spoiler\n", ("syntax", 10, 3), "delete []"),
        (saying("Coal keeps\na fire going."), ("syntax", 6, 1), "join it to the line above"),
        (saying("'Coal's old.'"), ("needs-quotes", 5, 17), ': "Coal\'s old."'),
        (saying("“Coal: it burns.”"), ("needs-quotes", 5, 17), ': "Coal: it burns."'),
        (saying('"Old "Coal" sang."'), ("needs-quotes", 5, 17), r': "Old \"Coal\" sang."'),
        (saying('"Coal" is "old."'), ("needs-quotes", 5, 17), r': "\"Coal\" is \"old.\""'),
        (fire("id: 1", "id: #101"), ("missing", 1, 3), "`id: 100`"),
        (FIRE + "  ignore:\n    -spoiler\n    -vulgar\n", ("value", 11, 5), "[spoiler, vulgar]"),
        (f"```yaml\n{FIRE}```\n", ("syntax", 1, 1), "Markdown"),
        (FIRE + "---\n" + FIRE, ("syntax", 11, 1), "second YAML document"),
        (FIRE + "<<<<<<< HEAD\n" + FIRE, ("syntax", 10, 1), "git"),
        (saying("Coal, caf\xe9.").encode("cp1252"), ("encoding", 5, 26), "save as UTF-8"),
        ("- " * 100_000, ("limit", 1, 65), "nested"),
    ],
)
def test_one_mistake_gives_one_message(check, text, expected, said):
    found = check(text, files={"levels/more.yaml": level(99, "RAIN", ["DROP", "CLOUD", "PUDDLE"])})
    assert brief(found) == [expected]
    assert said in f"{found[0].message} {found[0].help}"


@pytest.mark.parametrize(
    "saved",
    [
        FIRE.encode("utf-8-sig"),
        FIRE.encode("utf-16"),
        FIRE.replace("\n", "\r\n"),
        FIRE.replace("\n", "\r"),
        FIRE.replace("\n", "  \n"),
        FIRE.replace("\n", "  # note\n"),
        FIRE.replace("\n", "\n\t\n"),
        FIRE.rstrip(),
        fire("Coal keeps a", "Coal\xa0keeps\xa0a"),
        f"---\n{FIRE}---\n",
        FIRE + "  date:\n  draft: No\n  retired:\n  ignore:\n",
        fire("id: 1", 'id: "1"'),
        fire("Coal keeps a", ">\n        Coal keeps\n        a"),
        fire("Coal keeps a", "Coal keeps\n        a"),
        "\n".join(line[2:] for line in FIRE.splitlines()),
    ],
)
def test_a_file_as_people_save_it_reads_the_same(check, saved):
    def read():
        return [(lv.id, lv.theme, lv.words, lv.relations) for lv in check.site.games[0].levels]

    check(FIRE)
    clean = read()
    assert check(saved) == []
    assert read() == clean


def test_words_that_yaml_would_retype_stay_words(check):
    levels = fire("COAL", "NULL").replace("FLAME", "FALSE").replace("FIRE", "NO")
    assert check(levels, english="language: en\nallow: [NO, ON, TRUE]\ndeny: [OFF, YES]\n") == []
    assert check.site.games[0].words.allow == {"NO", "ON", "TRUE"}


def test_decomposed_letters_are_the_same_letters(check):
    levels = [level(1, "HAV", ["VA\u030aTT", "SA\u0308LAR", "FISKAR"])]
    check(levels, games={"ord": {"kind": "theme-words", "words": "swedish"}})
    assert check.site.games[0].levels[0].words[:2] == ("VÅTT", "SÄLAR")


def test_a_sentence_that_needs_quotes_hides_no_other_problem(check):
    text = saying("Coal: it burns.").replace("TINDER", "tinder").replace("A flame", "Yes: a flame")
    assert rules(check(text)) == ["needs-quotes", "needs-quotes", "uppercase"]


@pytest.mark.parametrize("name", ["levels/more.txt", "levels/more", "more.yaml"])
def test_levels_that_no_game_reads_are_pointed_out(check, name):
    found = check(FIRE, files={name: FIRE, "levels/ideas.txt": "ICE, RAIN"})
    assert [(p.rule, p.file.endswith(name)) for p in found] == [("unread-file", True)]


def test_a_pyyaml_without_libyaml_is_named(check, monkeypatch):
    monkeypatch.setattr("yaml.__with_libyaml__", False)
    with pytest.raises(RefusalError, match="libyaml"):
        check(FIRE)


def test_words_of_a_list_need_commas(check):
    (found,) = check(FIRE, english="language: en\nallow: [SATURN VENUS]\n")
    assert "comma" in found.help


def test_a_broken_file_hides_no_other_file(check):
    found = check(fire("COAL", "coal"), files={"levels/b.yaml": "a: [", "site.yaml": "games: ["})
    assert rules(found) == ["uppercase", "syntax", "syntax"]


def test_aliases_work_up_to_a_limit(check):
    assert check(fire("FIRE", "&theme FIRE") + "  ignore: []\n") == []
    bomb = "a0: &a0 [x, x]\n" + "".join(
        f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}, *a{n}, *a{n}]\n" for n in range(25)
    )
    assert rules(check(bomb)) == ["limit"]


def test_a_huge_or_deep_file_is_refused(check):
    assert rules(check("[" * 100_000)) == ["limit"]
    assert rules(check(b"#" * (33 << 20))) == ["limit"]


@pytest.mark.parametrize(
    "relation",
    [
        "St. Helens and Mt. Etna sit far from the U.S. coal fields.",
        "Coal lit the U.S. Navy's ships, e.g. The Maine, for approx. fifty years.",
        "J. R. R. Tolkien paid 3.5 pence for coal at 9 a.m. on Jan. 5.",
        "Coal heated No. 10 Downing Street, Dr. Watson's rooms, etc.",
        'Miners cried "Coal!" when they struck it.',
        "Coal burns... slowly.",
        "Coal’s a “rock” that burns",
        "Does coal burn?",
        "Coal glows in Ps. 18.",
    ],
)
def test_one_sentence(check, relation):
    assert check(saying(json.dumps(relation))) == []


@pytest.mark.parametrize(
    "relation",
    [
        "Coal burns! Stand back.",
        "Does coal burn? Yes.",
        "Coal is mined in the U.S. It is black.",
        "Coal burns. it is black.",
        "Coal burns.It is black.",
        'They call it "coal." Miners dig it.',
        "Coal peaked in 1913. Output then fell.",
        "Coal is black (mostly). Peat is brown.",
        "Is it coal? 100 miners say so.",
    ],
)
def test_two_sentences(check, relation):
    assert rules(check(saying(json.dumps(relation)))) == ["one-sentence"]


def test_words_in_the_wrong_order(check):
    assert rules(check([level(1, words=["FLAME", "COAL", "TINDER"])])) == ["word-order"]


def test_ids_and_pins_are_unique(check):
    pinned = [level(2, date="2027-05-01"), level(3, date="2027-05-01")]
    found = check([level(1), level(4) | {"id": 1}, *pinned])
    assert rules(found) == ["duplicate-id", "pin-clash"]
    assert "all.yaml:1" in found[0].message


def test_a_file_that_notepad_renamed_is_noticed(check):
    assert rules(check(files={"levels/new.yaml.txt": FIRE, "levels/._a.yaml": "\0"})) == [
        "unread-file"
    ]


def test_a_forgotten_dash_before_a_word_is_one_mistake(check):
    found = check(fire("    - word: FLAME", "      word: FLAME"))
    assert brief(found) == [("duplicate-key", 6, 7)]


def test_each_sentence_that_starts_with_the_same_ampersand_is_reported(check):
    found = check(saying("&c is short.").replace("Tinder takes", "&c takes"))
    assert brief(found) == [("needs-quotes", 5, 17), ("needs-quotes", 9, 17)]


def test_a_key_written_twice_does_not_hide_a_fourth_word(check):
    found = check(FIRE + "    - word: ASH\n      relation: Grey.\n      relation: Light.\n")
    assert rules(found) == ["word-count", "duplicate-key"]


def test_a_slip_elsewhere_does_not_spoil_a_quote_of_two_lines(check):
    text = saying('"It is hot, e.g.\n        when lit, so: hot."')
    found = check(text.replace("Tinder takes", "Mind this: tinder takes"))
    assert brief(found) == [("needs-quotes", 10, 17)]
