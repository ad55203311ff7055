# Model-written levels.
- id: 3
  themeWord: MOON
  words:
    - word: FULL
      relation: A full moon comes up just as the sun goes down, on the opposite side of the sky.
    - word: LUNAR
      relation: With no wind on the moon, the astronauts' footprints still lie in the lunar dust.
    - word: SILVER
      relation: Poets call the moon silver, although its surface is about as dark as worn asphalt.

- id: 17
  themeWord: RAIN
  words:
    - word: DROP
      relation: A falling drop of rain is shaped more like a burger bun than a tear.
    - word: CLOUD
      relation: It takes about a million specks of cloud to make one bead of rain.
    - word: PUDDLE
      relation: After rain, an adult sees a puddle as an obstacle and a child sees an invitation.

- id: 31
  themeWord: ROCKET
  words:
    - word: FUEL
      relation: On the pad, about nine tenths of a rocket's weight is fuel and the oxygen to burn it.
    - word: STAGE
      relation: A rocket drops each empty stage to avoid carrying dead weight into orbit.
    - word: LAUNCH
      relation: Most rockets launch towards the east, to get a free push from the spinning Earth.

- id: 45
  themeWord: WINTER
  words:
    - word: COLD
      relation: Winter is cold because your half of the Earth tilts away, however near the sun may be.
    - word: FROST
      relation: On clear winter nights, frost draws ferns on the window for free.
    - word: SHIVER
      relation: When you shiver at a winter bus stop, your muscles are making heat the only way they can.
