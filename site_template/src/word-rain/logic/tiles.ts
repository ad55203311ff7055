import { seededRandom, type Random } from "./random";

/** A language's letters, each with its points and its copies in the bag. */
export type TileSet = Record<string, [points: number, count: number]>;

export interface Tile {
  letter: string;
  points: number;
  /** 2 on a blue tile, 3 on a red one. */
  multiplier: number;
  green: boolean;
}

/** A tile on its way down. */
export interface Drop {
  /** Its place in the stream, from 0. */
  id: number;
  tile: Tile;
  lane: number;
  /** At the normal pace. */
  fallSeconds: number;
}

export const LANES = 6;

const BLUE_SHARE = 0.1;
const RED_SHARE = 0.04;
const GREEN_SHARE = 0.05;
const FALL_SECONDS: Record<number, [number, number]> = { 1: [3, 4], 2: [2.4, 3], 3: [2, 2.4] };
/** A tile differs from this many before it, and is a vowel if none of them was. */
const LETTER_MEMORY = 4;
/** A fast tile can overtake this many before it, so it keeps out of their lanes. */
const LANE_MEMORY = 3;

/** Latin, Greek and Cyrillic vowels, whatever their accents. */
export function isVowel(letter: string): boolean {
  return letter !== "Й" && /[AEIOUÆØŒΑΕΗΙΟΥΩАЕИОУЫЭЮЯІЄ]/.test(letter.normalize("NFD"));
}

/** The letters that may follow `recent`. A rule that an alphabet cannot meet gives way. */
function allowedAfter(recent: string[], letters: string[]): string[] {
  const fresh = letters.filter((letter) => !recent.includes(letter));
  const vowels = fresh.filter(isVowel);
  const vowelIsDue = recent.length === LETTER_MEMORY && !recent.some(isVowel);
  if (vowelIsDue && vowels.length) return vowels;
  return fresh.length ? fresh : letters;
}

/** Draws from a bag, so that refusing repeats does not make the common letters rarer. */
function letterStream(tileSet: TileSet, random: Random): () => string {
  const letters = Object.keys(tileSet)
    .filter((letter) => tileSet[letter][1] > 0)
    .sort();
  const fullBag = letters.flatMap((letter) => Array<string>(tileSet[letter][1]).fill(letter));
  let bag: string[] = [];
  let recent: string[] = [];
  return () => {
    const allowed = allowedAfter(recent, letters);
    const isAllowed = (letter: string) => allowed.includes(letter);
    if (!bag.some(isAllowed)) bag = bag.concat(fullBag);
    const letter = choose(bag.filter(isAllowed), random);
    bag.splice(bag.indexOf(letter), 1);
    recent = [...recent, letter].slice(-LETTER_MEMORY);
    return letter;
  };
}

function choose<T>(items: T[], random: Random): T {
  return items[Math.floor(random() * items.length)];
}

/** The endless stream of a seed. Changing it changes every daily game and challenge link. */
export function dropStream(tileSet: TileSet, seed: number): () => Drop {
  const random = seededRandom(seed);
  const nextLetter = letterStream(tileSet, random);
  const lanes = [...Array(LANES).keys()];
  let recentLanes: number[] = [];
  let id = 0;
  return () => {
    const letter = nextLetter();
    const roll = random();
    const multiplier = roll < RED_SHARE ? 3 : roll < RED_SHARE + BLUE_SHARE ? 2 : 1;
    const green = random() < GREEN_SHARE;
    const [fastest, slowest] = FALL_SECONDS[multiplier];
    const freeLanes = lanes.filter((lane) => !recentLanes.includes(lane));
    const lane = choose(freeLanes, random);
    recentLanes = [...recentLanes, lane].slice(-LANE_MEMORY);
    return {
      id: id++,
      tile: { letter, points: tileSet[letter][0], multiplier, green },
      lane,
      fallSeconds: fastest + random() * (slowest - fastest),
    };
  };
}
