import { byValue, scoreWord, SHORTEST_WORD, type Outcome } from "./scoring";
import type { Tile } from "./tiles";

/** The words in play, sorted, so that a search can give up on a prefix that starts none. */
export class Lexicon {
  private readonly words: string[];

  constructor(words: readonly string[]) {
    this.words = [...words].sort();
  }

  has(word: string): boolean {
    return this.firstFrom(word) === word;
  }

  /** The word that wins the most points from a rack, and then the most seconds. */
  bestWord(rack: readonly Tile[]): Outcome | null {
    let best: Outcome | null = null;
    const extend = (prefix: string, used: Tile[], left: Tile[]) => {
      left.forEach((tile, index) => {
        // Of two copies of a letter, only the more valuable is worth trying next.
        if (left.findIndex((other) => other.letter === tile.letter) < index) return;
        const word = prefix + tile.letter;
        const next = this.firstFrom(word);
        if (!next?.startsWith(word)) return;
        const tiles = [...used, tile];
        if (next === word && tiles.length >= SHORTEST_WORD) {
          const found = scoreWord(tiles, true);
          if (!best || (found.points - best.points || found.seconds - best.seconds) > 0) {
            best = found;
          }
        }
        const rest = left.filter((_, other) => other !== index);
        extend(word, tiles, rest);
      });
    };
    extend("", [], [...rack].sort(byValue));
    return best;
  }

  /** The first word that does not sort before `text`. */
  private firstFrom(text: string): string | undefined {
    let low = 0;
    let high = this.words.length;
    while (low < high) {
      const middle = (low + high) >>> 1;
      if (this.words[middle] < text) low = middle + 1;
      else high = middle;
    }
    return this.words[low];
  }
}
