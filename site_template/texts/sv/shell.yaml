shell.home: Alla spel
shell.needsScript: Spelet behöver JavaScript.
shell.cannotSave: Det går inte att spara i den här webbläsaren, men du kan spela ändå.
shell.cannotLoad: Spelet kunde inte laddas. Kontrollera anslutningen.
shell.cannotOpen: Det gick inte att öppna. Försök igen eller ladda om sidan.
shell.retry: Försök igen

mark.correct: rätt plats
mark.present: fel plats
mark.absent: inte med

day.number: Nr {number}
day.new: Ett nytt spel har kommit.
day.playToday: Till dagens spel
day.openArchive: Öppna arkivet
day.notStarted: Det första spelet kommer den {date}.
day.unknown: Det finns inget spel för den dagen.
day.future: Det spelet har inte släppts än.
day.withdrawn: Spelet för den här dagen har dragits tillbaka.
day.unpublished: Spelet för den här dagen har inte publicerats än.

dialog.close: Stäng
dialog.cancel: Avbryt

help.title: Så spelar du
help.play: Spela {title}

share.share: Dela
share.copy: Kopiera resultatet
share.copied: Kopierat.
share.select: Markera texten och kopiera den.
share.text: Text att kopiera

stats.title: Statistik
stats.played: Spelade
stats.winRate: Andel vunna
stats.streak: Svit
stats.bestStreak: Längsta svit
stats.bestScore: Bästa resultat
stats.calendar: Dagar du har spelat
stats.next: Nästa spel om

calendar.earlier: Föregående månad
calendar.later: Nästa månad
calendar.month: Månad
calendar.won: löst
calendar.lost: inte löst
calendar.playing: påbörjat

archive.title: Arkiv
archive.hint: Välj en tidigare dag. Spel ur arkivet påverkar varken din statistik eller din svit.

transfer.title: Säkerhetskopiera, flytta eller nollställ
transfer.hint: Statistiken finns bara i den här webbläsaren. Ta en kopia för säkerhets skull, eller för att flytta den till en annan enhet.
transfer.export: Ta en kopia
transfer.saveFile: Spara som fil
transfer.copyCode: Kopiera som kod
transfer.import: Läs in en kopia
transfer.importHint: Kopian slås ihop med det som redan finns här. Inget spel räknas två gånger.
transfer.code: Klistra in en kod
transfer.importCode: Läs in koden
transfer.openFile: Öppna en fil
transfer.imported: Statistiken är inläst.
transfer.unreadable: Det gick inte att läsa in kopian. Inget har ändrats.
transfer.otherGame: Statistiken hör till ett annat spel. Inget har ändrats.
transfer.reset: Nollställ statistiken
transfer.resetQuestion: All din statistik för det här spelet raderas, även sviterna. Det går inte att ångra.
transfer.resetYes: Radera
transfer.resetDone: Statistiken är nollställd.

settings.title: Inställningar
settings.theme: Tema
settings.dark: Mörkt
settings.light: Ljust
settings.device: Automatiskt
settings.contrast: Hög kontrast
settings.contrastHint: Markeringar i orange och blått, och tydligare linjer.

home.tagline: Ordspel för varje dag.

credits.title: Källor
credits.software: Webbplatsen är gjord med Puzzlepress, som har öppen källkod under MIT-licensen. Den använder inga kakor och spårar dig inte.
credits.words: Orden i spelen kommer från de här öppna källorna.
credits.licence: "Licens: {name}"

missing.title: Sidan finns inte
missing.text: Det finns ingen sida på den här adressen.
missing.home: Gå till {title}

offline.title: Du är offline
offline.text: Den här sidan finns inte sparad på din enhet. Spelen fungerar utan uppkoppling.
