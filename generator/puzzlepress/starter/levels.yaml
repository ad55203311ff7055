# Model-written levels.
- id: 1
  themeWord: GIRAFFE
  words:
    - word: SPOT
      relation: Every spot on a giraffe is part of a pattern that no other giraffe shares.
    - word: TOWER
      relation: Giraffes tower over everyone on seven neck bones, the same number as you have.
    - word: SAFARI
      relation: No animal is easier to find on safari than the giraffe, which sticks out above the trees.

- id: 2
  themeWord: DIARY
  words:
    - word: YEAR
      relation: Many a diary describes the first week of the year in detail and the rest not at all.
    - word: WRITE
      relation: Samuel Pepys chose to write his diary in shorthand, away from prying eyes.
    - word: HONEST
      relation: A diary is only as honest as its hiding place is good.

- id: 3
  themeWord: STATUE
  words:
    - word: CAST
      relation: To cast a statue, founders melt away a wax model and pour metal into the gap.
    - word: TORSO
      relation: Many an ancient statue has come down to us as a torso, and is admired all the same.
    - word: BRONZE
      relation: A bronze statue stays shiny wherever people rub it for luck.

- id: 4
  themeWord: PANCAKE
  words:
    - word: FLIP
      relation: When the bubbles on top burst and stay open, it is time to flip the pancake.
    - word: STACK
      relation: Americans serve pancakes in a stack, so that the syrup has somewhere to fall.
    - word: BATTER
      relation: A few lumps in the batter make a more tender pancake than a lot of beating does.

- id: 5
  themeWord: ICEBERG
  words:
    - word: HUGE
      relation: However huge an iceberg looks, about nine tenths of it is out of sight.
    - word: DRIFT
      relation: An iceberg can drift against the wind, steered by currents far below.
    - word: ARCTIC
      relation: Most icebergs in Arctic waters are pieces broken from the glaciers of Greenland.

- id: 6
  themeWord: SQUIRREL
  words:
    - word: HIDE
      relation: A squirrel that is being watched will pretend to hide a nut and then bury it elsewhere.
    - word: AGILE
      relation: Few bird feeders have been built that an agile squirrel cannot reach.
    - word: RODENT
      relation: Like any rodent, a squirrel has front teeth that never stop growing.

- id: 7
  themeWord: FLUTE
  words:
    - word: NOTE
      relation: A flute makes its note when your breath splits on the far edge of the hole.
    - word: METAL
      relation: Although it is usually made of metal, the flute still counts as woodwind.
    - word: TREBLE
      relation: Music for the flute is written in the treble clef, and often climbs far above it.

- id: 8
  themeWord: AQUARIUM
  words:
    - word: TANK
      relation: A big tank makes an easier aquarium than a small one, as its water changes more slowly.
    - word: CLEAR
      relation: Aquarium water can be perfectly clear and still be bad for the fish.
    - word: GRAVEL
      relation: The gravel in an aquarium houses helpful bacteria that deal with the fishes' waste.

- id: 9
  themeWord: SHOWER
  words:
    - word: COOL
      relation: A cool shower is a pleasure in a heatwave and a punishment at any other time.
    - word: RINSE
      relation: The shower always waits to run cold until you are about to rinse your hair.
    - word: NOZZLE
      relation: A shower that sprays sideways usually has limescale in its nozzle, and vinegar will cure it.

- id: 10
  themeWord: VOLLEYBALL
  words:
    - word: TEAM
      relation: A volleyball team gets three touches to send the ball back over the net.
    - word: SPIKE
      relation: A top volleyball spike crosses the net at over a hundred kilometres an hour.
    - word: PLAYER
      relation: The volleyball player in the odd-coloured shirt is the libero, a specialist in defence.

- id: 11
  themeWord: PEACOCK
  words:
    - word: MALE
      relation: Strictly speaking, only the male is a peacock, and his mate is a peahen.
    - word: PROUD
      relation: It is hard not to look proud when, like a peacock, you carry your own backdrop.
    - word: ADMIRE
      relation: Darwin found the peacock's tail hard to admire, as it seemed to defy his theory.

- id: 12
  themeWord: SAUNA
  words:
    - word: WOOD
      relation: Sauna benches are made of wood because metal at the same temperature would burn you.
    - word: STEAM
      relation: Finnish has a special word, löyly, for the steam that leaps from the stones of a sauna.
    - word: UNWIND
      relation: A sauna helps you unwind, partly because it is too hot to bring your phone.

- id: 13
  themeWord: ZEBRA
  words:
    - word: FOAL
      relation: A zebra foal is brown and white, and can run within about an hour of birth.
    - word: PLAIN
      relation: On the open plain, zebras eat the tall, tough grass and leave the shoots to the wildebeest.
    - word: STRIPE
      relation: Biting flies have trouble landing on a stripe, which may be the reason for the zebra's coat.

- id: 14
  themeWord: BACKPACK
  words:
    - word: HIKE
      relation: A backpack that felt light at home gains weight with every hour of a hike.
    - word: STRAP
      relation: The strap around your hips should carry most of a big backpack's load.
    - word: ZIPPER
      relation: The zipper is always the first part of an overfilled backpack to complain.

- id: 15
  themeWord: COOKIE
  words:
    - word: DUNK
      relation: Dunk a cookie for one second too long and you will need a spoon.
    - word: CRUMB
      relation: A single crumb on the chin has solved many a missing cookie case.
    - word: RAISIN
      relation: Few small sorrows match a chocolate chip cookie that turns out to be raisin.

- id: 16
  themeWord: MOSQUITO
  words:
    - word: ITCH
      relation: The itch of a mosquito bite is your own body objecting to her saliva.
    - word: SWARM
      relation: A swarm of mosquitoes dancing at dusk is nearly all males, and they do not bite.
    - word: INSECT
      relation: That whine by your ear is a mosquito, an insect beating its wings hundreds of times a second.

- id: 17
  themeWord: SWORD
  words:
    - word: HILT
      relation: A heavy knob at the end of the hilt balances the blade of a sword.
    - word: PARRY
      relation: To parry is to answer one sword with another, by knocking it aside.
    - word: SHEATH
      relation: In the legend, King Arthur's magic sheath was worth more than his sword, as it stopped him bleeding.

- id: 18
  themeWord: DOLPHIN
  words:
    - word: SWIM
      relation: A dolphin can swim on while it sleeps, resting half of its brain at a time.
    - word: CLICK
      relation: From the echo of a click, a dolphin can find a fish buried in the sand.
    - word: CLEVER
      relation: Some dolphins are clever enough to wear a sponge on the nose when poking about the seabed.

- id: 19
  themeWord: CROSSWORD
  words:
    - word: FILL
      relation: People who fill in a crossword with a pen like to be seen doing it.
    - word: BLANK
      relation: One blank square in a crossword can spoil an entire afternoon.
    - word: ACROSS
      relation: In a crossword, a wrong answer across soon gets reported by the ones going down.

- id: 20
  themeWord: RECYCLING
  words:
    - word: SORT
      relation: Recycling plants sort steel cans from the rest with a big magnet.
    - word: WASTE
      relation: Recycling can turn a waste drinks can into a new one in about two months.
    - word: REDUCE
      relation: The slogan puts reduce ahead of recycling, since the best rubbish is the kind never made.

- id: 21
  themeWord: TOOTHBRUSH
  words:
    - word: FOAM
      relation: The foam is mostly for show, and it is the toothbrush that does the work.
    - word: SCRUB
      relation: Dentists wish that you would scrub less and use your toothbrush in gentle circles.
    - word: PLAQUE
      relation: Plaque starts to form again within hours, so a toothbrush is never out of a job.

- id: 22
  themeWord: LOTTERY
  words:
    - word: ODDS
      relation: In a lottery, the odds on 1, 2, 3, 4, 5, 6 are exactly as good as on any other line.
    - word: SHARE
      relation: Pick birthdays for your lottery numbers and you are more likely to share the jackpot.
    - word: CHANCE
      relation: Buying a lottery ticket improves your chance of winning, though only very slightly.

- id: 23
  themeWord: STRAWBERRY
  words:
    - word: RIPE
      relation: A strawberry gets no sweeter after picking, so wait until it is ripe.
    - word: CREAM
      relation: Wimbledon serves its strawberries with cream, and gets through tonnes of them in a fortnight.
    - word: BASKET
      relation: At a pick-your-own farm, not every strawberry makes it as far as the basket.

- id: 24
  themeWord: TORNADO
  words:
    - word: WARN
      relation: Forecasters can usually warn of a tornado only minutes before it arrives.
    - word: WHIRL
      relation: Most tornadoes north of the equator whirl anticlockwise.
    - word: FUNNEL
      relation: The funnel of a tornado is visible only because of the droplets and dust inside it.

- id: 25
  themeWord: CROCODILE
  words:
    - word: SNAP
      relation: A crocodile's jaws snap shut with huge force, but the muscles that open them are weak.
    - word: MARSH
      relation: That log in the marsh deserves a second look, in case it is a crocodile.
    - word: AMBUSH
      relation: With eyes and nostrils on top of its head, a crocodile can wait in ambush almost wholly under water.

- id: 26
  themeWord: ELEVATOR
  words:
    - word: DOWN
      relation: As an elevator starts down, you briefly weigh a little less.
    - word: LEVEL
      relation: A good elevator stops so exactly level with the floor that you never think about it.
    - word: ASCEND
      relation: The fastest elevators ascend at about twenty metres a second, and ears pop on the way.

- id: 27
  themeWord: PALACE
  words:
    - word: HALL
      relation: The most famous hall in the palace of Versailles is lined with 357 mirrors.
    - word: GUARD
      relation: A guard outside Buckingham Palace must keep a straight face through thousands of selfies.
    - word: PRINCE
      relation: Tradition says that the Buddha was born a prince, and had to leave the palace to see the world as it was.

- id: 28
  themeWord: GOAT
  words:
    - word: BUCK
      relation: A male goat is called a buck, and in autumn you can smell him from the next field.
    - word: BLEAT
      relation: A mother goat can pick out the bleat of her own kid from the whole herd.
    - word: NIMBLE
      relation: Goats in Morocco are nimble enough to climb trees for the fruit.

- id: 29
  themeWord: PARACHUTE
  words:
    - word: JUMP
      relation: The first parachute jump from a balloon high over Paris was made in 1797.
    - word: NYLON
      relation: When war cut off the supply of silk, the parachute switched to nylon.
    - word: DEPLOY
      relation: If a skydiver fails to deploy the parachute, a small computer opens the reserve.

- id: 30
  themeWord: SNAIL
  words:
    - word: SLOW
      relation: A garden snail is so slow that a hundred metres would take it hours.
    - word: SLIME
      relation: On its cushion of slime, a snail can cross the edge of a razor unharmed.
    - word: NIBBLE
      relation: Snails nibble your lettuce with a tongue that carries thousands of tiny teeth.

- id: 31
  themeWord: HOCKEY
  words:
    - word: PUCK
      relation: An ice hockey puck is frozen before the game to stop it from bouncing.
    - word: STICK
      relation: In field hockey you may use only the flat face of the stick.
    - word: GOALIE
      relation: Until 1959, a top ice hockey goalie was expected to face every shot without a mask.
