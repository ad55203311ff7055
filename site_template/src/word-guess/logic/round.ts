/** One secret, and the guesses at it. */
import { markBoard, type Mark } from "../../shell/marking";

export interface Round {
  secret: string;
  guesses: string[];
  gaveUp?: boolean;
}

export type State = "playing" | "won" | "lost";

export const marksOf = (secret: string, guess: string): Mark[] => markBoard([secret], [guess])[0];

export function stateOf({ secret, guesses, gaveUp }: Round, limit: number | null): State {
  if (guesses.includes(secret)) return "won";
  return gaveUp || guesses.length >= (limit ?? Infinity) ? "lost" : "playing";
}

/** The best mark that a letter has had, so a surplus copy never makes it absent. */
export function bestMark({ secret, guesses }: Round, letter: string): Mark | undefined {
  const marks = guesses.flatMap((guess) =>
    marksOf(secret, guess).filter((_, place) => [...guess][place] === letter),
  );
  return (["correct", "present", "absent"] as const).find((mark) => marks.includes(mark));
}

/** Whether a stored value is a round. It may throw instead of saying no. */
export function isRound({ secret, guesses }: Round): boolean {
  return [secret, ...guesses].every((word) => [...word.trim()].length === [...secret].length);
}
