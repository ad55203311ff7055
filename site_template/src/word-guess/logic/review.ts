/** Looking back on a round. */
import { marksOf, type Round } from "./round";

/** How many words could be the secret at the start, and then after each guess. */
export function stillPossible({ secret, guesses }: Round, candidates: string[]): number[] {
  let left = [...new Set(candidates).add(secret)];
  const counts = [left.length];
  for (const guess of guesses) {
    const marks = marksOf(secret, guess).join();
    left = left.filter((word) => marksOf(word, guess).join() === marks);
    counts.push(left.length);
  }
  return counts;
}
