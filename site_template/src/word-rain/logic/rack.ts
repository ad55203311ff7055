import { shuffled, type Random } from "./random";
import { byValue, RACK_SIZE } from "./scoring";
import type { Tile } from "./tiles";

/** The caught tiles, and the word being composed from them. */
export class Rack {
  word: Tile[] = [];

  constructor(public tiles: Tile[] = []) {}

  get full(): boolean {
    return this.tiles.length === RACK_SIZE;
  }

  /** Adds the most valuable free copy of a letter to the word, if there is one. */
  type(letter: string): boolean {
    const [tile] = this.tiles
      .filter((tile) => tile.letter === letter && !this.word.includes(tile))
      .sort(byValue);
    return !!tile && this.toggle(tile);
  }

  /** Adds this very tile to the word, or takes it out again. */
  toggle(tile: Tile): boolean {
    if (!this.full) return false;
    if (this.word.includes(tile)) this.word = this.word.filter((other) => other !== tile);
    else this.word.push(tile);
    return true;
  }

  erase(): void {
    this.word.pop();
  }

  /** Takes the word's tiles off the rack. */
  spend(): void {
    this.tiles = this.tiles.filter((tile) => !this.word.includes(tile));
    this.word = [];
  }

  shuffle(random: Random): void {
    this.tiles = shuffled(this.tiles, random);
  }

  sort(alphabet: string): void {
    const place = (tile: Tile) => alphabet.indexOf(tile.letter);
    this.tiles.sort((a, b) => place(a) - place(b) || byValue(a, b));
  }
}
