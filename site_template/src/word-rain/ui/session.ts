import { config } from "../../shell/config";
import { readStats, recordResult } from "../../shell/stats";
import { Game, type Pace } from "../logic/game";
import type { Round } from "../logic/round";
import { newRound, paceRecord, savedRound, tableName, type Mode } from "./modes";

const gameOf = (round: Round) => new Game(config.tiles!, round.seed, round.pace, round.progress);

/** The game on the screen, and its records. */
export class Session {
  mode!: Mode;
  round!: Round;
  game!: Game;
  /** The game that has just ended beat an earlier best score. */
  newBest = false;

  constructor(readonly modes: Mode[]) {
    // An address that names a game gets it. Otherwise a game under way comes first.
    const named = modes[0].challenge || /[?&]day=/.test(location.search);
    const isOver = (mode: Mode) => {
      const round = savedRound(mode);
      return round && gameOf(round).over;
    };
    const underWay = modes.find((mode) => isOver(mode) === false);
    this.open(named ? modes[0] : (underWay ?? (isOver(modes[0]) ? this.free : modes[0])));
  }

  get free(): Mode {
    return this.modes.find((mode) => mode.name === "free")!;
  }

  get started(): boolean {
    return !!this.round.progress;
  }

  get table(): string {
    return tableName(!!this.mode.day, this.round.pace);
  }

  get bestScore(): number | undefined {
    return readStats(this.table).bestScore;
  }

  /** Takes up a mode where it was left. Only free play starts again once it is over. */
  open(mode: Mode): void {
    this.mode = mode;
    this.take(savedRound(mode) ?? newRound(mode));
    if (mode === this.free && this.game.over) this.startAfresh();
  }

  startAfresh(): void {
    this.mode = this.free;
    this.take(newRound(this.mode));
  }

  /** A game that has started keeps its pace. */
  setPace(pace: Pace): void {
    paceRecord.write(pace);
    if (!this.started) this.take({ ...this.round, pace });
  }

  /** Takes over what another tab has saved of this game, and says whether there was any. */
  catchUp(): boolean {
    const saved = savedRound(this.mode);
    const isThisGame = this.mode !== this.free || saved?.id === this.round.id;
    if (!saved || !isThisGame || JSON.stringify(saved) === JSON.stringify(this.round)) return false;
    this.take(saved);
    return true;
  }

  save(): void {
    this.round.progress = this.game.progress;
    this.mode.record.write(this.round);
  }

  /** Files the game in the stats, at its start and at its end. */
  report(): void {
    const { score, over } = this.game;
    const { id, date } = this.round;
    const mode = this.mode.day?.mode ?? "free";
    const before = this.bestScore ?? Infinity;
    recordResult(id, { date, mode, state: over ? "won" : "playing", score }, this.table, Math.max);
    this.newBest = (this.bestScore ?? before) > before;
  }

  private take(round: Round): void {
    this.round = round;
    this.game = gameOf(round);
    this.newBest = false;
  }
}
