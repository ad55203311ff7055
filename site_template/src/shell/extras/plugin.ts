/** What a game tells the extras about itself. */

/** A finished game. */
export interface Outcome {
  /** Such as "Solved in 4 attempts". */
  headline: string;
  /** Shown under the headline. */
  detail?: Node | string;
  /** The text to share, without spoilers. The link is added to it. */
  share: string;
  /** What follows the game's address in that link, such as `?day=2027-01-02`. */
  query?: string;
  /** The bar to highlight in the chart. */
  score?: number;
  /** The table that it is in, where that is not the first. */
  table?: string;
}

/** One table of stats. */
export interface Table {
  /** As given to `recordResult`. The usual one is "stats". */
  name: string;
  /** Needed where a game has several. */
  title?: string;
  /** `Math.max` for points. The default is `Math.min`, for attempts. */
  best?: (a: number, b: number) => number;
  /** False where a game cannot be lost: the win rate is left out. */
  wins?: boolean;
  /** The chart's title, and its bars in rising order. A bar holds scores up to `upTo`. */
  chart: string;
  bars: { label: string; upTo: number }[];
}

export interface Toggle {
  label: string;
  hint?: string;
  get(): boolean;
  /** It may refuse: the switch shows `get()` afterwards. */
  set(on: boolean): void;
}

export interface Plugin {
  outcome(): Outcome | undefined;
  tables: Table[];
  /** Shows the countdown in a game that has a daily mode but no schedule. */
  daily?: boolean;
  /** The game's own rows in the settings, made each time that they open. */
  settings?(): (Toggle | Node)[];
  /** The game's own panels, for `data-open`. */
  panels?: Record<string, () => void>;
}

/** Bars for 1, 2, … `last` attempts. Unless `last` is a limit, its bar holds all above too. */
export function attemptBars(last: number, isLimit = false): Table["bars"] {
  return Array.from({ length: last }, (_, index) => {
    const upTo = index + 1;
    if (upTo < last) return { label: `${upTo}`, upTo };
    return { label: isLimit ? `${upTo}` : `${upTo}+`, upTo: Infinity };
  });
}
