# Model-written levels.
- id: 6
  themeWord: HEART
  words:
    - word: BEAT
      relation: Your heart will beat about 100,000 times today without being asked.
    - word: VALVE
      relation: A doctor can hear a leaky heart valve as a soft whoosh, known as a murmur.
    - word: ARTERY
      relation: The heart pumps into the aorta, an artery about as wide as a garden hose.

- id: 20
  themeWord: SLEEP
  words:
    - word: YAWN
      relation: Short of sleep or not, you may yawn just from reading the word.
    - word: DREAM
      relation: During the sleep in which you dream most vividly, your limbs are switched off.
    - word: SNOOZE
      relation: The snooze button sells you extra sleep in instalments of nine minutes.

- id: 34
  themeWord: EYE
  words:
    - word: IRIS
      relation: The iris that colours your eye has a pattern that not even an identical twin shares.
    - word: BLINK
      relation: Every blink wipes the eye with fresh tears, and your brain edits out the darkness.
    - word: RETINA
      relation: The eye throws the world on to the retina upside down.

- id: 48
  themeWord: HAIR
  words:
    - word: CURL
      relation: Whether your hair will curl is settled under the skin, by the shape of each follicle.
    - word: BRAID
      relation: Three strands of hair and one repeated move are all it takes to make a braid.
    - word: BARBER
      relation: A barber once cut hair, pulled teeth and did minor surgery at the same chair.

- id: 176
  themeWord: FEVER
  words:
    - word: SICK
      relation: A fever makes you feel sick, but it is your own body turning up the heat on germs.
    - word: SWEAT
      relation: When you start to sweat, it often means that the fever has broken.
    - word: DEGREE
      relation: Just one degree Celsius separates a normal temperature from a fever.

- id: 177
  themeWord: GLASSES
  words:
    - word: BLUR
      relation: With their first glasses, children discover that the green blur on a tree is separate leaves.
    - word: FRAME
      relation: Choosing a frame for new glasses is tricky when you cannot see the mirror without the old ones.
    - word: SQUINT
      relation: People who forget their glasses squint, because a narrow slit really does sharpen the view.

- id: 178
  themeWord: BRAIN
  words:
    - word: MIND
      relation: Aristotle placed the mind in the heart, and took the brain for a device to cool the blood.
    - word: THINK
      relation: Whether or not you think hard, your brain uses about a fifth of your energy.
    - word: NEURON
      relation: A single neuron in the brain can be in touch with thousands of others.

- id: 179
  themeWord: EAR
  words:
    - word: LOBE
      relation: With no cartilage in it, the lobe is the easiest part of the ear to pierce.
    - word: SOUND
      relation: Sound crosses the middle ear by way of the three smallest bones in your body.
    - word: WIGGLE
      relation: People who can wiggle an ear are using muscles that a cat uses to aim its own.

- id: 180
  themeWord: NOSE
  words:
    - word: BLOW
      relation: When you blow your nose too hard, some of the pressure goes to your ears and makes them pop.
    - word: SMELL
      relation: Hold your nose and you find out how much of taste is really smell.
    - word: SNEEZE
      relation: A tickle in the nose sets off a sneeze, and for some people so does bright sunlight.

- id: 181
  themeWord: HAND
  words:
    - word: FIST
      relation: Clenched into a fist, your hand makes a rough model of the size of your heart.
    - word: THUMB
      relation: Try doing up a button without your thumb to see how much the hand relies on it.
    - word: CLUTCH
      relation: A newborn's hand will clutch any finger that is laid in its palm.

- id: 182
  themeWord: FOOT
  words:
    - word: HEEL
      relation: Achilles was dipped in a magic river by the foot, and his heel missed the treatment.
    - word: ANKLE
      relation: The bumps on either side of your ankle are the ends of leg bones gripping the foot.
    - word: TICKLE
      relation: It is almost impossible to tickle your own foot, because your brain sees it coming.

- id: 183
  themeWord: SKIN
  words:
    - word: PORE
      relation: Sweat reaches the surface of your skin through a pore too small to notice.
    - word: TOUCH
      relation: The skin of a fingertip can detect by touch a ridge far finer than a hair.
    - word: TATTOO
      relation: A tattoo lasts because the ink sits below the layer of skin that keeps wearing away.

- id: 184
  themeWord: BLOOD
  words:
    - word: VEIN
      relation: The blood in a vein is dark red, however blue it looks through your wrist.
    - word: DONOR
      relation: A blood donor gives about half a litre and is traditionally repaid in biscuits.
    - word: PLASMA
      relation: Over half of your blood is plasma, a liquid the colour of straw.

- id: 185
  themeWord: SKELETON
  words:
    - word: BODY
      relation: More than half the bones in the body's skeleton are in the hands and feet.
    - word: SKULL
      relation: At the top of the skeleton, the skull is some twenty-two bones passing as one.
    - word: MARROW
      relation: Inside your skeleton, marrow turns out about two million red blood cells a second.

- id: 186
  themeWord: DENTIST
  words:
    - word: NUMB
      relation: The dentist waits until your mouth is numb and full, then asks about your holidays.
    - word: DRILL
      relation: A dentist's drill owes its whine to spinning several thousand times a second.
    - word: CAVITY
      relation: To your tongue, the tiny cavity that the dentist found feels like a cave.

- id: 187
  themeWord: DOCTOR
  words:
    - word: OATH
      relation: The oath that doctors named after Hippocrates began by calling on Apollo.
    - word: PULSE
      relation: Doctors feel for a pulse with their fingers, since the thumb has a beat of its own.
    - word: CLINIC
      relation: A flying doctor in the Australian outback may hold a clinic hundreds of kilometres from the last one.

- id: 188
  themeWord: HOSPITAL
  words:
    - word: WARD
      relation: Florence Nightingale wanted every hospital ward to have tall windows and plenty of air.
    - word: NURSE
      relation: In hospital you see the doctor for minutes and the nurse all day.
    - word: STITCH
      relation: Some hospital thread dissolves, so that a stitch never has to be taken out.

- id: 189
  themeWord: SMILE
  words:
    - word: GRIN
      relation: The Cheshire Cat could fade away and leave its smile behind, a grin without a cat.
    - word: HAPPY
      relation: People born blind smile when they are happy, without ever having seen it done.
    - word: POLITE
      relation: A merely polite smile tends to stop before it reaches the eyes.

- id: 190
  themeWord: VOICE
  words:
    - word: TONE
      relation: A dog may not follow your words, but it is an expert on your tone of voice.
    - word: SHOUT
      relation: Fans who shout all through the match have no voice left to discuss it.
    - word: THROAT
      relation: Your voice begins in your throat, with two small folds buzzing in the breath.

- id: 191
  themeWord: MUSCLE
  words:
    - word: FLEX
      relation: When you flex an arm, one muscle pulls while its partner on the other side lets go.
    - word: CRAMP
      relation: A cramp is a muscle that has clenched without permission and will not let go.
    - word: TENDON
      relation: Your fingers are worked from the forearm, each muscle pulling on a long tendon.

- id: 192
  themeWord: BREATH
  words:
    - word: LUNG
      relation: Your left lung takes a slightly smaller share of each breath, as it makes room for the heart.
    - word: SHORT
      relation: Visitors to La Paz find themselves short of breath after one flight of stairs.
    - word: INHALE
      relation: Nearly four fifths of each breath you inhale is nitrogen, which comes straight out again.

- id: 193
  themeWord: BABY
  words:
    - word: CRIB
      relation: Finland sends new parents a box of baby things, and the box itself serves as a crib.
    - word: BIRTH
      relation: At birth a baby has about 300 bones, many of which later fuse.
    - word: INFANT
      relation: The word infant comes from Latin for "not speaking", though a baby gets its point across.

- id: 194
  themeWord: MEDICINE
  words:
    - word: DOSE
      relation: Paracelsus taught that only the dose separates a medicine from a poison.
    - word: COUGH
      relation: For a simple cough, a spoonful of honey can work as well as medicine from the chemist.
    - word: TABLET
      relation: Most of a tablet is often filler, there to make a speck of medicine big enough to pick up.

- id: 195
  themeWord: BEARD
  words:
    - word: CHIN
      relation: A beard is excellent cover for anyone who was not issued with much of a chin.
    - word: SHAVE
      relation: Peter the Great gave Russians a choice, to shave the beard or pay a tax on it.
    - word: GOATEE
      relation: The goatee is a beard copied, with no attempt to hide the source, from a farm animal.

- id: 196
  themeWord: LAUGHTER
  words:
    - word: JOKE
      relation: Most laughter follows no joke at all, just ordinary remarks between friends.
    - word: FUNNY
      relation: Television added canned laughter in case viewers missed which bits were funny.
    - word: GIGGLE
      relation: A giggle is laughter leaking out, usually somewhere that it is forbidden.
