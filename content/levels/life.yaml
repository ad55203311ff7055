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
