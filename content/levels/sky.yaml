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
      relation: When you shiver at a winter bus stop, your muscles are running on the spot to warm you up.

- id: 110
  themeWord: MIDNIGHT
  words:
    - word: LATE
      relation: Cinderella learned that when the deal ends at midnight, one minute late is too late.
    - word: CHIME
      relation: Madrid greets midnight at New Year by swallowing a grape on every chime.
    - word: TWELVE
      relation: Both hands point to twelve at midnight, and the date quietly changes.

- id: 111
  themeWord: THUNDER
  words:
    - word: CLAP
      relation: A single sharp clap of thunder means that the lightning was very close.
    - word: STORM
      relation: If you can hear thunder, the storm is already close enough for its lightning to reach you.
    - word: RUMBLE
      relation: Thunder drags out into a rumble because sound from the far end of the bolt arrives later.

- id: 112
  themeWord: SNOW
  words:
    - word: SLED
      relation: A sled glides best on snow that someone else has already packed down.
    - word: FLAKE
      relation: Each flake of snow owes its six sides to the way water molecules link up.
    - word: POWDER
      relation: Skiers get up before dawn for powder, the dry snow that is nearly all air.

- id: 113
  themeWord: WIND
  words:
    - word: GUST
      relation: One gust of wind is all it takes to turn an umbrella inside out.
    - word: BLADE
      relation: A single blade of an offshore wind turbine can be as long as a football pitch.
    - word: BREEZE
      relation: On hot afternoons the land warms faster than the sea, and the wind comes ashore as a cool breeze.

- id: 114
  themeWord: STORM
  words:
    - word: GALE
      relation: On the Beaufort scale, a gale is force eight and a storm is force ten.
    - word: SURGE
      relation: A big storm pushes the sea ahead of it in a surge that can flood a whole coast.
    - word: DAMAGE
      relation: Insurers count the damage after a storm, and roofers count the months of work.

- id: 115
  themeWord: LIGHTNING
  words:
    - word: BOLT
      relation: A bolt of lightning is about as wide as your thumb and hotter than the surface of the sun.
    - word: FLASH
      relation: Count from the flash of lightning to the thunder, and allow three seconds a kilometre.
    - word: STRIKE
      relation: Lightning does strike twice, and hits the Empire State Building about twenty times a year.

- id: 116
  themeWord: RAINBOW
  words:
    - word: ARCH
      relation: From an aircraft, the arch of a rainbow can turn out to be a full circle.
    - word: PRISM
      relation: Newton made a rainbow indoors with a prism and a hole in his shutter.
    - word: VIOLET
      relation: Violet runs along the inside of a rainbow, as far from red as it can get.

- id: 117
  themeWord: FOG
  words:
    - word: HORN
      relation: When fog hides the lighthouse, a deep horn has to do the job instead.
    - word: DENSE
      relation: In Chile's dry north, people hang up nets to harvest water from dense fog.
    - word: VANISH
      relation: On summer mornings, fog can make the entire Golden Gate Bridge vanish.

- id: 118
  themeWord: SUMMER
  words:
    - word: HEAT
      relation: Summer heat makes the iron of the Eiffel Tower grow by several centimetres.
    - word: SUNNY
      relation: At the height of an Arctic summer, it can be sunny at midnight.
    - word: PICNIC
      relation: No summer picnic is complete until the wasps have found it.

- id: 119
  themeWord: AUTUMN
  words:
    - word: LEAF
      relation: The yellow in an autumn leaf was there all along, hidden under the green.
    - word: CRISP
      relation: Clear, lengthening nights give autumn its crisp mornings and the first sight of your breath.
    - word: GATHER
      relation: Autumn sends farmers and squirrels out on the same errand, to gather enough for winter.

- id: 120
  themeWord: SPRING
  words:
    - word: THAW
      relation: The spring thaw turns a winter's worth of snow into a few weeks of mud.
    - word: BLOOM
      relation: Each spring, Japanese forecasters track the cherry trees as they bloom from south to north.
    - word: SEASON
      relation: Spring is the season that reaches Australia in September, just as Canada is losing its summer.

- id: 121
  themeWord: SUN
  words:
    - word: RISE
      relation: Thanks to the way air bends light, you see the sun rise before it has cleared the horizon.
    - word: SOLAR
      relation: The sun holds more than 99 per cent of all the mass in the solar system.
    - word: SHADOW
      relation: Your shadow is at its shortest when the sun is at its highest.

- id: 122
  themeWord: STAR
  words:
    - word: GLOW
      relation: The hottest stars glow blue and the coolest red, the reverse of bathroom taps.
    - word: DWARF
      relation: Our nearest star after the sun is a red dwarf, too faint to see without a telescope.
    - word: GALAXY
      relation: Every star that you can pick out on a clear night belongs to our own galaxy.

- id: 123
  themeWord: PLANET
  words:
    - word: RING
      relation: Saturn gets the attention, but each of the four giant planets has a ring system.
    - word: ORBIT
      relation: The planet Neptune has finished just one orbit since it was discovered in 1846.
    - word: SPHERE
      relation: Gravity pulls equally from every side, and so moulds a planet into something like a sphere.

- id: 124
  themeWord: COMET
  words:
    - word: DUST
      relation: Most meteor showers happen when the Earth ploughs through dust left by a comet.
    - word: SPACE
      relation: A comet spends most of its life in deep space as a dark lump with no tail at all.
    - word: RETURN
      relation: Halley's Comet last called in 1986 and is due to return in 2061.

- id: 125
  themeWord: ASTRONAUT
  words:
    - word: SUIT
      relation: An astronaut's suit is really a small spacecraft with sleeves.
    - word: FLOAT
      relation: Astronauts float because they and their station are falling around the Earth together.
    - word: HELMET
      relation: Some astronauts stick a patch of Velcro inside the helmet for scratching an itchy nose.

- id: 126
  themeWord: TELESCOPE
  words:
    - word: LENS
      relation: With a lens at each end of a tube, Galileo's telescope found four moons of Jupiter.
    - word: FOCUS
      relation: The Hubble telescope could not focus properly until astronauts fitted it with corrective optics.
    - word: MIRROR
      relation: The Webb telescope's gold-coated mirror had to fold up to fit inside its rocket.

- id: 127
  themeWord: ECLIPSE
  words:
    - word: DARK
      relation: When an eclipse turns the day dark, birds head for their roosts and crickets strike up.
    - word: TOTAL
      relation: A total eclipse is a fluke, the sun being about 400 times wider than the moon and 400 times as far.
    - word: CORONA
      relation: For a few minutes, an eclipse shows off the corona, the sun's pearly outer atmosphere.

- id: 128
  themeWord: DAWN
  words:
    - word: PINK
      relation: Homer never tired of the pink sky at dawn, and gave the goddess rosy fingers.
    - word: EARLY
      relation: Whether dawn counts as early or late depends on whether you have been to bed.
    - word: CHORUS
      relation: Robins and blackbirds open the dawn chorus while it is still too dim to find breakfast.

- id: 129
  themeWord: ICE
  words:
    - word: CUBE
      relation: A cube of ice floats because water, unusually, expands as it turns solid.
    - word: SKATE
      relation: People once crossed the ice on a kind of skate made from an animal's shin bone.
    - word: FREEZE
      relation: Lakes freeze from the top down, and the fish spend the winter under a lid of ice.
