# Model-written levels.
- id: 4
  themeWord: BREAD
  words:
    - word: LOAF
      relation: Tap the bottom of a loaf, and if it sounds hollow the bread is done.
    - word: YEAST
      relation: Every hole in a slice of bread is a bubble of gas blown by yeast.
    - word: BUTTER
      relation: Dropped bread tends to land butter side down, as a table is just high enough for half a turn.

- id: 18
  themeWord: COFFEE
  words:
    - word: BREW
      relation: Cold water will brew coffee perfectly well if you can wait until tomorrow.
    - word: ROAST
      relation: Coffee beans are green and smell of grass until you roast them.
    - word: FILTER
      relation: Melitta Bentz made her first coffee filter from her son's blotting paper.

- id: 32
  themeWord: LEMON
  words:
    - word: SOUR
      relation: After a taste of West Africa's miracle berry, even a sour lemon seems sweet.
    - word: JUICE
      relation: A message written in lemon juice stays invisible until you warm the paper.
    - word: CITRUS
      relation: The lemon is a citrus hybrid, the child of a citron and a bitter orange.

- id: 46
  themeWord: CHOCOLATE
  words:
    - word: BEAN
      relation: The Aztecs drank their chocolate, and could also spend it, one bean at a time.
    - word: COCOA
      relation: Cocoa butter melts just below body heat, so chocolate gives way on your tongue.
    - word: BITTER
      relation: For most of its history, chocolate was a bitter drink, sometimes spiced with chilli.

- id: 59
  themeWord: PIZZA
  words:
    - word: OVEN
      relation: A wood-fired oven in Naples cooks a pizza in about ninety seconds.
    - word: SLICE
      relation: New Yorkers fold a slice of pizza lengthways, and geometry stops the tip from drooping.
    - word: TOMATO
      relation: Pizza had to wait for the tomato to arrive from the Americas.

- id: 130
  themeWord: BANANA
  words:
    - word: SLIP
      relation: A Japanese study of why we slip on banana skins won an Ig Nobel Prize.
    - word: BUNCH
      relation: Growers call a small bunch of bananas a hand, and each fruit a finger.
    - word: YELLOW
      relation: A ripe banana is yellow by daylight, but glows blue under an ultraviolet lamp.

- id: 131
  themeWord: BUTTER
  words:
    - word: SOFT
      relation: Butter has to be soft before it meets fresh bread, or the bread loses.
    - word: CHURN
      relation: Cream resists the churn for ages, then suddenly gives up and becomes butter.
    - word: PEANUT
      relation: Peanut butter has no butter in it, and the Dutch, no more accurately, call it cheese.

- id: 132
  themeWord: CHEESE
  words:
    - word: WHEY
      relation: Making cheese leaves a lot of watery whey, and Italians turn that into ricotta.
    - word: GRATE
      relation: Half an hour in the freezer makes a soft cheese much easier to grate.
    - word: MATURE
      relation: No cheese may be sold as Parmigiano Reggiano until it has had a full year to mature.

- id: 133
  themeWord: SOUP
  words:
    - word: BOWL
      relation: In Japan it is good manners to lift the bowl and drink your miso soup from it.
    - word: BROTH
      relation: Yesterday's chicken bones make the broth for today's soup.
    - word: SIMMER
      relation: Let soup simmer gently, as a hard boil turns it cloudy.

- id: 134
  themeWord: RICE
  words:
    - word: COOK
      relation: In much of Asia, learning to cook rice means measuring the water with a finger joint.
    - word: PADDY
      relation: Flooding a paddy drowns the weeds, while the rice does not mind wet feet.
    - word: STAPLE
      relation: About half of the world's people count on rice as their daily staple.

- id: 135
  themeWord: PASTA
  words:
    - word: BOIL
      relation: Italians boil pasta until it is al dente, with a little fight left in it.
    - word: SAUCE
      relation: The ridges on pasta are there to give the sauce something to cling to.
    - word: NOODLE
      relation: To a German speaker, every shape of pasta is a noodle, even the bow ties.

- id: 136
  themeWord: EGG
  words:
    - word: YOLK
      relation: What a hen eats decides whether the yolk of her egg is pale lemon or deep orange.
    - word: WHISK
      relation: With a whisk and a tireless arm, the white of an egg can be swollen to eight times its volume.
    - word: CARTON
      relation: Shoppers open an egg carton and peer inside, a courtesy they show to no other box.

- id: 137
  themeWord: TEA
  words:
    - word: MINT
      relation: Moroccans pour mint tea from a height to give each glass a head of foam.
    - word: STEEP
      relation: Let green tea steep too long and it takes its revenge in bitterness.
    - word: KETTLE
      relation: Britain answers almost any crisis by putting the kettle on for tea.

- id: 138
  themeWord: HONEY
  words:
    - word: COMB
      relation: Bees store honey in a comb of hexagons, the pattern that needs the least wax.
    - word: SWEET
      relation: Fructose makes honey so sweet that you need less of it than you would of sugar.
    - word: GOLDEN
      relation: Honey runs from nearly clear through golden to almost black, depending on the flowers.

- id: 139
  themeWord: APPLE
  words:
    - word: CORE
      relation: Cut an apple across its middle and you will find a five-pointed star in the core.
    - word: CIDER
      relation: An apple too sharp and bitter to eat may be just the one for cider.
    - word: CRUNCH
      relation: The crunch of an apple is the sound of thousands of tight little cells bursting.

- id: 140
  themeWord: POTATO
  words:
    - word: MASH
      relation: Mash potatoes by hand, because a blender turns them into glue.
    - word: WEDGE
      relation: A potato wedge is a chip that was allowed to keep its jacket on.
    - word: STARCH
      relation: The more starch a potato holds, the fluffier it bakes.

- id: 141
  themeWord: ONION
  words:
    - word: TEAR
      relation: A cut onion gives off a gas that can draw a tear from the hardest heart.
    - word: LAYER
      relation: Each layer of an onion is the swollen base of a leaf.
    - word: PICKLE
      relation: Red onion turns a startling pink when you pickle it in vinegar.

- id: 142
  themeWord: CAKE
  words:
    - word: BAKE
      relation: Open the oven too soon when you bake a cake and it may sink in protest.
    - word: FLOUR
      relation: Pound cake got its name from a pound each of butter, sugar, eggs and flour.
    - word: SPONGE
      relation: A true sponge cake rises on nothing but the air beaten into its eggs.

- id: 143
  themeWord: SALAD
  words:
    - word: TOSS
      relation: Toss a salad at the last minute, before the dressing has time to wilt it.
    - word: FRESH
      relation: Ten minutes in iced water can make tired salad leaves seem fresh again.
    - word: CELERY
      relation: Apple and celery were in the first Waldorf salad, and the walnuts joined later.

- id: 144
  themeWord: SUSHI
  words:
    - word: TUNA
      relation: A single bluefin tuna, bound for sushi, has sold in Tokyo for over three million dollars.
    - word: KNIFE
      relation: A sushi chef's long knife is ground on one side and slices in a single pull.
    - word: GINGER
      relation: The pink ginger beside your sushi is for clearing the palate between pieces.

- id: 145
  themeWord: CURRY
  words:
    - word: RICE
      relation: Rice is there to soak up the curry, and to give your tongue somewhere to recover.
    - word: SPICE
      relation: Curry powder is no single spice but a blend, and every cook has an opinion on it.
    - word: PEPPER
      relation: Black pepper was heating India's curry for centuries before the first chilli arrived.

- id: 146
  themeWord: SALT
  words:
    - word: MINE
      relation: Poland has a salt mine with a chapel inside, where even the chandeliers are salt.
    - word: BRINE
      relation: Sea salt makers let brine into shallow pools and leave the rest to the sun and wind.
    - word: SODIUM
      relation: Sodium fizzes violently in water and chlorine is a poison, yet together they make table salt.

- id: 147
  themeWord: SUGAR
  words:
    - word: LUMP
      relation: Sugar once came in hard cones, and you needed pincers to nip off a lump.
    - word: SYRUP
      relation: Canada boils down about forty litres of sap to concentrate the sugar in one litre of maple syrup.
    - word: ENERGY
      relation: The energy in a spoonful of sugar is sunlight that a plant put by.

- id: 148
  themeWord: POPCORN
  words:
    - word: PUFF
      relation: Each puff of popcorn is a foam of starch that set the instant it burst out.
    - word: SNACK
      relation: Cinemas once banned popcorn, until they saw how much money the snack could make.
    - word: KERNEL
      relation: A trace of water sealed in every kernel turns to steam and makes popcorn explode.

- id: 149
  themeWord: SANDWICH
  words:
    - word: CLUB
      relation: A club sandwich is built three storeys high and needs a cocktail stick for scaffolding.
    - word: CRUST
      relation: No sandwich at a smart afternoon tea would be seen with its crust on.
    - word: SPREAD
      relation: Spread butter right to the edges and it keeps a sandwich from going soggy.

- id: 150
  themeWord: BREAKFAST
  words:
    - word: WAKE
      relation: You wake from a night without food, and breakfast does just what its name says.
    - word: TOAST
      relation: Toast is the breakfast that needs bread to be cooked twice.
    - word: CEREAL
      relation: The Kellogg brothers first served their flaked breakfast cereal to patients at a health resort.

- id: 151
  themeWord: BARBECUE
  words:
    - word: MEAT
      relation: At a Texas barbecue, the meat may have been in the smoke since the night before.
    - word: GRILL
      relation: A barbecue is ready to grill on when the flames have died and the coals are grey.
    - word: SIZZLE
      relation: If there is no sizzle when the food goes on, the barbecue is not hot enough yet.

- id: 152
  themeWord: COCONUT
  words:
    - word: HUSK
      relation: The husk of a coconut has a second life as doormats and rope.
    - word: FLESH
      relation: Coconut milk is pressed from the grated white flesh, and is not the liquid sloshing inside.
    - word: ISLAND
      relation: A coconut can drift at sea for weeks and still sprout on the next island.

- id: 153
  themeWord: WINE
  words:
    - word: CORK
      relation: The cork in a wine bottle is bark, peeled from an oak that lives to grow more.
    - word: GRAPE
      relation: Red wine takes its colour from the skin of the grape, whose juice is nearly always clear.
    - word: CELLAR
      relation: Cool, dark and undisturbed, a cellar lets wine grow old gracefully.

- id: 154
  themeWord: ORANGE
  words:
    - word: PEEL
      relation: Getting the peel off an orange in one piece is among life's small triumphs.
    - word: GROVE
      relation: In an orange grove, one tree can carry blossom and ripe fruit at the same time.
    - word: CARROT
      relation: The carrot came in purple and yellow for centuries before orange took over.
