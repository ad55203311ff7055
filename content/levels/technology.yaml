# Model-written levels.
- id: 12
  themeWord: BATTERY
  words:
    - word: ACID
      relation: The acid in a lemon, with a bit of zinc and copper, makes a feeble but real battery.
    - word: POWER
      relation: A battery stores its power as chemistry and makes electricity only on demand.
    - word: CHARGE
      relation: In cold weather, a battery can seem to lose its charge and then find it again indoors.

- id: 26
  themeWord: EMAIL
  words:
    - word: SPAM
      relation: Junk email is called spam after a Monty Python sketch in which the word drowns out everything.
    - word: REPLY
      relation: One careless "reply all" can send an email to a whole company, and then come the complaints.
    - word: ATTACH
      relation: The second email usually says, "Sorry, I forgot to attach it."

- id: 40
  themeWord: WINDMILL
  words:
    - word: SAIL
      relation: A Dutch miller could announce a birth or a death by where he stopped the windmill's top sail.
    - word: GRIND
      relation: A windmill's stones grind grain without quite touching each other.
    - word: ROTATE
      relation: Seen from the front, nearly all old Dutch windmills rotate anticlockwise.

- id: 54
  themeWord: KEYBOARD
  words:
    - word: TYPE
      relation: On an English keyboard, you can type "typewriter" without leaving the top row of letters.
    - word: SHIFT
      relation: Your keyboard's shift key once had to heave a piece of machinery up to reach the capitals.
    - word: DELETE
      relation: Many writers do their best work on the keyboard with the delete key.

- id: 305
  themeWord: CRANE
  words:
    - word: BIRD
      relation: The crane on a building site is named after the bird, with which it shares a long neck.
    - word: HOIST
      relation: A tower crane can hoist a new piece of its own mast and so grow with the building.
    - word: PULLEY
      relation: Each extra pulley on a crane trades a longer pull for a heavier load.

- id: 306
  themeWord: DAM
  words:
    - word: WALL
      relation: The wall of a dam is thickest at the bottom, where the water pushes hardest.
    - word: FLOOD
      relation: Egypt's High Dam at Aswan ended the yearly flood that had fed the country since the pharaohs.
    - word: BEAVER
      relation: The sound of running water is enough to set a beaver building a dam.

- id: 307
  themeWord: COMPUTER
  words:
    - word: DATA
      relation: To a computer, a symphony and a shopping list are both just data.
    - word: LOGIC
      relation: George Boole worked out the logic of true and false a century before any computer ran on it.
    - word: LAPTOP
      relation: A cheap laptop is many thousands of times faster than the computer that guided Apollo to the moon.

- id: 308
  themeWord: INTERNET
  words:
    - word: LINK
      relation: On the internet, one link leads to another until it is suddenly two in the morning.
    - word: MODEM
      relation: Joining the internet once began with a modem screeching down the phone line.
    - word: BROWSE
      relation: Deer were the first to browse, nibbling here and there, much as we do on the internet.

- id: 309
  themeWord: PHONE
  words:
    - word: CALL
      relation: In the first phone call, Bell asked his assistant to come in from the next room.
    - word: HELLO
      relation: Edison urged people to answer the phone with hello, while Bell preferred "ahoy".
    - word: MOBILE
      relation: Motorola's handheld mobile phone of 1973 weighed over a kilo and took ten hours to charge.

- id: 310
  themeWord: ROBOT
  words:
    - word: WIRE
      relation: Where you have a nerve, a robot has a wire, and its messages travel far faster.
    - word: HUMAN
      relation: A robot that looks almost human unsettles people more than one that looks like a bin.
    - word: SENSOR
      relation: A sensor underneath stops a cleaning robot from throwing itself down the stairs.

- id: 311
  themeWord: TELEVISION
  words:
    - word: SHOW
      relation: Missing a television show once meant hearing all about it at work the next day.
    - word: WATCH
      relation: Some 600 million people found a television to watch the first moon landing.
    - word: SERIES
      relation: A television series ends each episode at just the point where you meant to go to bed.

- id: 312
  themeWord: PASSWORD
  words:
    - word: HINT
      relation: A password hint is a riddle set by someone you used to be.
    - word: GUESS
      relation: It takes no genius to guess the world's favourite password, 123456.
    - word: SECRET
      relation: Ali Baba got rich by overhearing a secret password, "Open sesame".

- id: 313
  themeWord: PRINTER
  words:
    - word: COPY
      relation: Gutenberg, the printer, could make each copy of a page match the last, as no scribe could.
    - word: LASER
      relation: A laser printer draws your page in static electricity and dusts it with powder.
    - word: MARGIN
      relation: Most printers leave a white margin because they need somewhere to grip the paper.

- id: 314
  themeWord: SATELLITE
  words:
    - word: DISH
      relation: A dish on a wall can stay still because its satellite circles exactly as fast as the Earth turns.
    - word: RELAY
      relation: In 1962 the satellite Telstar began to relay live television across the Atlantic.
    - word: SIGNAL
      relation: Your phone finds itself by timing the signal from one satellite after another.

- id: 315
  themeWord: ENGINE
  words:
    - word: IDLE
      relation: An engine left to idle is doing exactly zero kilometres to the litre.
    - word: MOTOR
      relation: In everyday speech an engine burns something, while a motor is as likely to be plugged in.
    - word: PISTON
      relation: At cruising speed, each piston in a car's engine goes up and down some forty times a second.

- id: 316
  themeWord: HAMMER
  words:
    - word: NAIL
      relation: To someone holding a hammer, the saying goes, everything looks like a nail.
    - word: FORGE
      relation: At the forge, a smith has only moments to hammer the iron before it cools.
    - word: MALLET
      relation: A mallet is a hammer with manners, for persuading things without denting them.

- id: 317
  themeWord: SCISSORS
  words:
    - word: SNIP
      relation: One snip of some outsized scissors and the new bridge is officially open.
    - word: PAPER
      relation: Scissors beat paper, though they live in fear of rock.
    - word: SHEARS
      relation: Once scissors grow past about fifteen centimetres, the trade promotes them to shears.

- id: 318
  themeWord: ROPE
  words:
    - word: HEMP
      relation: Rope for sailing ships was spun from hemp, in sheds some three hundred metres long.
    - word: TWINE
      relation: Twine is rope's little sister, happiest around parcels and tomato plants.
    - word: TETHER
      relation: A goat on a rope will eat a neat circle and then reach the end of its tether.

- id: 319
  themeWord: WHEEL
  words:
    - word: AXLE
      relation: The clever part of the wheel was the axle, which had to be neither tight nor loose.
    - word: TREAD
      relation: The tread around a car's wheel is there to squeeze water out of the way.
    - word: INVENT
      relation: People managed to invent boats, flutes and beer before they got round to the wheel.

- id: 320
  themeWord: GLUE
  words:
    - word: BOND
      relation: Superglue needs a trace of moisture to bond, so it is a glue with a special love of fingers.
    - word: PASTE
      relation: Flour and water make a paste that is glue enough for papier-mâché.
    - word: REPAIR
      relation: Japanese craftspeople repair a bowl with lacquer for glue, then dust the seams with gold.

- id: 321
  themeWord: LADDER
  words:
    - word: RUNG
      relation: Every career ladder has a bottom rung, and it usually involves making the tea.
    - word: REACH
      relation: The spot that you need to reach is always just beyond where you put the ladder.
    - word: WOBBLE
      relation: A small wobble at the foot of a ladder feels like an earthquake at the top.

- id: 322
  themeWord: FACTORY
  words:
    - word: MAKE
      relation: Henry Ford's factory cut the time to make a car from twelve hours to about ninety minutes.
    - word: ROBOT
      relation: The word robot comes from a Czech play of 1920 about a factory for artificial workers.
    - word: OUTPUT
      relation: The output of a whole factory is set by its slowest machine.

- id: 323
  themeWord: BRICK
  words:
    - word: CLAY
      relation: Iron in the clay is what turns a brick red when it is fired.
    - word: BUILD
      relation: A brick is sized so that you can build with one hand and keep the other for the trowel.
    - word: MORTAR
      relation: Mortar holds one brick to the next and, just as usefully, holds them apart.
