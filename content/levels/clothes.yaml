# Model-written levels.
- id: 7
  themeWord: JEANS
  words:
    - word: BLUE
      relation: The blue dye in jeans only coats the thread, so they fade wherever they rub.
    - word: DENIM
      relation: Two cities are stitched into your jeans, which are named for Genoa and made of denim, from Nîmes.
    - word: POCKET
      relation: That tiny extra pocket on a pair of jeans was meant for a watch.

- id: 21
  themeWord: SHOE
  words:
    - word: LACE
      relation: The little tip that helps a lace through the holes of a shoe is called an aglet.
    - word: SUEDE
      relation: Elvis would put up with nearly anything, so long as you stayed off his blue suede shoes.
    - word: POLISH
      relation: Soldiers use spit and polish to get a shoe shiny enough to see a face in.

- id: 35
  themeWord: PEARL
  words:
    - word: GRIT
      relation: Legend credits a speck of grit for each pearl, though a tiny parasite is the likelier culprit.
    - word: WHITE
      relation: Not every pearl is white, and Tahiti is famous for black ones.
    - word: OYSTER
      relation: An oyster builds its pearl from the same shiny stuff that lines its shell.

- id: 49
  themeWord: CROWN
  words:
    - word: KING
      relation: Shakespeare's sleepless king complains that the head that wears a crown lies uneasy.
    - word: JEWEL
      relation: One famous jewel in Britain's state crown, the Black Prince's Ruby, is not a ruby at all.
    - word: THRONE
      relation: Lawyers say the crown and historians say the throne, and neither means the object.
