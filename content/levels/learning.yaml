# Model-written levels.
- id: 11
  themeWord: LIBRARY
  words:
    - word: HUSH
      relation: The hush of a library is the sound of many people being somewhere else.
    - word: SHELF
      relation: A library book put back on the wrong shelf is as good as lost.
    - word: BORROW
      relation: A library lets you borrow an armful of books on little more than a promise.

- id: 25
  themeWord: PENCIL
  words:
    - word: LEAD
      relation: The lead in a pencil has always been graphite, which was mistaken for the metal.
    - word: SHARP
      relation: Keeping a pencil sharp means that much of it ends up as shavings.
    - word: ERASER
      relation: A lump of bread did the job of removing pencil marks until the rubber eraser came along.

- id: 39
  themeWord: GRAVITY
  words:
    - word: FALL
      relation: On the airless moon, gravity made a hammer and a feather fall side by side.
    - word: APPLE
      relation: An apple has gravity too, and tugs on the Earth exactly as hard as the Earth tugs on it.
    - word: NEWTON
      relation: Gravity pulls on a hundred-gram bar of chocolate with a force of about one newton.

- id: 53
  themeWord: CALENDAR
  words:
    - word: DATE
      relation: When Britain changed its calendar in 1752, the date after 2 September was the 14th.
    - word: MONTH
      relation: The calendar's ninth month is named after the number seven, a leftover from early Rome.
    - word: ANNUAL
      relation: The sun's annual round takes about six hours longer than the calendar allows, so we add leap days.

- id: 285
  themeWord: FRACTION
  words:
    - word: PART
      relation: A fraction is a part of a whole, and its name comes from the Latin for breaking.
    - word: RATIO
      relation: Pi is famous for being a ratio that no fraction of whole numbers can match exactly.
    - word: COMMON
      relation: Before you can add one fraction to another, they need a common denominator.

- id: 286
  themeWord: RULER
  words:
    - word: INCH
      relation: Since 1959, the inch on your ruler has been exactly 25.4 millimetres.
    - word: REIGN
      relation: Louis XIV became ruler of France at four, and his reign ran for seventy-two years.
    - word: LENGTH
      relation: An Egyptian ruler measured the cubit, the length from elbow to fingertip.

- id: 287
  themeWord: SCHOOL
  words:
    - word: EXAM
      relation: Decades after leaving school, people still dream about an exam that they forgot to study for.
    - word: PUPIL
      relation: A school pupil shares a name with part of the eye, and both come from Latin for a small child.
    - word: LESSON
      relation: By the school clock, the last lesson on Friday is the longest of the week.

- id: 288
  themeWord: BOOK
  words:
    - word: PAGE
      relation: In an English book, the page on the right nearly always has the odd number.
    - word: INDEX
      relation: The index at the back of a book is the original search engine.
    - word: READER
      relation: No reader ever pictures the hero of a book quite as the film does.

- id: 289
  themeWord: PAPER
  words:
    - word: PULP
      relation: Paper starts as a pulp that is about ninety-nine per cent water.
    - word: SHEET
      relation: A sheet of A4 paper keeps its proportions when halved, which is how it becomes A5.
    - word: TISSUE
      relation: Tissue is paper crinkled very finely to make it kind to noses.

- id: 290
  themeWord: ALPHABET
  words:
    - word: BETA
      relation: Alpha and beta, the first two Greek letters, stand for the whole alphabet in its very name.
    - word: VOWEL
      relation: The Arabic alphabet usually leaves a short vowel unwritten and trusts you to supply it.
    - word: SYMBOL
      relation: The symbol & was once recited at the end of the alphabet, right after Z.

- id: 291
  themeWord: LANGUAGE
  words:
    - word: VERB
      relation: German is a language that can keep you waiting until the end of the sentence for the verb.
    - word: SLANG
      relation: Slang is the part of a language that expires as soon as parents learn it.
    - word: FLUENT
      relation: Small children become fluent in a language without seeing a single grammar book.

- id: 292
  themeWord: DICTIONARY
  words:
    - word: NOUN
      relation: A French dictionary tells you the gender of every noun, right down to the teaspoon.
    - word: ENTRY
      relation: The entry for "set" in the Oxford English Dictionary is as long as a short novel.
    - word: DEFINE
      relation: Samuel Johnson used his dictionary to define a writer of dictionaries as "a harmless drudge".

- id: 293
  themeWord: NUMBER
  words:
    - word: ZERO
      relation: Indian mathematicians were the first to set out rules for zero as a number like any other.
    - word: COUNT
      relation: Our number system runs in tens because we learned to count on our fingers.
    - word: DIVIDE
      relation: A prime number will divide neatly only by itself and one.

- id: 294
  themeWord: CIRCLE
  words:
    - word: OVAL
      relation: Look at a circle from an angle and you see an oval.
    - word: ROUND
      relation: A round manhole cover cannot fall down its own hole, as a circle is equally wide every way.
    - word: RADIUS
      relation: The radius of a circle takes its name from the Latin for the spoke of a wheel.

- id: 295
  themeWord: TRIANGLE
  words:
    - word: SIDE
      relation: No side of a triangle can be longer than the other two put together, hence short cuts.
    - word: THREE
      relation: Three rods pinned into a triangle cannot be pushed out of shape, as bridge builders know.
    - word: OBTUSE
      relation: A triangle has room for only one obtuse angle, since two would overspend its 180 degrees.

- id: 296
  themeWord: ATOM
  words:
    - word: TINY
      relation: An atom is so tiny that a hair is several hundred thousand of them across.
    - word: SPLIT
      relation: The Greek word atom means "uncuttable", which held up well until someone split one.
    - word: PROTON
      relation: Take one proton from an atom of mercury and you have gold.

- id: 297
  themeWord: MAGNET
  words:
    - word: POLE
      relation: Snap a magnet in two and each half promptly has a north and a south pole.
    - word: REPEL
      relation: Magnets repel each other firmly enough to float a train above its track.
    - word: FRIDGE
      relation: Many a young artist's first exhibition is held up by a magnet on the fridge.

- id: 298
  themeWord: LABORATORY
  words:
    - word: TEST
      relation: The laboratory test tube has a round bottom, and so cannot stand up without a rack.
    - word: FLASK
      relation: A conical flask lets you swirl a liquid without decorating the laboratory.
    - word: SAFETY
      relation: Safety goggles protect nothing in the laboratory while they are worn on the forehead.

- id: 299
  themeWord: MICROSCOPE
  words:
    - word: GERM
      relation: A Dutch draper with a home-made microscope was the first person to see a germ.
    - word: SLIDE
      relation: One drop of pond water on a microscope slide turns out to be a crowded zoo.
    - word: SAMPLE
      relation: For a microscope, a sample is sliced so thin that light shines through it.

- id: 300
  themeWord: ELECTRICITY
  words:
    - word: VOLT
      relation: The volt honours Alessandro Volta, who got electricity from a pile of metal discs.
    - word: SHOCK
      relation: The shock from a doorknob is static electricity that you collected from the carpet.
    - word: SOCKET
      relation: Countries agree on electricity but not on the socket, to the joy of adaptor makers.

- id: 301
  themeWord: HISTORY
  words:
    - word: PAST
      relation: History shrinks the past, yet Cleopatra lived nearer to our day than to the building of the Great Pyramid.
    - word: EVENT
      relation: No event in history looked as inevitable on the day before it happened.
    - word: RECORD
      relation: History begins with the written record, and much of the earliest is receipts.

- id: 302
  themeWord: UNIVERSITY
  words:
    - word: DEAN
      relation: A university dean has the job of leading professors, who did not choose that career to be led.
    - word: STUDY
      relation: People have gone to study at the university of Bologna for more than nine centuries.
    - word: CAMPUS
      relation: Campus is Latin for a field, and Princeton was the first university to use it for its grounds.

- id: 303
  themeWord: TEACHER
  words:
    - word: MARK
      relation: When the class goes home, the teacher still has thirty essays to mark.
    - word: CHALK
      relation: For two centuries, you could tell a teacher by the chalk on one sleeve.
    - word: MENTOR
      relation: The original Mentor was the trusted teacher and guardian of Odysseus's son.

- id: 304
  themeWord: QUESTION
  words:
    - word: QUIZ
      relation: In a quiz, the question you knew perfectly well always goes to the other team.
    - word: DOUBT
      relation: Descartes called everything into question, and found that he could not doubt he was thinking.
    - word: ANSWER
      relation: A rhetorical question would be rather put out to get an answer.
