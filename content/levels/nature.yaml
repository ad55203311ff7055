# Model-written levels.
- id: 2
  themeWord: VOLCANO
  words:
    - word: LAVA
      relation: Molten rock is magma inside a volcano and becomes lava the moment it gets out.
    - word: ERUPT
      relation: A volcano often swells before it starts to erupt, and satellites can measure the bulge.
    - word: CRATER
      relation: Give a sleeping volcano enough rain and its crater turns into a lake.

- id: 16
  themeWord: RIVER
  words:
    - word: BANK
      relation: To tell a river's left bank from its right, face the way the water is going.
    - word: DELTA
      relation: The Nile spreads into a triangle at the sea, so the Greeks named the river's delta after their letter.
    - word: SOURCE
      relation: At its source, the Mississippi is a river you can cross on stepping stones.

- id: 30
  themeWord: FOREST
  words:
    - word: MOSS
      relation: In a damp forest moss grows on every side of the trees, so bring a compass.
    - word: TRAIL
      relation: Follow a faint trail through the forest and you may find that deer laid it out, for their own errands.
    - word: CANOPY
      relation: The canopy of a tropical forest lets only a few per cent of the sunlight reach the floor.

- id: 44
  themeWord: DESERT
  words:
    - word: DUNE
      relation: Grain by grain, the wind can walk a whole dune across the desert.
    - word: OASIS
      relation: Caravans crossed the desert like a game of join the dots, from one oasis to the next.
    - word: MIRAGE
      relation: The lake in a desert mirage is really a patch of sky, bent upwards by hot air.

- id: 58
  themeWord: BEACH
  words:
    - word: SAND
      relation: Much of the white sand on a tropical beach has passed through a parrotfish.
    - word: TOWEL
      relation: Spread out a towel and that piece of the beach is yours for the day.
    - word: PEBBLE
      relation: Each smooth pebble on the beach was a jagged stone until the waves got to work.
