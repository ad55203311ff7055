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
      relation: On hot days, bees line up at the door of the hive and run their wings as air conditioning.
    - word: STING
      relation: Only female bees can sting, so the drones are all buzz.
    - word: NECTAR
      relation: One bee gathers only enough nectar in her life for a fraction of a teaspoon of honey.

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

- id: 61
  themeWord: TURTLE
  words:
    - word: BASK
      relation: Pond turtles bask on logs, and climb on top of one another when the sunny spots run out.
    - word: SHELL
      relation: No turtle can crawl out of its shell, because its ribs and backbone are built into it.
    - word: MARINE
      relation: A marine turtle may cross an ocean to lay her eggs on the coast where she hatched.

- id: 62
  themeWord: FOX
  words:
    - word: WILY
      relation: From Aesop to the folk tales of Japan, storytellers agree that the fox is the wily one.
    - word: URBAN
      relation: London's urban foxes trot along the pavement at dusk like residents coming home from work.
    - word: BURROW
      relation: Rather than dig a burrow of its own, a fox will happily move into part of a badger's.

- id: 63
  themeWord: TIGER
  words:
    - word: WILD
      relation: India is home to more than half of all the tigers left in the wild.
    - word: STALK
      relation: Tigers tire quickly in a chase, so they stalk to within a few bounds before they charge.
    - word: ORANGE
      relation: Deer can hardly tell orange from green, so to them a tiger matches the undergrowth.

- id: 64
  themeWord: CRAB
  words:
    - word: WALK
      relation: Most crabs walk sideways for the simple reason that their legs bend that way.
    - word: PINCH
      relation: The coconut crab has a pinch stronger than the bite of most dogs.
    - word: HERMIT
      relation: When a roomy shell washes up, hermit crabs line up by size and all move house at once.

- id: 65
  themeWord: LION
  words:
    - word: MANE
      relation: Lionesses in the Serengeti have been shown to prefer a male with a dark mane.
    - word: PRIDE
      relation: Daughters usually stay in a pride of lions for life, while sons are shown the door.
    - word: HUNTER
      relation: For a famous hunter, the lion spends a lot of time lying down, up to twenty hours a day.

- id: 66
  themeWord: CAT
  words:
    - word: MEOW
      relation: Grown cats rarely meow at each other and save the sound for managing their people.
    - word: MOUSE
      relation: A mouse left on the doormat may be the most sincere present your cat will ever give you.
    - word: KITTEN
      relation: Every kitten starts out with blue eyes, whatever colour the grown cat's will be.

- id: 67
  themeWord: DOG
  words:
    - word: BARK
      relation: The basenji, a dog from central Africa, yodels where other breeds would bark.
    - word: SNIFF
      relation: One long sniff at a lamp post brings a dog up to date with all the local news.
    - word: COLLAR
      relation: You should be able to slide two fingers under a dog's collar if it fits properly.

- id: 68
  themeWord: HORSE
  words:
    - word: HOOF
      relation: Each hoof is a single enormous toenail, so a horse spends its life on tiptoe.
    - word: RIDER
      relation: A horse that can feel a fly land on its back can certainly tell when its rider is nervous.
    - word: GALLOP
      relation: Photographs taken in 1878 proved that a horse at full gallop has moments with no foot on the ground.

- id: 69
  themeWord: SHEEP
  words:
    - word: WOOL
      relation: Shrek, a New Zealand sheep, dodged the shearers for six years and grew 27 kilos of wool.
    - word: FLOCK
      relation: One good collie can steer a whole flock of sheep, mostly by staring at it.
    - word: MEADOW
      relation: Sheep give a meadow the full service, trimming at one end and fertilising at the other.

- id: 70
  themeWord: COW
  words:
    - word: MILK
      relation: A dairy cow can drink a bathtub of water a day to keep the milk coming.
    - word: GRAZE
      relation: Lacking top front teeth, cows graze by wrapping their tongues around the grass.
    - word: CATTLE
      relation: English has cow, bull and ox, but no everyday singular for cattle.

- id: 71
  themeWord: PIG
  words:
    - word: PORK
      relation: The pig kept its English name in the sty, but became pork at the tables of the Normans.
    - word: SNOUT
      relation: Truffles buried deep in the soil cannot hide from a pig's snout.
    - word: LITTER
      relation: Within days, each young pig in a litter has claimed one teat as its own.

- id: 72
  themeWord: CHICKEN
  words:
    - word: COOP
      relation: At dusk, chickens put themselves to bed in the coop and leave you to shut the door.
    - word: HATCH
      relation: Kept warm and turned often, a chicken's egg takes twenty-one days to hatch.
    - word: FARMER
      relation: A chicken farmer lights the henhouse in winter, as short days tell the birds to stop laying.

- id: 73
  themeWord: DUCK
  words:
    - word: POND
      relation: Bottoms up on the village pond means that the ducks are having lunch.
    - word: QUACK
      relation: That loud, classic quack comes from the female duck, as the mallard drake can only rasp.
    - word: PADDLE
      relation: A duck can paddle in icy water all day, because its feet are kept barely warmer than the ice.

- id: 74
  themeWord: EAGLE
  words:
    - word: SOAR
      relation: Riding a column of warm air, an eagle can soar for ages with barely a flap.
    - word: TALON
      relation: The rear talon of a harpy eagle is about as long as a grizzly bear's claw.
    - word: VISION
      relation: An eagle's vision is keen enough to pick out a rabbit more than a kilometre away.

- id: 75
  themeWord: PARROT
  words:
    - word: BEAK
      relation: A parrot uses its beak as a nutcracker and, when climbing, as a third foot.
    - word: MIMIC
      relation: Pet parrots mimic the phone so well that their owners get up to answer it.
    - word: PIRATE
      relation: Long John Silver did more than any real pirate to put a parrot on the shoulder.

- id: 76
  themeWord: ANT
  words:
    - word: NEST
      relation: Weaver ants build a nest by pulling living leaves together and stitching them with silk.
    - word: QUEEN
      relation: After one mating flight, a queen ant may go on laying eggs for twenty years.
    - word: COLONY
      relation: Nobody gives orders in an ant colony, yet all the work gets done.

- id: 77
  themeWord: SPIDER
  words:
    - word: SILK
      relation: Gram for gram, the silk that a spider dangles from is stronger than steel.
    - word: EIGHT
      relation: With eight legs, a spider is closer kin to a scorpion than to any fly that it catches.
    - word: PHOBIA
      relation: People with a phobia of spiders tend to judge them bigger than they really are.

- id: 78
  themeWord: BUTTERFLY
  words:
    - word: WING
      relation: The dust that rubs off a butterfly's wing is made of tiny overlapping scales.
    - word: LARVA
      relation: Every butterfly begins as a larva whose entire job is eating.
    - word: FLOWER
      relation: A butterfly drinks from a flower through a straw, which it coils up neatly after use.

- id: 79
  themeWord: SNAKE
  words:
    - word: HISS
      relation: A snake's hiss is a polite request for more room, and is best granted.
    - word: VENOM
      relation: The venom of a Brazilian snake led chemists to a widely used blood pressure drug.
    - word: RATTLE
      relation: Each time it sheds its skin, a diamondback snake adds a segment to its rattle.

- id: 80
  themeWord: FROG
  words:
    - word: LEAP
      relation: Some frogs can cover twenty times their own length in one leap.
    - word: SWAMP
      relation: After rain, a swamp full of courting frogs can drown out a conversation.
    - word: TONGUE
      relation: Attached at the front of the mouth, a frog's tongue flips out faster than you can blink.

- id: 81
  themeWord: WHALE
  words:
    - word: CALF
      relation: A blue whale calf gains around ninety kilos a day on milk alone.
    - word: SPOUT
      relation: Old hands can name a distant whale from the shape of its spout.
    - word: MAMMAL
      relation: Being a mammal, a whale has lungs, warm blood and even a belly button.

- id: 82
  themeWord: SHARK
  words:
    - word: GILL
      relation: Most sharks have five gill slits on each side, and a few show off with six or seven.
    - word: TOOTH
      relation: When a shark loses a tooth, a spare moves up from the row behind.
    - word: ATTACK
      relation: A shark attack makes the news around the world precisely because it hardly ever happens.

- id: 83
  themeWord: CAMEL
  words:
    - word: HUMP
      relation: Despite the rumour, a camel's hump is full of fat and holds no tank of water.
    - word: NOMAD
      relation: To a desert nomad, one camel is transport, dairy and savings account.
    - word: THIRST
      relation: A camel with a real thirst can put away a hundred litres in a quarter of an hour.

- id: 84
  themeWord: KANGAROO
  words:
    - word: KICK
      relation: Leaning back on its tail, a kangaroo can kick with both feet at once.
    - word: POUCH
      relation: A newborn kangaroo, no bigger than a jelly bean, climbs to the pouch without help.
    - word: BOUNCE
      relation: Springy tendons recycle the energy of each bounce, so a kangaroo travels cheaply.

- id: 85
  themeWord: MONKEY
  words:
    - word: TAIL
      relation: A spider monkey can hang by its tail, which has a bare, ridged pad like a fingertip.
    - word: GROOM
      relation: Monkeys groom each other as much to make friends as to get clean.
    - word: BANANA
      relation: Some zoos have taken the banana off their monkeys' menu for being too sugary.

- id: 86
  themeWord: BEAR
  words:
    - word: CLAW
      relation: A grizzly bear's front claw can be as long as your finger, and is mostly used for digging.
    - word: POLAR
      relation: Under all that white fur, a polar bear has black skin.
    - word: SALMON
      relation: Alaskan bears stand at the top of the falls and wait for a salmon to jump into their jaws.

- id: 87
  themeWord: WOLF
  words:
    - word: HOWL
      relation: A wolf's howl is meant for other wolves, and the moon has nothing to do with it.
    - word: CHASE
      relation: More often than not, a chase ends with the elk escaping and the wolf going hungry.
    - word: CANINE
      relation: The grey wolf is the largest wild canine, and a close relative of every poodle.
