word-guess.summary: Lista ut det hemliga ordet på {length} bokstäver. Varje gissning ger ledtrådar.

guess.intro: Gissa ett ord på {n} bokstäver.
guess.turn: Gissning {n}
guess.turnOf: Gissning {n} av {limit}
guess.input: Skriv din gissning
guess.board: Dina gissningar
guess.keyboard: Tangentbord
guess.submit: Gissa
guess.erase: Sudda
guess.new: Nytt ord
guess.today: Dagens ord
guess.won: rätt svar
guess.solved: Löst på {n} gissningar
guess.solved.one: Löst på första gissningen
guess.secret: Ordet var {word}
guess.lost: Bättre lycka nästa gång.
guess.previous: Ordet var {word}. Här är ett nytt.
guess.challenge: Ord från en vän
guess.changed: Ordet har bytts ut, så du får börja om.
guess.badLink: Länken till utmaningen fungerar inte. Be din vän att skicka den igen.

refusal.short: Ordet ska ha {n} bokstäver.
refusal.unknown: "{word} finns inte i ordlistan."

hard.place: "Svårt läge: bokstav {n} måste vara {letter}."
hard.letter: "Svårt läge: {letter} måste vara med {n} gånger."
hard.letter.one: "Svårt läge: {letter} måste vara med."
hard.title: Svårt läge
hard.hint: Bokstäver som du har hittat måste vara med i varje gissning.

giveUp.title: Ge upp
giveUp.question: Du får se ordet, och spelet räknas som olöst.
giveUp.yes: Visa ordet

outcome.open: Resultat
outcome.chart: Lösta ord efter antal gissningar
outcome.guesses: "{n} gissningar"
outcome.guesses.one: 1 gissning
outcome.unsolved: Inte löst

review.start: Från början var {n} ord möjliga.
review.start.one: Bara ett ord var möjligt.
review.left: "{n} ord kvar"
review.left.one: 1 ord kvar
review.found: Rätt

challenge.open: Utmana
challenge.title: Utmana en vän
challenge.hint: Välj ett ord och skicka länken. Ordet syns inte i den.
challenge.word: Ditt ord på {n} bokstäver
challenge.ready: Länken till {word} är klar.
challenge.copy: Kopiera länken
challenge.text: Jag har valt ett ord i {title}. Kan du lista ut det?

guessRules.goal: Lista ut det hemliga ordet på {n} bokstäver.
guessRules.limit: Du har {n} gissningar på dig.
guessRules.limit.one: Du har en enda gissning på dig.
guessRules.noLimit: Du får gissa hur många gånger du vill, men ju färre desto bättre.
guessRules.words: Varje gissning ska vara ett ord på {n} bokstäver som finns i ordlistan. En gissning som inte godtas kostar ingenting.
guessRules.letters: "{letters} och {last} är egna bokstäver."
guessRules.letters.one: "{last} är en egen bokstav."
guessRules.typing: Skriv på tangentbordet eller tryck på bokstäverna på skärmen. Avsluta med Gissa eller Enter.
guessRules.marks: Det här betyder markeringarna
guessRules.correctWord: FRÅGA
guessRules.correct: En ruta med en bock betyder rätt plats. Ordet börjar på F.
guessRules.presentWord: SÖDER
guessRules.present: En cirkel betyder fel plats. Ö finns i ordet, men någon annanstans.
guessRules.absentWord: MJÖLK
guessRules.absent: En ruta med ett streck betyder att bokstaven inte är med. Det finns inget L i ordet.
guessRules.surplusWord: SVALA
guessRules.surplus: En bokstav ger bara träff så många gånger som den finns i ordet. Här finns bara ett A, så det andra får ett streck. På tangentbordet behåller varje bokstav sin bästa markering.
guessRules.more: Fler sätt att spela
guessRules.new: Börja om med knappen Nytt ord, med mellanslag eller genom att ladda om sidan. Gör du det mitt i ett spel får du veta vilket ordet var. Inget ord kommer tillbaka förrän du har haft alla.
guessRules.streak: Sviten visar hur många ord i rad du har löst. Den bryts om du börjar om efter att ha gissat.
guessRules.daily: Alla får samma ord, och vid midnatt kommer ett nytt. Sviten visar hur många dagar i rad du har löst ordet. Tidigare dagar finns i arkivet och påverkar inte sviten.
guessRules.giveUp: Om du kör fast kan du välja Ge upp och få se ordet.
guessRules.hard: I svårt läge, som du slår på i inställningarna, måste bokstäver på rätt plats stå kvar och de andra som du har hittat vara med igen.
guessRules.challenge: Med Utmana skapar du en länk till ett ord som du väljer själv. Ord från vänner räknas inte i statistiken.
guessRules.review: Efter spelet visar resultatet hur många ord som fortfarande var möjliga efter varje gissning.
