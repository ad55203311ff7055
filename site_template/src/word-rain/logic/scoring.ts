import type { Tile } from "./tiles";

export const RACK_SIZE = 7;
export const SHORTEST_WORD = 2;

const FULL_RACK_BONUS = 50;
export const SECONDS_PER_GREEN = 5;

export interface Outcome {
  word: string;
  points: number;
  seconds: number;
}

function tileValue(tile: Tile): number {
  return tile.points * tile.multiplier;
}

/** Sorts the more valuable tile first: by points, then green before plain. */
export function byValue(a: Tile, b: Tile): number {
  return tileValue(b) - tileValue(a) || Number(b.green) - Number(a.green);
}

export function spelling(tiles: readonly Tile[]): string {
  return tiles.map((tile) => tile.letter).join("");
}

/** What playing these tiles wins or loses. */
export function scoreWord(tiles: readonly Tile[], valid: boolean): Outcome {
  const word = spelling(tiles);
  const points = tiles.reduce((sum, tile) => sum + tileValue(tile), 0);
  const seconds = tiles.filter((tile) => tile.green).length * SECONDS_PER_GREEN;
  // Subtracting from 0 never gives -0.
  if (!valid) return { word, points: 0 - points, seconds: 0 - seconds };
  return { word, points: points + (tiles.length === RACK_SIZE ? FULL_RACK_BONUS : 0), seconds };
}
