# Model-written levels.
- id: 8
  themeWord: BICYCLE
  words:
    - word: GEAR
      relation: The penny-farthing had no gear to change, so a faster bicycle meant a bigger wheel.
    - word: PEDAL
      relation: The left pedal of a bicycle screws in backwards so that riding will not loosen it.
    - word: SADDLE
      relation: When the bicycle took over the horse's job, it inherited the saddle too.

- id: 22
  themeWord: TRAIN
  words:
    - word: RAIL
      relation: Each wheel of a train touches the rail over a patch about the size of a coin.
    - word: TRACK
      relation: A train has no steering wheel, as the track makes all the decisions.
    - word: TICKET
      relation: Train passengers once got a handwritten ticket, until a stationmaster thought of printed cards.

- id: 36
  themeWord: CASTLE
  words:
    - word: MOAT
      relation: A moat made it very hard for attackers to tunnel under a castle's walls.
    - word: SIEGE
      relation: In a siege, a castle was only as strong as its well and its larder.
    - word: KNIGHT
      relation: A knight often paid for his land with a spell of guard duty at his lord's castle.

- id: 50
  themeWord: MAP
  words:
    - word: GRID
      relation: With a grid over the map, six digits can tell rescuers which hillside you are on.
    - word: SCALE
      relation: Lewis Carroll imagined a map on a scale of a mile to the mile, but the farmers objected.
    - word: LEGEND
      relation: The legend on a map tells no tales and only explains the symbols.
