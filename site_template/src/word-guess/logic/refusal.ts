/** Why a guess is not taken. */
import { marksOf, type Round } from "./round";

/** `n` is the word's length, the letter's place from 1, or how many copies of it are needed. */
export interface Refusal {
  reason: "short" | "unknown" | "place" | "letter";
  n?: number;
  letter?: string;
}

/** Hard mode: correct letters stay in place, and every copy of a letter found is used again. */
export function ignoredClue({ secret, guesses }: Round, word: string): Refusal | undefined {
  const letters = [...word];
  for (const guess of [...guesses].reverse()) {
    const marks = marksOf(secret, guess);
    const place = marks.findIndex(
      (mark, at) => mark === "correct" && letters[at] !== [...guess][at],
    );
    if (place >= 0) return { reason: "place", n: place + 1, letter: [...guess][place] };
    const found = [...guess].filter((_, at) => marks[at] !== "absent");
    for (const letter of found) {
      const copies = (among: string[]) => among.filter((other) => other === letter).length;
      if (copies(letters) < copies(found)) return { reason: "letter", n: copies(found), letter };
    }
  }
}

export function refusalOf(
  round: Round,
  word: string,
  isWord: (word: string) => boolean,
  hard?: boolean,
): Refusal | undefined {
  const n = [...round.secret].length;
  if ([...word].length < n) return { reason: "short", n };
  // A published day's secret may have left the word list since.
  if (word !== round.secret && !isWord(word)) return { reason: "unknown" };
  return hard ? ignoredClue(round, word) : undefined;
}
