"""Makes a game's dictionary bundle."""

from itertools import chain

from puzzlepress import cache, progress
from puzzlepress.lexicon.bundle import bundle, precompiled
from puzzlepress.model import Game
from puzzlepress.paths import CODEC


def compile_dictionary(game: Game) -> bytes:
    """The sources are coded once; `allow` and `deny` are a patch, so that editing them is quick."""
    words, lengths = game.words, game.lengths
    coded = words.is_plain_builtin and precompiled(words.language, lengths[0], lengths[-1])
    add, remove = set(), set()
    for length in {len(word) for word in words.allow | words.deny}.intersection(lengths):
        sourced, accepted = words.sourced(length), words.accepted(length)
        add |= {word for word in words.allow if word in accepted and word not in sourced}
        remove |= {word for word in words.deny if word in sourced}
    return bundle(
        coded or _encode(sorted(chain(*map(words.sourced, lengths)))),
        add=add,
        remove=remove,
        # A daily game's answers are in its days.
        answers=() if game.daily else game.pool,
        accepted=lambda: chain(*map(words.accepted, lengths)),
    )


@progress.step("Packing a word list, which is needed only once")
def _encode(words: list[str]) -> bytes:
    from puzzlepress.lexicon import codec

    # The cache outlives an upgrade, so the codec's own source is a part of the key.
    source = b"".join(path.read_bytes() for path in CODEC) + "\n".join(words).encode()
    return cache.remembered("dictionaries", source, lambda: codec.encode(words))
