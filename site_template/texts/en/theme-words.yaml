theme-words.summary: One theme and three hidden words, new every day.

theme.intro: Find three words that go with this theme. Fill every row, then submit.
theme.tap: Tap a tile to type.
theme.input: Type your three words
theme.tracker: What is known of each letter
theme.submit: Submit
theme.hint: Hint
theme.attempts: Attempts
theme.history: Your attempts
theme.noHistory: Your attempts will be listed here.
theme.results: Share and stats
theme.chart: Solved, by attempts

theme.incomplete: Fill every row first.
theme.unknown: "{word} is not in the word list."
theme.notWord: Not in the word list
theme.repeated: You have tried those words already.
theme.changed: This puzzle has changed, so the board is new. Your statistics stand.

theme.won: Solved in {n} attempts
theme.won.one: Solved in 1 attempt
theme.withHints: with {n} letters revealed
theme.withHints.one: with 1 letter revealed
theme.gaveUp: Those were the words
theme.unsolved: Not solved

theme.row: Word {row}, {n} letters
theme.cursor: "Word {row}, letter {place} of {n}: {cell}."
theme.empty: empty
theme.revealed: revealed
theme.allFound: all found
theme.nothing: all absent
theme.solved: "{word} is right."

theme.stuck: Stuck?
theme.reveal: Reveal a letter
theme.revealHint: You can reveal the letter under the cursor, which is letter {place} of word {row}. Your result will show that you did.
theme.letterIs: Letter {place} of word {row} is {letter}.
theme.giveUp: Give up
theme.giveUpQuestion: You will see the answers, and this puzzle will count as not solved.
theme.giveUpYes: Show the answers

theme.rules.goal: Three words of 4, 5 and 6 letters are hidden, and each has to do with the theme. Find them in as few attempts as you can.
theme.rules.attempt: Fill every unsolved row and submit them together. That is one attempt, and you have as many as you need.
theme.rules.words: Each row must be a word. A refused or repeated attempt costs nothing.
theme.rules.relation: Solve a row to read how its word belongs to the theme.
theme.rules.marks: What the marks mean
theme.rules.correctWord: MUCH
theme.rules.correct: A square with a tick is correct. The M is in its place, and stays locked there.
theme.rules.presentWord: VAGUE
theme.rules.present: A circle means elsewhere. An A is still to be placed, in this word or in one of the other two.
theme.rules.surplusWord: CABANA
theme.rules.surplus: A square with a dash is absent, which means that no more of that letter is hidden. Here just one A is left to find, so only the first is marked. A row has first claim on its own word’s letters, and the rest go to the rows from the top down.
theme.rules.tracker: The alphabet under the board sums up what you know. A letter is struck out if it is in none of the words, and turns grey once you have found all of its copies.
theme.rules.playing: Playing
theme.rules.typing: Tap the board or start typing. New letters replace the old ones. Tap a tile or use the arrow keys to move, and press Enter to submit.
theme.rules.stuck: If you are stuck, Hint lets you reveal a letter, which shows in your result, or give up.
theme.rules.daily: A new puzzle comes at midnight, your time. Your streak counts the days in a row that you solve it. Past puzzles are in the archive, and do not affect the streak.
