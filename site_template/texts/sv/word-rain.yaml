word-rain.summary: Fånga fallande bokstäver och bilda ord innan tiden tar slut.

rain.score: Poäng
rain.time: Tid
rain.lastWord: Senaste ord
rain.points: "{n} poäng"
rain.points.one: 1 poäng
rain.seconds: "{n}s"
rain.hurry: "{n} sekunder kvar"

rain.mode: Spel
rain.daily: Dagens
rain.free: Fritt spel
rain.challenge: Utmaning
rain.intro: Fånga sju brickor genom att trycka eller skriva, och bilda sedan ett ord.
rain.legend.letters: REGN
rain.legend.plain: Vanlig
rain.legend.blue: Dubbel
rain.legend.red: Trippel
rain.legend.green: Mer tid
rain.slow: Lugnare tempo
rain.best: "Rekord: {n}"
rain.newBest: Nytt rekord!
rain.ownList: "Ordlista: {name}"
rain.listLost: Din egen ordlista gick inte att öppna, så webbplatsens används.
rain.badLink: Länken till utmaningen är ofullständig. Be din vän att skicka den igen.
rain.friend.normal: Din vän fick {score} med de här brickorna.
rain.friend.slow: Din vän fick {score} i lugnare tempo.
rain.friend.won: Du slog din väns {score}!
rain.friend.tied: Oavgjort! Din vän fick också {score}.
rain.friend.lost: Din vän vinner med sina {score}.
rain.go.ready: Starta
rain.go.paused: Fortsätt
rain.go.over: Spela igen
rain.go.free: Spela fritt
rain.loading: Läser in ord…
rain.restart: Nytt spel
rain.pause: Pausa
rain.paused: Paus
rain.over: Tiden är ute!
rain.sum: Ord {words} · Tid {time}

rain.sky: Fallande bokstavsbrickor
rain.rack: Brickställ
rain.field: Skriv en bokstav för att fånga den, eller ett ord för att spela det
rain.catch: Fånga {n} brickor till
rain.catch.one: Fånga en bricka till
rain.compose: Bilda ett ord
rain.full: "Stället är fullt: {letters}"
rain.erase: Sudda en bokstav
rain.shuffle: Blanda
rain.sort: Sortera
rain.submit: Spela ordet
rain.spaceKey: Mellanslag

rain.log: Dina ord
rain.emptyLog: Inga spelade ord
rain.valid: Godkänt
rain.invalid: Inget ord
rain.allTiles: Alla sju brickor!
rain.bestWord: "Bäst: {word} {points}"
rain.foundBest: Bästa möjliga!
rain.noWord: Inget ord var möjligt

result.words: "{n} ord"
result.words.one: 1 ord
result.slow: lugnare tempo
result.ownList: egen ordlista

dare.title: Utmana en vän
dare.hint: Den som öppnar din länk får samma brickor i samma ordning, och dina {score} att slå.
dare.text: Jag fick {score} i {title}. Kan du slå det med samma brickor?
dare.copy: Kopiera länken

table.daily.normal: Dagens
table.free.normal: Fritt spel
table.daily.slow: Dagens, lugnare
table.free.slow: Fritt, lugnare
table.chart: Poäng

pace.hint: Från nästa omgång faller brickorna hälften så fort. De resultaten räknas för sig.

list.title: Ordlista
list.site: Webbplatsens ordlista används.
list.own: "{name} används, med {count} ord."
list.own.one: "{name} används, med 1 ord."
list.hint: Du kan använda en egen, från en textfil med ett ord per rad eller en JSON-lista. Den stannar på den här enheten.
list.load: Läs in en lista
list.remove: Ta bort min lista
list.loaded: Din lista är inläst.
list.skipped: "{count} poster hoppades över, eftersom de inte är ord som går att lägga med 2 till 7 brickor."
list.skipped.one: En post hoppades över, eftersom den inte är ett ord som går att lägga med 2 till 7 brickor.
list.notKept: Webbläsaren kunde inte spara den, så den gäller bara tills du lämnar sidan.
list.removed: Din lista är borttagen.
list.unchanged: Inget har ändrats.
list.problem.tooLarge: "{name} är större än {size} MB."
list.problem.notText: "{name} gick inte att läsa som text. Spara listan som oformaterad text i UTF-8."
list.problem.encoding: Rad {line} i {name} har ett tecken som inte gick att läsa. Spara listan som oformaterad text i UTF-8.
list.problem.json: '{name} är inte en JSON-lista med ord, som ["regn", "snö"].'
list.problem.lines: "{name} ska ha ett ord per rad och inget annat. Se rad {line}."
list.problem.noWords: "{name} har inget ord som går att lägga med 2 till 7 av spelets brickor."

rainRules.goal: Fånga bokstäver, bilda ord och samla så många poäng du kan på 150 sekunder.
rainRules.catch: Tryck på en fallande bricka, eller skriv dess bokstav, så hamnar den i ditt ställ. Stället rymmer sju.
rainRules.compose: När stället är fullt bildar du ett ord på minst två bokstäver genom att trycka på brickorna eller skriva. Skriver du en bokstav som du har två av används brickan som är värd mest.
rainRules.submit: När du spelar ordet lämnar dess brickor stället. De andra står kvar, och du fångar nya.
rainRules.goesOn: Regnet och klockan fortsätter medan du tänker. Spelet pausas om du lämnar sidan.
rainRules.scoring: Poäng
rainRules.sum: Ett ord är värt summan av sina bokstäver. En blå bricka (×2) ger dubbla bokstavspoäng och en röd (×3) tredubbla.
rainRules.valid: Ett godkänt ord ger sina poäng, och 5 sekunder för varje grön bricka (+5s). Använder du alla sju brickor får du 50 poäng extra.
rainRules.invalid: Ett ogiltigt ord kostar sina poäng, och 5 sekunder för varje grön bricka.
rainRules.time: Var femte sekund förlorar du en poäng, så du kan hamna under noll.
rainRules.log: Listan visar varje ord du har spelat, och det bästa som fanns i stället.
rainRules.letters: Bokstävernas poäng
rainRules.modes: Sätt att spela
rainRules.daily: I dagens spel får alla samma brickor, och du har ett försök. Spela klart varje dag så växer din svit. Tidigare dagar finns i arkivet.
rainRules.free: I fritt spel får du nya brickor varje gång.
rainRules.challenge: Efter en omgång kan du skicka en länk med samma brickor till en vän.
rainRules.slow: I lugnare tempo faller brickorna hälften så fort och lite glesare. De resultaten räknas för sig.
rainRules.list: I inställningarna kan du läsa in en egen ordlista, som då gäller i stället för webbplatsens.
rainRules.keyboard: Tangentbord
rainRules.keys: Enter startar, fortsätter och spelar ordet. Backsteg suddar en bokstav, mellanslag blandar brickorna, uppåtpil sorterar dem och Escape pausar.
