# Model-written levels.
- id: 12
  themeWord: BATTERY
  words:
    - word: ACID
      relation: The acid in a lemon, with a bit of zinc and copper, makes a feeble but real battery.
    - word: POWER
      relation: A battery stores its power as chemistry and makes electricity only on demand.
    - word: CHARGE
      relation: In cold weather, a battery can seem to lose its charge and then find it again indoors.

- id: 26
  themeWord: EMAIL
  words:
    - word: SPAM
      relation: Junk email is called spam after a Monty Python sketch in which the word drowns out everything.
    - word: REPLY
      relation: One careless "reply all" can send an email to a whole company, and then come the complaints.
    - word: ATTACH
      relation: The second email usually says, "Sorry, I forgot to attach it."

- id: 40
  themeWord: WINDMILL
  words:
    - word: VANE
      relation: The tail vane on a farm windmill keeps turning it to face the weather.
    - word: GRIND
      relation: A windmill's stones grind grain without quite touching each other.
    - word: ROTATE
      relation: Traditional Dutch windmill sails nearly all rotate anticlockwise, seen from the front.

- id: 54
  themeWord: KEYBOARD
  words:
    - word: TYPE
      relation: You can type the word "typewriter" using only the top row of letters on the keyboard.
    - word: SHIFT
      relation: Your keyboard's shift key once had to heave a piece of machinery up to reach the capitals.
    - word: DELETE
      relation: Many writers do their best work on the keyboard with the delete key.
