/** Hard mode, in which every guess uses the clues so far. */
import { marksOf, type Round } from "./round";

/** `n` is the letter's place from 1, or how many copies of it are needed. */
export interface Clue {
  reason: "place" | "letter";
  n: number;
  letter: string;
}

/** Correct letters stay in place, and every copy of a letter found is used again. */
export function ignoredClue({ secret, guesses }: Round, word: string): Clue | undefined {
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

/** Whether hard mode would have taken every guess. */
export function usedEveryClue({ secret, guesses }: Round): boolean {
  return guesses.every(
    (word, index) => !ignoredClue({ secret, guesses: guesses.slice(0, index) }, word),
  );
}
