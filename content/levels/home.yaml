# Model-written levels.
- id: 5
  themeWord: CLOCK
  words:
    - word: TICK
      relation: Each tick of a pendulum clock is one tooth of a wheel being allowed to escape.
    - word: ALARM
      relation: Before the alarm clock was cheap, British workers paid someone to tap on the window.
    - word: SECOND
      relation: The best atomic clocks would not lose a second in the whole age of the universe.

- id: 19
  themeWord: DOOR
  words:
    - word: SLAM
      relation: It is hard to end an argument with dignity at a revolving door, which will not slam.
    - word: HINGE
      relation: One dry hinge is all a door needs to get a part in a horror film.
    - word: HANDLE
      relation: Put a handle on a door that has to be pushed, and everyone will pull it.

- id: 33
  themeWord: CANDLE
  words:
    - word: WICK
      relation: A candle's wick is braided so that it curls over and trims itself as it burns.
    - word: FLAME
      relation: In orbit, where hot air does not rise, a candle flame is a small blue ball.
    - word: DINNER
      relation: The same old dinner becomes an occasion for the price of one candle.

- id: 47
  themeWord: BED
  words:
    - word: BUNK
      relation: Every bunk bed comes with a free nightly argument about who goes on top.
    - word: QUILT
      relation: A patchwork quilt lets a family's old clothes retire to the bed.
    - word: PILLOW
      relation: Ancient Egyptians went to bed with a headrest of wood or stone for a pillow.

- id: 155
  themeWord: TABLE
  words:
    - word: FLAT
      relation: A three-legged table never rocks, even on a floor that is far from flat.
    - word: CLOTH
      relation: Whip the cloth off a laid table fast enough and inertia keeps the plates in place.
    - word: TENNIS
      relation: Table tennis began as an after-dinner game, with a row of books for a net.

- id: 156
  themeWord: KITCHEN
  words:
    - word: SINK
      relation: Every kitchen sink hides one last teaspoon until the water has been let out.
    - word: STOVE
      relation: For generations, the stove made the kitchen the one warm room in the house.
    - word: PANTRY
      relation: At the back of every kitchen pantry stands a jar older than one of the children.

- id: 157
  themeWord: WINDOW
  words:
    - word: VIEW
      relation: In one hospital study, patients whose window had a view of trees went home sooner.
    - word: GLASS
      relation: The glass in an old window ripples because it was made that way, and has not flowed since.
    - word: SCREEN
      relation: A mesh screen lets a window admit the breeze and turn away the mosquitoes.

- id: 158
  themeWord: ROOF
  words:
    - word: TILE
      relation: Each tile on a roof overlaps the one below and passes the rain along.
    - word: SLOPE
      relation: The slope of a roof is a fair clue to how much rain or snow the builder expected.
    - word: GUTTER
      relation: Everything that lands on a roof ends up in the gutter, tennis balls included.

- id: 159
  themeWord: CHAIR
  words:
    - word: SEAT
      relation: Musical chairs teaches children early that there may not be a seat for everyone.
    - word: STOOL
      relation: A stool is a chair that offers you no support in your decision to lean back.
    - word: SWIVEL
      relation: Thomas Jefferson liked to write in a swivel chair, two centuries before most office workers.

- id: 160
  themeWord: LAMP
  words:
    - word: BULB
      relation: An old-style bulb made a lamp a better heater than a light.
    - word: GENIE
      relation: Aladdin's mother was only trying to clean the lamp when the genie appeared.
    - word: SWITCH
      relation: The switch on a hotel lamp is never where your hand expects it.

- id: 161
  themeWord: MIRROR
  words:
    - word: SELF
      relation: At about eighteen months, a child realises that the face in the mirror is its own self.
    - word: IMAGE
      relation: Your image in a mirror seems to stand as far behind the glass as you stand in front.
    - word: VANITY
      relation: When old painters wanted to show vanity, they handed the sitter a mirror.

- id: 162
  themeWord: BATH
  words:
    - word: SOAK
      relation: Japanese bathers wash first and get into the bath only to soak.
    - word: WATER
      relation: Archimedes supposedly saw the water rise in his bath and ran down the street to tell everyone.
    - word: BUBBLE
      relation: The foam on a bubble bath works like a duvet and keeps the heat in.

- id: 163
  themeWord: SOAP
  words:
    - word: WASH
      relation: A proper wash with soap lasts about as long as singing Happy Birthday twice.
    - word: OPERA
      relation: The soap opera began as a daytime radio serial, paid for by firms with suds to sell.
    - word: GREASE
      relation: One end of a soap molecule grabs grease while the other holds on to water.

- id: 164
  themeWord: LAUNDRY
  words:
    - word: LOAD
      relation: It takes just one red sock to turn a whole load of white laundry pink.
    - word: STAIN
      relation: Check that a stain has gone before the laundry is dried, or the heat will set it for good.
    - word: SHRINK
      relation: A woollen sweater that strays into the hot laundry may shrink to fit the teddy bear.

- id: 165
  themeWord: GARDEN
  words:
    - word: WEED
      relation: A weed is any plant that turns up in the garden without an invitation.
    - word: HEDGE
      relation: Birds can nest in a garden hedge, which is more than can be said for a fence.
    - word: SHOVEL
      relation: Robins follow a garden shovel closely, for the sake of the worms that it turns up.

- id: 166
  themeWord: KEY
  words:
    - word: LOCK
      relation: The jagged edge of a key lifts each pin in the lock to exactly the right height.
    - word: SPARE
      relation: Hiding the spare key under the doormat fools nobody at all.
    - word: JINGLE
      relation: You can often tell who is at the door by the jingle of their keys.

- id: 167
  themeWord: CARPET
  words:
    - word: PILE
      relation: A carpet seems to change colour when its pile is stroked the other way.
    - word: WEAVE
      relation: A fine Persian carpet can take years to weave, one knot at a time.
    - word: VACUUM
      relation: An early vacuum cleaner parked in the street and reached the carpet by a hose through the window.

- id: 168
  themeWord: STAIRS
  words:
    - word: STEP
      relation: In the dark, stairs always seem to have one step more or less than you counted on.
    - word: FLOOR
      relation: Take the stairs to the first floor and you climb in London but stay put in New York.
    - word: SPIRAL
      relation: Spiral stairs fit a long climb into the space of a cupboard.

- id: 169
  themeWord: BROOM
  words:
    - word: DIRT
      relation: There is always one last thin line of dirt that a broom cannot get into the dustpan.
    - word: SWEEP
      relation: Curlers sweep the ice with a broom to make the stone run further and straighter.
    - word: WIZARD
      relation: In Fantasia, a wizard's apprentice learns not to delegate to a broom.

- id: 170
  themeWord: SOFA
  words:
    - word: LAZY
      relation: A lazy Sunday needs little equipment beyond a sofa.
    - word: COUCH
      relation: Sofa comes from Arabic and couch from French, but the nap is the same.
    - word: LOUNGE
      relation: A sofa is sold as seating three, and holds one once somebody decides to lounge.

- id: 171
  themeWord: BOTTLE
  words:
    - word: NECK
      relation: A model ship goes through the neck of its bottle with the masts folded flat.
    - word: EMPTY
      relation: Blow across an empty bottle and it sounds a deeper note than a half-full one.
    - word: REFILL
      relation: Dairies could wash and refill one glass milk bottle dozens of times.

- id: 172
  themeWord: SPOON
  words:
    - word: STIR
      relation: No matter how hard you stir, the spoon finds some sugar left at the bottom of the cup.
    - word: SCOOP
      relation: Even the hardest ice cream will let you scoop it with a spoon dipped in hot water.
    - word: WOODEN
      relation: A wooden spoon can sit in a hot pan for ages and still be cool enough to hold.

- id: 173
  themeWord: FENCE
  words:
    - word: GATE
      relation: The country rule for a gate in a fence is to leave it as you found it.
    - word: PANEL
      relation: After a gale, one missing fence panel can introduce you to the neighbours.
    - word: BORDER
      relation: Australia's dingo fence runs for some 5,600 kilometres, longer than almost any national border.

- id: 174
  themeWord: ATTIC
  words:
    - word: JUNK
      relation: What goes up to the attic as junk may come down fifty years later as antiques.
    - word: STORE
      relation: Whatever you store in an attic must survive baking summers and freezing winters.
    - word: LADDER
      relation: Pull a cord in the ceiling and the attic ladder unfolds alarmingly towards your head.

- id: 175
  themeWord: BLANKET
  words:
    - word: WARM
      relation: A blanket makes no heat, and keeps you warm only by slowing the loss of your own.
    - word: COVER
      relation: Every child knows that monsters cannot get you once you cover your head with the blanket.
    - word: FLEECE
      relation: That soft fleece blanket may have started life as plastic bottles.
