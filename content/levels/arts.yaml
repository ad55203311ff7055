# Model-written levels.
- id: 10
  themeWord: PIANO
  words:
    - word: TUNE
      relation: With some 230 strings to tune, a piano keeps its technician busy for an hour or two.
    - word: GRAND
      relation: A grand piano lays its strings flat and lets gravity bring the hammers back.
    - word: OCTAVE
      relation: Most adult hands can just span an octave on the piano, and Rachmaninov's went far beyond.

- id: 24
  themeWord: MAGIC
  words:
    - word: WAND
      relation: In stage magic, a wand gives the hand an excuse to stay closed around something else.
    - word: TRICK
      relation: The first rule of magic is never to show the same trick twice, however nicely people ask.
    - word: RABBIT
      relation: Stage magic has spent some two centuries finding a rabbit in a hat.

- id: 38
  themeWord: POEM
  words:
    - word: LINE
      relation: In a poem, the writer decides where a line ends, and the printer has no say.
    - word: RHYME
      relation: End a verse of your poem with "month" and you will look for a rhyme in vain.
    - word: SONNET
      relation: Shakespeare left us 154 ways to fill a sonnet, a poem with room for one idea and a twist.

- id: 52
  themeWord: POTTERY
  words:
    - word: KILN
      relation: Pottery goes into the kiln as dried mud and comes out able to last ten thousand years.
    - word: GLAZE
      relation: The glaze on pottery is a thin coat of glass, melted into place.
    - word: VESSEL
      relation: From one broken rim of pottery, an archaeologist can work out the whole vessel.

- id: 60
  themeWord: GUITAR
  words:
    - word: PICK
      relation: Brian May plays guitar with an old sixpence for a pick.
    - word: CHORD
      relation: The guitar chord that opens A Hard Day's Night kept Beatles fans arguing for decades.
    - word: STRING
      relation: The thinnest string on a guitar is the one that snaps, generally during the show.

- id: 263
  themeWord: VIOLIN
  words:
    - word: SOLO
      relation: Paganini played a violin solo so fast that people whispered of a deal with the devil.
    - word: MAPLE
      relation: The rippling stripes on the back of a violin are the natural figure of maple.
    - word: FIDDLE
      relation: A violin becomes a fiddle as soon as people start dancing to it.

- id: 264
  themeWord: DRUM
  words:
    - word: BASS
      relation: You feel a bass drum in your chest before the parade has turned the corner.
    - word: SNARE
      relation: Wires stretched under a snare give that drum its crisp rattle.
    - word: RHYTHM
      relation: West Africa's talking drum copies the pitch and rhythm of speech well enough to carry news.

- id: 265
  themeWord: TRUMPET
  words:
    - word: JAZZ
      relation: Louis Armstrong's trumpet helped turn jazz into a music of soloists.
    - word: BRASS
      relation: Uncoil a trumpet and you would have about a metre and a half of brass tube.
    - word: HERALD
      relation: A herald blew a trumpet first, so that everyone was listening when the news came.

- id: 266
  themeWord: ORCHESTRA
  words:
    - word: HARP
      relation: The harp in an orchestra has seven pedals, so its player's feet are busier than they look.
    - word: BATON
      relation: The baton makes no sound, yet the whole orchestra is expected to follow it.
    - word: VIOLIN
      relation: An orchestra is led from the front desk by a violin player, who gets the conductor's handshake.

- id: 267
  themeWord: OPERA
  words:
    - word: ARIA
      relation: In an opera, the plot stands still while someone sings an aria about it.
    - word: TENOR
      relation: As a rule of opera, the tenor loves the soprano and the baritone objects.
    - word: TRAGIC
      relation: In a tragic opera, even a fatal illness leaves the lungs in superb condition.

- id: 268
  themeWord: CHOIR
  words:
    - word: ALTO
      relation: The alto section of a choir rarely gets the tune and quietly holds the harmony together.
    - word: BLEND
      relation: Voices in a choir blend best when everyone shapes the vowels in the same way.
    - word: CHURCH
      relation: A stone church can keep a choir's last note in the air for several seconds.

- id: 269
  themeWord: BALLET
  words:
    - word: TUTU
      relation: Layers of stiff net make a ballet tutu stand straight out from the hips.
    - word: GRACE
      relation: The grace of ballet lies in hiding how hard it is.
    - word: DANCER
      relation: A ballet dancer can wear out a pair of pointe shoes in one performance.

- id: 270
  themeWord: DANCE
  words:
    - word: SPIN
      relation: To spin in a dance without getting dizzy, fix your eyes on one spot and whip your head round.
    - word: WALTZ
      relation: The waltz was once a scandalous dance, because partners held each other so close.
    - word: COUPLE
      relation: In a ballroom dance, one half of the couple does nearly everything backwards.

- id: 271
  themeWord: CINEMA
  words:
    - word: FILM
      relation: The first paying cinema audience, in Paris in 1895, saw each film end in under a minute.
    - word: USHER
      relation: A cinema usher with a torch once showed latecomers to their seats.
    - word: SEQUEL
      relation: If a story fills the cinema, not even the hero's death can prevent a sequel.

- id: 272
  themeWord: CIRCUS
  words:
    - word: TAME
      relation: The old circus claimed to tame lions, with little more than a kitchen chair.
    - word: CLOWN
      relation: A circus clown in Britain can register a face by having it painted on an egg.
    - word: JUGGLE
      relation: Circus performers who juggle watch the top of each throw and never their hands.

- id: 273
  themeWord: PUPPET
  words:
    - word: SOCK
      relation: Two buttons are enough to turn a sock into a puppet with opinions.
    - word: DUMMY
      relation: A ventriloquist's dummy is the puppet that gets all the best lines.
    - word: FINGER
      relation: The smallest kind of puppet fits on a finger, so one hand can hold a cast of five.

- id: 274
  themeWord: ACTOR
  words:
    - word: ROLE
      relation: An actor's role is named after the roll of paper that the lines were written on.
    - word: DRAMA
      relation: In ancient Greek drama, one actor played several parts by changing masks.
    - word: SCRIPT
      relation: An actor learns the script by heart in order to seem to be making it up.

- id: 275
  themeWord: PAINTING
  words:
    - word: HANG
      relation: Even great museums have been known to hang an abstract painting the wrong way up.
    - word: BRUSH
      relation: In a Van Gogh painting you can follow every stroke of the brush.
    - word: CANVAS
      relation: Venice took to painting on canvas, as its damp walls were bad for frescoes.

- id: 276
  themeWord: SCULPTURE
  words:
    - word: BUST
      relation: A bust is a sculpture that gives up just below the shoulders.
    - word: CARVE
      relation: When you carve a sculpture, you can only ever take away.
    - word: MARBLE
      relation: Michelangelo's sculpture of David came from a block of marble that others had abandoned.

- id: 277
  themeWord: CAMERA
  words:
    - word: ZOOM
      relation: A camera with no zoom still has a way of getting closer, known as walking.
    - word: PIXEL
      relation: Each pixel of a camera's sensor is a tiny bucket for catching light.
    - word: TRIPOD
      relation: A camera left open on a tripod at night records the stars as long, curved trails.

- id: 278
  themeWord: MUSEUM
  words:
    - word: TOUR
      relation: Every museum tour ends, by a remarkable coincidence, in the gift shop.
    - word: RELIC
      relation: Yesterday's rubbish needs only a few centuries to become a relic in a museum.
    - word: STATUE
      relation: That pure white Greek statue in the museum was probably painted in bright colours when new.

- id: 279
  themeWord: NOVEL
  words:
    - word: PLOT
      relation: Agatha Christie liked to work out the plot of a novel while washing up.
    - word: TITLE
      relation: Orwell's last novel very nearly had the title The Last Man in Europe.
    - word: AUTHOR
      relation: The author of the novel Middlemarch, George Eliot, was really Mary Ann Evans.

- id: 280
  themeWord: CARTOON
  words:
    - word: CUTE
      relation: A cartoon animal looks cute by borrowing a baby's big head and big eyes.
    - word: COMIC
      relation: Popeye lived in a newspaper comic strip before he became a cartoon on the screen.
    - word: SKETCH
      relation: A cartoon was originally a full-size sketch for a fresco or a tapestry.

- id: 281
  themeWord: SONG
  words:
    - word: DUET
      relation: A duet is a song in which two people declare their love while facing the audience.
    - word: VERSE
      relation: Everyone knows the chorus of a song, and hums through the second verse.
    - word: MELODY
      relation: Paul McCartney woke with the melody of Yesterday and first called the song Scrambled Eggs.

- id: 282
  themeWord: RADIO
  words:
    - word: DIAL
      relation: The dial of an old radio listed faraway cities, each a small turn of the wrist away.
    - word: MUSIC
      relation: Musicians once feared that nobody would pay for music that the radio gave away.
    - word: LISTEN
      relation: After dark you can listen to faraway AM radio, as its signals bounce off the upper air.

- id: 283
  themeWord: ORIGAMI
  words:
    - word: FOLD
      relation: Engineers borrow from origami to fold a solar panel small enough for a rocket.
    - word: CRANE
      relation: Make one origami crane, then 999 more, and Japanese tradition grants you a wish.
    - word: SQUARE
      relation: Origami purists start with a single square and allow themselves neither scissors nor glue.

- id: 284
  themeWord: COMEDY
  words:
    - word: SKIT
      relation: A skit is comedy that gets out before the one joke wears thin.
    - word: LAUGH
      relation: Comedy gets its review on the spot, since people either laugh or do not.
    - word: PARODY
      relation: Don Quixote, a comedy written as a parody of knightly tales, has outlived nearly all of them.
