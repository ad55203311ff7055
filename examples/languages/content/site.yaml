title: Two Languages
description: One word game, in English and in German.
start: 2027-01-01
games:
  six-guesses:
    kind: word-guess
    title: Six Guesses
    words: english
    guesses: 6
  wort-raten:
    kind: word-guess
    title: Wort raten
    words: german
