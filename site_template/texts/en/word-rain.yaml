word-rain.summary: Catch falling letters and make words against the clock.

rain.score: Score
rain.time: Time
rain.lastWord: Last Word
rain.points: "{n} points"
rain.points.one: 1 point
rain.seconds: "{n}s"
rain.hurry: "{n} seconds left"

rain.mode: Game
rain.daily: Daily
rain.free: Free play
rain.challenge: Challenge
rain.intro: Tap or type to catch seven tiles, then make a word from them.
rain.legend.letters: RAIN
rain.legend.plain: Plain
rain.legend.blue: Double
rain.legend.red: Triple
rain.legend.green: More time
rain.slow: Slower pace
rain.best: "Best score: {n}"
rain.newBest: A new best score!
rain.ownList: "Word list: {name}"
rain.listLost: Your own word list could not be opened, so the site’s is in use.
rain.badLink: That challenge link is not complete. Ask your friend to send it again.
rain.friend.normal: Your friend got {score} from these tiles.
rain.friend.slow: Your friend got {score} at the slower pace.
rain.friend.won: You beat your friend’s {score}!
rain.friend.tied: You matched your friend’s {score}.
rain.friend.lost: Your friend wins, with {score}.
rain.go.ready: Start
rain.go.paused: Resume
rain.go.over: Play again
rain.go.free: Play a free game
rain.loading: Loading words…
rain.restart: New game
rain.pause: Pause
rain.paused: Paused
rain.over: Time’s up!
rain.sum: Words {words} · Time {time}

rain.sky: Falling letter tiles
rain.rack: Rack
rain.field: Type a letter to catch it, or a word to play it
rain.catch: Catch {n} more tiles
rain.catch.one: Catch 1 more tile
rain.compose: Tap or type a word
rain.full: "The rack is full: {letters}"
rain.erase: Erase a letter
rain.shuffle: Shuffle
rain.sort: Sort
rain.submit: Submit
rain.spaceKey: Space

rain.log: Your words
rain.emptyLog: No words played
rain.valid: Valid
rain.invalid: Not a word
rain.allTiles: All seven tiles!
rain.bestWord: "Best: {word} {points}"
rain.foundBest: Best possible!
rain.noWord: No word was possible

result.words: "{n} words"
result.words.one: 1 word
result.slow: slower pace
result.ownList: own word list

dare.title: Challenge a friend
dare.hint: Whoever opens your link gets the same tiles in the same order, and your {score} to beat.
dare.text: I got {score} in {title}. Can you do better with the same tiles?
dare.copy: Copy the link

table.daily.normal: Daily
table.free.normal: Free play
table.daily.slow: Daily, slower
table.free.slow: Free play, slower
table.chart: Scores

pace.hint: From your next game, tiles fall at half the speed. These scores are kept apart.

list.title: Word list
list.site: The site’s word list is in use.
list.own: "{name} is in use, with {count} words."
list.own.one: "{name} is in use, with 1 word."
list.hint: You can use your own, such as TWL, from a text file with a word on each line or from a JSON array. It stays on this device.
list.load: Load a list
list.remove: Remove my list
list.loaded: Your list has been loaded.
list.skipped: "{count} entries were left out, as they are not words that 2 to 7 tiles can spell."
list.skipped.one: 1 entry was left out, as it is not a word that 2 to 7 tiles can spell.
list.notKept: This browser could not keep it, so it lasts until you leave the page.
list.removed: Your list has been removed.
list.unchanged: Nothing has changed.
list.problem.tooLarge: "{name} is larger than {size} MB."
list.problem.notText: "{name} could not be read as text. Save the list as plain text, in UTF-8."
list.problem.encoding: Line {line} of {name} has a character that could not be read. Save the list as plain text, in UTF-8.
list.problem.json: '{name} is not a JSON array of words, such as ["rain", "snow"].'
list.problem.lines: "{name} needs one word on each line and nothing else. See line {line}."
list.problem.noWords: "{name} has no word that 2 to 7 of this game’s tiles can spell."

rainRules.goal: Score as much as you can in 150 seconds, by catching letters and making words.
rainRules.catch: Tap a falling tile, or press its letter, to move it to your rack. The rack holds seven.
rainRules.compose: When the rack is full, tap its tiles or type to make a word of two letters or more. If you hold a letter twice, typing takes the tile that is worth more.
rainRules.submit: Submit plays the word. Its tiles leave the rack, the others stay, and you catch again.
rainRules.goesOn: The rain and the clock go on while you think. Leaving the page pauses the game.
rainRules.scoring: Scoring
rainRules.sum: A word is worth the sum of its letters. A blue tile (×2) doubles its letter, and a red one (×3) triples it.
rainRules.valid: A valid word adds its points, and 5 seconds for each green tile (+5s). Using all seven tiles adds 50 points more.
rainRules.invalid: An invalid word takes its points off, and 5 seconds for each green tile.
rainRules.time: Every 5 seconds of play cost a point, so your score can be below zero.
rainRules.log: The log shows each word you played, and the best one that your rack held.
rainRules.letters: Letter points
rainRules.modes: Ways to play
rainRules.daily: The daily game gives everyone the same tiles, and you get one try. Finish it each day to build a streak. Past days are in the archive.
rainRules.free: Free play has new tiles every time.
rainRules.challenge: After a game, you can send a friend a link to the same tiles.
rainRules.slow: At the slower pace, tiles fall at half the speed and a little further apart. Its scores are kept apart.
rainRules.list: In the settings you can load a word list of your own, to use in place of the site’s.
rainRules.keyboard: Keyboard
rainRules.keys: Enter starts, resumes and submits. Backspace erases a letter, Space shuffles the rack, the up arrow sorts it, and Escape pauses.
