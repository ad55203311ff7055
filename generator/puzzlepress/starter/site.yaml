title: "$title"
start: $start  # the date of puzzle 1
storage: "$storage"  # names players' saved games: keep it once the site is live
# url: https://example.org/games/  # for the feed and sitemap; GitHub Pages supplies it
games:
  theme-words:
    kind: theme-words
    title: Theme Words
    levels: levels
    words: english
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
