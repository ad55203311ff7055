"""The Python encoder against the games' own decoder, under Node."""

import json
import random
import shutil
import subprocess
from pathlib import Path

import pytest

from puzzlepress.lexicon import builtin
from puzzlepress.lexicon.bundle import bundle, precompiled
from puzzlepress.lexicon.codec import encode
from puzzlepress.lexicon.scramble import scramble

HERE = Path(__file__).parent
SHIPPED = [("en", 4, 6), ("en", 2, 7), ("en", 5, 5), ("sv", 5, 5)]
ALPHABETS = [
    "A",
    "AB",
    "ABCDEFGHIJKLMNOPQRSTUVWXYZÄÖÜẞ",
    'Ａ𐐀𐐁"\\',
    "".join(map(chr, range(0x4E00, 0x4E00 + 150))),
]


@pytest.fixture(scope="module")
def decode(tmp_path_factory):
    script = tmp_path_factory.mktemp("decoder") / "decode.mjs"
    esbuild = shutil.which("esbuild", path=HERE.parents[1] / "node_modules/.bin")
    options = ["--bundle", "--format=esm", "--platform=node", f"--outfile={script}"]
    subprocess.run([esbuild, HERE / "decode.mjs", *options], check=True)

    def run(*requests):
        stdin = json.dumps(requests).encode()
        return json.loads(subprocess.check_output(["node", script], input=stdin, timeout=120))

    return run


def listed(language, shortest, longest):
    return [word for n in range(shortest, longest + 1) for word in builtin.words(language, n)]


def plain_bundle(coded, words=(), answers=()):
    return bundle(coded, add=(), remove=(), answers=answers, accepted=lambda: words)


def as_javascript_sorts(words):
    return sorted(words, key=lambda word: word.encode("utf-16-be"))


def random_case(rng):
    def some_words(alphabet, count):
        return sorted({"".join(rng.choices(alphabet, k=rng.randint(1, 9))) for _ in range(count)})

    def share(words):
        chance = rng.choice([0, 0.1, 0.1, 0.5, 1])
        return [word for word in words if rng.random() < chance]

    alphabet = rng.choice(ALPHABETS)
    coded = some_words(alphabet, rng.choice([0, 1, 2, 30, 300]))
    add = some_words(alphabet + "É", rng.choice([0, 5])) + share(coded[:4])
    remove = share(coded) + share(add) + some_words(alphabet, 2)
    accepted = as_javascript_sorts({*coded, *add} - {*remove})
    answers = share(accepted)
    probes = ["", *add, *remove, *(near for w in coded for near in (w, w[:-1], w + alphabet[0]))]
    data = bundle(encode(coded), add=add, remove=remove, answers=answers, accepted=lambda: accepted)
    found = [word for word in probes if word in accepted]
    expected = {"yielded": False, "words": accepted, "answers": answers, "found": found}
    return {"bundle": data.hex(), "probes": probes}, expected


def test_any_list_patch_and_pool_come_back_exactly(decode):
    requests, expected = zip(
        *(random_case(random.Random(seed)) for seed in range(100)), strict=True
    )
    assert decode(*requests) == list(expected)


@pytest.mark.parametrize(("language", "shortest", "longest"), SHIPPED)
def test_shipped_lists_are_current_and_decode(decode, language, shortest, longest):
    words = listed(language, shortest, longest)
    answers = builtin.answers(language, 5)
    coded = precompiled(language, shortest, longest)
    assert coded == encode(words)
    [seen] = decode({"bundle": plain_bundle(coded, words, answers).hex(), "probes": words})
    assert seen["words"] == sorted(words)
    assert seen["found"] == words
    assert seen["answers"] == list(answers)
    assert seen["yielded"] == (shortest != longest)


def test_bundles_fit_the_pages():
    swedish = plain_bundle(precompiled("sv", 5, 5), listed("sv", 5, 5), builtin.answers("sv", 5))
    assert len(swedish) < 8_600
    assert len(precompiled("en", 4, 6)) < 27_500
    assert len(precompiled("en", 2, 7)) < 54_000


def test_other_lists_are_not_precompiled():
    assert precompiled("en", 3, 4) is None
    assert precompiled("de", 5, 5) is None


def test_order_and_repeats_do_not_change_the_bytes():
    assert encode(["COAL", "ASH", "COAL", "ASHES"]) == encode(["ASHES", "COAL", "ASH"])


def test_a_cut_or_foreign_file_is_refused(decode):
    whole = plain_bundle(encode(["ASH", "COAL"]), ["ASH", "COAL"], ["ASH"])
    broken = [whole[:end] for end in range(len(whole))] + [b"<!doctype html><h1>Not found</h1>"]
    seen = decode(*({"bundle": data.hex(), "probes": []} for data in broken))
    assert seen == ["refused"] * len(broken)


def test_no_word_can_be_read_in_a_bundle():
    words = ["FLAME", "SATURN"]
    data = bundle(
        encode(["FLAME", "SMOKE"]),
        add=["SATURN"],
        remove=["SMOKE"],
        answers=words,
        accepted=words.copy,
    )
    assert not [word for word in (b"FLAME", b"SMOKE", b"SATURN") if word in data.upper()]


def test_an_answer_must_be_accepted():
    with pytest.raises(ValueError, match="SMOKE"):
        plain_bundle(encode(["FLAME"]), ["FLAME"], ["SMOKE"])


def test_scrambled_json_comes_back(decode):
    value = {"relation": "Glöd – “ẞ” 🔥", "bytes": "".join(map(chr, range(256)))}
    scrambled = scramble(json.dumps(value, ensure_ascii=False).encode())
    assert decode({"scrambled": scrambled.hex()}) == [value]
