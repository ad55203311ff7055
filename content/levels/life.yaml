# Model-written levels.
- id: 14
  themeWord: BALLOON
  words:
    - word: KNOT
      relation: Blowing up a balloon is easy compared with tying the knot.
    - word: BURST
      relation: When you burst a balloon, the rip races through the rubber faster than sound does through air.
    - word: HELIUM
      relation: The helium in a party balloon was made underground, by millions of years of radioactive decay.

- id: 28
  themeWord: WEDDING
  words:
    - word: VEIL
      relation: Roman women went to their wedding in a veil the colour of flame.
    - word: BRIDE
      relation: A Chinese or Indian bride traditionally wears red for her wedding.
    - word: SPEECH
      relation: The best man's speech is the part of a wedding that the groom cannot rehearse.

- id: 42
  themeWord: LUCK
  words:
    - word: FATE
      relation: We tend to call it luck when we catch the train and fate when we meet someone on it.
    - word: CHARM
      relation: A horseshoe is a charm for good luck, though people disagree about which way up it works.
    - word: CLOVER
      relation: Only about one clover in five thousand has four leaves, so finding it is luck already.

- id: 56
  themeWord: KNIGHT
  words:
    - word: DUEL
      relation: A knight proposed a duel by throwing down his gauntlet.
    - word: LANCE
      relation: For jousting, a knight used a lance that was meant to shatter.
    - word: SQUIRE
      relation: Before he became a knight, a young man spent years as a squire, cleaning someone else's armour.

- id: 346
  themeWord: CHILDHOOD
  words:
    - word: GROW
      relation: Pencil marks on a door frame record how fast you grow in childhood.
    - word: YOUTH
      relation: Childhood shades into youth at about the time that parents become embarrassing.
    - word: WONDER
      relation: In childhood, a cardboard box can be a greater wonder than whatever came in it.

- id: 347
  themeWord: APOLOGY
  words:
    - word: MEND
      relation: A prompt apology can mend in a minute what pride would leave broken for years.
    - word: SORRY
      relation: The British say sorry so readily that you may get an apology for treading on their foot.
    - word: REGRET
      relation: '"We regret any inconvenience" is an apology with all the feeling taken out.'

- id: 348
  themeWord: BIRTHDAY
  words:
    - word: CARD
      relation: A child opens a birthday card and shakes it before reading a word.
    - word: PARTY
      relation: With just 23 people at a party, the odds are better than even that two share a birthday.
    - word: CANDLE
      relation: At one candle a year, a birthday cake eventually becomes a fire risk.

- id: 349
  themeWord: FAMILY
  words:
    - word: TREE
      relation: The family tree of Confucius runs for over eighty generations and lists some two million people.
    - word: ALBUM
      relation: One member of the family is missing from the whole album, having always held the camera.
    - word: COUSIN
      relation: Everyone on Earth is your cousin, if the family records only went back far enough to show it.

- id: 350
  themeWord: FRIEND
  words:
    - word: MATE
      relation: In Australia, mate can mean your oldest friend or a stranger who has taken your parking space.
    - word: TRUST
      relation: You can measure your trust in a friend by who has your spare key.
    - word: ADVICE
      relation: A wise friend can tell when you want advice and when you just want to complain.

- id: 351
  themeWord: GIFT
  words:
    - word: WRAP
      relation: The shape of a gift decides how hard it is to wrap, and a bicycle fools nobody.
    - word: THANK
      relation: Children learn tact by having to thank someone for a gift of socks.
    - word: PARCEL
      relation: A gift sent as a parcel gets a good shake long before it is opened.

- id: 352
  themeWord: FIREWORK
  words:
    - word: FUSE
      relation: A slow fuse inside a firework times it to open at the very top of its climb.
    - word: SPARK
      relation: Each green spark in a firework owes its colour to barium.
    - word: ROCKET
      relation: The long stick on a firework rocket is there to keep it flying straight.

- id: 353
  themeWord: CARNIVAL
  words:
    - word: BAND
      relation: At Trinidad's carnival, a steel band makes its music on what used to be oil drums.
    - word: SAMBA
      relation: Rio's samba schools rehearse for most of a year for about an hour of carnival glory.
    - word: PARADE
      relation: At the carnival in Nice, the parade pelts its audience with flowers.

- id: 354
  themeWord: PLAYGROUND
  words:
    - word: PARK
      relation: A small child crossing a park can detect the playground from any distance.
    - word: SWING
      relation: On a playground swing, a child masters the physics of the pendulum without a single lesson.
    - word: TUMBLE
      relation: The rubber floor of a modern playground turns a tumble into a bounce.

- id: 355
  themeWord: DOLL
  words:
    - word: BABY
      relation: Some baby dolls shut their eyes when laid down, which parents can only envy.
    - word: DRESS
      relation: French designers once sent a doll abroad in a miniature dress to show the latest style.
    - word: PUPPET
      relation: A doll is only a few strings and a borrowed voice away from being a puppet.

- id: 356
  themeWord: WEEKEND
  words:
    - word: REST
      relation: The weekend grew from one day of rest to two only in the last century or so.
    - word: CHORE
      relation: Every chore put off since Monday is waiting patiently for the weekend.
    - word: BRUNCH
      relation: Brunch lets you sleep late at the weekend and still claim to have had breakfast.

- id: 357
  themeWord: ROMANCE
  words:
    - word: KISS
      relation: An old Hollywood romance saved the kiss for just before the credits.
    - word: FLIRT
      relation: Flirt too subtly and the romance may be delayed for years, mistaken for good manners.
    - word: LETTER
      relation: The romance of the poets Barrett and Browning began with a fan letter.

- id: 358
  themeWord: FEAR
  words:
    - word: FLEE
      relation: Fear sends blood to your big muscles, ready for you to fight or flee.
    - word: PANIC
      relation: Panic is named after Pan, the god who struck sudden fear into travellers in lonely places.
    - word: SCREAM
      relation: On a roller coaster, people pay good money to scream with fear and then queue up again.

- id: 359
  themeWord: ANGER
  words:
    - word: RAGE
      relation: Some cities have rage rooms, where you pay to take out your anger on old crockery.
    - word: FROWN
      relation: Two slanting lines for a frown are all that a cartoonist needs to draw anger.
    - word: TEMPER
      relation: Jefferson's cure for anger was to count to ten, or to a hundred if your temper was really up.

- id: 360
  themeWord: SILENCE
  words:
    - word: MUTE
      relation: The silence on a video call is usually someone talking eloquently on mute.
    - word: QUIET
      relation: Parents of toddlers know that silence is suspicious, and go to see why it is so quiet.
    - word: MINUTE
      relation: A minute of silence in a full stadium can say more than any speech.

- id: 361
  themeWord: SECRET
  words:
    - word: CODE
      relation: The breaking of the Enigma code was a secret that thousands kept for thirty years.
    - word: DIARY
      relation: Leaving a tiny padlock on a diary is a fine way to advertise that it holds a secret.
    - word: GOSSIP
      relation: Gossip is how a secret travels, one promise not to tell at a time.

- id: 362
  themeWord: PROMISE
  words:
    - word: WORD
      relation: When you make a promise you give your word, and are then expected to keep it as well.
    - word: BREAK
      relation: A promise to a small child is the hardest kind to break, as the child remembers the exact terms.
    - word: PLEDGE
      relation: A pledge was once an object handed over until a promise had been kept.

- id: 363
  themeWord: DRAGON
  words:
    - word: MYTH
      relation: In Chinese myth, the dragon brings rain and good fortune instead of fire.
    - word: HOARD
      relation: The dragon in Beowulf flies into a rage over one cup missing from its hoard.
    - word: LIZARD
      relation: The Komodo dragon, the world's largest lizard, manages well without wings.

- id: 364
  themeWord: GHOST
  words:
    - word: PALE
      relation: Anyone who turns pale must expect to be asked whether they have seen a ghost.
    - word: HAUNT
      relation: Anne Boleyn's ghost is said to haunt so many places that she must need a timetable.
    - word: SPOOKY
      relation: A creaking stair is merely annoying until someone tells a ghost story and makes it spooky.

- id: 365
  themeWord: WITCH
  words:
    - word: EVIL
      relation: Oz has an evil witch in the west, and a bucket of water turns out to be enough.
    - word: SPELL
      relation: A fairy-tale witch seldom casts a spell without leaving a loophole in it.
    - word: POTION
      relation: Eye of newt and toe of frog go into the potion that the witches stir in Macbeth.

- id: 366
  themeWord: PIRATE
  words:
    - word: LOOT
      relation: Pirate crews shared out their loot by written rules, with extra for the wounded.
    - word: ROGUE
      relation: Fiction has turned the pirate from an armed robber into a lovable rogue.
    - word: PARROT
      relation: '"Pieces of eight!" is the favourite remark of the pirate''s parrot in Treasure Island.'

- id: 367
  themeWord: TREASURE
  words:
    - word: BURY
      relation: Real pirates hardly ever stopped to bury treasure, preferring to spend it.
    - word: CHEST
      relation: A treasure chest full of gold would be far too heavy for two people to lift.
    - word: WEALTH
      relation: Much of the treasure in museums is wealth that somebody hid and never came back for.

- id: 368
  themeWord: HERO
  words:
    - word: CAPE
      relation: The designer in The Incredibles refuses to give any hero a cape, on safety grounds.
    - word: BRAVE
      relation: A real hero tends to deny being brave, and insists that anyone would have done the same.
    - word: DANGER
      relation: A hero is someone seen going the wrong way, towards the danger.

- id: 369
  themeWord: COWBOY
  words:
    - word: BOOT
      relation: The heel of a cowboy boot stops the foot from sliding through the stirrup.
    - word: RANCH
      relation: The cowboy got his ranch, his lasso and his rodeo from Mexican Spanish.
    - word: SALOON
      relation: No film cowboy can enter a saloon without the piano falling silent.

- id: 370
  themeWord: MERMAID
  words:
    - word: FISH
      relation: The mermaid that Barnum showed in 1842 is thought to have been half a monkey sewn to half a fish.
    - word: OCEAN
      relation: Andersen's little mermaid gives up the ocean, and her voice, for a pair of legs.
    - word: SAILOR
      relation: That famous sailor Columbus found mermaids less pretty than expected, having probably seen manatees.

- id: 371
  themeWord: VAMPIRE
  words:
    - word: FANG
      relation: One glimpse of a fang is enough to give a vampire away at a party.
    - word: STAKE
      relation: Folklore prescribes a wooden stake for a vampire, a treatment that would work on anyone.
    - word: GARLIC
      relation: Garlic is said to keep a vampire at a distance, along with most other people.

- id: 372
  themeWord: ALIEN
  words:
    - word: LIFE
      relation: The first alien life that we find is more likely to be a microbe than a little green man.
    - word: PROBE
      relation: Each Voyager probe carries a golden record, in case an alien ever picks it up.
    - word: INVADE
      relation: When H. G. Wells had an alien army invade England, it was beaten by bacteria.
