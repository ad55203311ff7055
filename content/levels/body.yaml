# Model-written levels.
- id: 6
  themeWord: HEART
  words:
    - word: BEAT
      relation: Your heart will beat about 100,000 times today without being asked.
    - word: VALVE
      relation: Each thump that a doctor hears is the sound of a heart valve snapping shut.
    - word: ARTERY
      relation: The heart pumps into the aorta, an artery about as wide as a garden hose.

- id: 20
  themeWord: SLEEP
  words:
    - word: YAWN
      relation: Short of sleep or not, you may yawn just from reading the word.
    - word: DREAM
      relation: During the sleep in which you dream most vividly, your limbs are switched off.
    - word: SNOOZE
      relation: The snooze button sells you extra sleep in instalments of nine minutes.

- id: 34
  themeWord: EYE
  words:
    - word: IRIS
      relation: The iris that colours your eye has a pattern that not even an identical twin shares.
    - word: BLINK
      relation: Every blink wipes the eye with fresh tears, and your brain edits out the darkness.
    - word: RETINA
      relation: The eye throws the world on to the retina upside down.

- id: 48
  themeWord: HAIR
  words:
    - word: CURL
      relation: Whether your hair will curl is settled under the skin, by the shape of each follicle.
    - word: BRAID
      relation: Three strands of hair and one repeated move are all it takes to make a braid.
    - word: BARBER
      relation: A barber once cut hair, pulled teeth and did minor surgery at the same chair.
