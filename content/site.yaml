title: Puzzlepress
description: Three small word games for every day.
start: 2027-01-01
games:
  theme-words:
    kind: theme-words
    title: Theme Words
    levels: levels
    words: english
    storage: themewords
  word-rain:
    kind: word-rain
    title: Word Rain
    words: english
  gissa-ordet:
    kind: word-guess
    title: Gissa ordet
    words: swedish
    length: 5
    absentColor: red
