import type { Lexicon } from "./lexicon";
import { Rack } from "./rack";
import { byValue, scoreWord, SHORTEST_WORD, spelling, type Outcome } from "./scoring";
import { dropStream, type Drop, type Tile, type TileSet } from "./tiles";

export type Pace = "normal" | "slow";

export const GAME_SECONDS = 150;
const STEPS_PER_SECOND = 100;
const STEP_MS = 1000 / STEPS_PER_SECOND;
const STEPS_PER_LOST_POINT = 5 * STEPS_PER_SECOND;
const PACES = {
  normal: { stepsPerTile: 90, fallFactor: 1 },
  slow: { stepsPerTile: 120, fallFactor: 2 },
};

/** One line of the log. */
export interface Play extends Outcome {
  valid: boolean;
  best: Outcome | null;
}

/** All that it takes to go on with a game later. */
export interface Progress {
  step: number;
  /** The ids of the drops that are still in the air. */
  falling: number[];
  rack: Tile[];
  plays: Play[];
}

/** The simulation. It moves in whole steps, so the frame rate cannot change a game. */
export class Game {
  readonly rack: Rack;
  readonly plays: Play[];
  falling: Drop[] = [];
  private step = 0;
  private spareMs = 0;
  private readonly nextDrop: () => Drop;

  constructor(
    tileSet: TileSet,
    seed: number,
    private readonly pace: Pace,
    saved?: Progress,
  ) {
    this.nextDrop = dropStream(tileSet, seed);
    this.falling.push(this.nextDrop());
    this.rack = new Rack(saved?.rack.map((tile) => ({ ...tile })));
    this.plays = [...(saved?.plays ?? [])];
    if (saved) {
      while (this.step < saved.step && !this.over) this.takeStep();
      this.falling = this.falling.filter((drop) => saved.falling.includes(drop.id));
    }
  }

  get progress(): Progress {
    const falling = this.falling.map((drop) => drop.id);
    return { step: this.step, falling, rack: [...this.rack.tiles], plays: [...this.plays] };
  }

  get over(): boolean {
    return this.secondsLeft === 0;
  }

  get secondsLeft(): number {
    return Math.max(0, GAME_SECONDS + this.total("seconds") - this.step / STEPS_PER_SECOND);
  }

  get timePenalty(): number {
    return Math.floor(this.step / STEPS_PER_LOST_POINT);
  }

  get score(): number {
    return this.total("points") - this.timePenalty;
  }

  /** Game time, smooth between steps, for drawing. */
  get elapsedMs(): number {
    return this.step * STEP_MS + this.spareMs;
  }

  /** How far a drop has come, from 0 at the top to 1 on the ground. */
  depth(drop: Drop, steps = this.elapsedMs / STEP_MS): number {
    const { stepsPerTile, fallFactor } = PACES[this.pace];
    return (steps - drop.id * stepsPerTile) / (drop.fallSeconds * fallFactor * STEPS_PER_SECOND);
  }

  /** Lets time pass, and returns the drops that hit the ground. */
  advance(ms: number): Drop[] {
    const landed: Drop[] = [];
    this.spareMs += ms;
    // Whole microseconds, so that many small frames add up to the same as a few large ones.
    while (Math.round(this.spareMs * 1000) >= STEP_MS * 1000 && !this.over) {
      this.spareMs -= STEP_MS;
      landed.push(...this.takeStep());
    }
    return landed;
  }

  /** The drop that a letter's key would catch: the most valuable, and then the oldest. */
  dropOf(letter: string): Drop | undefined {
    return this.falling
      .filter((drop) => drop.tile.letter === letter)
      .sort((a, b) => byValue(a.tile, b.tile))[0];
  }

  catch(drop: Drop): boolean {
    if (this.over || this.rack.full || !this.falling.includes(drop)) return false;
    this.falling = this.falling.filter((other) => other !== drop);
    this.rack.tiles.push(drop.tile);
    return true;
  }

  get canSubmit(): boolean {
    return !this.over && this.rack.word.length >= SHORTEST_WORD;
  }

  submit(lexicon: Lexicon): Play | undefined {
    if (!this.canSubmit) return;
    const { word, tiles } = this.rack;
    const valid = lexicon.has(spelling(word));
    const play = { ...scoreWord(word, valid), valid, best: lexicon.bestWord(tiles) };
    this.plays.push(play);
    this.rack.spend();
    return play;
  }

  private total(part: "points" | "seconds"): number {
    return this.plays.reduce((sum, play) => sum + play[part], 0);
  }

  private takeStep(): Drop[] {
    this.step++;
    if (this.step % PACES[this.pace].stepsPerTile === 0) this.falling.push(this.nextDrop());
    const landed = this.falling.filter((drop) => this.depth(drop, this.step) >= 1);
    if (landed.length) this.falling = this.falling.filter((drop) => !landed.includes(drop));
    return landed;
  }
}
