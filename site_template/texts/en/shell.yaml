shell.home: All games
shell.needsScript: This game needs JavaScript.
shell.cannotSave: This browser cannot save your game. You can still play.
shell.cannotLoad: The game could not load. Check your connection.
shell.cannotOpen: That could not load. Try again, or reload the page.
shell.retry: Try again

mark.correct: correct
mark.present: elsewhere
mark.absent: absent

day.number: No. {number}
day.new: A new puzzle is ready.
day.playToday: Play today’s puzzle
day.openArchive: Open the archive
day.notStarted: The first puzzle arrives on {date}.
day.unknown: There is no puzzle for that day.
day.future: That puzzle is not out yet.
day.withdrawn: This day’s puzzle has been withdrawn.
day.unpublished: This day’s puzzle has not been published yet.

dialog.close: Close
dialog.cancel: Cancel

help.title: How to play
help.play: Play {title}

share.share: Share
share.copy: Copy result
share.copied: Copied.
share.select: Select the text and copy it.
share.text: Text to copy

stats.title: Statistics
stats.played: Played
stats.winRate: Win rate
stats.streak: Streak
stats.bestStreak: Best streak
stats.bestScore: Best score
stats.calendar: Days played
stats.next: Next puzzle in

calendar.earlier: Previous month
calendar.later: Next month
calendar.month: Month
calendar.won: solved
calendar.lost: not solved
calendar.playing: started

archive.title: Archive
archive.hint: Pick any past day. Archive games leave your statistics and streak as they are.

transfer.title: Back up, move or reset
transfer.hint: Your statistics are kept in this browser only. Take a copy to keep them safe, or to bring them to another device.
transfer.export: Take a copy
transfer.saveFile: Save a file
transfer.copyCode: Copy a code
transfer.import: Bring a copy in
transfer.importHint: It is added to what is here. No game counts twice.
transfer.code: Paste a code
transfer.importCode: Import the code
transfer.openFile: Open a file
transfer.imported: Your statistics have been imported.
transfer.unreadable: That is not a copy of statistics. Nothing has changed.
transfer.otherGame: Those statistics belong to another game. Nothing has changed.
transfer.reset: Reset statistics
transfer.resetQuestion: This erases your statistics for this game, streaks included. It cannot be undone.
transfer.resetYes: Erase them
transfer.resetDone: Your statistics have been reset.

settings.title: Settings
settings.theme: Theme
settings.dark: Dark
settings.light: Light
settings.device: Automatic
settings.contrast: High contrast
settings.contrastHint: Orange and blue marks, and stronger lines.

home.tagline: Word games for every day.

credits.title: Credits
credits.software: This site is made with Puzzlepress, which is open source under the MIT licence. It sets no cookies and tracks nobody.
credits.words: The games’ words come from these open sources.
credits.licence: "Licence: {name}"

missing.title: Page not found
missing.text: There is no page at this address.
missing.home: Go to {title}

offline.title: You are offline
offline.text: This page has not been saved on your device. The games play without a connection.
