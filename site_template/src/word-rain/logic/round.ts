import { RACK_SIZE, type Outcome } from "./scoring";
import type { Pace, Progress } from "./game";

/** A game as it is saved. */
export interface Round {
  /** The same in every tab, so that a game counts once. */
  id: string;
  date: string;
  seed: number;
  pace: Pace;
  /** Missing until the game starts. */
  progress?: Progress;
  /** A word was judged by the player's own list. */
  ownList?: boolean;
}

const areWhole = (...values: unknown[]) => values.every(Number.isInteger);
const isOutcome = ({ word, points, seconds }: Outcome) =>
  typeof word === "string" && areWhole(points, seconds);

/** Checks a saved record. It may throw instead of saying no. */
export function isRound({ id, date, seed, pace, progress }: Round): boolean {
  const { step, falling, rack, plays } = progress!;
  return (
    [id, date, ...rack.map((tile) => tile.letter)].every((text) => typeof text === "string") &&
    ["normal", "slow"].includes(pace) &&
    areWhole(seed, step, ...falling) &&
    rack.length <= RACK_SIZE &&
    rack.every((tile) => areWhole(tile.points, tile.multiplier)) &&
    plays.every((play) => isOutcome(play) && (!play.best || isOutcome(play.best)))
  );
}
