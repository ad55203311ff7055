word-guess.summary: Find the secret word of {length} letters. Every guess gives you clues.

guess.intro: Guess a word of {n} letters.
guess.turn: Guess {n}
guess.turnOf: Guess {n} of {limit}
guess.input: Type your guess
guess.board: Your guesses
guess.keyboard: Keyboard
guess.submit: Enter
guess.erase: Erase
guess.new: New word
guess.today: Today’s word
guess.won: Correct!
guess.solved: Solved in {n} guesses
guess.solved.one: Solved at the first guess
guess.secret: The word was {word}
guess.lost: Better luck next time.
guess.previous: The word was {word}. Here is a new one.
guess.challenge: A friend’s word
guess.changed: This day’s word has been changed, so the board is new.
guess.badLink: This challenge link does not work. Ask your friend to send it again.

refusal.short: The word needs {n} letters.
refusal.unknown: "{word} is not in the word list."

hard.place: "Hard mode: letter {n} must be {letter}."
hard.letter: "Hard mode: the word must contain {letter} {n} times."
hard.letter.one: "Hard mode: the word must contain {letter}."
hard.title: Hard mode
hard.hint: Every guess must use the letters that you have found.

giveUp.title: Give up
giveUp.question: You will see the word, and the game counts as unsolved.
giveUp.yes: Show the word

outcome.open: Result
outcome.chart: Solved, by number of guesses
outcome.guesses: "{n} guesses"
outcome.guesses.one: 1 guess
outcome.unsolved: Not solved

review.start: "{n} words were possible at the start."
review.start.one: Only one word was possible.
review.left: "{n} words left"
review.left.one: 1 word left
review.found: Found

challenge.open: Challenge
challenge.title: Challenge a friend
challenge.hint: Choose a word and send the link. The word cannot be read in it.
challenge.word: Your word, of {n} letters
challenge.ready: The link to {word} is ready.
challenge.copy: Copy the link
challenge.text: I have chosen a word in {title}. Can you find it?

guessRules.goal: Find the secret word of {n} letters.
guessRules.limit: You have {n} guesses.
guessRules.limit.one: You have one guess.
guessRules.noLimit: Guess as often as you like, but fewer is better.
guessRules.words: Each guess must be a word of {n} letters from the word list. A refused guess costs nothing.
guessRules.letters: "{letters} and {last} are letters of their own."
guessRules.letters.one: "{last} is a letter of its own."
guessRules.typing: Type on your keyboard or tap the keys on the screen, then press Enter.
guessRules.marks: What the marks mean
guessRules.correctWord: PLANT
guessRules.correct: A square with a tick is correct. P is in the right place.
guessRules.presentWord: HOUSE
guessRules.present: A circle means elsewhere. O is in the word, but in another place.
guessRules.absentWord: BRICK
guessRules.absent: A square with a dash is absent. There is no C in the word.
guessRules.surplusWord: THEME
guessRules.surplus: A letter scores only as often as the word has it. This word has one E, so the second is absent. On the keyboard, each letter keeps its best mark.
guessRules.more: More ways to play
guessRules.new: New word, the space bar or reloading the page starts over. In the middle of a game, you get to see what the word was. No word comes back until you have had them all.
guessRules.streak: Your streak counts the words that you solve in a row. Starting over after a guess ends it.
guessRules.daily: Everyone gets the same word, and a new one comes at your midnight. Your streak counts the days solved in a row. Past days are in the archive, and leave it alone.
guessRules.giveUp: If you are stuck, Give up shows the word.
guessRules.hard: In hard mode, which is in the settings, correct letters must stay in place and the others that you have found must be used again.
guessRules.challenge: Challenge makes a link to a word that you choose. A friend’s word does not count in the statistics.
guessRules.review: After a game, the result shows how many words were still possible after each guess.
