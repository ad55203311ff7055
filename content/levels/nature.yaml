# Model-written levels.
- id: 2
  themeWord: VOLCANO
  words:
    - word: LAVA
      relation: Molten rock is magma inside a volcano and becomes lava the moment it gets out.
    - word: ERUPT
      relation: A volcano often swells before it starts to erupt, and satellites can measure the bulge.
    - word: CRATER
      relation: Rain has filled the crater of many a sleeping volcano with a deep blue lake.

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
      relation: That faint trail through the forest may have been laid out by deer, for errands of their own.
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
      relation: On some tropical islands, most of the sand on the beach has passed through a parrotfish.
    - word: TOWEL
      relation: Spread out a towel and that piece of the beach is yours for the day.
    - word: PEBBLE
      relation: Each smooth pebble on the beach was a jagged stone until the waves got to work.

- id: 88
  themeWord: GRASS
  words:
    - word: LAWN
      relation: A lawn is grass that is never allowed to grow up.
    - word: MOWER
      relation: Grass survives the mower because it grows from the base and can spare its tips.
    - word: BAMBOO
      relation: The tallest grass of all is bamboo, which can look down on an eight-storey building.

- id: 89
  themeWord: FIRE
  words:
    - word: BURN
      relation: Fire needs fuel, heat and oxygen to burn, and goes out if you take away any one.
    - word: EMBER
      relation: One ember sleeping under the ash can start the next morning's fire.
    - word: HEARTH
      relation: For most of history the evening's entertainment was the fire, and the best seat was by the hearth.

- id: 90
  themeWord: ROCK
  words:
    - word: SLAB
      relation: Slate is a rock so obliging that a thick slab splits into neat, thin sheets.
    - word: SOLID
      relation: Earth's mantle is solid rock, yet it flows about as fast as fingernails grow.
    - word: QUARTZ
      relation: The glassy grains in a rock like granite are quartz, hard enough to scratch steel.

- id: 91
  themeWord: MOUNTAIN
  words:
    - word: PEAK
      relation: The peak of the world's highest mountain is limestone that formed on a sea floor.
    - word: CLIMB
      relation: Asked why he wanted to climb the mountain, George Mallory said, "Because it's there."
    - word: OXYGEN
      relation: A breath on top of the tallest mountains holds about a third of the usual oxygen.

- id: 92
  themeWord: OCEAN
  words:
    - word: TIDE
      relation: On most coasts, the tide brings the ocean up the beach twice a day.
    - word: CORAL
      relation: Coral reefs cover under one per cent of the ocean floor and shelter a quarter of its species.
    - word: TRENCH
      relation: Drop Everest into the ocean's deepest trench and two kilometres of water would close over it.

- id: 93
  themeWord: ISLAND
  words:
    - word: PALM
      relation: Cartoonists allow each desert island exactly one palm and one castaway.
    - word: FERRY
      relation: On a small island, the ferry timetable decides when the party ends.
    - word: REMOTE
      relation: Tristan da Cunha is so remote that visitors sail about six days to reach the island.

- id: 94
  themeWord: JUNGLE
  words:
    - word: VINE
      relation: A jungle vine saves itself the cost of a trunk by climbing someone else's.
    - word: HUMID
      relation: Jungle air is so humid that a wet shirt may simply never dry.
    - word: JAGUAR
      relation: Unlike the cat on your sofa, the jaguar gladly swims the rivers of its jungle.

- id: 95
  themeWord: WATERFALL
  words:
    - word: MIST
      relation: The mist from Victoria Falls earned the waterfall its local name, the Smoke That Thunders.
    - word: CLIFF
      relation: The waterfall at Niagara has gnawed its cliff some eleven kilometres upstream since the ice age.
    - word: PLUNGE
      relation: The tallest waterfall in Venezuela, Angel Falls, begins with an unbroken plunge of some 800 metres.

- id: 96
  themeWord: GLACIER
  words:
    - word: MELT
      relation: Glaciers melt a little each summer, feeding rivers just when farms need them most.
    - word: CREEP
      relation: Under their own weight, glaciers creep downhill like very cold honey.
    - word: VALLEY
      relation: A valley shaped like a U is the signature of a glacier long gone.

- id: 97
  themeWord: LAKE
  words:
    - word: REED
      relation: On Lake Titicaca, the Uros people build boats, homes and whole islands out of reed.
    - word: SHORE
      relation: From the shore, Lake Superior passes easily for a sea, shipwrecks and all.
    - word: RIPPLE
      relation: On a still lake, one ripple is enough to wrinkle an entire mountain.

- id: 98
  themeWord: TREE
  words:
    - word: ROOT
      relation: Most of a tree's root system spreads out near the surface, often wider than the crown.
    - word: SHADE
      relation: Whoever plants a tree is making shade for somebody else.
    - word: BRANCH
      relation: A branch stays at the same height for life, because a tree grows taller only at its tips.

- id: 99
  themeWord: FLOWER
  words:
    - word: STEM
      relation: A cut flower goes on drinking through its stem, as you can prove with food colouring.
    - word: PETAL
      relation: What looks like one petal of a daisy is a complete little flower in itself.
    - word: POLLEN
      relation: A flower's colour and scent are advertising, aimed at anyone who will deliver its pollen.

- id: 100
  themeWord: ROSE
  words:
    - word: BUSH
      relation: A rose bush repays the insult of a hard pruning with a summer of flowers.
    - word: THORN
      relation: Botanists insist that the rose has no thorn at all, only prickles, which hurt just as much.
    - word: GARDEN
      relation: The Empress Josephine went on ordering English roses for her garden while France was at war with Britain.

- id: 101
  themeWord: CACTUS
  words:
    - word: ARID
      relation: In arid country, a cactus opens its pores only at night to save water.
    - word: SPINE
      relation: Each spine on a cactus is a leaf that changed careers.
    - word: DESERT
      relation: The saguaro cactus of the Sonoran Desert may wait over fifty years to grow its first arm.

- id: 102
  themeWord: MUSHROOM
  words:
    - word: DAMP
      relation: After a few damp days, a mushroom can swell up overnight as if from nowhere.
    - word: TOXIC
      relation: Some toxic mushrooms look and taste delicious, so never pick on a guess.
    - word: FUNGUS
      relation: A mushroom is only the fruit of a fungus that lives as fine threads out of sight.

- id: 103
  themeWord: BAMBOO
  words:
    - word: CANE
      relation: A bamboo cane comes out of the ground already as thick as it will ever be.
    - word: PANDA
      relation: Bamboo is such poor food that a panda must spend half of every day chewing it.
    - word: FOREST
      relation: A whole bamboo forest may wait decades to flower, do it all at once, and then die.

- id: 104
  themeWord: CANYON
  words:
    - word: ECHO
      relation: Nobody has yet won an argument with a canyon, where the echo gets the last word.
    - word: ERODE
      relation: The Colorado River took some five million years to erode the Grand Canyon.
    - word: NARROW
      relation: A slot canyon can be so narrow that you touch both walls at once.

- id: 105
  themeWord: OAK
  words:
    - word: CASK
      relation: Whisky goes into an oak cask as clear as water and comes out gold.
    - word: ACORN
      relation: Jays plant oak woods by accident, each time that they bury an acorn and never come back for it.
    - word: STURDY
      relation: Thousands of sturdy oak trees went into Nelson's flagship, the Victory.

- id: 106
  themeWord: SEED
  words:
    - word: SOIL
      relation: A poppy seed can wait in the soil for decades until a plough brings it to the light.
    - word: PLANT
      relation: Whichever way up you plant a seed, the root will find its way down.
    - word: SPROUT
      relation: Scientists persuaded a date seed to sprout after a rest of two thousand years.

- id: 107
  themeWord: EARTHQUAKE
  words:
    - word: JOLT
      relation: The first jolt of an earthquake outruns the heavy shaking and can give a few seconds' warning.
    - word: FAULT
      relation: Strain builds along a fault for centuries, and an earthquake lets it go in a minute.
    - word: TREMOR
      relation: In places used to earthquakes, a small tremor barely interrupts lunch.

- id: 108
  themeWord: CAVE
  words:
    - word: DRIP
      relation: Each drip from a cave roof leaves a speck of stone, and in time there is a stalactite.
    - word: TORCH
      relation: Switch off your torch deep in a cave and your eyes will never adjust.
    - word: TUNNEL
      relation: Explorers have mapped more than 650 kilometres of tunnel in Kentucky's Mammoth Cave.

- id: 109
  themeWord: DINOSAUR
  words:
    - word: BONE
      relation: The thigh bone of the largest dinosaurs is longer than a person is tall.
    - word: GIANT
      relation: For every giant among the dinosaurs, there were others no bigger than a turkey.
    - word: FOSSIL
      relation: Fossil feathers found in China changed the way that everyone draws a dinosaur.
