# Model-written levels.
- id: 10
  themeWord: PIANO
  words:
    - word: TUNE
      relation: With some 230 strings to tune, a piano keeps its technician busy for an hour or two.
    - word: GRAND
      relation: A grand piano lays its strings flat and lets gravity bring the hammers back.
    - word: OCTAVE
      relation: Most adult hands can just span an octave on the piano, and Rachmaninov's went far beyond.

- id: 24
  themeWord: MAGIC
  words:
    - word: WAND
      relation: In stage magic, a wand gives the hand an excuse to stay closed around something else.
    - word: TRICK
      relation: Ask to see a magic trick again and a wise performer will show you a different one.
    - word: RABBIT
      relation: Stage magic has spent some two centuries finding a rabbit in a hat.

- id: 38
  themeWord: POEM
  words:
    - word: LINE
      relation: In a poem, the writer decides where a line ends, and the printer has no say.
    - word: RHYME
      relation: End a verse of your poem with "month" and you will look for a rhyme in vain.
    - word: SONNET
      relation: Shakespeare left us 154 ways to fill a sonnet, a poem with room for one idea and a twist.

- id: 52
  themeWord: POTTERY
  words:
    - word: KILN
      relation: Pottery goes into the kiln as dried mud and comes out able to last ten thousand years.
    - word: GLAZE
      relation: The glaze on pottery is a thin coat of glass, melted into place.
    - word: VESSEL
      relation: From one broken rim of pottery, an archaeologist can work out the whole vessel.

- id: 60
  themeWord: GUITAR
  words:
    - word: PICK
      relation: Brian May plays guitar with an old sixpence for a pick.
    - word: CHORD
      relation: Learn one chord on the guitar, then two more, and you can play hundreds of songs.
    - word: STRING
      relation: The thinnest string on a guitar is the one that snaps, generally during the show.
