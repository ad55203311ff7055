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
    - word: FAST
      relation: A French train went as fast as 574 kilometres an hour in 2007, on plain steel wheels.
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

- id: 213
  themeWord: YACHT
  words:
    - word: DECK
      relation: Shoes for the deck of a yacht have finely slit soles, an idea taken from a dog's paws.
    - word: WINCH
      relation: A winch lets one sailor on a yacht haul in a sail that pulls harder than several people.
    - word: LUXURY
      relation: The first yachts were Dutch boats for chasing pirates, and the luxury came later.

- id: 214
  themeWord: TRUCK
  words:
    - word: HAUL
      relation: In the Australian outback, one truck may haul three or four trailers at a time.
    - word: HEAVY
      relation: A heavy truck wears out a road thousands of times faster than a car does.
    - word: CONVOY
      relation: When trucks travel in a close convoy, those behind save fuel in the leader's slipstream.

- id: 215
  themeWord: CAR
  words:
    - word: ROAD
      relation: Bertha Benz took a car on the first long road trip in 1888, without telling her husband.
    - word: BRAKE
      relation: When you brake in an electric car, the motor turns some of your speed back into charge.
    - word: GARAGE
      relation: The garage was built for the car, which now sleeps outside to leave room for the boxes.

- id: 216
  themeWord: BUS
  words:
    - word: STOP
      relation: A late bus finds a bigger crowd at every stop, which is how the one behind catches it up.
    - word: ROUTE
      relation: A bus route shows you a city for a fraction of the price of a tour.
    - word: PUBLIC
      relation: Paris had a public bus service in 1662, drawn by horses and devised by the mathematician Pascal.

- id: 217
  themeWord: TAXI
  words:
    - word: FARE
      relation: The taxi is named after its meter, the gadget that adds up the fare.
    - word: HURRY
      relation: The more of a hurry you are in, the more red lights your taxi finds.
    - word: DRIVER
      relation: To get a London taxi licence, a driver has to learn some 25,000 streets by heart.

- id: 218
  themeWord: AIRPORT
  words:
    - word: LAND
      relation: At Barra airport in Scotland, planes land on the beach when the tide is out.
    - word: DELAY
      relation: No airport delay is so long that people will not queue at the gate for it.
    - word: RUNWAY
      relation: An airport numbers each runway by its compass bearing, so 09 points east and 27 west.

- id: 219
  themeWord: HELICOPTER
  words:
    - word: LIFT
      relation: A helicopter gets its lift by whirling its wings around instead of running along with them.
    - word: HOVER
      relation: Making a helicopter hover in one spot keeps both hands and both feet busy.
    - word: ENGINE
      relation: If the engine fails, a helicopter can glide down on its spinning blades like a sycamore seed.

- id: 220
  themeWord: SHIP
  words:
    - word: HULL
      relation: A steel ship floats because its hull pushes aside its own weight in water.
    - word: CARGO
      relation: The biggest cargo ships carry more than twenty thousand containers at once.
    - word: ANCHOR
      relation: A ship at anchor owes much of its hold to the heavy chain lying along the seabed.

- id: 221
  themeWord: SUBMARINE
  words:
    - word: DEEP
      relation: To go deep, a submarine lets the sea into its tanks on purpose.
    - word: SONAR
      relation: Having no windows, a naval submarine pictures its surroundings by sonar.
    - word: EMERGE
      relation: Some submarines can emerge at the North Pole by shouldering up through the ice.

- id: 222
  themeWord: CANOE
  words:
    - word: BOAT
      relation: The oldest boat ever found is a dugout canoe, hollowed from a pine some ten thousand years ago.
    - word: BIRCH
      relation: A canoe of birch bark was light enough to carry from one lake to the next.
    - word: STREAM
      relation: Going down a stream, the canoe does so well that you forget about the journey back.

- id: 223
  themeWord: HOTEL
  words:
    - word: ROOM
      relation: Some hotels have no room 13, and hope that guests in 14 will not work it out.
    - word: LOBBY
      relation: A hotel spends lavishly on its lobby, the one part that everyone sees.
    - word: PORTER
      relation: The hotel porter knows from the weight of your bags how long you are staying.

- id: 224
  themeWord: PASSPORT
  words:
    - word: VISA
      relation: A passport says who you are, and a visa says that you may come in.
    - word: PHOTO
      relation: Nobody looks like their passport photo, except perhaps after the flight.
    - word: EXPIRE
      relation: Many countries turn away a passport that is due to expire within six months.

- id: 225
  themeWord: SUITCASE
  words:
    - word: PACK
      relation: However neatly you pack a suitcase, the same things never fit on the way home.
    - word: WHEEL
      relation: People had walked on the moon before the wheel caught on for the suitcase.
    - word: TRAVEL
      relation: Now and then a suitcase gets to travel further than its owner.

- id: 226
  themeWord: COMPASS
  words:
    - word: LOST
      relation: People who are lost under a cloudy sky with no compass really do walk in circles.
    - word: NORTH
      relation: A compass points to a north that wanders by tens of kilometres a year.
    - word: MAGNET
      relation: The needle of a compass is a small magnet, lining up with the very large one under your feet.

- id: 227
  themeWord: CAMPING
  words:
    - word: TENT
      relation: The first law of camping is that a tent never goes back into the bag it came in.
    - word: PITCH
      relation: Old hands at camping pitch on high ground and let others learn where the rain collects.
    - word: NATURE
      relation: Camping brings you close to nature, some of which will be in your sleeping bag.

- id: 228
  themeWord: BRIDGE
  words:
    - word: SPAN
      relation: A bridge over the Dardanelles leaps two kilometres between its towers in a single span.
    - word: CROSS
      relation: Soldiers break step to cross a bridge, in case their rhythm sets it swaying.
    - word: PILLAR
      relation: With its mast, the tallest pillar of France's Millau bridge stands higher than the Eiffel Tower.

- id: 229
  themeWord: LIGHTHOUSE
  words:
    - word: BEAM
      relation: Rings of glass gather the lamp of a lighthouse into a beam that reaches the horizon.
    - word: COAST
      relation: Each lighthouse along a coast flashes its own pattern, so sailors know which one they see.
    - word: BEACON
      relation: The ancestor of the lighthouse was the beacon, a bonfire kept burning on a headland.

- id: 230
  themeWord: TRAFFIC
  words:
    - word: LANE
      relation: In heavy traffic the other lane is always faster, until you join it.
    - word: QUEUE
      relation: One driver touching the brakes can start a queue of traffic that lasts for hours.
    - word: DETOUR
      relation: When every phone suggests the same clever detour, the traffic simply moves there.

- id: 231
  themeWord: TOURIST
  words:
    - word: TRIP
      relation: Thomas Cook's tourist business began with a day trip from Leicester to Loughborough.
    - word: GUIDE
      relation: A raised umbrella with thirty tourists behind it usually has a guide underneath.
    - word: CAMERA
      relation: At Pisa, every tourist with a camera has a friend pretending to hold up the tower.

- id: 232
  themeWord: CITY
  words:
    - word: BUSY
      relation: At Tokyo's busy Shibuya crossing, the city lets thousands walk on one green light.
    - word: MAYOR
      relation: A mayor may have grand plans for the city, but will be judged on its potholes.
    - word: SUBURB
      relation: Many a city suburb was a quiet village until the railway found it.

- id: 233
  themeWord: VILLAGE
  words:
    - word: WELL
      relation: The village well supplied the water and, while the buckets filled, the news.
    - word: RURAL
      relation: In a rural village, a traffic jam usually has a tractor or a cow at the front.
    - word: HAMLET
      relation: By English tradition, a hamlet needs a church before it can call itself a village.

- id: 234
  themeWord: PYRAMID
  words:
    - word: TOMB
      relation: Each great pyramid of Egypt was a tomb, begun while its owner could still inspect the work.
    - word: STONE
      relation: The Great Pyramid contains more than two million blocks of stone.
    - word: SPHINX
      relation: Beside the pyramids of Giza lies a sphinx, carved where it sits from the bedrock.

- id: 235
  themeWord: SKYSCRAPER
  words:
    - word: TALL
      relation: Dubai has a skyscraper so tall that the sun sets minutes later at the top.
    - word: STEEL
      relation: A skyscraper's steel frame carries the load, and the walls just hang on it like curtains.
    - word: OFFICE
      relation: Until lifts came along, nobody wanted the top office, and a skyscraper made no sense.

- id: 236
  themeWord: FOUNTAIN
  words:
    - word: WISH
      relation: At a coin for every wish, Rome's Trevi Fountain collects over a million euros a year.
    - word: PLAZA
      relation: A Spanish plaza arranges itself around its fountain, with the cafés at a safe distance.
    - word: SPLASH
      relation: The splash of a fountain cools the air and keeps a conversation private.

- id: 237
  themeWord: TUNNEL
  words:
    - word: BORE
      relation: Machines that bore a tunnel are sometimes left buried, as they cannot reverse out.
    - word: LIGHT
      relation: Norway's longest road tunnel has caverns of blue light to keep drivers alert.
    - word: SUBWAY
      relation: The world's first subway, opened in London in 1863, sent steam trains through the tunnel, smoke and all.

- id: 238
  themeWord: MOTORCYCLE
  words:
    - word: LEAN
      relation: To take a bend on a motorcycle you lean, and racers go far enough to scrape an elbow.
    - word: BIKER
      relation: One biker passing another will often lift a hand from the motorcycle in salute.
    - word: JACKET
      relation: A leather jacket was motorcycle safety gear before Marlon Brando made it an attitude.
