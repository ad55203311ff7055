# Model-written levels.
- id: 1
  themeWord: OWL
  words:
    - word: HOOT
      relation: Not every owl can hoot, and the barn owl prefers a blood-curdling screech.
    - word: NIGHT
      relation: Owls see by night with eyes so large that they cannot turn in their sockets.
    - word: SILENT
      relation: Soft fringes on its feathers make an owl's flight so silent that a vole hears nothing coming.

- id: 15
  themeWord: ELEPHANT
  words:
    - word: HERD
      relation: An old female leads the elephant herd, with her sisters and daughters following behind.
    - word: TRUNK
      relation: With one boneless trunk, an elephant can push over a tree or pick up a peanut.
    - word: MEMORY
      relation: In a drought, elephants depend on a grandmother's memory of water she last visited years ago.

- id: 29
  themeWord: BEE
  words:
    - word: HIVE
      relation: Back in the dark of the hive, a bee dances directions to the best flowers.
    - word: STING
      relation: Only female bees can sting, so the drones are all buzz.
    - word: NECTAR
      relation: Bees fan nectar with their wings until it thickens into honey.

- id: 43
  themeWord: OCTOPUS
  words:
    - word: LIMB
      relation: If an octopus loses a limb, it gets by on seven while a new one grows.
    - word: SMART
      relation: Octopuses are smart enough to unscrew a jar, even from the inside.
    - word: SUCKER
      relation: Every sucker on an octopus's arm can taste whatever it is holding.

- id: 57
  themeWord: PENGUIN
  words:
    - word: DIVE
      relation: Emperor penguins can dive deeper than 500 metres on a single breath.
    - word: CHICK
      relation: In a din of thousands, a penguin finds its own chick by voice alone.
    - word: HUDDLE
      relation: Penguins in a winter huddle keep shuffling, so nobody stays on the cold outside for long.
