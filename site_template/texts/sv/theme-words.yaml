theme-words.summary: Ett tema och tre gömda ord, nya varje dag.

theme.intro: Hitta tre ord som hör till temat. Fyll alla rader och gissa.
theme.tap: Tryck på en ruta för att skriva.
theme.input: Skriv dina tre ord
theme.tracker: Det du vet om varje bokstav
theme.submit: Gissa
theme.hint: Ledtråd
theme.attempts: Försök
theme.history: Dina försök
theme.noHistory: Här kommer dina försök att visas.
theme.results: Dela och statistik
theme.chart: Lösta, efter antal försök

theme.incomplete: Fyll alla rader först.
theme.unknown: "{word} finns inte i ordlistan."
theme.notWord: Finns inte i ordlistan
theme.repeated: De orden har du redan provat.
theme.changed: Spelet har ändrats, så brädet är nytt. Din statistik finns kvar.

theme.won: Löst på {n} försök
theme.won.one: Löst på första försöket
theme.withHints: med {n} visade bokstäver
theme.withHints.one: med en visad bokstav
theme.gaveUp: Det här var orden
theme.unsolved: Inte löst

theme.row: Ord {row}, {n} bokstäver
theme.cursor: "Ord {row}, bokstav {place} av {n}: {cell}."
theme.empty: tom
theme.revealed: visad
theme.allFound: alla hittade
theme.nothing: ingen träff
theme.solved: "{word} är rätt."

theme.stuck: Har du kört fast?
theme.reveal: Visa en bokstav
theme.revealHint: Du kan få se bokstaven vid markören, alltså bokstav {place} i ord {row}. Det syns i ditt resultat.
theme.letterIs: Bokstav {place} i ord {row} är {letter}.
theme.giveUp: Ge upp
theme.giveUpQuestion: Du får se svaren, och spelet räknas som olöst.
theme.giveUpYes: Visa svaren

theme.rules.goal: Tre ord på 4, 5 och 6 bokstäver är gömda, och alla har med temat att göra. Hitta dem på så få försök som möjligt.
theme.rules.attempt: Fyll alla olösta rader och gissa på dem samtidigt. Det är ett försök, och du har hur många som helst.
theme.rules.words: Varje rad måste vara ett ord. En gissning som inte godtas, eller som du redan har gjort, kostar ingenting.
theme.rules.relation: När du löser en rad får du läsa hur ordet hänger ihop med temat.
theme.rules.marks: Det här betyder markeringarna
theme.rules.correctWord: MJUK
theme.rules.correct: En ruta med en bock betyder rätt plats. M står rätt och låses där.
theme.rules.presentWord: VARJE
theme.rules.present: En cirkel betyder fel plats. Ett A ska stå någon annanstans, i det här ordet eller i något av de andra två.
theme.rules.surplusWord: PAPAYA
theme.rules.surplus: En ruta med ett streck betyder att det inte finns fler av den bokstaven. Här återstår bara ett A, så bara det första markeras. Varje rad har förtur till bokstäverna i sitt eget ord, och resten fördelas uppifrån och ner.
theme.rules.tracker: Alfabetet under brädet sammanfattar vad du vet. En bokstav stryks över om den inte finns i något av orden, och blir grå när du har hittat alla.
theme.rules.playing: Under spelet
theme.rules.typing: Tryck på brädet eller börja skriva. Nya bokstäver ersätter de gamla. Flytta markören genom att trycka på en ruta eller med piltangenterna, och gissa med Enter.
theme.rules.stuck: Om du kör fast kan du välja Ledtråd för att få se en bokstav, vilket syns i resultatet, eller för att ge upp.
theme.rules.daily: Ett nytt spel kommer vid midnatt, din tid. Sviten räknar hur många dagar i rad du har löst det. Tidigare spel finns i arkivet och påverkar inte sviten.
