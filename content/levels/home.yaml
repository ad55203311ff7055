# Model-written levels.
- id: 5
  themeWord: CLOCK
  words:
    - word: TICK
      relation: Each tick of a pendulum clock is one tooth of a wheel being allowed to escape.
    - word: ALARM
      relation: Before the alarm clock was cheap, British workers paid someone to tap on the window.
    - word: SECOND
      relation: The best atomic clocks would not lose a second in the whole age of the universe.

- id: 19
  themeWord: DOOR
  words:
    - word: KNOB
      relation: Vancouver banned the round door knob in new buildings, as levers are easier on stiff hands.
    - word: HINGE
      relation: One dry hinge is all a door needs to get a part in a horror film.
    - word: HANDLE
      relation: Put a handle on a door that has to be pushed, and everyone will pull it.

- id: 33
  themeWord: CANDLE
  words:
    - word: WICK
      relation: A candle's wick is braided so that it curls over and trims itself as it burns.
    - word: FLAME
      relation: In orbit, where hot air does not rise, a candle flame is a small blue ball.
    - word: DINNER
      relation: Add one candle and the same old dinner becomes an occasion.

- id: 47
  themeWord: BED
  words:
    - word: BUNK
      relation: Buy a bunk bed and you also get a nightly argument about who goes on top.
    - word: QUILT
      relation: A patchwork quilt lets a family's old clothes retire to the bed.
    - word: PILLOW
      relation: Ancient Egyptians went to bed with a headrest of wood or stone for a pillow.
