# Model-written levels.
- id: 9
  themeWord: CHESS
  words:
    - word: PAWN
      relation: Any pawn that plods to the far side of the chess board can become a queen.
    - word: CHECK
      relation: The check in chess goes back to shah, the Persian word for king.
    - word: BISHOP
      relation: A chess bishop spends its whole life on squares of one colour.

- id: 23
  themeWord: TENNIS
  words:
    - word: LOVE
      relation: In tennis, love means nothing, and umpires announce the fact in public.
    - word: SERVE
      relation: Tennis forgives one bad serve on every point, and no more.
    - word: RACKET
      relation: Early tennis was played with the palm of the hand, and the racket came later.

- id: 37
  themeWord: FOOTBALL
  words:
    - word: GOAL
      relation: Two schoolbags on the ground make a goal, and football needs little else.
    - word: SCORE
      relation: Football can hold a crowd for ninety minutes in which both teams fail to score.
    - word: HEADER
      relation: Coaches teach that a header should meet the football with the forehead and with both eyes open.

- id: 51
  themeWord: ARCHERY
  words:
    - word: DRAW
      relation: In archery you draw the string to the same spot on your face every time.
    - word: ARROW
      relation: Slow motion shows that in archery an arrow wriggles through the air like a fish.
    - word: TARGET
      relation: Olympic archery puts the target seventy metres away, with a centre the size of a CD.

- id: 239
  themeWord: RUGBY
  words:
    - word: PASS
      relation: Rugby asks you to carry the ball forwards and forbids you to pass it that way.
    - word: SCRUM
      relation: Sixteen rugby players lock together in a scrum, and only they know what goes on inside.
    - word: TACKLE
      relation: A rugby tackle must stay below the shoulders, and the best ones go for the legs.

- id: 240
  themeWord: SKATEBOARD
  words:
    - word: RAMP
      relation: The skateboard ramp copies the curves of California's drained swimming pools.
    - word: STUNT
      relation: The basic skateboard stunt is the ollie, a jump in which the board seems glued to the feet.
    - word: INJURY
      relation: A sprained wrist is the classic skateboard injury, earned by trying to catch the ground.

- id: 241
  themeWord: GOLF
  words:
    - word: PUTT
      relation: On a golf card, a tiny putt counts exactly as much as a mighty drive.
    - word: GREEN
      relation: The grass on a golf green is mown to about three millimetres.
    - word: BUNKER
      relation: Golf is played on a beautifully kept lawn, and yet the ball makes straight for the bunker.

- id: 242
  themeWord: BASKETBALL
  words:
    - word: HOOP
      relation: Basketball began with a peach basket for a hoop, and someone had to fetch the ball out.
    - word: COURT
      relation: The squeak of shoes on a wooden court is basketball's own soundtrack.
    - word: HEIGHT
      relation: Basketball rewards height, yet Muggsy Bogues played fourteen NBA seasons at 1.60 metres.

- id: 243
  themeWord: CRICKET
  words:
    - word: BALL
      relation: Fielders polish one side of a cricket ball on their trousers to make it swerve in the air.
    - word: MATCH
      relation: A cricket match can last five days, stop for tea on each, and end in a draw.
    - word: WICKET
      relation: Cricket uses the word wicket for the stumps, the pitch and getting someone out.

- id: 244
  themeWord: BASEBALL
  words:
    - word: HOME
      relation: A baseball runner goes to enormous trouble to end up at home, where he started.
    - word: THROW
      relation: The best pitchers throw a baseball to the plate in about four tenths of a second.
    - word: INNING
      relation: If a baseball game is tied after the ninth inning, they just play another.

- id: 245
  themeWord: BOXING
  words:
    - word: BELL
      relation: Being saved by the bell comes from boxing, where the round may end just in time.
    - word: PUNCH
      relation: Boxing gloves do more to protect the hand that throws a punch than the head that gets it.
    - word: CORNER
      relation: Between rounds of boxing, your corner has one minute to mend you and offer advice.

- id: 246
  themeWord: SWIMMING
  words:
    - word: POOL
      relation: An Olympic swimming pool holds at least two and a half million litres.
    - word: CRAWL
      relation: Despite its name, the crawl is the fastest way of swimming.
    - word: STROKE
      relation: Butterfly, the most tiring stroke in swimming, began as a loophole in the rules.

- id: 247
  themeWord: MARATHON
  words:
    - word: MILE
      relation: Many marathon entrants find that the second half begins at about the twentieth mile.
    - word: TRAIN
      relation: People train for months for a marathon, usually without once covering the full distance.
    - word: RUNNER
      relation: The marathon honours a legendary runner who brought news of victory to Athens.

- id: 248
  themeWord: SKIING
  words:
    - word: SNOW
      relation: When the weather will not oblige, skiing resorts fire snow out of cannons.
    - word: LODGE
      relation: For some people, the best part of skiing is taking off the boots at the lodge.
    - word: SLALOM
      relation: Skiing a slalom well means knocking the poles aside with your shins and fists.

- id: 249
  themeWord: SURFING
  words:
    - word: WAVE
      relation: The wave that you are surfing may have set out from a storm a week ago.
    - word: BOARD
      relation: In old Hawaii, the longest kind of surfing board was reserved for chiefs.
    - word: BARREL
      relation: The dream in surfing is to ride inside the barrel and come out still standing.

- id: 250
  themeWord: POKER
  words:
    - word: CHIP
      relation: It is easier to bet a poker chip than the banknote it stands for, as casinos well know.
    - word: BLUFF
      relation: The best bluff in poker is one that nobody ever finds out about.
    - word: DEALER
      relation: In a casino, the poker dealer handles every card and never gets to play one.

- id: 251
  themeWord: DICE
  words:
    - word: LUCK
      relation: Dice have no memory, so your luck is never due to change.
    - word: SHAKE
      relation: A leather cup lets you shake the dice and stops you from steering them.
    - word: RANDOM
      relation: Computers go to great lengths to be random, which a pair of dice manages without trying.

- id: 252
  themeWord: JIGSAW
  words:
    - word: EDGE
      relation: Sensible people start a jigsaw with the edge and leave the sky for someone else.
    - word: PIECE
      relation: The last piece of the jigsaw is under the sofa or inside the dog.
    - word: PUZZLE
      relation: The jigsaw began as a puzzle for teaching geography, a map cut up along its borders.

- id: 253
  themeWord: YOGA
  words:
    - word: POSE
      relation: In yoga, a pose can make you a tree, a cobra and a dog within five minutes.
    - word: RELAX
      relation: A yoga class ends with lying down to relax, and sometimes with a gentle snore.
    - word: BREATH
      relation: Yoga times each movement to a breath, in to rise and out to fold.

- id: 254
  themeWord: GYM
  words:
    - word: IRON
      relation: People at the gym say that they pump iron, although they mostly lift it and put it back.
    - word: BENCH
      relation: The bench is the one place in a gym where lying down counts as work.
    - word: WEIGHT
      relation: The weight that you lift at the gym only sends the signal, and muscle grows while you rest.

- id: 255
  themeWord: FISHING
  words:
    - word: BAIT
      relation: Worms are the classic fishing bait, but carp have a known weakness for tinned sweetcorn.
    - word: CATCH
      relation: It is called fishing because there is no promise that you will catch anything.
    - word: ANGLER
      relation: The angler goes on fishing at home, where the one that got away grows a little every year.

- id: 256
  themeWord: BOWLING
  words:
    - word: ROLL
      relation: The first part of a bowling lane is oiled, so the ball skids before it starts to roll and hook.
    - word: ALLEY
      relation: A bowling alley is one of the few places where people pay to wear strangers' shoes.
    - word: TOPPLE
      relation: In bowling, the ball hits only four pins in a perfect strike, and those topple the rest.

- id: 257
  themeWord: REFEREE
  words:
    - word: FOUL
      relation: A referee may ignore a foul if stopping play would only help the side that made it.
    - word: JUDGE
      relation: The referee is a judge who has to run ten kilometres during the trial.
    - word: REPLAY
      relation: The referee sees it once at full speed, and is corrected by millions who have had the replay.

- id: 258
  themeWord: MEDAL
  words:
    - word: WEAR
      relation: Soldiers wear a medal on the left of the chest, over the heart.
    - word: PRIZE
      relation: First prize at the 1896 Olympics was a silver medal and an olive branch.
    - word: PODIUM
      relation: On the podium, the winner of the bronze medal often looks happier than the runner-up.

- id: 259
  themeWord: STADIUM
  words:
    - word: ROAR
      relation: The roar from a stadium tells the whole neighbourhood the score.
    - word: CROWD
      relation: The crowd in a Seattle stadium once jumped about enough to register on a seismometer.
    - word: LEAGUE
      relation: In a football league, teams win noticeably more often in their own stadium.

- id: 260
  themeWord: KITE
  words:
    - word: HIGH
      relation: A kite stays high only for as long as someone is holding it back.
    - word: WINDY
      relation: The windy day that ruins a picnic is just what a kite has been waiting for.
    - word: RIBBON
      relation: A tail of ribbon adds just enough drag to keep a kite pointing upwards.

- id: 261
  themeWord: MAZE
  words:
    - word: PATH
      relation: Purists say that a labyrinth has only one path, while a maze lets you choose wrongly.
    - word: TWIST
      relation: After the third twist, every hedge in a maze looks like one that you have met before.
    - word: ESCAPE
      relation: Keep one hand on the wall from the entrance and you will escape a simple maze in the end.

- id: 262
  themeWord: KARATE
  words:
    - word: CHOP
      relation: What films call a karate chop is known to its students as the knife hand.
    - word: BLACK
      relation: In karate, a black belt is taken to mean that you are ready to start learning.
    - word: COMBAT
      relation: Karate means "empty hand", a form of combat that needs no weapon.
