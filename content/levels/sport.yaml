# Model-written levels.
- id: 9
  themeWord: CHESS
  words:
    - word: PAWN
      relation: Any pawn that plods to the far side of the chess board can become a queen.
    - word: CHECK
      relation: The check in chess goes back to shah, the Persian word for king.
    - word: BISHOP
      relation: A chess bishop spends its whole life on squares of one colour.

- id: 23
  themeWord: TENNIS
  words:
    - word: LOVE
      relation: In tennis, love means nothing, and umpires announce the fact in public.
    - word: SERVE
      relation: Tennis forgives one bad serve on every point, and no more.
    - word: RACKET
      relation: Early tennis was played with the palm of the hand, and the racket came later.

- id: 37
  themeWord: FOOTBALL
  words:
    - word: GOAL
      relation: Two jumpers on the grass make a goal, and football needs little else.
    - word: SCORE
      relation: Football can hold a crowd for ninety minutes in which both teams fail to score.
    - word: HEADER
      relation: Coaches teach that a header should meet the football with the forehead and with both eyes open.

- id: 51
  themeWord: ARCHERY
  words:
    - word: DRAW
      relation: In archery you draw the string to the same spot on your face every time.
    - word: ARROW
      relation: Slow motion shows that in archery an arrow wriggles through the air like a fish.
    - word: TARGET
      relation: Olympic archery puts the target seventy metres away, with a centre the size of a CD.
