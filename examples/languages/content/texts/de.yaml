# `puzzlepress texts` prints every key with its English text.
shell.home: Alle Spiele
shell.needsScript: Dieses Spiel braucht JavaScript.
shell.cannotSave: Dieser Browser kann nichts speichern. Du kannst trotzdem spielen.
shell.cannotLoad: Das Spiel konnte nicht geladen werden. Prüfe deine Verbindung.
shell.cannotOpen: Das ließ sich nicht öffnen. Versuche es noch einmal oder lade die Seite neu.
shell.retry: Noch einmal versuchen

mark.correct: richtig
mark.present: an anderer Stelle
mark.absent: nicht dabei

day.number: Nr. {number}
day.new: Ein neues Rätsel ist da.
day.playToday: Zum heutigen Rätsel
day.openArchive: Archiv öffnen
day.notStarted: Das erste Rätsel erscheint am {date}.
day.unknown: Für diesen Tag gibt es kein Rätsel.
day.future: Dieses Rätsel ist noch nicht erschienen.
day.withdrawn: Das Rätsel dieses Tages wurde zurückgezogen.
day.unpublished: Das Rätsel dieses Tages ist noch nicht veröffentlicht.

dialog.close: Schließen
dialog.cancel: Abbrechen

help.title: So wird gespielt
help.play: "{title} spielen"

share.share: Teilen
share.copy: Ergebnis kopieren
share.copied: Kopiert.
share.select: Markiere den Text und kopiere ihn.
share.text: Text zum Kopieren

stats.title: Statistik
stats.played: Gespielt
stats.winRate: Gelöst
stats.streak: Serie
stats.bestStreak: Längste Serie
stats.bestScore: Bestes Spiel
stats.calendar: Gespielte Tage
stats.next: Nächstes Rätsel in

calendar.earlier: Voriger Monat
calendar.later: Nächster Monat
calendar.month: Monat
calendar.won: gelöst
calendar.lost: nicht gelöst
calendar.playing: begonnen

archive.title: Archiv
archive.hint: Wähle einen früheren Tag. Spiele aus dem Archiv ändern weder Statistik noch Serie.

transfer.title: Sichern, übertragen oder löschen
transfer.hint: Deine Statistik liegt nur in diesem Browser. Mit einer Kopie sicherst du sie oder bringst sie auf ein anderes Gerät.
transfer.export: Kopie erstellen
transfer.saveFile: Datei speichern
transfer.copyCode: Code kopieren
transfer.import: Kopie einlesen
transfer.importHint: Sie wird mit dem Vorhandenen zusammengeführt. Kein Spiel zählt doppelt.
transfer.code: Code einfügen
transfer.importCode: Code einlesen
transfer.openFile: Datei öffnen
transfer.imported: Deine Statistik wurde eingelesen.
transfer.unreadable: Das ist keine Kopie einer Statistik. Es wurde nichts geändert.
transfer.otherGame: Diese Statistik gehört zu einem anderen Spiel. Es wurde nichts geändert.
transfer.reset: Statistik löschen
transfer.resetQuestion: Deine Statistik für dieses Spiel wird gelöscht, auch die Serien. Das lässt sich nicht rückgängig machen.
transfer.resetYes: Löschen
transfer.resetDone: Deine Statistik wurde gelöscht.

settings.title: Einstellungen
settings.theme: Darstellung
settings.dark: Dunkel
settings.light: Hell
settings.device: Automatisch
settings.contrast: Hoher Kontrast
settings.contrastHint: Markierungen in Orange und Blau, dazu kräftigere Linien.

home.tagline: Wortspiele für jeden Tag.

credits.title: Quellen
credits.software: Diese Website ist mit Puzzlepress erstellt, das unter der MIT-Lizenz quelloffen ist. Sie setzt keine Cookies und verfolgt niemanden.
credits.words: Die Wörter der Spiele stammen aus diesen offenen Quellen.
credits.licence: "Lizenz: {name}"

missing.title: Seite nicht gefunden
missing.text: Unter dieser Adresse gibt es keine Seite.
missing.home: Zu {title}

offline.title: Du bist offline
offline.text: Diese Seite ist nicht auf deinem Gerät gespeichert. Die Spiele funktionieren auch ohne Verbindung.

word-guess.summary: Finde das geheime Wort mit {length} Buchstaben. Jeder Versuch gibt dir Hinweise.

guess.intro: Rate ein Wort mit {n} Buchstaben.
guess.turn: Versuch {n}
guess.turnOf: Versuch {n} von {limit}
guess.input: Gib dein Wort ein
guess.board: Deine Versuche
guess.keyboard: Tastatur
guess.submit: Raten
guess.erase: Löschen
guess.new: Neu
guess.today: Heutiges Wort
guess.won: Richtig!
guess.solved: Gelöst in {n} Versuchen
guess.solved.one: Gelöst im ersten Versuch
guess.secret: Das Wort war {word}
guess.lost: Vielleicht beim nächsten Mal.
guess.previous: Das Wort war {word}. Hier ist ein neues.
guess.challenge: Ein Wort für dich
guess.changed: Das Wort dieses Tages wurde geändert, deshalb beginnst du von vorn.
guess.badLink: Dieser Link funktioniert nicht. Lass ihn dir noch einmal schicken.

refusal.short: Das Wort braucht {n} Buchstaben.
refusal.unknown: "{word} steht nicht in der Wortliste."

hard.place: "Schwerer Modus: Buchstabe {n} muss {letter} sein."
hard.letter: "Schwerer Modus: {letter} muss {n}-mal vorkommen."
hard.letter.one: "Schwerer Modus: {letter} muss vorkommen."
hard.title: Schwerer Modus
hard.hint: Gefundene Buchstaben müssen in jedem Versuch vorkommen.

giveUp.title: Aufgeben
giveUp.question: Du siehst das Wort, und das Spiel gilt als nicht gelöst.
giveUp.yes: Wort zeigen

outcome.open: Ergebnis
outcome.chart: Gelöst, nach Zahl der Versuche
outcome.guesses: "{n} Versuche"
outcome.guesses.one: 1 Versuch
outcome.unsolved: Nicht gelöst

review.start: Am Anfang waren {n} Wörter möglich.
review.start.one: Nur ein Wort war möglich.
review.left: noch {n} Wörter
review.left.one: noch 1 Wort
review.found: Gefunden

challenge.open: Duell
challenge.title: Jemanden herausfordern
challenge.hint: Wähle ein Wort und verschicke den Link. Das Wort ist darin nicht zu lesen.
challenge.word: Dein Wort mit {n} Buchstaben
challenge.ready: Der Link zu {word} ist fertig.
challenge.copy: Link kopieren
challenge.text: Ich habe bei {title} ein Wort gewählt. Findest du es?

guessRules.goal: Finde das geheime Wort mit {n} Buchstaben.
guessRules.limit: Du hast {n} Versuche.
guessRules.limit.one: Du hast einen einzigen Versuch.
guessRules.noLimit: Du darfst beliebig oft raten, aber weniger ist besser.
guessRules.words: Jeder Versuch muss ein Wort mit {n} Buchstaben aus der Wortliste sein. Ein abgelehntes Wort kostet nichts.
guessRules.letters: "{letters} und {last} sind eigene Buchstaben."
guessRules.letters.one: "{last} ist ein eigener Buchstabe."
guessRules.typing: Schreibe mit deiner Tastatur oder tippe auf die Tasten am Bildschirm. Bestätige mit „Raten“ oder der Eingabetaste.
guessRules.marks: Das bedeuten die Markierungen
guessRules.correctWord: KÄFER
guessRules.correct: Ein Feld mit Haken ist richtig. Das K steht an seinem Platz.
guessRules.presentWord: MÜHLE
guessRules.present: Ein Kreis heißt, dass der Buchstabe woanders steht. Das Ü kommt vor, aber nicht hier.
guessRules.absentWord: GRÖẞE
guessRules.absent: Ein Feld mit Strich heißt, dass der Buchstabe fehlt. Das Wort hat kein ẞ.
guessRules.surplusWord: BIENE
guessRules.surplus: Ein Buchstabe trifft nur so oft, wie er im Wort vorkommt. Hier gibt es nur ein E, also bekommt das zweite einen Strich. Auf der Tastatur behält jeder Buchstabe seine beste Markierung.
guessRules.more: Weitere Möglichkeiten
guessRules.new: Mit „Neu“, der Leertaste oder durch Neuladen der Seite beginnst du von vorn. Mitten im Spiel erfährst du dann das Wort. Kein Wort kommt wieder, bevor du alle hattest.
guessRules.streak: Deine Serie zählt die Wörter, die du nacheinander löst. Sie endet, wenn du nach einem Versuch neu beginnst.
guessRules.daily: Alle bekommen dasselbe Wort, und um Mitternacht gibt es ein neues. Deine Serie zählt die Tage, an denen du es nacheinander löst. Frühere Tage stehen im Archiv und zählen nicht dazu.
guessRules.giveUp: Wenn du nicht weiterkommst, zeigt dir „Aufgeben“ das Wort.
guessRules.hard: Im schweren Modus, den du in den Einstellungen findest, müssen richtige Buchstaben stehen bleiben und die übrigen gefundenen wieder vorkommen.
guessRules.challenge: Mit „Duell“ erstellst du einen Link zu einem Wort deiner Wahl. Solche Wörter zählen nicht in der Statistik.
guessRules.review: Nach dem Spiel zeigt das Ergebnis, wie viele Wörter nach jedem Versuch noch möglich waren.
