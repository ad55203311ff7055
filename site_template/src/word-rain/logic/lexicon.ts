import { byValue, scoreWord, type Outcome } from "./scoring";
import type { Tile } from "./tiles";

/** The words in play, sorted, so that a search can give up on a prefix that starts none. */
export class Lexicon {
  private readonly words: string[];

  /** Words that are `neverShown` count when played, but are never named as a rack's best. */
  constructor(
    words: readonly string[],
    private readonly neverShown: readonly string[] = [],
  ) {
    this.words = [...words].sort();
  }

  has(word: string): boolean {
    return this.words[this.placeOf(word, 0, this.words.length)] === word;
  }

  /** The word that wins the most points from a rack, and then the most seconds. */
  bestWord(rack: readonly Tile[]): Outcome | null {
    const tiles = [...rack].sort(byValue);
    const used: Tile[] = [];
    let best: Outcome | null = null;

    const consider = () => {
      const found = scoreWord(used, true);
      const lead = best ? found.points - best.points || found.seconds - best.seconds : 1;
      if (lead > 0 && !this.neverShown.includes(found.word)) best = found;
    };
    // The words that start with `prefix` are those from `low` up to `high`.
    const extend = (prefix: string, low: number, high: number) => {
      // Of two copies of a letter, only the more valuable is worth trying next.
      let tried = "";
      for (let index = 0; index < tiles.length; index++) {
        const tile = tiles[index];
        if (used.includes(tile) || tried.includes(tile.letter)) continue;
        tried += tile.letter;
        const word = prefix + tile.letter;
        const first = this.placeOf(word, low, high);
        if (first === high || !this.words[first].startsWith(word)) continue;
        used.push(tile);
        if (this.words[first] === word) consider();
        extend(word, first, this.placeOf(word + "\uffff", first, high));
        used.pop();
      }
    };
    extend("", 0, this.words.length);
    return best;
  }

  /** The place of the first word in a range that does not sort before `text`. */
  private placeOf(text: string, low: number, high: number): number {
    while (low < high) {
      const middle = (low + high) >>> 1;
      if (this.words[middle] < text) low = middle + 1;
      else high = middle;
    }
    return low;
  }
}
