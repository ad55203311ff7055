# Model-written levels.
- id: 7
  themeWord: JEANS
  words:
    - word: BLUE
      relation: The blue dye in jeans only coats the thread, so they fade wherever they rub.
    - word: DENIM
      relation: Two cities are stitched into your jeans, which are named for Genoa and made of denim, from Nîmes.
    - word: POCKET
      relation: That tiny extra pocket on a pair of jeans was meant for a watch.

- id: 21
  themeWord: SHOE
  words:
    - word: LACE
      relation: The little tip that helps a lace through the holes of a shoe is called an aglet.
    - word: SUEDE
      relation: Elvis would put up with nearly anything, so long as you stayed off his blue suede shoes.
    - word: POLISH
      relation: Soldiers use spit and polish to get a shoe shiny enough to see a face in.

- id: 35
  themeWord: PEARL
  words:
    - word: RARE
      relation: A natural pearl is now a rare find, and nearly all those in the shops were grown on farms.
    - word: WHITE
      relation: The classic pearl is white, but the lagoons around Tahiti are famous for black ones.
    - word: OYSTER
      relation: An oyster builds its pearl from the same shiny stuff that lines its shell.

- id: 49
  themeWord: CROWN
  words:
    - word: KING
      relation: Shakespeare's sleepless king complains that the head that wears a crown lies uneasy.
    - word: JEWEL
      relation: One famous jewel in Britain's state crown, the Black Prince's Ruby, is not a ruby at all.
    - word: THRONE
      relation: British monarchs receive the crown on an oak throne that schoolboys once carved their names in.

- id: 197
  themeWord: HAT
  words:
    - word: BRIM
      relation: The brim of a sombrero is the whole point of the hat, whose name comes from the Spanish for shade.
    - word: STRAW
      relation: The Panama hat is woven from fine straw, and in Ecuador.
    - word: FEDORA
      relation: Indiana Jones would risk an arm under a closing door for his hat, a brown fedora.

- id: 198
  themeWord: SHIRT
  words:
    - word: CUFF
      relation: A French cuff folds back on itself and leaves the shirt helpless without a pair of links.
    - word: LINEN
      relation: A linen shirt keeps you cool and looks slept in by ten in the morning.
    - word: BUTTON
      relation: You learn that the first button went in the wrong hole only at the other end of the shirt.

- id: 199
  themeWord: GLOVE
  words:
    - word: PAIR
      relation: Unlike socks, the two gloves in a pair cannot stand in for each other.
    - word: LATEX
      relation: A latex glove is made by dipping a porcelain hand into liquid rubber.
    - word: MITTEN
      relation: A mitten beats a glove in the cold because it lets the fingers keep each other company.

- id: 200
  themeWord: SOCK
  words:
    - word: KNIT
      relation: The hard part when you knit a sock is turning the heel.
    - word: STINK
      relation: The stink of an old sock comes from bacteria related to those that ripen some cheeses.
    - word: DRAWER
      relation: Every drawer has one odd sock, kept in the hope that its partner will come home.

- id: 201
  themeWord: COAT
  words:
    - word: HOOD
      relation: The hood of a duffel coat was cut big enough to go over a sailor's cap.
    - word: TWEED
      relation: A coat of Harris tweed is made from cloth that islanders must, by law, weave at home.
    - word: WINTER
      relation: The first cold day of winter is when you find last year's money in your coat.

- id: 202
  themeWord: BELT
  words:
    - word: LOOP
      relation: The loop that your belt has missed is invariably the one at the back.
    - word: WAIST
      relation: A belt keeps an honest record of your waist, one worn hole after another.
    - word: BUCKLE
      relation: Rodeo champions win a belt buckle about the size of a saucer.

- id: 203
  themeWord: BUTTON
  words:
    - word: HOLE
      relation: The button was an ornament for thousands of years before anyone thought of cutting a hole for it.
    - word: PRESS
      relation: People press the button again and again, as though the lift could sense urgency.
    - word: FASTEN
      relation: Buttons fasten on opposite sides for men and women, and nobody is quite sure why.

- id: 204
  themeWord: SEWING
  words:
    - word: SEAM
      relation: Most sewing is done inside out, so that the seam ends up hidden.
    - word: PATCH
      relation: With a little sewing, a patch turns a torn knee into a feature.
    - word: THREAD
      relation: A sewing machine locks a thread from above around a second one from below.

- id: 205
  themeWord: DRESS
  words:
    - word: GOWN
      relation: A dress becomes a gown at about the point where it reaches the floor and the price doubles.
    - word: SKIRT
      relation: In the 1850s, a steel cage could hold the skirt of a dress nearly two metres wide.
    - word: FABRIC
      relation: Fabric cut on the diagonal gives a dress the cling and flow of a 1930s film star's.

- id: 206
  themeWord: DIAMOND
  words:
    - word: HARD
      relation: Diamond is so hard that cutters polish it with its own dust.
    - word: CARAT
      relation: The carat that weighs a diamond, a fifth of a gram, is named after the carob seed.
    - word: CARBON
      relation: A diamond and the graphite in a pencil are the same carbon, differently arranged.

- id: 207
  themeWord: GOLD
  words:
    - word: RUSH
      relation: In the California gold rush, selling shovels was a surer way to get rich than digging.
    - word: OUNCE
      relation: One ounce of gold can be beaten into a leaf big enough to cover a small room's floor.
    - word: NUGGET
      relation: The Welcome Stranger, a gold nugget found in Australia, had to be broken up to be weighed.

- id: 208
  themeWord: PERFUME
  words:
    - word: MUSK
      relation: The musk in perfume once came from a deer and now comes from a laboratory.
    - word: SPRAY
      relation: The first spray of a perfume is only its opening, and it will smell different by lunchtime.
    - word: BOTTLE
      relation: The bottle often costs more to make than the perfume inside.

- id: 209
  themeWord: UMBRELLA
  words:
    - word: OPEN
      relation: It is said to be unlucky to open an umbrella indoors, especially for the ornaments.
    - word: SPOKE
      relation: One bent spoke gives an umbrella the look of an injured bat.
    - word: SHOWER
      relation: The surest way to bring on a shower is to leave your umbrella at home.

- id: 210
  themeWord: FASHION
  words:
    - word: CHIC
      relation: Chanel made plain black chic, when fashion had largely kept it for servants and mourners.
    - word: TREND
      relation: Wait twenty years and fashion will bring back the trend that you just threw out.
    - word: TAILOR
      relation: Fashion sells you a size, whereas a tailor notices that one shoulder is lower than the other.

- id: 211
  themeWord: UNIFORM
  words:
    - word: SAME
      relation: A uniform makes everyone look the same, and saves them all one decision each morning.
    - word: BADGE
      relation: On a Scout's uniform, each badge records something learned, from knots to cooking.
    - word: SCHOOL
      relation: Pupils in school uniform can express a whole personality through the knot of a tie.

- id: 212
  themeWord: MASK
  words:
    - word: FACE
      relation: A Japanese Noh mask seems to change its face from joy to grief as the actor tilts it.
    - word: THIEF
      relation: Nature gave the raccoon the mask of a thief, and it lives up to the part.
    - word: REVEAL
      relation: At a ball, guests traditionally lower the mask at midnight to reveal who they are.
